name: English
plural: n != 1
comma: ", "
near: ${sentence} Did you mean “${near}”?
nouns:
  card: ["# card", "# cards"]
  sheet: ["# sheet", "# sheets"]
  page: ["# page", "# pages"]
  point: ["# point", "# points"]
  player: ["# player", "# players"]
