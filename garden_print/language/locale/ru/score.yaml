help: Подсчитать очки одного игрока и показать, за что они начислены. Урожай указывайте как НАЗВАНИЕ=ЧИСЛО, например морковь=4 картофель=2.
options:
  favourite: '«Огород»: овощ с задания №1.'
  dish: '«Огород»: задание №2.'
  unharvested: '«Огород»: сколько овощей осталось на грядках, при score_unharvested=true.'
  bonus: '«Набег на грядки»: у игрока есть карта «Бонус».'
lines:
  cellar: Погреб ×${n}
  unharvested: На грядках ×${n}
  favourite: 'Любимый овощ: ${card} ×${n}'
  dish: 'Задание №2: ${card} ×${n}'
  gardener: 'Огородник (других: ${n})'
  plant: ${card} ×${n}
  bonus: Бонус
points: ${n|point}
total: Итого
twice: «${card}» встречается дважды. Укажите одно число.
too_many: '«${card}»: в игре их всего ${most}, а не ${n}.'
other_game: ${flag} к этой игре не относится.
unharvested_off: Овощи на грядках приносят очки только с --option score_unharvested=true.
