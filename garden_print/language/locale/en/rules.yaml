players: This game is for ${least} to ${most} players, not ${n}.
over: The game is over.
no_seat: Name one of the ${most} players.
not_your_turn: It is another player's turn.
not_in_hand: That needs a card which is not in the hand.
range: Give a number from ${least} to ${most}, not ${value}.
fix_dealt: Only a game played with real cards can be corrected.
damaged: The saved game is damaged.
no_engine: 'This game can be printed but not played here. To play it, set “engine” to one of: ${choices}.'
missing_deck: These rules need a deck with the id “${name}”. Add it.
missing_kind: 'The deck “${name}” needs at least one card with “kind: ${kind}”.'
deck_size: The deck “${name}” has ${n|card}; play needs ${least} to ${most}. Change “copies” or “max_players”.
steps_order: “greenhouse_steps” should start at 1 and rise by at most 1 at a time, as in [1, 1, 2, 2, 3].
ogorod:
  now:
    sow: It is time to sow; the next pest card comes after that.
    pest: Turn up the next pest card first.
    defend: 'A pest card is up: defend with the matching tool, or go on to growth.'
    grow: 'A pest card is up: growth comes next.'
    lose: 'The insect takes one vegetable: choose a bed with the one pictured.'
    discard: Discard down to the hand limit first.
    trade: 'The market is open: give the full price for one card, or pass.'
    tasks: 'The last round is over: only the secret tasks are left to name.'
  not_pest: That card is not in the pest deck.
  not_vegetable: That card is not a vegetable.
  not_task: That card is not a task.
  task_taken: Each player has one task of each type, and no two players have the same card.
  unstoppable: No tool stops this card.
  defended: This player has already defended.
  no_plays: A player plays at most ${n|card} in this sowing; fertiliser and greenhouses count.
  no_bed: Beds are numbered 1 to ${most}.
  bed_taken: Something already grows on bed ${bed}. Choose a free one.
  covered: Bed ${bed} already has a greenhouse.
  no_overlay: All the greenhouses are in use.
  one_fertiliser: Only one fertiliser can be played with a vegetable.
  not_in_market: That card is not in the market.
zhaicai:
  now:
    plant: The seeds that were drawn must be sown first.
    threat: The player who is hit must first play a greenhouse or pass.
    fight: 'A raid is under way: the raider plays picks, the owner bricks.'
    verdict: 'The raid is decided by its strengths: turn up the plant and name it.'
    dig: 'The turn is starting: dig up a mine, or go on.'
    sow: It is time to sow, or to pass.
    exchange: 'The hand is at its limit: exchange one card, or pass.'
    discard: Discard down to the hand limit first.
    act: It is time to harvest or raid, or to go on to tools.
    tools: It is time to play tools, or to end the turn.
  late:
    dig: One mine can be dug up, and only at the start of the turn.
    sow: A turn has one sowing, before harvests, raids and tools.
    act: Harvests and raids come before tools.
  nothing_to_sow: This player has no seed to sow now; others still have.
  sowing_over: The seeds have run short, so nobody sows any more.
  no_plot: Plots are numbered 1 to ${most}.
  plot_taken: Something already grows on plot ${plot}.
  plot_dug: Plot ${plot} was dug up and cannot be sown yet.
  plot_empty: Nothing grows on plot ${plot}.
  own_field: Choose a plant of another player.
  one_harvest: A turn has only one harvest.
  one_raid: A turn has only one raid.
  one_scarecrow: A scarecrow already guards this field.
  genie_first: The genie must come before any other tool, and the ladder has been played.
  no_pick: A raid needs at least one pick.
  ladder: A neighbour is raided without a ladder, and anyone else with one.
  too_weak: The answer needs a strength of at least ${n}.
  no_raid: No raid is under way.
  no_threat: A greenhouse answers hail, a ladder look or a rabbit at once, and there is none to answer.
  adjacent: Fertiliser goes on two plants that share a side, or on one that has no plant beside it.
  colours: The cards must have the colours that the seed shows.
  unripe: 'The plant is not ripe: it has ${has} of the ${needs} leaves that it needs.'
  mine: A mine is never harvested.
  not_mine: Only a mine can be dug up.
  name_seed: Name the seed that was turned up.
  other_seed: That plant is on record as a different seed.
  none_left: The game has only ${n} of these, and all are accounted for.
  not_only_mines: The game ends this way only when sowing is over and every plant left is a mine.
  fix_later: A sowing, raid or tool is waiting on this plot. Finish it first.
