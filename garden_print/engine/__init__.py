"""What any game needs: the protocol, piles, seeded randomness, events and scores."""
