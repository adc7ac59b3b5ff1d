"""One module per command: parsing and display only."""
