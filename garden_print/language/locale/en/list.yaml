help: List the games that come with the program, with their decks and house rules.
game: '${id}: ${title}, ${least}–${most|player}'
deck: ${name}, ${count} in all
house_rules: 'House rules (--option NAME=VALUE):'
option: ${name}=${value} (takes ${choices})
next: 'To print a kit: garden-print build GAME'
