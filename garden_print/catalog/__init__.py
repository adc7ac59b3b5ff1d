"""Game files, read into frozen definitions. Every mistake carries its file and line."""
