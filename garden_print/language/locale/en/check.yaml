help: |-
  Find every mistake in a game's files, writing nothing.

  It lays the game out as `build` would with the same options.
options:
  lang: The language to check. All of the game's, if left out.
passed: No mistakes found.
