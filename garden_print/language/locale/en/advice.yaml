only_move: There is nothing else to do here.
nouns:
  vegetable: ['# vegetable', '# vegetables']
  round: ['# round', '# rounds']
  turn: ['# turn', '# turns']
  leaf: ['# leaf', '# leaves']
ogorod:
  sow_favourite: 'This is your favourite crop: each one in the Cellar is worth ${n|point}.'
  sow_dish: Your task 2 is short of this vegetable, and a full set is worth ${n|point}.
  sow_gardener: It counts towards the Gardener bonus of ${n|point}.
  sow_plain: An empty bed earns nothing, and any vegetable is worth ${n|point}.
  sow_favourite_fertilised: Your favourite crop is worth ${n|point}, and fertiliser brings it in sooner.
  sow_dish_fertilised: Your task 2 (${n|point} a set) is short of this vegetable, and fertiliser brings it in sooner.
  sow_gardener_fertilised: It counts towards the Gardener bonus of ${n|point}, and fertiliser brings it in sooner.
  sow_plain_fertilised: Any vegetable is worth ${n|point}, and fertiliser frees the bed sooner.
  cover: Under a greenhouse this vegetable ripens ${n|round} sooner.
  cover_free: The next vegetable sown on this bed will ripen sooner.
  defend_loss: 'The pest threatens ${n|vegetable} of yours: this is what the tool is for.'
  defend_delay: Otherwise ${n|vegetable} will not grow this round.
  discard: This card adds the least to your hand.
  lose: This one has grown the least.
  trade_favourite: Your favourite crop, at ${n|point} each, is worth more than the cards you give.
  trade_dish: Your task 2 is short of this vegetable, and a full set is worth ${n|point}.
  trade_gardener: You need something to sow, and this counts towards the Gardener bonus of ${n|point}.
  trade_plain: You need something to sow more than you need these cards.
  trade_tool: This tool can save a crop, and you can spare the cards.
  trade_growth: It speeds up a harvest, and you can spare the cards.
  pass_sow: Nothing in your hand would help your beds now. Keep it for later.
  pass_defend: The delay is small. Keep the tool for a worse one.
  pass_trade: Nothing at the market is worth the cards it would cost you.
zhaicai:
  seeds: Sowing costs nothing, and more plants let you hold more cards.
  sow: 'The best return for the wait: ${n|point}, ripe in ${turns|turn} on this plot.'
  sow_barren: Nothing grows here without tools, so sow what is easiest to ripen. It also counts towards your hand limit.
  sow_mine: A mine is a trap for raiders, and the other choices here promise little.
  dig: The mine is taking up a plot where a plant could grow.
  exchange: A fresh card is likely to be more useful than this one.
  discard: This is the card you will miss least.
  harvest: It is ripe and worth ${n|point}. Take it before someone else does.
  harvest_yanked: 'It was yanked: take its ${n|point} now, or it withers.'
  genie: The genie brings in ${n|point} with no colours to pay.
  raid_hidden: With ${n|leaf} this plant is the most promising target, and your picks have strength ${strength}.
  raid_ripe: You know this plant is ripe, and your picks have strength ${strength}.
  raid_spoil: It is not ripe, but its owner would lose a good plant, and your picks have strength ${strength}.
  attack: Strength ${strength} puts you ahead at the best price.
  defend: The plant is worth more than the bricks.
  defend_ripe: 'The plant is ripe: beat off the raid and it is yours for nothing.'
  shelter: Losing these leaves would put off your harvest.
  fertiliser: This is where ${n|leaf} bring your harvest closest.
  hail: This is where losing ${n|leaf} should hurt an opponent most.
  yank_own: It will be ripe next turn, and you hold the colours to harvest it in time.
  yank_theirs: It may well be unripe even then, and wither.
  swap: You are likely to get a better plant than you give, and the leaves stay where they are.
  swap_mine: You get a plant, and your opponent gets the mine.
  rabbit: On this plot the rabbit costs the others more than it costs you.
  scarecrow: You will have a ripe plant in the field, and raiders will come for it.
  look: With so many leaves it may be worth a raid. Find out first.
  fairy: A new hand is likely to be better than this one.
  pass_dig: Nothing would grow on that plot anyway, and the mine may catch a raider.
  pass_exchange: Every card in your hand is worth keeping.
  pass_act: No harvest or raid is worth its cards now.
  pass_fight: Winning this raid is not worth the cards.
  pass_threat: It does little harm. Keep the greenhouse.
  pass_tools: 'Your tools would do little now. Keep them: their colours pay for harvests too.'
