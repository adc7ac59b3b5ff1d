help: Track a game played with the printed kit. GAME is a game's id or folder. With no arguments, it offers the last game or asks for what it needs. Commands can also be piped in, one a line.
options:
  players: The names in turn order, with commas between. The first starts.
  bots: Seat so many paper opponents, those of solo.pdf, after the players.
  level: How strong they are; normal if left out.
  save: The file to save in. A new one in your data folder, if left out.
offer: 'Last game: ${title}, with ${players}.'
ask_resume: 'Go on with it? (Enter: yes; no)'
ask_game: Which game?
ask_players: 'Who plays? Names in turn order, with commas:'
unanswered: 'Name the game and the players, like this: garden-print table ogorod --players Ann,Boris'
long_name: The name “${name}...” is longer than ${limit} characters. Put commas between the names.
bad_name: “${name}” cannot be typed as a name. Use letters or digits.
same_name: Two players are called “${name}”. Give each a name of their own.
