"""The terminal companion: one prompt loop, and the modes of play that plug into it."""
