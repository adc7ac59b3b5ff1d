words:
  chosen: "**(выбрано)**"
  labels:
    market: "Рынок: за столом ${players|player}"
    hand: Рука
    drawn: Из колоды
    given: Отдаёт
    cellar: "**Погреб:** ваш урожай"
    marker: "**Фишка** отмечает позицию"
    crop: "**Карта** показывает, что растёт"
    phases: "**Фазы** раунда"
    overlap: Кладите карты внахлёст, чтобы были видны уголки
    earned:
      - "**Погреб:** ${len(cellar)|vegetable} × ${rules.vegetable_points}"
      - "**${favourite.vegetable.name}**, любимый овощ: ${favourites} × ${rules.favourite_points}"
      - "**${dish.name}:** ${sets} набора × ${dish.points}"
      - "**${cards.gardener.name}:** других овощей — ${len(cellar) - favourites}"
  market_cap:
    none: ""
    some: " Если их стало больше ${options.market_cap.value}, сбросьте самые старые."
  unharvested:
    "false": Овощи, оставшиеся на грядках, очков не дают.
    "true": Столько же даёт каждый овощ на грядке, но в заданиях и бонусе он не учитывается.
  summary:
    setup: >-
      **Подготовка:** каждому планшет, по заданию каждого типа и ${rules.opening_hand|card} семян. Сыграйте до
      ${rules.opening_plays}, оставьте не больше ${rules.hand_limit}. Рынок: число игроков + ${rules.market_extra|card}.
    pests:
      - {shows: insect, text: "**${kinds.insect.name}** съедает ${'все такие овощи' if options.insect_takes.value == 'all' else 'один такой овощ'}. ${icon:stop} ${cards.sprayer.name}"}
      - {shows: drought, text: "**${cards.drought.name}:** ничего не растёт, даже в парнике."}
      - {shows: weed, text: "**${kinds.weed.name}:** этот овощ и его соседи не растут. ${icon:stop} ${cards.hoe.name}"}
      - {shows: downpour, text: "**${cards.downpour.name}:** на позиции ${cards.downpour.holds} овощи не растут. ${icon:stop} ${cards.greenhouse.name}"}
      - {shows: mole, text: "**${kinds.mole.name}** губит овощ на указанной грядке. ${icon:stop} ${cards.mole_trap.name}"}
      - {shows: frost, text: "**${cards.frost.name}** губят овощи на позициях\_${cards.frost.removes}. ${icon:stop} ${cards.greenhouse.name}"}
      - {shows: greenhouse, text: "**${cards.greenhouse.name}:** ${cards.greenhouse.steps|step}, на один урожай. **${cards.fertiliser.name}:** овощ начинает с позиции ${rules.fertiliser_start}."}
      - {shows: hail, text: "**${cards.hail.name}** губит овощи на позициях\_${cards.hail.removes}. ${icon:stop} ${cards.greenhouse.name}"}
    end: >-
      **Игра кончается** после фазы роста, когда в чьём-то погребе **${rules.cellar_goal|vegetable}**. При равенстве очков
      побеждает более полный погреб.${" Овощи на грядках тоже дают очки." if options.score_unharvested.value else ""}
