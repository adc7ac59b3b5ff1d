status: 'Раунд ${n}. Семян в стопке: ${seeds}'
status_late: Раунд ${n}. Посев окончен
won: ${n}/${goal}, ${points} оч.
dug: перекопан
note:
  rabbit: 'кролик: ${plots}'
  blown_up: пропуск хода
  scarecrow: пугало
verdict:
  wins: 'Побеждает ${who}: ${n|point} и звание «Великий мудрец грядок»!'
  tie_broken: Очков поровну (${n}), но растений больше — и побеждает ${who}!
  shared: 'Очков (${n}) и растений поровну. Победу делят: ${who}!'
strength:
  sums: '«Сорвать»: ${picks}. Кирпичи: ${bricks}.'
  guarded: '«Сорвать»: ${picks}. Кирпичи: ${bricks} и ещё ${guard} за пугало.'
  raider: '${attack} против ${defence}: впереди налётчик. Хозяину нужно ещё ${n}.'
  owner: '${attack} против ${defence}: хозяин отбивается. Налётчику нужно ещё ${n}.'
news:
  turn: 'Раунд ${round}: ходит ${who}.'
  turn_lost: ${who} пропускает ход из-за мины и возвращает карту-метку.
  seeds: '${who} берёт семена: ${seeds}.'
  sown: ${who} сажает семя на участке ${plot}.
  sown_seen: ${who} сажает ${seed.object} на участке ${plot}.
  seeds_short: 'Семена на исходе. Последние по одному получают: ${seats}. Больше посевов не будет.'
  seeds_short_nobody: Семена на исходе. Больше посевов не будет.
  drew_seen: '${who} берёт: ${cards}.'
  drew_opening: '${seats}: на руке ${count|card}.'
  drew_turn: ${who} берёт ${count|drawn}.
  drew_exchange: ${who} берёт взамен ${count|drawn}.
  drew_harvest: ${who} берёт ${count|drawn} в награду за растение.
  drew_defence: ${who} берёт ${count|drawn} за отбитый набег.
  drew_mine: ${who} берёт ${count|drawn} за сработавшую мину.
  drew_fairy: '${who} берёт новую руку: ${count|card}.'
  discarded_discard: '${who} сбрасывает лишнее: ${cards}.'
  discarded_exchange: '${who} меняет карту: ${cards}.'
  discarded_fairy: ${who} сбрасывает всю руку.
  reshuffled: Сброс перетасован и положен под колоду.
  plot_grows: +${change} на участке ${plot}
  leaves_growth: '${who} добавляет листья: ${plots}.'
  leaves_fertiliser: '${who}, участок ${plot}: плюс ${n|leaf}, теперь ${leaves}.'
  leaves_yank: '${who}, участок ${plot}: плюс ${n|leaf}, теперь ${leaves}. Завянет, если не собрать в ближайший ход хозяина.'
  leaves_hail: 'Град: ${who}, участок ${plot} — минус ${n|leaf}, осталось ${leaves}.'
  leaves_rabbit: 'Кролик грызёт: ${who}, участок ${plot} — минус ${n|leaf}, осталось ${leaves}.'
  harvested: ${who} собирает ${seed.object} с участка ${plot}.
  harvested_paid: '${who} собирает ${seed.object} с участка ${plot} и сбрасывает: ${cards}.'
  harvested_genie: ${who} с помощью джинна собирает ${seed.object} с участка ${plot}.
  dug: '${who} выкапывает мину: участок ${plot} закрыт на этот ход и следующий.'
  shown: ${who} показывает ${seed.object} на участке ${plot}.
  capped: '${who}, участок ${plot}: это мина, листьев на ней не больше ${leaves}.'
  raid: '${who} идёт в набег: ${owner}, участок ${plot}.'
  raid_ladder: '${who} идёт в набег с лестницей: ${owner}, участок ${plot}.'
  raid_scarecrow: '${who} идёт в набег: ${owner}, участок ${plot}. Пугало даёт защите +${scarecrow}.'
  raid_ladder_scarecrow: '${who} идёт в набег с лестницей: ${owner}, участок ${plot}. Пугало даёт защите +${scarecrow}.'
  fought_cards: '${who} играет: ${cards}. Счёт ${attack}:${defence}.'
  fought_pick: ${who} играет «Сорвать» силой ${strength}. Счёт ${attack}:${defence}.
  fought_brick: ${who} играет кирпичи силой ${strength}. Счёт ${attack}:${defence}.
  raided_stolen: 'Набег удался, растение спелое: ${who} забирает ${seed.object}.'
  raided_spoiled: Набег удался, но растение неспелое (${seed.plain}, ${leaves|leaf}) и уходит под стопку.
  raided_exploded: Бабах, мина! ${who} сразу заканчивает ход и пропускает следующий.
  raided_kept: 'Набег отбит, растение спелое: ${owner} забирает ${seed.object} себе.'
  raided_stays: 'Набег отбит. Забирать нечего: ${seed.plain} остаётся на участке взакрытую.'
  tool_fertiliser: ${who} играет ${tool.object}.
  tool_yank: ${who} вытягивает росток.
  tool_hail: '${who} насылает град: ${target}, участок ${plot}.'
  tool_look: '${who} приставляет лестницу: ${target}, участок ${plot}.'
  tool_swap: ${who} (участок ${other}) и ${target} (участок ${plot}) меняются растениями. Листья остаются на месте.
  tool_fairy: '${who} играет ${tool.object}: ${target} меняет всю руку.'
  tool_scarecrow: ${who} ставит пугало.
  tool_rabbit: ${who} выпускает кролика на участки с номером ${plot}.
  blocked_bite: '${who} играет теплицу: кролик не трогает участок ${plot}.'
  blocked_hail: '${who} играет теплицу: град не трогает участок ${plot}.'
  blocked_look: '${who} играет теплицу: участок ${plot} с лестницы не видно.'
  looked: '${who} подглядывает: ${owner}, участок ${plot}.'
  looked_seen: '${who} подглядывает: ${owner}, участок ${plot} — ${seed.plain}.'
  received: ${who} получает ${seed.object} на участок ${plot}.
  withered: '${who}, участок ${plot}: вытянутый росток вянет и уходит под стопку.'
  stunted: '${who}, участок ${plot}: после кролика не растёт.'
  rabbit_gone: Кролик (участок ${plot}) обошёл круг и уходит в сброс.
  rabbit_moved: Кролик (участок ${plot}) скачет дальше, на очереди — ${to}.
  scarecrow_gone: ${who} сбрасывает пугало.
  over_goal: ${who} набирает нужное число растений и получает бонус.
  over_mines: 'Посев окончен, остались одни мины: партия кончается без бонуса.'
  over_idle: 'Растения слишком долго не покидали полей: партия кончается без бонуса.'
  over_cut_off: Партия слишком затянулась и на этом заканчивается.
  fixed_plot: 'Исправлено: ${who}, участок ${plot} — ${leaves|leaf}.'
  fixed_empty: 'Исправлено: ${who}, участок ${plot} пуст.'
  fixed_dug: 'Исправлено: ${who}, участок ${plot} перекопан.'
  fixed_won: 'Исправлено: ${who}, собрано — ${seed.plain} ×${count}.'
  leaves_hail_bare: 'Град: ${who}, участок ${plot} — листьев и так нет.'
  leaves_rabbit_bare: 'Кролик грызёт: ${who}, участок ${plot} — листьев нет и в этот ход не будет.'
