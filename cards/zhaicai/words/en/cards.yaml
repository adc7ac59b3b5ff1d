# `text` is on the card, and `brief` replaces it on a mini card. `rule` is for the rulebook and the companion.
nouns:
  leaf: ["# leaf", "# leaves"]
  seed: ["# seed", "# seeds"]
  plant: ["# plant", "# plants"]
  round: ["# whole round", "# whole rounds"]

options:
  genie_needs_ripe:
    name: The genie needs a ripe plant
    text: If false, the genie harvests any plant of yours, however few its leaves, but never a mine.

cards:
  pick:
    when: Step 3 · Raid
    text: >-
      **Raid** a neighbour’s plant, or add to your raid. Two of one colour played together have
      ${icon:strength} **strength ${rules.pair_strength}**.
    brief: "**Raid** a neighbour. A pair of one colour: ${icon:strength} **${rules.pair_strength}**."
    stop: Brick, Scarecrow
    rule: >-
      Starts a raid on a neighbour’s plant in step 3, or answers the owner’s bricks. One card has strength 1; two of one
      colour played at the same moment have ${rules.pair_strength}. Your total must be higher than the owner’s.
  brick:
    when: When you are raided
    text: >-
      **Defend** your plant; a tie is yours. Two of one colour played together have
      ${icon:strength} **strength ${rules.pair_strength}**.
    brief: "**Defend**; a tie is yours. A pair of one colour: ${icon:strength} **${rules.pair_strength}**."
    stop: more picks
    rule: >-
      Defends your plant in a raid, even while you are blown up. One card has strength 1; two of one colour played at
      the same moment have ${rules.pair_strength}. Drawing level with the raider is enough.
  genie:
    when: Step 3 · Harvest
    text: >-
      **Harvest** ${"a ripe plant of yours" if options.genie_needs_ripe.value else "a plant of yours, ripe or not,"}
      without colour cards. No bonus draw. Play it before any other tool.
    brief: >-
      **Harvest** your ${"ripe plant" if options.genie_needs_ripe.value else "plant, even unripe,"} free, with no draw.
      Before other tools.
    rule: >-
      Harvests ${"one of your own ripe plants" if options.genie_needs_ripe.value else "one of your own plants, ripe or not (never a mine),"}
      without colour cards, and with no bonus draw. Play it in step 3 as the turn’s one harvest. It must be your first
      tool of the turn: after a ladder raid it is too late, but a greenhouse played against a rabbit does not count.
  fertiliser:
    when: Step 4 · Tool
    text: >-
      Two adjacent plants in any one field each gain ${icon:leaf} **${rules.fertiliser_leaves|leaf}**. Or one plant
      that has none adjacent.
    brief: "Two adjacent plants, or a lone one: **+${rules.fertiliser_leaves}** ${icon:leaf} each."
    rule: >-
      Two adjacent plants in one field, yours or anyone’s, gain ${rules.fertiliser_leaves|leaf} each. Adjacent plots
      share a side; diagonals do not count. You may fertilise a single plant only if no plant is adjacent to it.
  yank:
    when: Step 4 · Tool
    text: >-
      Any plant gains ${icon:leaf} **${rules.yank_leaves|leaf}**. If it is still there after step 3 of its owner’s
      next turn, it **withers**.
    brief: "A plant: **+${rules.yank_leaves}** ${icon:leaf}. It **withers** after step 3 of its owner’s next turn."
    rule: >-
      Any one plant gains ${rules.yank_leaves|leaf}; put a wilt marker on its plot. If the plant is
      still there after step 3 of its owner’s next turn, it withers and goes under the seed pile. A second yank adds
      leaves but does not delay this. A yanked mine withers too.
  hail:
    when: Step 4 · Tool
    text: Any one plant loses ${icon:leaf} **${rules.hail_leaves|leaf}**, down to 0.
    stop: Greenhouse
    rule: >-
      Any one plant loses ${rules.hail_leaves|leaf}, or all it has if that is fewer. It stays on its plot, but may no
      longer be ripe. Its owner can cancel the hail with a greenhouse.
  ladder:
    when: Step 3 or 4 · Tool
    text: >-
      ${icon:eye} **Look** at any one plant in secret, **or** play it with your picks to **raid** a player who is not
      your neighbour.
    brief: "${icon:eye} **Look** at a plant, **or raid** a player who is not your neighbour."
    stop: Greenhouse (a look)
    rule: >-
      Has one of two uses, never both. In step 3, play it with your picks to raid a player who is not your neighbour.
      Or, in step 4, look at any one plant in secret. A greenhouse cancels the look, but not the raid.
  earth_god:
    when: Step 4 · Tool
    text: >-
      ${icon:swap} **Swap** one of your plants with one of another player’s. Leaves and markers stay on the plots.
    brief: "${icon:swap} **Swap** a plant with another player. The leaves stay."
    rule: >-
      Swap one of your plants with one of another player’s, face down; never two in one field. Either may be a mine.
      The leaves stay on the plots, and so does a yank: it is the newcomer that withers. Each of you may look at the
      plant you get.
  fairy:
    when: Step 4 · Tool
    text: >-
      Any player discards their ${icon:card} **whole hand** and draws as many cards. If it is you, count the fairy too.
    brief: Any player **redraws their hand**. If it is you, count the fairy too.
    rule: >-
      Any one player discards their whole hand and draws as many cards. If you choose yourself, the fairy counts as
      one of them: with the fairy and two other cards, you draw three.
  scarecrow:
    when: Step 4 · Tool
    text: >-
      Until your next turn, all your plots defend with ${icon:strength} **+${rules.scarecrow_strength} strength**, even
      with no brick. One at a time.
    brief: "Your defence is ${icon:strength} **+${rules.scarecrow_strength}** until your next turn. One at a time."
    stop: more picks
    rule: >-
      Lay it by your own field; you may have only one. It adds ${rules.scarecrow_strength} to your defence in every
      raid, on any plot, even if you play no brick. It never makes a pair with a brick, and does not stop tools.
      Discard it when your next turn starts.
  greenhouse:
    when: At once, in any turn
    text: >-
      **Cancel** hail, a ladder ${icon:eye} look or one rabbit’s bite in your field. No
      use against a raid.
    brief: "**Cancel** hail, a ladder look or one rabbit’s bite on you."
    rule: >-
      Play it at once, out of turn, when your own field is hit. It cancels another player’s hail or ladder look, or
      the bite of one rabbit (even one that you played). Then discard it. It does not stop a raid, with or without a ladder, or
      any other tool.
  rabbit:
    when: Step 4 · Tool
    text: >-
      Name a plot number. He visits each player in turn, you last: that plant loses
      ${icon:leaf} **${rules.rabbit_leaves|leaf}** and does not grow that turn.
    brief: "Name a plot. For each player in turn, you last: **−${rules.rabbit_leaves}** ${icon:leaf} there, and no growth."
    stop: Greenhouse
    rule: >-
      Name a plot number and lay the rabbit in front of the next player. When their turn starts, he bites that plot: the
      plant loses ${rules.rabbit_leaves|leaf}, down to 0, and the plot grows nothing in that turn’s step 5. Then he
      moves on to the next player. He passes over an empty plot, and over a player who plays a greenhouse. His last
      stop is you; there he is discarded, whether or not he bit.
  bonus:
    when: End of the game
    text: >-
      Take this if you end the game by winning enough plants. It is worth ${icon:point} **${points|point}**.
    brief: "For ending the game with enough plants: ${icon:point} **${points|point}**."
    note: Keep out of the deck
    rule: >-
      Goes to the player who ends the game by winning enough plants, and adds ${points|point}. It does not count as a
      plant. If the game ends in another way, nobody gets it.
  blown_up:
    when: You raided a mine
    text: >-
      Your turn ends and you **lose the next**; then return this. You still defend. Rabbits bite and yanked plants wither.
    brief: Your turn ends and you **lose the next**. You still defend.
    note: Keep out of the deck
    rule: >-
      You lose your next turn. In it you only discard your scarecrow, rabbits bite, and yanked plants wither; then
      return this card. Meanwhile you still defend with bricks and greenhouses.
  plant:
    rule: "Ripe at ${leaves|leaf}.\nWorth ${points|point}.\nHarvest: ${words.needs_1}${words.harvest_draw if draw else '.'}"
  mine:
    text: Blows up a raider who wins
    rule: >-
      Sown like a plant, but never ripens or scores, and holds at most ${rules.mine_leaves|leaf}. A raider who wins it is
      blown up and loses a turn. You may dig up one mine of yours as your turn starts; its plot cannot be sown in that
      turn or your next.

words:
  suits: {red: red, yellow: yellow, green: green}
  # The colours that a seed needs, as many as it has.
  needs_1: "${icon:needs[1]} ${words.suits[needs[1]]}${' + ' if len(needs) > 1 else ''}${words.needs_2 if len(needs) > 1 else ''}"
  needs_2: "${icon:needs[2]} ${words.suits[needs[2]]}${' + ' if len(needs) > 2 else ''}${words.needs_3 if len(needs) > 2 else ''}"
  needs_3: "${icon:needs[3]} ${words.suits[needs[3]]}${' + ' if len(needs) > 3 else ''}${words.needs_4 if len(needs) > 3 else ''}"
  needs_4: "${icon:needs[4]} ${words.suits[needs[4]]}${' + ' if len(needs) > 4 else ''}${words.needs_5 if len(needs) > 4 else ''}"
  needs_5: "${icon:needs[5]} ${words.suits[needs[5]]}"
  harvest_draw: ", then draw ${draw|card}."
  stopped_by: "Stopped by: ${stop}"
  unstoppable: Nothing stops it
  at_most: max
