refused:
  now:
    sow: It is time to sow. Growth and defence come after the next pest card.
    pest: Turn up the next pest card first.
    defend: 'This round has not grown yet: name who defends, then press Enter (grow).'
    grow: 'This round has not grown yet: press Enter (grow) first.'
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
  no_free_bed: ${who} has no free bed.
  not_growing: No such vegetable grows on bed ${bed}.
  bed_taken: Something already grows on bed ${bed}. Choose a free one.
  covered: Bed ${bed} already has a greenhouse.
  no_overlay: All the greenhouses are in use.
  not_in_market: That card is not in the market.
  steps_order: “greenhouse_steps” should start at 1 and rise by at most 1 at a time, as in [1, 1, 2, 2, 3].
  unharvested_off: Vegetables on beds score only with --option score_unharvested=true.
  still_secret: Tasks stay secret until the last round is over.
  no_fertiliser: This game has no fertiliser.
  fertiliser_late: Fertiliser is played with a vegetable as it is sown, one for each. Name them together.
  which_bed: Which bed gets the “${word}”? Give that bed a line of its own.
  wrong_tool: 'That tool does not stop the ${pest.plain}: it takes the ${tool.plain}.'
figures:
  favourite: 'Favourite: ${name}'
flags:
  favourite: 'Ogorod: the vegetable on task 1.'
  dish: 'Ogorod: task 2.'
  unharvested: 'Ogorod: the vegetables still on beds, with score_unharvested=true.'
score:
  cellar: Vegetables
  unharvested: Still on beds
  favourite: 'Favourite: ${card}'
  dish: 'Dish: ${card}'
  gardener: Gardener bonus
  different: any ${n} different vegetables
  others: 'other vegetables: ${n} (${goal} will do)'
  other_kinds: 'other kinds: ${n} (${goal} will do)'
  no_favourite: needs a favourite crop to be named
  needs_favourite: The Gardener bonus is ${points|point} for ${goal} vegetables other than the favourite crop. To count it, name that with --favourite.
asks:
  favourite: 'Which vegetable is on task 1, the favourite crop? (Enter: none)'
  dish: 'Which dish is on task 2? (Enter: none)'
