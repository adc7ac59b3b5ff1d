"""Ogorod on the screen and at the prompt."""
