help: >-
  Track a game played with real cards. GAME is a game's id, name, folder or spreadsheet; any that has no rules
  in code gets decks, dice and a score pad, and `scores` is the score pad alone. With no arguments, it offers
  the last game or asks for what it needs. Commands can also be piped in, one a line.
options:
  players: The names in turn order, with commas or spaces between. The first starts.
  bots: Seat so many paper opponents, those of solo.pdf, after the players.
  level: How strong they are; normal if left out.
  save: The file to save in. A new one in your data folder, if left out.
offer: 'Last game: ${title}, with ${players}.'
ask_resume: 'Go on with it? (Enter: yes; no)'
ask_game: Which game?
ask_players: 'Who plays? Type the names in turn order:'
unanswered: 'Name the game and the players, like this: garden-print table GAME --players Ann,Boris'
ask_same_players: 'Who plays? Type the names in turn order. (Enter: ${players})'
score_pad: 'Any other game: just keep score'
confirm_players: >-
  Players, in turn order: ${players}. Press Enter to start, or type the names again.
