welcome: Список команд — «помощь». Tab дописывает слово, «отмена» исправляет ошибку.
saved: 'Партия сохранена. Открыть её снова: garden-print resume "${file}"'
set_up: Подготовка
finished: Партия окончена в раунде ${n}
over: Партия окончена. Введите «выход» или, если где-то ошибка, «отмена».
earlier: '... (остальное — в журнале)'
log_cut: '... (вся партия — «журнал весь»)'
back: Enter — назад к игре.
no_log: Пока ничего не произошло.
no_rule: У этой карты нет текста правила.
undone: 'Отменено: ${command}'
redone: 'Возвращено: ${command}'
line: 'Строка ${n}: ${reason}'
not_text: Этот текст не в кодировке ${encoding}. Сохраните команды в ${encoding}.
too_long: В строке может быть не больше ${limit} знаков.
no_command: Команды «${word}» нет; их список покажет «помощь».
missing: 'Не хватает: ${what}.'
missing_choice: 'Не хватает: ${what} (${choices}).'
unknown: '«${word}» не подходит. Здесь ожидается ${what}: ${choices}.'
ambiguous: '«${word}» можно понять по-разному: ${choices}. Допишите слово.'
not_number: «${word}» не подходит. Здесь ожидается ${what} — целое число.
left_over: 'Лишнее в конце команды: «${words}».'
form: 'Вводите так: ${usage}'
also: 'Можно и так: ${words}'
tips: Хватит первых букв любого слова. Подробнее — «помощь КОМАНДА».
listed: ${items}
and: ${most} и ${last}
numbered: ${name} ${detail}
detailed: ${name} (${detail})
suits:
  red: красный
  yellow: жёлтый
  green: зелёный
what:
  command: команда
  player: игрок
  game: игра
  keyword: слово
  card: карта
  vegetable: овощ
  pest: карта вредителя
  dish: блюдо
  seed: растение
  colour: цвет
  bed: номер грядки
  plot: номер участка
  position: позиция
  strength: сила
  count: количество
  leaves: число листьев
keywords:
  all: весь всё
  'yes': да
  'no': нет
  fert: удобрение
  greenhouse: парник
  empty: пусто
  none: нет
  bed: грядка
  cellar: погреб
  plot: участок
  pile: урожай
  won: успех победа удача
  lost: провал поражение неудача
  dug: перекопан
  yanked: вытянут
  hidden: закрыто
commands:
  undo:
    words: отмена отменить
    does: Отменить последнюю команду со всеми её последствиями.
  redo:
    words: вернуть повтор
    does: Вернуть отменённое.
  log:
    words: журнал
    form: '[весь]'
    does: 'Показать, что происходило: последний экран или всю партию.'
  score:
    words: счёт очки
    does: Показать текущий счёт и урожай, не раскрывая тайн.
  rule:
    words: правило правила
    form: КАРТА
    does: Показать правило карты.
  help:
    words: помощь справка
    form: '[КОМАНДА]'
    does: Перечислить команды или объяснить одну.
  quit:
    words: выход выйти
    does: Выйти. Партия уже сохранена.
space: ' '
semicolon: '; '
