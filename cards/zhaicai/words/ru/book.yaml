# The words in the rulebook's diagrams and on its covers.
nouns:
  field: ["# поле", "# поля", "# полей"]
  brick: ["# кирпич", "# кирпича", "# кирпичей"]
  tool: ["# инструмент", "# инструмента", "# инструментов"]
  mine: ["# мина", "# мины", "# мин"]
  tile: ["# плитка", "# плитки", "# плиток"]
  marker: ["# жетон", "# жетона", "# жетонов"]

words:
  unofficial: неофициальное издание
  discards: Сброс
  players: [Аня, Борис, Вера, Глеб]
  spot: ${words.players[spot.seat]}, уч. ${spot.plot}
  components:
    fields: "**${decks.fields.count|field}**"
    cards: "**${decks.cards.count|card}**: ${kinds.pick.count} «Сорвать», ${kinds.brick.count|brick}, ${decks.cards.count - kinds.pick.count - kinds.brick.count|tool}"
    seeds: "**${decks.seeds.count|tile} семян**: ${kinds.plant.count|plant} и ${kinds.mine.count|mine}"
    indicators: "**Карты-метки**: ${cards.bonus.copies} «Бонус» и ${cards.blown_up.copies} «Подорвался»"
    leaves: "**Листья**: малых — ${cards.small_leaf.copies}, больших — ${cards.large_leaf.copies}"
    yanked: "**${cards.yanked.copies|marker} увядания**"
    dug: "**${cards.dug.copies|marker} лопаты**"
    rabbit: "**Для кроликов**: укусов — ${kinds.bite.count}, нор — ${kinds.burrow.count}"
    sowing_over: "**${cards.sowing_over.copies|marker} конца посева**"
  outcomes:
    heads: [Спелое, Неспелое, Мина]
    rows:
      - [Налётчик сильнее, "Достаётся **налётчику**.\nНаграды нет.", Уходит под стопку семян., "**Взрыв!**\nХозяин берёт ${rules.mine_draw|card_object}."]
      - ["Хозяин не слабее", "Достаётся **хозяину**.\nНаграды нет.", "Остаётся на месте.\nХозяин берёт ${rules.defence_draw|card_object}.", "Остаётся на месте.\nХозяин берёт ${rules.defence_draw|card_object}."]
  summary:
    raid: >-
      **Набег:** сыграйте «Сорвать» против соседа (против остальных — с лестницей). Хозяин отвечает кирпичами, и так далее,
      пока кто-то не спасует. Карта — ${icon:strength} **1**, пара одного цвета разом —
      ${icon:strength} **${rules.pair_strength}**. Затем откройте растение.
    end: "**Конец:** добудьте столько растений и возьмите бонус (+${cards.bonus.points}). Победа — по очкам."
  examples:
    growth: "Пример: рост"
    growth_1: >-
      У Аниного растения ${scene.before[1].leaves|leaf}, плодородие участка — ${rules.fertility[1]}. В конце её хода листьев
      станет ${scene.after[1].leaves}. Созрело ли оно, знает только Аня.
    growth_2: >-
      У участка Бориса плодородие ${rules.fertility[len(rules.fertility)]}. Он помогает одинокому растению
      удобрением, и оно получает ${rules.fertiliser_leaves|leaf}.
    harvest: "Пример: два урожая"
    harvest_1: >-
      Ямсу нужно ${cards.yam.leaves|leaf}, а у него уже ${scene.before[1].leaves}. Аня сбрасывает красный град и жёлтый
      кирпич, забирает ямс и берёт ${scene.draws.count|card_object}.
    harvest_2: >-
      У Бориса созрел ананас, но нет нужных цветов. Он играет джинна и забирает ананас, а карт в награду не берёт.
    raid: "Пример: набег с парой"
    raid_1: "У растения Бориса ${scene.before[1].leaves|leaf}. **Аня** указывает на него и играет одну карту «Сорвать». Счёт ${scene.strength[1]}:${scene.strength[2]}."
    raid_2: "**Борис** отвечает кирпичом: ${scene.strength[1]}:${scene.strength[2]}. Ничья в его пользу, так что Ане надо ответить или спасовать."
    raid_3: "**Аня** играет разом две жёлтые карты «Сорвать». Пара прибавляет ${rules.pair_strength}. Счёт ${scene.strength[1]}:${scene.strength[2]}."
    raid_4: "**Борис** не может сравнять счёт и пасует. Это спелый арбуз! Аня забирает его, не тратя карт нужных цветов."
    mine: "Пример: взрыв"
    mine_1: "У растения ${scene.before[1].leaves|leaf} — похоже, созрело. **Аня** идёт в набег. У Бориса есть кирпичи, но он не подаёт виду."
    mine_2: "**Борис** пасует и открывает мину! Аня подорвалась. Борис берёт ${scene.draws.count|card_object}, его участок свободен."
    swap: "Пример: обмен"
    swap_1: >-
      **Аня** играет Духа земли и меняет свою мину на женьшень Бориса. Листья остаются на местах, поэтому у женьшеня их
      теперь только ${scene.after[1].leaves}. Мина попадает на участок, где листьев ${scene.before[2].leaves}, а держит
      лишь ${rules.mine_leaves}. Лишние Борис возвращает в запас — и все понимают, что ему досталось.
    lap: "Пример: кролик идёт по кругу"
    lap_1: "**Аня** называет участок ${scene.plot}, кладёт кролика перед Борисом, а нору оставляет себе. Ниже показан весь ход каждого игрока."
    lap_2: "Кролик кусает растение **Бориса**: оно теряет ${rules.rabbit_leaves|leaf} и в этот ход не растёт."
    lap_3: "**Вера** играет теплицу. Кролик проходит мимо, и растение растёт как обычно."
    lap_4: "У **Глеба** участок пуст, и кролик уходит. Семя, посаженное туда следом, растёт."
    lap_5: "У **Ани** нет теплицы, и кролик кусает её растение. Затем он уходит в сброс."
    score: "Пример: подсчёт очков"
    score_1: В партии на троих Аня добыла ${len(players[1].won) - 1|plant} и получила бонус. ${words.examples.tie if players[1].total == players[2].total else ""}
    tie: "У Бориса очков столько же, но растений у Ани больше, и побеждает она."
