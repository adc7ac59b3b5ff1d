"""Words: the program's own messages, and the templates that they share with game files."""
