"""Marks, and what they are made of and become: colours, outlines, fonts and pictures, down to PDF bytes."""
