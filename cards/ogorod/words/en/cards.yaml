# `text` is printed on the card, and `short` where that does not fit. `foot` says what stops it.
# `rule` is the fuller text, for the rulebook and the companion.
nouns:
  vegetable: ["# vegetable", "# vegetables"]
  step: ["# step", "# steps"]
  growth: ["# growth phase", "# growth phases"]
  extra: ["# more point", "# more points"]

decks:
  seeds: {mark: S}
  favourites: {mark: "1"}
  dishes: {mark: "2"}

cards:
  vegetable:
    text: "Sow on a free bed.\n${icon:cellar} In the Cellar: **${rules.vegetable_points|point}**."
    rule: >-
      Sow it on a free bed, at position 1. It moves up in each growth phase, and goes to your Cellar when it leaves
      position ${rules.positions}. There it is worth ${rules.vegetable_points|point}, and may count for your tasks.
  mole_trap:
    text: When a ${icon:mole} **${kinds.mole.name}** is turned up, discard this card to protect all your beds from it.
    foot: ${words.when_defending}
    rule: Discard it in the defence phase to ignore a ${kinds.mole.name}. It protects only you, and only this round.
  hoe:
    text: When a ${icon:weed} **${kinds.weed.name}** is turned up, discard this card to protect all your beds from it.
    foot: ${words.when_defending}
    rule: Discard it in the defence phase to ignore a ${kinds.weed.name} on all your beds. Your vegetables grow as usual.
  sprayer:
    text: When an ${icon:insect} **${kinds.insect.name}** is turned up, discard this card to protect all your beds from it.
    foot: ${words.when_defending}
    rule: Discard it in the defence phase to ignore an ${kinds.insect.name}. One card protects all your beds.
  greenhouse:
    text: >-
      Cover a bed: **${steps|step}** in place of ${rules.positions} positions. Keeps off ${icon:frost} frost,
      ${icon:hail} hail and ${icon:downpour} downpour. Discard it after one harvest.
    short: "A bed of **${steps|step}**, safe from ${icon:frost} ${icon:hail} ${icon:downpour}. Discard it after one harvest."
    foot: ${words.when_sowing}
    rule: >-
      Lay an overlay on any bed of yours that has none, free or sown. Its ${steps|step} replace the bed’s
      ${rules.positions} positions, and a vegetable already there moves to the step that covers it. It keeps off frost,
      hail and downpour; insects, weeds, moles and drought still act. Discard it when one vegetable has been harvested
      from it. If a pest destroys the vegetable, the greenhouse stays for the next one.
  fertiliser:
    text: Play with a vegetable as you sow it. It starts at **position ${rules.fertiliser_start}**, or step ${rules.fertiliser_start} of a greenhouse.
    foot: ${words.when_sowing}
    rule: >-
      Play it together with a vegetable that you are sowing, then discard it. The vegetable starts at position
      ${rules.fertiliser_start}, or on step ${rules.fertiliser_start} if a greenhouse already covers the bed. It counts
      as one of your cards for the phase. Use only one for each vegetable, and never on one already growing.
  weed:
    text: Each ${icon:vegetable} **${vegetable.name}** and the vegetables on the beds next to it **do not grow** this round.
    short: "Each **${vegetable.name}** and its neighbours **do not grow** this round."
    foot: "${icon:stop} Stopped by: ${cards.hoe.name}"
    rule: >-
      The pictured vegetable does not grow this round, and neither do the vegetables on the beds next to it. This holds
      for every bed that has it, even under a greenhouse. Beds 1 and ${rules.beds} are not neighbours. If you grow none,
      nothing happens. The ${cards.hoe.name} stops it.
  insect:
    text: ${words.insect_card[options.insect_takes.value]}
    foot: "${icon:stop} Stopped by: ${cards.sprayer.name}"
    rule: >-
      ${words.insect_rule[options.insect_takes.value]} A greenhouse is no help, but the Cellar is safe. If you grow
      none, nothing happens. The ${cards.sprayer.name} stops it.
  mole:
    text: "Destroys the vegetable on **bed\_${bed}**, even under a greenhouse."
    foot: "${icon:stop} Stopped by: ${cards.mole_trap.name}"
    rule: >-
      Discard the vegetable on the bed that the card names, even under a greenhouse. If that bed is free, nothing
      happens. The ${cards.mole_trap.name} stops it.
  weather: {mark: W, foot: "${words.sheltered if shielded else words.unstoppable}"}
  drought:
    text: "**Nothing grows** this round, not even under a greenhouse."
    rule: Nothing grows this round, not even under a greenhouse, so nothing is harvested.
  downpour:
    text: Vegetables on **position ${holds}** stay there. All the others grow.
    rule: Vegetables on position ${holds} stay there; all the others grow. ${words.under_glass if shielded else ""}
  warm:
    text: "A fine day!\n**Everything grows** as usual."
    foot: No defence needed
    rule: Nothing bad happens. Every vegetable grows by one position, as usual.
  frost:
    text: "Destroys the vegetables on **positions\_${removes}**. The rest grow."
    rule: Discard the vegetables on positions ${removes}; the rest then grow. ${words.under_glass if shielded else ""}
  hail:
    text: "Destroys the vegetables on **positions\_${removes}**. The rest grow."
    rule: Discard the vegetables on positions ${removes}; the rest then grow. ${words.under_glass if shielded else ""}
  favourite:
    text: "**${rules.favourite_points|extra}** for each ${icon:vegetable} **${vegetable.name}** in your Cellar."
    foot: ${words.secret}
    rule: >-
      Each vegetable of the pictured kind in your Cellar scores ${rules.favourite_points|extra}, on top of its own
      ${rules.vegetable_points|point}.
  dish:
    text: "**${points|point}** for each such set in your Cellar."
    foot: ${words.secret}
    rule: "${points|point} for each set of ${needs.name}."
  fair:
    text: "**${points|point}** for each set of ${different} different vegetables in your Cellar."
    short: "**${points|point}** for each set of ${different} different vegetables."
    rule: >-
      ${points|point} for each set of any ${different} different vegetables in your Cellar. A vegetable belongs to only
      one set.
  gardener:
    text: "**${points|point}** if your Cellar holds ${words.gardener_needs[options.gardener_needs.value]}."
    foot: Open to every player, once
    rule: >-
      You score ${points|point}, once, if your Cellar holds ${words.gardener_needs[options.gardener_needs.value]}.
      Every player can earn this bonus; the card stays on the table.

options:
  market_cap: {name: Market limit}
  insect_takes: {name: Insect’s appetite}
  score_unharvested: {name: Unharvested vegetables}
  gardener_needs: {name: Gardener bonus}

words:
  when_defending: ${icon:stop} Play in the defence phase
  when_sowing: ${icon:bed} Play in the sowing phase
  sheltered: ${icon:stop} Safe under a greenhouse
  unstoppable: Nothing stops it
  under_glass: Those under a greenhouse grow as usual.
  secret: Keep secret until the end
  insect_card:
    all: Eats **every** ${icon:vegetable} **${vegetable.name}** on the beds, even under a greenhouse.
    one: Eats **one** ${icon:vegetable} **${vegetable.name}** of each player’s choice, even under a greenhouse.
  insect_rule:
    all: Discard the pictured vegetable from every bed of yours that has it.
    one: Discard the pictured vegetable from one bed of your choice.
  gardener_needs:
    any_five: ${rules.gardener_count} or more vegetables that are not your ${kinds.favourite.name}
    five_kinds: ${rules.gardener_count} different vegetables that are not your ${kinds.favourite.name}
