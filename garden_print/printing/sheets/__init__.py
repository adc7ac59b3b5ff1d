"""Pieces and boxes are placed on paper, with their backs and the marks to cut by."""
