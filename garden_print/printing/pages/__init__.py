"""Running text, tables and figures become pages to read."""
