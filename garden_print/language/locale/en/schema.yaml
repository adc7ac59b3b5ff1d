help: Print the JSON Schema of game.yaml, a layout file or a words file, so that an editor can complete and check its keys.
