# The mats, tokens, score sheets and box.
decks:
  mats: {name: Mats}
  overlays: {name: Greenhouse overlays}
  markers: {name: First-trader marker}
  cubes: {name: Cubes}
  figures: {name: Vegetable figures}
  scorepad: {name: Score sheets}

cards:
  mat: {name: Mat}
  overlay: {name: Greenhouse overlay}
  first_trader: {name: First trader}
  cube: {name: Cube}
  figure: {name: Figure}
  score_sheet: {name: Score sheet}

words:
  phases:
    - {name: Pest, text: Turn up the top pest card. It applies to **every player**.}
    - {name: Defence, text: You may discard the **matching tool** to ignore it. Then it takes effect.}
    - {name: Growth, text: "Every vegetable moves **up one position**, or from the top to the Cellar."}
    - {name: Draw, text: "Draw **${rules.draw|card}**, then discard **down to\_${rules.hand_limit}**."}
    - {name: Market, text: "In turn, you may **give ${rules.trade_give|card} and take\_1** of the others."}
    - {name: Sowing, text: "Play **up to ${rules.plays|card}**. Then pass the first-trader marker to the left."}
  cellar: Cellar
  cellar_note: "Keep your harvest face up beside the mat. The game ends when someone has **${rules.cellar_goal|vegetable}** there."
  bed_sign: Bed ${bed}
  overlay_note: Keeps off
  date: Date
  player: Player
  total: Total
  scores:
    cellar: {name: Cellar, note: "${rules.vegetable_points|point} for each vegetable"}
    unharvested: {name: On the beds, note: "${rules.vegetable_points|point} for each vegetable"}
    favourite: {name: "${decks.favourites.name}", note: "${rules.favourite_points} more for each favourite"}
    dish: {name: "${decks.dishes.name}", note: Its points for each complete set}
    gardener: {name: "${cards.gardener.name}", note: "${cards.gardener.points|point} for ${rules.gardener_count} ${words.gardener_brief[options.gardener_needs.value]}"}
  gardener_brief: {any_five: non-favourites, five_kinds: kinds besides your favourite}
  players: ${rules.min_players} to ${rules.max_players|player}
  motto: Sow, grow, and fill your Cellar!
  blurb: Sow your beds, haggle at the market and outwit moles, weeds and hail. Whose Cellar will be the pride of the village?
