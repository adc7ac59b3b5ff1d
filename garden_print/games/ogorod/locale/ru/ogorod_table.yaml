status: 'Раунд ${n}: ${pest}'
bed: Грядка ${n}
cellar: Погреб
beds_of: ${who} ${beds}
note:
  defended: есть защита
  plays: можно ещё ${n}
tasks_secret: Тайные задания и бонус «Огородник» добавятся в конце партии.
verdict:
  wins: 'Побеждает ${who}: ${n|point}!'
  tie_broken: Очков поровну (${n}), но погреб полнее — и побеждает ${who}!
  shared: 'Очков (${n}) и овощей поровну. Победу делят: ${who}!'
effect:
  weed: Не растут ${vegetable.plain} и овощи на соседних грядках.
  insect: Съедает ${vegetable.object} на всех грядках.
  insect_one: Съедает ${vegetable.object} на одной грядке у каждого.
  mole: Губит овощ на грядке ${bed}.
  removes: Гибнут овощи на позициях ${removes}.
  holds: На позиции ${holds} овощи не растут.
  holds_all: Ничего не растёт.
  shielded: Парник защищает.
  mild: Всё растёт.
news:
  round: Раунд ${number}. Первый покупатель — ${who}.
  pest: ${card}!
  sown: ${who} сеет ${vegetable.object} на грядке ${bed}.
  sown_fertilised: '${who} сеет ${vegetable.object} на грядке ${bed} с удобрением: сразу позиция ${position}.'
  sown_fertilised_step: '${who} сеет ${vegetable.object} на грядке ${bed} с удобрением: сразу ступень ${position}.'
  covered: '${who} ставит парник на грядку ${bed}: ${vegetable.plain} теперь на ступени ${position}.'
  covered_empty: ${who} ставит парник на грядку ${bed}.
  defended: '${who} сбрасывает ${tool.object}: ${pest.plain} этому огороду не навредит.'
  crop_on: ${vegetable.object} на ${'грядках' if many else 'грядке'} ${beds}
  crop_from: ${vegetable.object} с ${'грядок' if many else 'грядки'} ${beds}
  lost: '${pest.title}: ${who} теряет ${crops}.'
  held: '${pest.title} — не растут овощи на грядках: ${beds}.'
  sheltered: '${pest.title} — парник спасает грядки: ${beds}.'
  grew: 'Подрастают овощи на грядках: ${beds}.'
  harvested: '${who} собирает ${crops}. В погребе: ${cellar}.'
  harvested_greenhouse: '${who} собирает ${crops}. В погребе: ${cellar}. ${"Парники с грядок" if many else "Парник с грядки"} ${beds} — в сброс.'
  drew: '${who} берёт: ${cards}.'
  drew_unseen: '${seats}: из колоды взято карт — ${count}.'
  discarded: '${who} сбрасывает: ${cards}.'
  traded: '${who} берёт с рынка ${took.object} и отдаёт: ${gave}.'
  market: 'Рынок открыт: ${cards}.'
  market_trimmed: 'Рынок переполнен, самые старые карты уходят в сброс: ${cards}.'
  reshuffled_pests_discards: Сброс вредителей перемешан и стал новой колодой.
  reshuffled_seeds_discards: Сброс семян перемешан и стал новой колодой.
  reshuffled_seeds_market: Старые карты с рынка перемешаны и стали новой колодой семян.
  last_round: 'Погреб полон: ${seats}. Это был последний раунд!'
  over_goal: Урожай собран.
  over_cut_off: Партия слишком затянулась и на этом заканчивается.
  tasks: '${who} открывает задания: ${vegetable} и ${card}.'
  fixed_bed: 'Исправлено: ${who}, грядка ${bed} — ${vegetable.plain}, позиция ${position}.'
  fixed_bed_empty: 'Исправлено: ${who}, грядка ${bed} пуста.'
  fixed_cellar: 'Исправлено: ${who}, в погребе ${vegetable.plain} ×${count}.'
  over_called_off: На этом партия остановлена.
