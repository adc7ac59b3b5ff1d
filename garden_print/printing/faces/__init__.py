"""A layout and a card's fields become a face, and a deck becomes pieces to cut out."""
