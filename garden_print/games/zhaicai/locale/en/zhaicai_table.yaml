status: 'Round ${n}. Seeds left: ${seeds}'
status_late: Round ${n}. No more sowing
won: ${n}/${goal}, ${points} pt
dug: dug up
note:
  rabbit: 'rabbit: ${plots}'
  blown_up: loses a turn
  scarecrow: scarecrow
verdict:
  wins: '${who} wins with ${n|point}: the Great Sage of the Garden!'
  tie_broken: 'A tie at ${n|point}: ${who} wins with more plants!'
  shared: 'A tie at ${n|point}, with as many plants. The win is shared: ${who}!'
strength:
  sums: 'Picks: ${picks}. Bricks: ${bricks}.'
  guarded: 'Picks: ${picks}. Bricks: ${bricks}, and ${guard} for the scarecrow.'
  raider: '${attack} against ${defence}: the raider is ahead. The owner needs ${n} more.'
  owner: '${attack} against ${defence}: the owner holds. The raider needs ${n} more.'
news:
  turn: 'Round ${round}: ${who}''s turn.'
  turn_lost: ${who} was blown up, loses this turn and returns the card.
  seeds: '${who} draws seeds: ${seeds}.'
  sown: ${who} sows on plot ${plot}.
  sown_seen: ${who} sows the ${seed.object} on plot ${plot}.
  seeds_short: 'The seeds run short. The last ones go, one at a time, to: ${seats}. After that nobody sows.'
  seeds_short_nobody: The seeds run short. From now on nobody sows.
  drew_seen: '${who} draws: ${cards}.'
  drew_opening: '${seats}: a hand of ${count|card}.'
  drew_turn: ${who} draws ${count|card}.
  drew_exchange: ${who} draws ${count|card} instead.
  drew_harvest: ${who} draws ${count|card} as the plant's reward.
  drew_defence: ${who} draws ${count|card} for the defence.
  drew_mine: ${who} draws ${count|card} for the mine.
  drew_fairy: ${who} draws a new hand of ${count|card}.
  discarded_discard: '${who} is over the hand limit and discards: ${cards}.'
  discarded_exchange: '${who} exchanges: ${cards}.'
  discarded_fairy: ${who} discards the whole hand.
  reshuffled: The discards are shuffled and put under the deck.
  plot_grows: +${change} on plot ${plot}
  leaves_growth: '${who} adds leaves: ${plots}.'
  leaves_fertiliser: ${who}'s plot ${plot} gains ${n|leaf} and has ${leaves}.
  leaves_yank: ${who}'s plot ${plot} gains ${n|leaf} and has ${leaves}. It withers unless taken by their next harvest.
  leaves_hail: 'Hail: ${who}''s plot ${plot} loses ${n|leaf} and has ${leaves}.'
  leaves_rabbit: 'The rabbit bites: ${who}''s plot ${plot} loses ${n|leaf} and has ${leaves}.'
  harvested: ${who} harvests the ${seed.object} from plot ${plot}.
  harvested_paid: '${who} harvests the ${seed.object} from plot ${plot}, paying: ${cards}.'
  harvested_genie: The genie brings ${who} the ${seed.object} from plot ${plot}.
  dug: ${who} digs up the mine on plot ${plot}. No sowing there this turn or next.
  shown: ${who} shows the ${seed.object} on plot ${plot}.
  capped: ${who}'s plot ${plot} is a mine, which holds only ${leaves|leaf}.
  raid: ${who} raids ${owner}'s plot ${plot}.
  raid_ladder: ${who} raids ${owner}'s plot ${plot}, with a ladder.
  raid_scarecrow: ${who} raids ${owner}'s plot ${plot}. The scarecrow adds ${scarecrow} to the defence.
  raid_ladder_scarecrow: ${who} raids ${owner}'s plot ${plot}, with a ladder. The scarecrow adds ${scarecrow} to the defence.
  fought_cards: '${who} plays ${cards}: ${attack} against ${defence}.'
  fought_pick: '${who} plays picks of strength ${strength}: ${attack} against ${defence}.'
  fought_brick: '${who} plays bricks of strength ${strength}: ${attack} against ${defence}.'
  raided_stolen: 'The raid succeeds, and the plant is ripe: ${who} takes the ${seed.object}.'
  raided_spoiled: 'The raid succeeds, but the plant is unripe at ${leaves|leaf}: put the ${seed.object} under the pile.'
  raided_exploded: Boom, a mine! ${who}'s turn ends at once, and the next one is lost.
  raided_kept: 'The raid fails, and the plant is ripe: ${owner} wins the ${seed.object}.'
  raided_stays: 'The raid fails. The plant is not ripe: leave the ${seed.object} on the plot, face down.'
  raided_spoiled_unnamed: 'The raid succeeds, but the plant is unripe: put it under the pile.'
  raided_stays_unnamed: 'The raid fails. The plant is not ripe: leave it on the plot, face down.'
  tool_fertiliser: ${who} plays fertiliser.
  tool_yank: ${who} yanks a sprout.
  tool_hail: ${who} sends hail on ${target}'s plot ${plot}.
  tool_look: ${who} sets a ladder by ${target}'s plot ${plot}.
  tool_swap: ${who} swaps the plant on plot ${own} with ${target}'s on plot ${plot}. The leaves stay put; a yank goes with its plant.
  tool_fairy: '${who} plays the ${tool}: ${target} gets a new hand.'
  tool_scarecrow: ${who} puts up a scarecrow.
  tool_rabbit: ${who} lets the rabbit loose on every plot ${plot}.
  blocked_bite: ${who}'s greenhouse keeps the rabbit off plot ${plot}.
  blocked_hail: ${who}'s greenhouse keeps the hail off plot ${plot}.
  blocked_look: ${who}'s greenhouse hides plot ${plot} from the ladder.
  looked: ${who} looks at ${owner}'s plant on plot ${plot}.
  looked_seen: '${who} looks at ${owner}''s plot ${plot}: ${seed}.'
  received: ${who} now has the ${seed.object} on plot ${plot}.
  withered: ${who}'s yanked plant on plot ${plot} withers and goes under the pile.
  stunted: ${who}'s plot ${plot} was bitten, and does not grow.
  rabbit_gone: The rabbit for plot ${plot} is home, and is discarded.
  rabbit_moved: The rabbit for plot ${plot} hops on to ${to}.
  scarecrow_gone: ${who} discards the scarecrow.
  over_goal: ${who} has won enough plants, and takes the bonus card.
  over_mines: 'Sowing is over and only mines are left: the game ends with no bonus.'
  over_idle: 'No plant has left a field for too long: the game ends with no bonus.'
  over_cut_off: The game has gone on too long, and stops here.
  fixed_plot: 'Corrected: ${who}''s plot ${plot} has ${leaves|leaf}.'
  fixed_empty: 'Corrected: ${who}''s plot ${plot} is empty.'
  fixed_dug: 'Corrected: ${who}''s plot ${plot} is dug up.'
  fixed_won: 'Corrected: ${who} has won ${seed.object} ×${count}.'
  leaves_hail_bare: 'Hail: ${who}''s plot ${plot} has no leaves to lose.'
  leaves_rabbit_bare: 'The rabbit bites ${who}''s plot ${plot}: no leaves to lose, but no growth this turn.'
  over_called_off: The game is stopped here, with no bonus.
