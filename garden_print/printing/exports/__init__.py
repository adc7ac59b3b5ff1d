"""Pieces as pictures: previews, and files for print shops and virtual tables."""
