# Entries read `own words | synonym, another synonym`. Own words may be cut short; plurals and cases need no entry.
commands:
  sow: >-
    sow | plant, sown, sowing, planted, seeds, replant, resow, grow some, grows a, puts in, is growing, starts, fills,
    refills
  greenhouse: greenhouse | glasshouse, hothouse, green house, cover, glass, under glass
  pest: pest | weather, pest card
  defend: >-
    defend | defence, defense, block, protect, stop, discard, save, is safe, protected, defended, catch, catches,
    caught, kill, kills, fends off, traps it, swats, squashes, deals with, gets rid of, fights off, shoos, chases, stops
    it, defends against, safe, survives, pulls, pulls up, weeds it, weeds out, counters, is fine, is ok, has one, have
    one, got one, has got one, uses one, plays one, has hers, has his, he does, she does, i do, so does, so do, so am,
    so has, so have, using it, using his, using hers, using mine, rescue, throws away
  grow: >-
    grow | growth, grew, move up, moves up, move the markers, move markers, advance, growing, let it grow, let them
    grow, everything grows, move everything up, grow time, growth phase, goes up, go up, up one, markers up, move the
    rest up, moves up one, goes up one
  lose: lose | lost, give up, gets eaten, is eaten, dies, died, is gone
  task: task | tasks
  fix: fix | correct, set
  next: >-
    next, done, ok, okay, pass, skip, go on, continue, ready, finished, all done, next round, new round, nothing,
    nobody, no one, no, no defence, no defense, nobody defends, no one defends, doesn't defend, does not defend,
    sows nothing, end, nobody else, no one else, nobody else defends, no one else defends, no more, that's all,
    that's it, carry on, move on, we're done, nobody can defend, can't defend, cannot defend, no tools, none, go, can't,
    cannot, has nothing, no cards, no sowing, doesn't sow, doesn't plant, plants nothing, doesn't, that's everyone,
    nobody plants, nobody plants anything, nobody sows, finish sowing, finished sowing, done sowing, we're all done,
    everyone's done, everyone is done, done planting, finished planting, all set, all good, that's everything,
    that's the lot, no one has one, nobody has one, end of round, end round, round over, onwards, proceed, passes,
    skips, is done, not sowing, not planting, isn't sowing, isn't planting, no planting, nothing to sow,
    nothing to plant, takes the hit, loses it, let it be, oh well, too bad, lets it go, lets it, leaves it, is full,
    are full, all full, no room, no space, has no room, no free beds, is full up, full up, out of luck,
    missed everybody, missed everyone, misses everybody, misses everyone, nobody is hit, no one is hit, no harm done,
    no damage, everyone is safe, everybody is safe, all safe, let him have it, lets him have it, let it go, let it eat,
    take the loss, takes the loss, everyone's sown, everyone has sown, we've all sown, all sown, let mine go,
    lets his go, lets hers go, no one's planting, nobody's planting, no one's sowing, nobody's sowing,
    no one is planting, nobody is planting
  untracked: >-
    trade, swap, buy, bought, market, draw, drew, discard, harvest, deal, traded, gives, sell, sold, turn, swaps,
    exchange, takes from the market, picks up, shuffle, first trader, pays, dealt
  uproot: remove, take off, take out, take away, delete, erase, clear, uproot
  transplant: move, shift, transplant
  lament: goodbye, will have to go, has to go, has had it, is done for, is doomed, is a goner, say goodbye to
