welcome: One move to a line, in a few words. help lists commands; undo takes one back.
saved: 'Saved. To open it again: garden-print resume "${file}"'
set_up: Set-up
finished: Game over in round ${n}
over: Type “again” for a rematch, or “undo” to put a mistake right. For another game, quit and start anew.
earlier: '... (for what came before, type log)'
log_cut: '... (log all shows the whole game)'
back: 'Enter: back to the game.'
turn_of: It is ${who}'s turn.
no_turns: Nobody has a turn of their own now. The last lines say what comes next.
to_go: >-
  Harvests still needed to end the game: ${players}.
noted: Noted.
does_nothing: 'Playing no card: ${players}.'
amended: 'Replaced: ${command}'
no_log: Nothing has happened yet.
no_rule: This card has no rule text.
undone: 'Undone: ${command}'
redone: 'Redone: ${command}'
line: 'Line ${n}: ${reason}'
not_text: This is not ${encoding} text. Save the commands as ${encoding}.
also: 'Also: ${words}'
tips: 'Words go in any order, and their first letters will do. More: help COMMAND.'
commands:
  undo:
    does: Take back the last command, or so many, with all that followed.
    form: '[N]'
    example: undo 2
  redo:
    does: Bring back what was undone.
    form: '[N]'
  log:
    form: '[all]'
    does: 'Show what has happened: the last screenful, or all of it.'
  score:
    does: Show the points and winnings so far. Secrets stay secret.
  rule:
    form: CARD
    does: Show a card's rule.
    example: rule ${card}
  help:
    form: '[COMMAND]'
    does: List the commands, or explain one.
  quit:
    does: Leave. The game is already saved.
  replay:
    form: '[skip]'
    does: Play the undone commands again, with the same cards.
    more: |-
      For a forgotten step: undo back to it, enter it, then replay.
      It stops at a command that no longer fits; replay skip leaves that one out.
  rename:
    form: PLAYER NAME
    does: Give a player another name.
    example: rename ${who} Granny
  leave:
    form: PLAYER
    does: A player stops playing. What they have won is still scored at the end.
    more: To close the program instead, type quit.
    example: leave ${who}
  finish:
    does: End the game now, and score it as it stands.
  again:
    does: 'After the end: a rematch, which the next player starts.'
round: Round ${n}
gone: has left
undone_more: '... and ${n} more.'
now_replay: Enter what was forgotten, then type replay to play these again.
replay_waits: Type replay to play the ${n} undone commands again.
replayed: >-
  Entered again: ${commands}
replay_stopped: Replay stops at “${command}”. ${reason}
replay_skip: Put that right and type replay, or type replay skip to leave it out.
rematch: A new game. ${who} ${'start' if who == 'You' else 'starts'}.
example: 'For example: ${line}'
if_forgotten: 'If it was forgotten a moment ago, type: forgot ${line}'
keep_it_short: 'Short lines work best: one move, with its name, card and number.'
go_on: Type just what is missing, or the whole line anew.
choose: Type its number if that is what you meant, or cancel.
see_help: Type help for the commands.
skip: 'Any key: skip ahead.'
confirm: Type yes to enter it. If not, type the line anew.
turn_has_passed: The last line has already passed the turn. To pass this one too, press Enter again.
kept: >-
  What came after stays: ${commands}
