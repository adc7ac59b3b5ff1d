# A noun that ends in `_object` is in the accusative, and one in `_of` in the genitive.
nouns:
  card_object: ["# карту", "# карты", "# карт"]
  card_of: ["# карты", "# карт", "# карт"]
  vegetable: ["# овощ", "# овоща", "# овощей"]
  vegetable_of: ["# овоща", "# овощей", "# овощей"]
  different: ["# овощ", "# разных овоща", "# разных овощей"]
  step: ["# ступень", "# ступени", "# ступеней"]
  position_of: ["# позиции", "# позиций", "# позиций"]
  growth: ["# фаза роста", "# фазы роста", "# фаз роста"]

decks:
  seeds: {mark: С}
  favourites: {mark: "1"}
  dishes: {mark: "2"}

cards:
  vegetable:
    text: "Посейте на свободную грядку.\n${icon:cellar} В погребе: **${rules.vegetable_points|point}**."
    short: "На свободную грядку.\nВ погребе: **${rules.vegetable_points|point}**."
    rule: >-
      Посейте его на свободную грядку, на позицию 1. В каждой фазе роста он поднимается, а с позиции ${rules.positions}
      уходит в ваш погреб. Там он приносит ${rules.vegetable_points|point} и может пригодиться для заданий.
  mole_trap:
    text: Появился ${icon:mole} **крот**? Сбросьте эту карту, и он не тронет ваши грядки.
    foot: ${words.when_defending}
    rule: Сбросьте её в фазе защиты, и крот вас не тронет. Она защищает только вас и только в этом раунде.
  hoe:
    text: Появился ${icon:weed} **сорняк**? Сбросьте эту карту, и он не тронет ваши грядки.
    foot: ${words.when_defending}
    rule: Сбросьте её в фазе защиты, и сорняк не подействует ни на одну вашу грядку. Овощи растут как обычно.
  sprayer:
    text: Появилось ${icon:insect} **насекомое**? Сбросьте эту карту, и оно не тронет ваши грядки.
    foot: ${words.when_defending}
    rule: Сбросьте его в фазе защиты, и насекомое вас не тронет. Одной карты хватает на все ваши грядки.
  greenhouse:
    text: >-
      Накройте грядку: **${steps|step}** вместо ${rules.positions|position_of}. Спасает от ${icon:frost} заморозков,
      ${icon:hail} града и ${icon:downpour} ливня. Сбросьте после первого урожая.
    short: "На грядке **${steps|step}**. Спасает от ${icon:frost} ${icon:hail} ${icon:downpour}. Сбросьте после первого урожая."
    foot: ${words.when_sowing}
    rule: >-
      Положите накладку на любую свою грядку без парника, свободную или занятую. Теперь на ней ${steps|step} вместо
      ${rules.positions|position_of}; растущий овощ переходит на ступень, которая накрыла его позицию. Парник спасает от
      заморозков, града и ливня, но не от насекомого, сорняка, крота и засухи. Собрав из парника один овощ, сбросьте
      парник. Если овощ погиб, парник остаётся для следующего.
  fertiliser:
    text: Сыграйте вместе с овощем, и он начнёт **с позиции ${rules.fertiliser_start}**, а в парнике — со ступени ${rules.fertiliser_start}.
    foot: ${words.when_sowing}
    rule: >-
      Сыграйте его вместе с овощем, который сеете, и сбросьте. Овощ начинает с позиции ${rules.fertiliser_start}, а если
      на грядке уже стоит парник — со ступени ${rules.fertiliser_start}. Удобрение считается одной из сыгранных карт. На
      овощ идёт только одно, а удобрять то, что уже растёт, нельзя.
  weed:
    text: ${icon:vegetable} **${vegetable.name}** и овощи на соседних грядках в этом раунде **не растут**.
    foot: "${icon:stop} Защита: ${cards.hoe.name}"
    rule: >-
      Овощ, нарисованный на карте, и овощи на соседних с ним грядках в этом раунде не растут. Так происходит на каждой
      грядке с этим овощем, даже в парнике. Грядки 1 и ${rules.beds} не соседние. Нет такого овоща — нет и вреда.
      Защита — «${cards.hoe.name}».
  insect:
    text: ${words.insect_card[options.insect_takes.value]}
    foot: "${icon:stop} Защита: ${cards.sprayer.name}"
    rule: >-
      ${words.insect_rule[options.insect_takes.value]} Парник не спасает, а вот до погреба насекомому не добраться. Нет
      такого овоща — нет и вреда. Защита — «${cards.sprayer.name}».
  mole:
    text: "Губит овощ на **грядке ${bed}**,\nдаже в парнике."
    foot: "${icon:stop} Защита: ${cards.mole_trap.name}"
    short_foot: ${icon:stop} ${cards.mole_trap.name}
    rule: >-
      Сбросьте овощ с грядки, номер которой указан на карте, даже если он в парнике. Если грядка свободна, ничего не
      происходит. Защита — «${cards.mole_trap.name}».
  weather: {mark: П, foot: "${words.sheltered if shielded else words.unstoppable}"}
  drought:
    text: В этом раунде **ничего не растёт**, даже в парнике.
    rule: В этом раунде ничего не растёт, даже в парнике, поэтому нет и урожая.
  downpour:
    text: "Овощи на **позиции\_${holds}** остаются на месте. Остальные растут."
    rule: Овощи на позиции ${holds} остаются на месте, остальные растут. ${words.under_glass if shielded else ""}
  warm:
    text: "Погожий денёк!\n**Всё растёт** как обычно."
    foot: Защита не нужна
    rule: Ничего плохого не происходит. Каждый овощ, как обычно, поднимается на одну позицию.
  frost:
    text: "Губят овощи на **позициях\_${removes}**.\nОстальные растут."
    rule: Сбросьте овощи с позиций ${removes}, после чего остальные растут. ${words.under_glass if shielded else ""}
  hail:
    text: "Губит овощи на **позициях\_${removes}**.\nОстальные растут."
    rule: Сбросьте овощи с позиций ${removes}, после чего остальные растут. ${words.under_glass if shielded else ""}
  favourite:
    text: "${icon:vegetable} **${vegetable.name}** в вашем погребе: **ещё ${rules.favourite_points|point}** за каждую штуку."
    foot: ${words.secret}
    rule: >-
      Каждый такой овощ в вашем погребе приносит ещё ${rules.favourite_points|point} сверх обычного.
  dish:
    text: "**${points|point}** за каждый такой набор в вашем погребе."
    foot: ${words.secret}
    rule: "${points|point} за каждый набор: ${needs.name}."
  fair:
    text: "**${points|point}** за каждые ${different|different} в вашем погребе."
    short: "**${points|point}** за каждые ${different|different}."
    rule: >-
      ${points|point} за каждый набор в вашем погребе, в котором ${different|different}, всё равно каких. Один овощ
      входит только в один набор.
  gardener:
    text: "**${points|point}**, если в вашем погребе ${words.gardener_needs[options.gardener_needs.value]}."
    foot: Для всех, по одному разу
    rule: >-
      Вы один раз получаете ${points|point}, если в вашем погребе ${words.gardener_needs[options.gardener_needs.value]}.
      Этот бонус может заработать каждый: карта остаётся на столе.

options:
  market_cap: {name: Предел рынка}
  insect_takes: {name: Аппетит насекомого}
  score_unharvested: {name: Несобранные овощи}
  gardener_needs: {name: Бонус огородника}

words:
  when_defending: ${icon:stop} Играйте в фазе защиты
  when_sowing: ${icon:bed} Играйте в фазе посева
  sheltered: ${icon:stop} Спасает только парник
  unstoppable: Защиты нет
  under_glass: В парнике овощи растут как обычно.
  secret: Секрет до конца игры
  insect_card:
    all: Съедает ${icon:vegetable} **${vegetable.object} на всех грядках**, даже в парнике.
    one: Съедает ${icon:vegetable} **${vegetable.object} на одной грядке** по выбору игрока, даже в парнике.
  insect_rule:
    all: Сбросьте овощ, нарисованный на карте, со всех своих грядок, где он растёт.
    one: Сбросьте овощ, нарисованный на карте, с одной своей грядки на выбор.
  gardener_needs:
    any_five: не меньше ${rules.gardener_count|vegetable_of}, не считая любимых
    five_kinds: есть ${rules.gardener_count|different}, не считая любимого
