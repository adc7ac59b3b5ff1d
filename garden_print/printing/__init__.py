"""Definitions and layouts become laid-out faces, then sheets, then PDF or PNG."""