coming:
  set_up: |-
    Раздайте по два задания и по ${opening_hand|card}. Сыграйте не больше ${opening_plays}.
    Затем выложите на рынок ${market|card}.
    Вводите посевы так: ${who} ${vegetable.plain} ${bed}. Можно добавить удобрение, парник.
  sow: |-
    Добор: ${draw|card} (в руке до ${hand_limit}). Рынок: начинает ${first}. Посев: ${plays|card}.
    Вводите посевы так: ${who} ${vegetable.plain} ${bed}. Можно добавить удобрение, парник.
  pest: Посев окончен.
  full: |-
    Добор: ${draw|card} (в руке до ${hand_limit}). Рынок: начинает ${first}.
    У тех, кто ещё играет, грядки заняты. Парник вводят так: ${who} парник ${bed}
  defend: |-
    Под угрозой грядки: ${beds}.
    Спасёт ${tools}. У кого есть? Введите имя.  Enter — рост.
  weather: |-
    Под угрозой грядки: ${beds}. Защититься нельзя.
    Enter — рост.
  undefended: |-
    Под угрозой грядки: ${beds}. Больше никто не защищается.
    Enter — рост.
  safe: |-
    Грядкам ничего не грозит.
    Enter — рост.
  lose: |-
    Насекомое съедает один овощ по выбору хозяина: ${beds}.
    Введите имя и грядку, например: ${who} ${bed}
  tasks: |-
    ${who}, откройте задания: любимый овощ, затем блюдо.
    Например: ${vegetable} ${dish}
  our_pest: Введите карту вредителя, например ${pest}. Enter — её вытянет программа.
  real_pest: Для нового раунда откройте карту вредителя и введите её, например ${pest}.
commands:
  sow:
    form: ИГРОК ГРЯДКА ОВОЩ [удобрение]
    does: Посев; само слово можно опустить
    more: |-
      В строке может быть несколько грядок, а + заменяет удобрение:
      Аня 1 морковь + 2 свёкла
    example: ${who} ${vegetable.plain} ${bed}
  greenhouse:
    form: ИГРОК ГРЯДКА
    does: Поставить парник на грядку
    example: ${who} парник ${bed}
  pest:
    form: '[КАРТА]'
    does: Открыть карту вредителя (Enter)
    more: |-
      Карту из настоящей колоды просто назовите: крот 3, сорняк морковь, заморозки.
      Тогда Enter будет спрашивать карту; «вредитель сама» вернёт колоду программы.
    example: ${pest}
  defend:
    form: ИГРОК...
    does: Сбросить инструмент; хватит имени
    example: ${who} защищается
  grow:
    does: Разыграть вредителя и рост (Enter)
    example: рост
  lose:
    form: ИГРОК ГРЯДКА
    does: Выбрать, что съест насекомое
    example: ${who} ${bed}
  task:
    form: ИГРОК ОВОЩ БЛЮДО
    does: Назвать тайные задания в конце
    more: «задание ИГРОК нет» считает очки без заданий.
    example: ${who} ${vegetable.plain} ${dish.plain}
  fix:
    form: ИГРОК ...
    does: Поправить грядку или погреб
    more: |-
      исправить ИГРОК ГРЯДКА ОВОЩ ПОЗИЦИЯ [парник]
      исправить ИГРОК ГРЯДКА ПОЗИЦИЯ
      исправить ИГРОК ГРЯДКА пусто [парник]
      исправить ИГРОК погреб ОВОЩ КОЛИЧЕСТВО
    example: исправить ${who} ${bed} ${vegetable.plain} 2
legend: 'На грядке показаны овощ и его позиция. «!» — грядка под угрозой, [ ] — парник.'
untracked: 'Это вводить не нужно: руки и рынок остаются на столе, а урожай программа считает сама.'
losses_counted: Потери программа учитывает сама, когда овощи растут.
which_pest: Какую карту вредителя вы открыли? Чтобы карту вытянула программа, введите «сама».
limits: |-
  Каждый берёт ${draw|card}, держит не больше ${hand_limit} и сейчас играет не больше ${plays}.
  Удобрение и парник тоже считаются. Инструмент защищает только хозяина.
