# The fields, markers, score sheets and box.
decks:
  markers: {name: Жетоны}
  leaves: {name: Листья}
  fields: {name: Поля}
  score_sheets: {name: Листы подсчёта}

cards:
  yanked: {name: Жетон увядания}
  dug: {name: Жетон лопаты}
  sowing_over: {name: Жетон конца посева}
  bite: {name: Жетон укуса}
  burrow: {name: Жетон норы}
  large_leaf: {name: Большой лист}
  small_leaf: {name: Малый лист}
  field: {name: Поле}
  score_sheet: {name: Лист подсчёта}

words:
  plot: Участок
  your_turn: Ваш ход
  steps:
    - {name: Начало, text: "Сбросьте пугало. Кролики кусают. Можно выкопать одну мину."}
    - {name: Посев, text: "Можно взять ${rules.sowing_draw|seed}: одно посадите, остальное — под стопку."}
    - name: Добор
      text: Возьмите ${rules.draw|card_object}, но не сверх предела (${rules.hand_base} + растения, до ${rules.hand_max}). Рука полна — можно заменить одну. Лишние сбросьте.
    - {name: Урожай и набег, text: "По одному разу, в любом порядке. Затем вянут вытянутые ростки."}
    - {name: Инструменты, text: Сыграйте сколько угодно.}
    - {name: Рост, text: "Каждое растение получает столько листьев, сколько указано на участке."}
  score:
    player: Игрок
    total: Итого
    plants: Число растений (при ничьей)
    winner: Великий мудрец грядок
  player_range: ${rules.min_players}–${rules.max_players|player}
  motto: Своё сажай, чужое рви!
  blurb: Сажайте тайком, ходите в набеги на соседей и отбивайтесь кирпичами. Но что там за забором — спелый арбуз или мина?