coming:
  set_up: Everyone draws ${drawn} seeds, sows ${sown} face down and puts the rest under the pile.
  plant: '${who}, where do you sow? Type the plots, like this: ${example}'
  greenhouse: If ${who} answers with a greenhouse, type greenhouse.
  greenhouses: 'A greenhouse stops one rabbit. Type greenhouse and one of: ${forms}.'
  withering: 'Harvest now, or it withers: plot ${plots}.'
  mines: 'If every plant left is a mine, the game is over: type mines.'
  idle: The game ends after ${n|turn} more with no plant leaving a field.
  sow: |-
    ${who}: sow (type a plot, such as ${plots}), draw, harvest, raid, tools.
    Hand limit: ${limit|card}, or ${sown} after sowing.
  act: '${who}: draw (hand limit ${limit}), then harvest, raid, tools.'
  raid: ${who} may still raid and play tools.
  harvest: ${who} may still harvest and play tools.
  tools: ${who} may play more tools.
  end: 'Enter (end): ${who}''s field grows and the turn passes.'
  neighbours: 'Neighbours: ${one} and ${other}. Raiding anyone else takes a ladder.'
  no_greenhouse: 'Enter: no greenhouse. It is still ${who}''s turn.'
commands:
  sow:
    form: PLAYER PLOT
    does: Sow; the plot alone will do
    example: sow ${free}
  harvest:
    form: PLOT SEED
    does: Harvest; PLOT SEED alone will do
    example: harvest ${own} ${seed.plain}
  genie:
    form: PLOT SEED
    does: Harvest with the genie
    example: genie ${own} ${seed.plain}
  raid:
    form: PLAYER PLOT won|lost SEED
    does: A raid, as it went for the raider
    more: |-
      PLAYER is the owner, and the word raid may be left out: Boris 2 won corn.
      A ladder is taken for granted.
    example: raid ${rival} ${theirs} won ${seed.plain}
  strength:
    form: PLAYER COLOURS / COLOURS
    does: Add up picks / bricks / picks
    more: |-
      PLAYER is the owner. Put / between the picks, the bricks, more picks and so on:
      strength Boris red red / green yellow green / red
    example: strength ${rival} red red / green
  fertiliser:
    form: PLAYER PLOT [PLOT]
    does: Feed two adjacent plants
    example: fertiliser ${who} ${fed}
  yank:
    form: PLAYER PLOT
    does: Yank a sprout
    example: yank ${rival} ${theirs}
  hail:
    form: PLAYER PLOT
    does: Send hail
    example: hail ${rival} ${theirs}
  look:
    form: PLAYER PLOT
    does: Look with a ladder (optional)
    example: look ${rival} ${theirs}
  swap:
    form: PLOT PLAYER PLOT
    does: 'Earth God: your plot, then theirs'
    example: swap ${own} ${rival} ${theirs}
  fairy:
    form: PLAYER
    does: A new hand (optional)
    example: fairy ${rival}
  rabbit:
    form: PLOT
    does: Let a rabbit loose
    example: rabbit 1
  scarecrow:
    does: Put up a scarecrow
  greenhouse:
    form: '[PLAYER] [PLOT]'
    does: Cancel the hail, look or bite
  dig:
    form: PLOT
    does: Dig up your mine, first thing
    example: dig ${own}
  reveal:
    form: PLAYER PLOT SEED
    does: Name a mine that is full of leaves
    example: reveal ${who} ${own} mine
  mines:
    does: 'End the game: only mines are left'
  end:
    does: Grow and pass the turn (Enter)
    example: end
  fix:
    form: PLAYER ...
    does: Match a plot or winnings to the table
    more: |-
      fix PLAYER PLOT LEAVES [SEED|hidden] [yanked]
      fix PLAYER PLOT empty|dug
      fix PLAYER won SEED COUNT
    example: fix ${who} ${own} 3
