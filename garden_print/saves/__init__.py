"""Saved games: their format, the open file with its undo history, and the record of games played."""
