help: Print the JSON Schema of game.yaml, so that an editor can complete and check its keys.
