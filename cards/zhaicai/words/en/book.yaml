# The words in the rulebook's diagrams and on its covers.
words:
  unofficial: unofficial edition
  discards: Discards
  players: [Ann, Boris, Vera, Gleb]
  spot: ${words.players[spot.seat]}, plot ${spot.plot}
  components:
    fields: "**${decks.fields.count} fields**"
    cards: "**${decks.cards.count|card}**: ${kinds.pick.count} picks, ${kinds.brick.count} bricks and ${decks.cards.count - kinds.pick.count - kinds.brick.count} tools"
    seeds: "**${decks.seeds.count} seed tiles**: ${kinds.plant.count|plant} and ${kinds.mine.count} mines"
    indicators: "**${decks.indicators.count} indicators**: ${cards.bonus.copies} bonus and ${cards.blown_up.copies} blown-up cards"
    leaves: "**Leaves**: ${cards.small_leaf.copies} small and ${cards.large_leaf.copies} large"
    yanked: "**${cards.yanked.copies} wilt markers** for yanked plants"
    dug: "**${cards.dug.copies} spades** for dug-up plots"
    rabbit: "**${kinds.bite.count} bites** and **${kinds.burrow.count} burrows** for the rabbits"
    sowing_over: "**${cards.sowing_over.copies} no-sowing marker**"
  outcomes:
    heads: [Ripe, Unripe, Mine]
    rows:
      - [Raider is stronger, "The **raider** keeps it.\nNo bonus draw.", It goes under the seed pile., "It **explodes**.\nThe owner draws ${rules.mine_draw}."]
      - [Owner is not weaker, "The **owner** keeps it.\nNo bonus draw.", "It stays, face down. The owner draws ${rules.defence_draw}.", "It stays, face down. The owner draws ${rules.defence_draw}."]
  summary:
    raid: >-
      **Raid** a neighbour with picks (anyone else: add a ladder). The owner answers with bricks, and so on until the
      losing side passes. A card is ${icon:strength} **1**; two of one colour played together are
      ${icon:strength} **${rules.pair_strength}**. Then turn up the plant.
    end: "**The end:** win this many plants and take the bonus (+${cards.bonus.points}). Most points wins."
  examples:
    growth: "Example: growing"
    growth_1: >-
      Ann’s plant has ${scene.before[1].leaves|leaf} on a plot of fertility ${rules.fertility[1]}. At the end of her turn it
      has ${scene.after[1].leaves}. Only she knows if it is ripe.
    growth_2: >-
      Boris’s plot has fertility ${rules.fertility[len(rules.fertility)]}, so he helps his lone plant along with
      fertiliser: it gains ${rules.fertiliser_leaves|leaf}.
    harvest: "Example: two harvests"
    harvest_1: >-
      Ann’s yam needs ${cards.yam.leaves|leaf} and has ${scene.before[1].leaves}. She discards a red hail and a yellow brick,
      keeps the yam and draws ${scene.draws.count|card}.
    harvest_2: >-
      Boris lacks the colours for his ripe pineapple. He plays the genie and keeps it, but draws nothing.
    raid: "Example: a raid with a pair"
    raid_1: "Boris has a plant with ${scene.before[1].leaves|leaf}. **Ann** names it and plays one pick: ${scene.strength[1]} to ${scene.strength[2]}."
    raid_2: "**Boris** answers with a brick. It is ${scene.strength[1]} to ${scene.strength[2]}, and a tie would be his, so Ann must answer or pass."
    raid_3: "**Ann** plays two yellow picks together. The pair adds ${rules.pair_strength}, which makes it ${scene.strength[1]} to ${scene.strength[2]}."
    raid_4: "**Boris** cannot draw level, and passes. The tile is a ripe watermelon. Ann keeps it, and pays no colour cards."
    mine: "Example: a mine goes off"
    mine_1: "A plant with ${scene.before[1].leaves|leaf} looks ripe, so **Ann** raids it. Boris holds bricks, but keeps a straight face."
    mine_2: "**Boris** passes, and turns up a mine! Ann is blown up. Boris draws ${scene.draws.count|card}, and his plot is free."
    swap: "Example: a swap"
    swap_1: >-
      **Ann** plays the Earth God and swaps her mine for Boris’s ginseng. The leaves stay where they were, so the ginseng
      now has only ${scene.after[1].leaves}. The mine lands on ${scene.before[2].leaves|leaf} but can hold
      ${rules.mine_leaves}. Boris must return the rest, and everyone sees what he was given.
    lap: "Example: a rabbit’s lap"
    lap_1: "**Ann** names plot ${scene.plot}, lays the rabbit in front of Boris and keeps the burrow. Each panel shows one player’s whole turn."
    lap_2: "**Boris** is bitten. His plant loses ${rules.rabbit_leaves|leaf}, and does not grow this turn."
    lap_3: "**Vera** plays a greenhouse. The rabbit passes over her, and her plant grows as usual."
    lap_4: "**Gleb’s** plot is empty, so the rabbit moves on. The seed that he then sows there grows."
    lap_5: "**Ann** has no greenhouse, and her own rabbit bites her. Then it is discarded."
    score: "Example: the final score"
    score_1: Ann ends a game of three with ${len(players[1].won) - 1|plant} and takes the bonus. ${words.examples.tie if players[1].total == players[2].total else ""}
    tie: "Boris has as many points, but Ann has more plants, so she wins."
