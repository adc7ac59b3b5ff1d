status: 'Round ${n}: ${pest}'
bed: Bed ${n}
cellar: Cellar
beds_of: ${who} ${beds}
note:
  defended: defended
  plays: may play ${n}
tasks_secret: The secret tasks and the Gardener bonus are added at the end.
verdict:
  wins: ${who} wins with ${n|point}!
  tie_broken: 'A tie at ${n|point}: ${who} wins with the fuller Cellar!'
  shared: 'A tie at ${n|point}, with equal Cellars. The win is shared: ${who}!'
effect:
  weed: The ${vegetable.object} and the beds next to it do not grow.
  insect: It eats every ${vegetable.object}.
  insect_one: It eats one ${vegetable.object} in each garden.
  mole: It takes the vegetable on bed ${bed}.
  removes: It kills vegetables on positions ${removes}.
  holds: Nothing grows on position ${holds}.
  holds_all: Nothing grows.
  shielded: Greenhouses are safe.
  mild: Everything grows.
news:
  round: Round ${number}. ${who} trades first.
  pest: ${card}!
  sown: ${who} sows ${vegetable.object} on bed ${bed}.
  sown_fertilised: '${who} sows ${vegetable.object} on bed ${bed} with fertiliser: it starts at position ${position}.'
  sown_fertilised_step: '${who} sows ${vegetable.object} on bed ${bed} with fertiliser: it starts at greenhouse step ${position}.'
  covered: '${who} puts a greenhouse on bed ${bed}: the ${vegetable.object} is on step ${position}.'
  covered_empty: ${who} puts a greenhouse on bed ${bed}.
  defended: ${who} discards a ${tool.object} and is safe from the ${pest.object}.
  crop_on: the ${vegetable.object} on ${'beds' if many else 'bed'} ${beds}
  crop_from: the ${vegetable.object} from ${'beds' if many else 'bed'} ${beds}
  lost: '${pest.title}: ${who} loses ${crops}.'
  held: '${pest.title}: these beds do not grow: ${beds}.'
  sheltered: '${pest.title}: a greenhouse shelters these beds: ${beds}.'
  grew: 'These beds grow: ${beds}.'
  harvested: '${who} harvests ${crops}. Cellar: ${cellar}.'
  harvested_greenhouse: '${who} harvests ${crops}. Cellar: ${cellar}. ${"Greenhouses off beds" if many else "Greenhouse off bed"} ${beds}.'
  drew: '${who} draws: ${cards}.'
  drew_unseen: '${seats}: ${count|card} drawn.'
  discarded: '${who} discards: ${cards}.'
  traded: '${who} takes the ${took.object} from the market and gives: ${gave}.'
  market: 'The market opens: ${cards}.'
  market_trimmed: 'The market is full, so its oldest cards go: ${cards}.'
  reshuffled_pests_discards: The pest deck is shuffled anew.
  reshuffled_seeds_discards: The discards are shuffled into a new seed deck.
  reshuffled_seeds_market: The market's oldest cards are shuffled into a new seed deck.
  last_round: 'A full Cellar: ${seats}. That was the last round!'
  over_goal: The harvest is in.
  over_cut_off: The game has gone on too long, and stops here.
  tasks: '${who}''s tasks: ${vegetable} and ${card}.'
  fixed_bed: 'Corrected: ${who}''s bed ${bed} has ${vegetable.object} at ${position}.'
  fixed_bed_empty: 'Corrected: ${who}''s bed ${bed} is empty.'
  fixed_cellar: 'Corrected: ${who}''s Cellar has ${vegetable.object} ×${count}.'
  over_called_off: The game is stopped here.
coming:
  set_up: |-
    Deal ${opening_hand|card} and two tasks each. Play up to ${opening_plays}, then lay out a market of ${market}.
    Type each sowing, like this: ${who} ${vegetable.plain} ${bed}. Add fertiliser or greenhouse.
  sow: |-
    Draw ${draw|card}, keep at most ${hand_limit}, trade (${first} first), then play up to ${plays}.
    Type each sowing, like this: ${who} ${vegetable.plain} ${bed}. Add fertiliser or greenhouse.
  pest: Everyone has played.
  full: |-
    Draw ${draw|card}, keep at most ${hand_limit}, and trade (${first} first).
    Whoever may still play has no free bed. For a greenhouse: ${who} greenhouse ${bed}
  defend: |-
    Beds at risk: ${beds}.
    Who discards a ${tools}? Type the name.  Enter: grow.
  weather: |-
    Beds at risk: ${beds}. No card stops this.
    Enter: grow.
  undefended: |-
    Beds at risk: ${beds}. Nobody else defends.
    Enter: grow.
  safe: |-
    No bed is at risk.
    Enter: grow.
  lose: |-
    The insect takes one vegetable, the owner's choice: ${beds}.
    Type the name and the bed, like this: ${who} ${bed}
  tasks: |-
    ${who}, show your tasks: the favourite crop, then the dish.
    Like this: ${vegetable} ${dish}
  our_pest: 'Type the pest card that you turn up, such as ${pest}. Or Enter: we draw one.'
  real_pest: For the next round, turn up a pest card and type it, such as ${pest}.
commands:
  sow:
    form: PLAYER BED VEGETABLE [fert]
    does: Sow; the word sow may be left out
    more: 'Several beds fit on one line, and + stands for fert: Ann 1 carrot + 2 beet'
    example: ${who} ${vegetable.plain} ${bed}
  greenhouse:
    form: PLAYER BED
    does: Put a greenhouse on a bed
    example: ${who} greenhouse ${bed}
  pest:
    form: '[CARD]'
    does: Turn up a pest card (Enter)
    more: |-
      Name a card from the real deck: mole 3, weed carrot, frost.
      After that, Enter asks for the card; pest ours goes back to the computer's deck.
    example: ${pest}
  defend:
    form: PLAYER...
    does: Discard the tool; the name alone will do
    example: ${who} defends
  grow:
    does: Apply the pest, then growth (Enter)
    example: grow
  lose:
    form: PLAYER BED
    does: Choose, if the insect takes only one
    example: ${who} ${bed}
  task:
    form: PLAYER VEGETABLE DISH
    does: Name the secret tasks, at the end
    more: task PLAYER none scores a player without tasks.
    example: ${who} ${vegetable.plain} ${dish.plain}
  fix:
    form: PLAYER ...
    does: Match a bed or a Cellar to the table
    more: |-
      fix PLAYER BED VEGETABLE POSITION [greenhouse]
      fix PLAYER BED POSITION
      fix PLAYER BED empty [greenhouse]
      fix PLAYER cellar VEGETABLE COUNT
    example: fix ${who} ${bed} ${vegetable.plain} 2
legend: 'A bed shows its vegetable and position. ! marks a bed at risk, and [ ] is a greenhouse.'
untracked: 'Nothing to enter for that: hands and the market stay on the table, and harvests are counted by themselves.'
losses_counted: Losses are counted by themselves, when the plants grow.
which_pest: Which pest card did you turn up? To take one from the computer's deck instead, type ours.
limits: |-
  Each player draws ${draw|card}, keeps at most ${hand_limit}, and now plays up to ${plays}.
  Fertiliser and greenhouses count among those. A tool protects only its owner.
