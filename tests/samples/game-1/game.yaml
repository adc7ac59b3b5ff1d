format: 1
id: sky
title: {en: Sky, ru: Небо}
words: words
rules:
  min_players: 2
  max_players: 5
  draw: 2
options:
  hand: {value: none, choices: [none], numbers: [3, 9]}
decks:
  - id: main
    name: {en: Main deck, ru: Основная колода}
    color: "#224466"
    fields: {points: 1}
    cards:
      - id: sun
        name: {en: Sun, ru: Солнце}
        text:
          en: Draw ${rules.draw|card}, then discard.
          ru: В руку идут ${rules.draw|card}.
        art: art/sun.svg
        color: "#e8a317"
        copies: 3
      - id: moon
        points: 12
  - id: weather
    name: {en: Weather, ru: Погода}
    cards: weather.csv