keywords:
  fert: fert fertiliser fertilizer + | fertilised, fertilized, fertilise, fertilize, manure, compost, fed, feed
  empty: empty none - | nothing, free, clear, bare
  none: none - | no tasks, nothing, skip
  bed: bed |
  cellar: cellar | basement, store
  ours: ours, computer, computer's, your, yours, you, random, for us, for me, app, program
  drawn: >-
    draw, drew, drawn, turn up, turned up, flip, flipped, got, next, open, reveal, came, pulled, turned over, turn over,
    top, appears, shows, grows, growing, pick, pull, turn, deal, revealed, turns up, comes up, came up, showed up, next
    round, new round, next up, next one
  everything: everything, all, everyone, plants, vegetables, markers, marker, one step, crops, veg, veggies, everybody, rest, else
  task_word: >-
    favourite, favorite, fav, crop, vegetable, dish, recipe, had, task 1, task 2, secret, secret tasks, meal, likes,
    loves, was after, wanted, needed, picked, making, cooking, cooks, goal, objective, bonus, first task, second task,
    task one, task two
  position: position, pos, step, level, stage, space, square, height, mark
  menu_verb: sow, plant, take, discard, give, trade, buy, drop, choose
  others: others, rest, else, everyone, everybody, the kids, the children
  free: >-
    empty, free, spare, vacant, remaining, other, gap, open, only free, where the mole was, where the mole dug, hole,
    in both, both beds
  everyone: everyone, everybody, all, both, all of us, both of us, all three, all four, we all, the others
  except: except, but, apart from, but not, other than, besides
  more: more, extra, another, add, plus, one more
  fewer: fewer, less, too many, minus
  in_order: >-
    in order, in that order, in a row, left to right, one after another, wherever, anywhere, any bed, from the left
  there: >-
    there, in there, in it, into it, inside, inside it, under it, on it, over it, on top, same bed, in the same bed,
    same place, same spot, cover it, covers it
  instead: where, in place of, to replace, replacing, replaces, replace, replaced
  same: too, also, as well
  likewise: same, the same, likewise, ditto, does the same, same thing, like, same as
  respectively: respectively, hers, his on
  buying: buy, bought, take, took, get, got, grab, picks up, picked up
  following: next, next card, another, then, and now, after that
  with_it: with it, with that, using it, uses it, on it
  only: only, just
  without: without, minus, leave out, skip the, drop the
  all_players: >-
    everyone, everybody, both of us, we both, we each, we all, each of us, all of us, all three of us, both of them,
    they both, they each, they all, both players, everyone else, everybody else, the others
  harming: >-
    kills, kill, gets, got, eats, ate, takes, took, takes out, hits, hit, destroys, wipes out, attacks, goes for,
    threatens, flattens, wrecks, gobbles, digs up, slows, chokes, stalls, misses, missed, after, are after, is after
  trading: trade, swap, buy, bought, market, exchange, draw, drew
  beside: >-
    next to, beside, alongside, by the side of, right beside, right next to, each side of, either side of, next bed,
    the bed after, next door
  it: it, inside, them
  between: between, in between, gap between
  left_of: left of, to the left of, just left of
  right_of: right of, to the right of
  first_free: first free, first empty, first gap, next free, next empty
  last_free: last free, last empty, last gap
  both: both, two of us
  touching: next to
  sparing: save
  resigned: oh well, too bad, loses it, takes the hit
  recalling: after, where, since, lost to, eaten by, left by
  nearby: next door
  spent: already, earlier, put up with
  covering: covers, cover, covered, covering
  inside: inside
what:
  vegetable: vegetable
  pest: pest card
  dish: dish
  bed: bed number
  position: position
  favourite: favourite crop
fillers:
  place: bed, beds, row, rows, plot, plots, slot, spot, patch
  word: >-
    against, some, more, another, seed, seeds, new, them, own, my, attacks, attack, eats, comes, strikes, hits, digs,
    digging, heading, ate, munches, attacking, threatens, day, it all, eat, come, strike, hit, dig, munch, nibble,
    gobble, chew, threaten, arrive, appear, land, after, go for, with it, with that, using it, /, pile, discard pile,
    vegetable, picture, goodbye, growing, left, off, still free, sitting, to fill, garden, cards, to start,
    to start with, help it along, starting off, finishing off, moves his, moves her
cards:
  potato: spud, tater, potatoe, tatty
  carrot: ''
  cabbage: ''
  beet: beetroot
  tomato: tomatoe, tom tom
  cucumber: cuke, gherkin, cucu, pickle
  mole_trap: trap, moletrap
  hoe: ''
  sprayer: spray, bug spray, pesticide, insecticide, spritz, squirt
  greenhouse: glasshouse
  fertiliser: fertilizer, fertilise, fertilize
  weed: ''
  insect: bug, beetle, caterpillar, aphid, pests on, slug, worm, grub, greenfly, creepy crawly
  mole: ''
  drought: dry, dry spell, draught, heatwave
  downpour: rain, storm, heavy rain, flood, rainstorm, pouring, rainy, shower
  warm: >-
    sun, sunny, warmth, warm weather, sunshine, good weather, nice weather, fine weather, fair weather, hot, mild, fine
    day, nice day, lovely day, sunny day
  frost: freeze, frosty, cold, freezing, cold snap
  hail: hailstorm
  borscht: borsch, borshch, beet soup, beetroot soup
  shchi: schi, cabbage soup
  vinaigrette: vinegret, beet salad, beetroot salad
  salad: ''
  ragout: stew, ragu, vegetable stew, veg stew, veggie stew
  svekolnik: cold beet soup, cold soup, cold beetroot soup
  fair: ''
places:
  left: leftmost, far left
  last: last, last one, rightmost, far right, end bed, on the end, at the end, far end
  middle: middle, middle one, centre, center
  first_two: first two, first 2
  last_two: last two, last 2
  first_three: first three, first 3
  last_three: last three, last 3
  first_four: first four, first 4
  last_four: last four, last 4
  every: all five, all 5, all five beds, every bed, all beds
  ends: each end, both ends, either end, the ends
  last_but_one: last but one, second to last, second last, next to last
