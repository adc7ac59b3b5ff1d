"""Print-and-play kits from YAML, and a companion for the table."""
