"""The rules of each shipped game."""
