welcome: Type help for the commands. Tab completes, and undo takes back a mistake.
saved: 'Saved. To open it again: garden-print resume "${file}"'
set_up: Set-up
finished: Game over in round ${n}
over: The game is over. Type quit, or undo if something was entered wrongly.
earlier: '... (log has the rest)'
log_cut: '... (log all shows the whole game)'
back: 'Enter: back to the game.'
no_log: Nothing has happened yet.
no_rule: This card has no rule text.
undone: 'Undone: ${command}'
redone: 'Redone: ${command}'
line: 'Line ${n}: ${reason}'
not_text: This is not ${encoding} text. Save the commands as ${encoding}.
too_long: A line can have at most ${limit} characters.
no_command: “${word}” is not a command; help lists them.
missing: Add the ${what}.
missing_choice: 'Add the ${what}: ${choices}.'
unknown: '“${word}” is no ${what}. Choose from: ${choices}.'
ambiguous: '“${word}” is ambiguous: ${choices}. Type more of it.'
not_number: “${word}” is no ${what}. Give a whole number.
left_over: The command ends before “${words}”.
form: 'Type: ${usage}'
also: 'Also: ${words}'
tips: The first letters of any word will do. help COMMAND says more.
listed: ${items}
and: ${most} and ${last}
numbered: ${name} ${detail}
detailed: ${name} (${detail})
suits:
  red: red
  yellow: yellow
  green: green
what:
  command: command
  player: player
  game: game
  keyword: word for this place
  card: card
  vegetable: vegetable
  pest: pest card
  dish: dish
  seed: seed
  colour: colour
  bed: bed number
  plot: plot number
  position: position
  strength: strength
  count: count
  leaves: number of leaves
keywords:
  all: all
  'yes': 'yes'
  'no': 'no'
  fert: fert fertiliser fertilizer +
  greenhouse: greenhouse
  empty: empty none -
  none: none -
  bed: bed
  cellar: cellar
  plot: plot
  pile: won
  won: won
  lost: lost
  dug: dug
  yanked: yanked
  hidden: hidden
commands:
  undo:
    words: undo
    does: Take back the last command, with all that followed from it.
  redo:
    words: redo
    does: Bring back what was undone.
  log:
    words: log
    form: '[all]'
    does: 'Show what has happened: the last screenful, or all of it.'
  score:
    words: score
    does: Show the points and winnings so far. Secrets stay secret.
  rule:
    words: rule rules
    form: CARD
    does: Show a card's rule.
  help:
    words: help ?
    form: '[COMMAND]'
    does: List the commands, or explain one.
  quit:
    words: quit exit
    does: Leave. The game is already saved.
space: ' '
semicolon: '; '
