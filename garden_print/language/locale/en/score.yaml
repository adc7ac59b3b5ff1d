help: Add up one player's points, line by line. Give what was grown or won as NAME=COUNT, such as carrot=4 potato=2.
options:
  favourite: 'Ogorod: the vegetable on task 1.'
  dish: 'Ogorod: task 2.'
  unharvested: 'Ogorod: the vegetables still on beds, with score_unharvested=true.'
  bonus: 'Zhaicai: the player has the bonus card.'
lines:
  cellar: Cellar ×${n}
  unharvested: Still on beds ×${n}
  favourite: 'Favourite: ${card} ×${n}'
  dish: 'Dish: ${card} ×${n}'
  gardener: 'Gardener (others: ${n})'
  plant: ${card} ×${n}
  bonus: Bonus card
points: ${n|point}
total: Total
twice: ${card} is given twice. Give one count for it.
too_many: The game has only ${most} of ${card}, not ${n}.
other_game: ${flag} does not belong to this game.
unharvested_off: Vegetables on beds score only with --option score_unharvested=true.
