help: Shuffle a deck and show its cards from the top. GAME is a game's id, folder or table; DECK is a deck's id or name, or the start of one.
options:
  lang: "The language of the cards' names: any that the game has."
  draw: Show only this many cards from the top.
which_deck: 'Name the deck to shuffle: ${choices}.'
ambiguous: '“${name}” fits more than one deck: ${choices}. Type more of it.'
too_few: The deck “${name}” has only ${n|card}, so ${draw} cannot be drawn.