nouns:
  leaf: ['# leaf', '# leaves']
  turn: ['# turn', '# turns']
legend: |-
  [3 +2] is a plant with 3 leaves on fertility 2, and (+2) an empty plot.
  ! marks a yanked plant, which withers unless it is harvested in time.
untracked: 'Nothing to enter for that: hands stay on the table, and leaves are counted by themselves.'
only_a_name: What does ${who} do? Type it with the name, or press Enter to end the turn.
how_did_it_go: Fight it out, then turn the plant up. Has ${who} won or lost, and what is it?
who_won: Has ${who} won or lost the raid?
not_ripe: |-
  By the board it is not ripe: ${who}'s plot ${plot} has ${n|leaf}, and it needs ${needs}.
  If the board is right, type “unripe”. If not, first put the leaves right with fix.
not_unripe: |-
  By the board it is ripe: ${who}'s plot ${plot} has ${n|leaf}, and it needs ${needs}.
  If the board is right, type “ripe”. If not, first put the leaves right with fix.
whose_turn: It is ${who}'s turn, and ${other} is next.
whose_plant: Whose plant? Type a name (${others}), or “own” for ${who}, whose turn it is.
raid_on_whom: 'It is ${who}''s turn. Whose field is raided: ${others}?'
limits: |-
  ${who}'s hand limit is now ${limit|card}.
  A turn has one sowing, the draw, one harvest and one raid, and then any tools.
leafless: sown
