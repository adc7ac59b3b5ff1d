format: 1
id: night
title: Night Sky
layouts: [layouts.yaml]
icons: {star: art/star.svg}
rules: {hand: 4}
rulebook: {source: rules.md, cover: cover, heading: banner, art: art/star.svg, color: navy}
figures:
  turn: {layout: turn, drawn: comet}
decks:
  - id: spells
    name: Spells
    layout: spell
    color: navy
    cards:
      - {name: Comet, cost: 3, art: art/star.svg, text: "Draw **${rules.hand|card}** and gain ${icon:star} 2."}
      - name: Eclipse
        cost: 1
        copies: 2
        art: art/star.svg
        text: >-
          Each player shows their hand. The player with the most stars gives one card to the player with the fewest.
          If several have the most, nobody gives anything, and the top card of the deck is turned up for all to see.
          Then shuffle the discards into the deck.
  - id: others
    name: Others
    art: art/star.svg
    cards:
      - {name: Toll, layout: value, value: 7, text: Pay at once., color: darkred}
      - {name: Dawn, layout: portrait, art: art/star.svg, text: The night ends., color: teal}
      - {name: Queen, layout: playing, rank: Q, suit: ♥, color: crimson}
      - {name: Ten, layout: playing, rank: 10, suit: ♠, art: art/star.svg, text: Takes any trick.}
      - {name: Blank}
  - id: tiles
    name: Tiles
    file: tokens
    layout: tile
    cards:
      - {name: Peak, copies: 5}
tokens:
  - id: stars
    cards:
      - {id: star_token, art: art/star.svg, copies: 10}
      - {id: five, name: "+5", copies: 3}
mats:
  - id: mats
    cards:
      - {name: Observatory, spaces: [Deck, Discards, In play], art: art/star.svg, text: "Keep ${rules.hand|card} in hand."}
