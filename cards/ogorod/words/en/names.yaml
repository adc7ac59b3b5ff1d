title: Kitchen Garden

decks:
  seeds: {name: Seeds}
  pests: {name: Pests}
  favourites: {name: Task 1}
  dishes: {name: Task 2}
  gardener: {name: Gardener}

cards:
  potato: {name: Potato}
  carrot: {name: Carrot}
  cabbage: {name: Cabbage}
  beet: {name: Beet}
  tomato: {name: Tomato}
  cucumber: {name: Cucumber}
  mole_trap: {name: Mole Trap}
  hoe: {name: Hoe}
  sprayer: {name: Sprayer}
  greenhouse: {name: Greenhouse}
  fertiliser: {name: Fertiliser}
  weed: {name: Weed}
  insect: {name: Insect}
  mole: {name: Mole}
  drought: {name: Drought}
  downpour: {name: Downpour}
  warm: {name: Warm}
  frost: {name: Frost}
  hail: {name: Hail}
  favourite: {name: Favourite Crop}
  borscht: {name: Borscht}
  shchi: {name: Shchi}
  vinaigrette: {name: Vinaigrette}
  salad: {name: Summer Salad}
  ragout: {name: Ragout}
  svekolnik: {name: Svekolnik}
  fair: {name: Harvest Fair}
  gardener: {name: Gardener}
