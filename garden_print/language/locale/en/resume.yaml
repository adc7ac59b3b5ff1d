help: 'Go on with a saved game: the one in FILE, or else the last unfinished one. It keeps its language unless --lang is given.'
nothing: 'There is no game to go on with. Start one with: garden-print table'
