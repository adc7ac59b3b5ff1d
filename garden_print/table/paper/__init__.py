"""A table at which paper opponents have seats: the companion turns their cards and keeps their gardens."""
