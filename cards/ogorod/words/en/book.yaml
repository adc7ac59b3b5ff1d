# The words in the rulebook’s diagrams and on its back.
words:
  chosen: "**(this\_kit)**"
  labels:
    market: Market for ${players|player}
    hand: Hand
    drawn: Drawn
    given: Given
    cellar: "**Cellar:** your harvest"
    marker: A **marker** shows the position
    crop: The **card** shows what grows here
    phases: The **phases** of a round
    overlap: Let the cards overlap, with their corners showing
    earned:
      - "**Cellar:** ${len(cellar)|vegetable} × ${rules.vegetable_points}"
      - "**${favourite.vegetable.name}**, the favourite: ${favourites} × ${rules.favourite_points}"
      - "**${dish.name}:** ${sets} sets × ${dish.points}"
      - "**${cards.gardener.name}:** ${len(cellar) - favourites} others"
  market_cap:
    none: ""
    some: " If it then holds more than ${options.market_cap.value}, discard the oldest."
  unharvested:
    "false": Vegetables still on the beds score nothing.
    "true": So does each one still on a bed, but those never count for tasks or the ${cards.gardener.name}.
  summary:
    setup: >-
      **Set-up:** a mat, one task of each type and ${rules.opening_hand} seed cards each. Play up to
      ${rules.opening_plays} and keep at most ${rules.hand_limit}. Market: players + ${rules.market_extra|card}.
    pests:
      - {shows: insect, text: "**${kinds.insect.name}** eats ${'every such' if options.insect_takes.value == 'all' else 'one such'} vegetable. ${icon:stop} ${cards.sprayer.name}"}
      - {shows: drought, text: "**${cards.drought.name}:** nothing grows, even under a greenhouse."}
      - {shows: weed, text: "**${kinds.weed.name}:** that vegetable and its neighbours do not grow. ${icon:stop} ${cards.hoe.name}"}
      - {shows: downpour, text: "**${cards.downpour.name}:** position ${cards.downpour.holds} does not grow. ${icon:stop} ${cards.greenhouse.name}"}
      - {shows: mole, text: "**${kinds.mole.name}** destroys the vegetable on that bed. ${icon:stop} ${cards.mole_trap.name}"}
      - {shows: frost, text: "**${cards.frost.name}** destroys positions\_${cards.frost.removes}. ${icon:stop} ${cards.greenhouse.name}"}
      - {shows: greenhouse, text: "**${cards.greenhouse.name}:** ${cards.greenhouse.steps|step}, one harvest. **${cards.fertiliser.name}:** start at ${rules.fertiliser_start}."}
      - {shows: hail, text: "**${cards.hail.name}** destroys positions\_${cards.hail.removes}. ${icon:stop} ${cards.greenhouse.name}"}
    end: >-
      **The game ends** after the growth phase in which a Cellar reaches **${rules.cellar_goal}**. A tie on points goes to
      the fuller Cellar.${" Vegetables on the beds score too." if options.score_unharvested.value else ""}
