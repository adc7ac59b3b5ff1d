title: Огород

decks:
  seeds: {name: Семена}
  pests: {name: Вредители}
  favourites: {name: Задание №1}
  dishes: {name: Задание №2}
  gardener: {name: Огородник}

# `object` is the name in the accusative, for sentences.
cards:
  potato: {name: Картофель, object: картофель}
  carrot: {name: Морковь, object: морковь}
  cabbage: {name: Капуста, object: капусту}
  beet: {name: Свёкла, object: свёклу}
  tomato: {name: Помидор, object: помидор}
  cucumber: {name: Огурец, object: огурец}
  mole_trap: {name: Антикротовая ловушка, object: антикротовую ловушку}
  hoe: {name: Тяпка, object: тяпку}
  sprayer: {name: Опрыскиватель, object: опрыскиватель}
  greenhouse: {name: Парник, object: парник}
  fertiliser: {name: Удобрение, object: удобрение}
  weed: {name: Сорняк, object: сорняк}
  insect: {name: Насекомое, object: насекомое}
  mole: {name: Крот, object: крота}
  drought: {name: Засуха, object: засуху}
  downpour: {name: Ливень, object: ливень}
  warm: {name: Тепло, object: тепло}
  frost: {name: Заморозки, object: заморозки}
  hail: {name: Град, object: град}
  favourite: {name: Любимый овощ}
  borscht: {name: Борщ}
  shchi: {name: Щи}
  vinaigrette: {name: Винегрет}
  salad: {name: Летний салат}
  ragout: {name: Рагу}
  svekolnik: {name: Свекольник}
  fair: {name: Ярмарка}
  gardener: {name: Огородник}
