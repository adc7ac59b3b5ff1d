help: Показать встроенные игры, их колоды и домашние правила.
game: '${id}: «${title}», ${least}–${most|player}'
deck: ${name}, ${count} шт.
house_rules: 'Домашние правила (--option ИМЯ=ЗНАЧЕНИЕ):'
option: '${name}=${value} (варианты: ${choices})'
next: 'Напечатать набор: garden-print build ИГРА'
