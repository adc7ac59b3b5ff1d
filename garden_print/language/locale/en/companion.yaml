and: ${most} and ${last}
numbered: ${name} ${detail}
detailed: ${name} (${detail})
suits:
  red: red
  yellow: yellow
  green: green
space: ' '
semicolon: '; '
list: ${items}
times: ${card} ×${n}
long_name: The name “${name}...” is longer than ${limit} characters. Put commas between the names.
bad_name: “${name}” cannot be typed as a name. Use letters or digits.
same_name: Two players are called “${name}”. Give each a name of their own.
no_undo: There is nothing to undo.
no_redo: There is nothing to redo.
renamed: ${old} is now called ${new}.
left: ${who} leaves the game, and will be scored at the end with what they have.
score_pad: Score pad
before_names: >-
  just, only, us, we, are, it's, its, players, now, this time, ok, then, today, tonight, it is, we have, we're,
  the players are, two of us, three of us, four of us, same but, playing are, that would be, okay, so, first, next,
  last, after that, finally, and then, starting with, followed by, and finally, same, then it's, it'll be, second,
  third, lastly
after_names: >-
  this time, tonight, today, now, are playing, playing, please, is playing, will play, play, again, in that order,
  first, second, third, last, starts, goes first, next, goes, go first, begins, to start, is first, goes last,
  goes second, start, going first, is going first
me: me, I, myself, that's me
joiners: and &
bots_stay: A paper opponent stays to the end.
too_few_left: The game cannot go on without ${who}. Finish it, to score it as it stands.
not_alone: That is for a game in company.
not_over: A rematch comes after the end. Finish this game first.
stale: The game has moved on since then. Nothing was changed.
undo_at_most: There ${'is' if n == 1 else 'are'} only ${n|step} to undo.
redo_at_most: There ${'is' if n == 1 else 'are'} only ${n|step} to redo.
replay_instead: There is nothing to redo, since the game has gone on. To add the undone commands to it, use replay.
no_replay: Nothing has been undone, so there is nothing to replay.
too_old: An older version saved it, so it must be entered again.
verdict:
  wins: ${who} wins with ${n|point}!
  tie_broken: 'A tie at ${n|point}: ${who} wins the tie-break!'
  shared: 'A tie at ${n|point}. The win is shared: ${who}!'
nouns:
  step: ['# step', '# steps']
no_name: “${name}” does not look like a name. Type just the names, with commas; a long one goes in quotes.
i_am: I'm, I am, my name is
kin: my son, my daughter, my wife, my husband, our son, our daughter
