# The fields, markers, score sheets and box.
decks:
  markers: {name: Markers}
  leaves: {name: Leaves}
  fields: {name: Fields}
  score_sheets: {name: Score sheets}

cards:
  yanked: {name: Wilt marker}
  dug: {name: Spade marker}
  sowing_over: {name: No-sowing marker}
  bite: {name: Bite marker}
  burrow: {name: Burrow marker}
  large_leaf: {name: Large leaf}
  small_leaf: {name: Small leaf}
  field: {name: Field}
  score_sheet: {name: Score sheet}

words:
  plot: Plot
  your_turn: Your turn
  steps:
    - {name: Start, text: "Discard your scarecrow. Rabbits bite. You may dig up one mine."}
    - {name: Sow, text: "If you wish, draw ${rules.sowing_draw|seed}: sow one, the rest go under the pile."}
    - name: Draw
      text: Draw ${rules.draw|card}, but not past your limit (${rules.hand_base} + your plants, at most ${rules.hand_max}). At it, you may exchange one. Above it, discard down.
    - {name: Harvest and raid, text: "At most one of each, in either order. Then yanked plants wither."}
    - {name: Tools, text: Play as many as you like.}
    - {name: Grow, text: Each of your plants gains the leaves shown on its plot.}
  score:
    player: Player
    total: Total
    plants: "Plants won\n(breaks a tie)"
    winner: Great Sage of the Garden
  player_range: ${rules.min_players}–${rules.max_players|player}
  motto: Grow your own. Pinch the rest.
  blurb: Sow in secret, raid the neighbours and see them off with bricks. But is that a ripe watermelon over the wall, or a mine?
