help: Show a saved game as it stands, without its secrets. The file is only read.