coming:
  set_up: Каждый берёт семена (${drawn}), сажает ${sown} взакрытую, остальное кладёт под стопку.
  plant: '${who}, куда сажаете? Введите номера участков, например: ${example}'
  greenhouse: 'Если ${who} отвечает теплицей, введите: теплица'
  greenhouses: 'Теплица спасает от одного кролика. Введите «теплица» и одно из: ${forms}.'
  withering: 'Соберите сейчас, иначе завянет: участок ${plots}.'
  mines: 'Если на полях одни мины, партия окончена — введите: мины'
  idle: Ещё ${n|turn} без убранных растений — и партия окончена.
  sow: '${who}: посев (введите ${plots}), добор (предел ${limit}, с посевом ${sown}), сбор, набег.'
  act: '${who}: добор (предел руки — ${limit}), затем сбор, набег, инструменты.'
  raid: ${who} ещё может устроить набег и сыграть инструменты.
  harvest: ${who} ещё может собрать урожай и сыграть инструменты.
  tools: ${who} ещё может сыграть инструменты.
  end: 'Enter (конец): поле растёт, ${who} передаёт ход.'
commands:
  sow:
    words: посадить посеять сеять посев
    form: ИГРОК УЧАСТОК
    does: Посев; хватит номера участка
  harvest:
    words: собрать сбор
    form: УЧАСТОК РАСТЕНИЕ
    does: Сбор; само слово можно опустить
  genie:
    words: джинн
    form: УЧАСТОК РАСТЕНИЕ
    does: Собрать с помощью джинна
  raid:
    words: набег
    form: ИГРОК УЧ. успех|провал РАСТЕНИЕ
    does: Набег и его исход для налётчика
    more: |-
      ИГРОК — хозяин растения. Слово «набег» можно опустить: Борис 2 успех кукуруза.
      Лестницу указывать не нужно.
  strength:
    words: сила
    form: ИГРОК ЦВЕТА / ЦВЕТА
    does: Сложить силу карт в набеге
    more: |-
      ИГРОК — хозяин. Черта / отделяет «Сорвать» от кирпичей и ответ от ответа:
      сила Борис красный красный / зелёный жёлтый зелёный / красный
  fertiliser:
    words: удобрение удобрить
    form: ИГРОК УЧАСТОК [УЧАСТОК]
    does: Удобрить смежные растения
  yank:
    words: вытянуть росток
    form: ИГРОК УЧАСТОК
    does: Вытянуть росток
  hail:
    words: град
    form: ИГРОК УЧАСТОК
    does: Наслать град
  look:
    words: лестница подглядеть
    form: ИГРОК УЧАСТОК
    does: Подглядеть (можно не вводить)
  swap:
    words: обмен дух
    form: УЧАСТОК ИГРОК УЧАСТОК
    does: 'Дух земли: свой участок и чужой'
  fairy:
    words: фея
    form: ИГРОК
    does: Новая рука (можно не вводить)
  rabbit:
    words: кролик
    form: УЧАСТОК
    does: Выпустить кролика
  scarecrow:
    words: пугало
    does: Поставить пугало
  greenhouse:
    words: теплица
    form: '[ИГРОК] [УЧАСТОК]'
    does: Отменить град, взгляд или укус
  dig:
    words: выкопать
    form: УЧАСТОК
    does: Выкопать мину в начале хода
  reveal:
    words: показать
    form: ИГРОК УЧАСТОК РАСТЕНИЕ
    does: Назвать мину с пределом листьев
  mines:
    words: мины
    does: 'Конец партии: остались одни мины'
  end:
    words: конец закончить
    does: Рост и передача хода (Enter)
  fix:
    words: исправить
    form: ИГРОК ...
    does: Поправить участок или урожай
    more: |-
      исправить ИГРОК УЧАСТОК ЛИСТЬЯ [РАСТЕНИЕ|закрыто] [вытянут]
      исправить ИГРОК УЧАСТОК пусто|перекопан
      исправить ИГРОК урожай РАСТЕНИЕ КОЛИЧЕСТВО
nouns:
  leaf:
  - '# лист'
  - '# листа'
  - '# листьев'
  turn:
  - '# ход'
  - '# хода'
  - '# ходов'
  drawn:
  - '# карту'
  - '# карты'
  - '# карт'
