"""A game on the screen: one player against bots."""
