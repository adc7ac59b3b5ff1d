decks:
  mats: {name: Планшеты}
  overlays: {name: Накладки-парники}
  markers: {name: Жетон первого покупателя}
  cubes: {name: Кубики}
  figures: {name: Фигурки овощей}
  scorepad: {name: Листы для подсчёта очков}

cards:
  mat: {name: Планшет}
  overlay: {name: Накладка-парник}
  first_trader: {name: Первый покупатель}
  cube: {name: Кубик}
  figure: {name: Фигурка}
  score_sheet: {name: Лист для подсчёта очков}

words:
  phases:
    - {name: Вредитель, text: Откройте верхнюю карту вредителя. Она действует **на всех**.}
    - {name: Защита, text: "Можно защититься, сбросив **нужный инструмент**. Затем карта срабатывает."}
    - {name: Рост, text: "Все овощи идут **на одну позицию вверх**, а с верхней — в погреб."}
    - {name: Добор, text: "Возьмите **${rules.draw|card_object}**. Если в руке **больше\_${rules.hand_limit}**, сбросьте лишние."}
    - {name: Рынок, text: "По очереди: можно один раз **отдать ${rules.trade_give|card_object} и взять\_1** другую."}
    - {name: Посев, text: "Сыграйте **до ${rules.plays|card_of}**. Передайте жетон первого покупателя налево."}
  cellar: Погреб
  cellar_note: "Складывайте урожай рядом с планшетом. Игра кончается, когда у кого-то в погребе **${rules.cellar_goal|vegetable}**."
  bed_sign: Грядка ${bed}
  overlay_note: Не страшны
  date: Дата
  player: Игрок
  total: Итого
  scores:
    cellar: {name: Погреб, note: "${rules.vegetable_points|point} за каждый овощ"}
    unharvested: {name: На грядках, note: "${rules.vegetable_points|point} за каждый овощ"}
    favourite: {name: "${decks.favourites.name}", note: "ещё ${rules.favourite_points} за каждый любимый овощ"}
    dish: {name: "${decks.dishes.name}", note: очки за каждый полный набор}
    gardener: {name: "${cards.gardener.name}", note: "${cards.gardener.points|point} за ${words.gardener_brief[options.gardener_needs.value]}"}
  gardener_brief:
    any_five: ${rules.gardener_count|vegetable}, не считая любимых
    five_kinds: ${rules.gardener_count|different} без любимого
  players: ${rules.min_players}–${rules.max_players|player}
  motto: Сейте, растите, наполняйте погреб!
  blurb: Засевайте грядки, меняйтесь на рынке, спасайте урожай от кротов, сорняков и града. Чей погреб окажется богаче?
