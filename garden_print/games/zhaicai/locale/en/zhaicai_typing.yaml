# Entries read `own words | synonym, another synonym`. Own words may be cut short; plurals and cases need no entry.
commands:
  sow: >-
    sow | plant, sown, sowing, planted, new seed, a seed, another seed, resow, replant, seed, puts a seed, fills, fill,
    seeding
  harvest: >-
    harvest | pick, collect, gather, reap, pulls up, brings in, cash in, cashes in, takes in, bank, takes own,
    takes his own, takes her own, take my own, take my, pays for, paid for, gets his, gets her, got his, got her,
    takes his, takes her, pay for, paying for, finally gets, takes the, took the
  genie: genie | djinn, genius
  raid: >-
    raid | attack, rob, pick, steal, raided, go for, goes for, goes after, go after, has a go at, sneaks, targets,
    tries for, loot, thieve, nab, going after, going for, came for, comes for, broke into, breaks into
  strength: strength |
  fertiliser: fertiliser | fertilizer, fertilise, fertilize, feed, manure, fed, top up, compost
  yank: yank | yank the sprout, yank sprout, pull, sprout, tug, pull up the sprout, pull the sprout
  hail: hail | hailstorm
  look: look | ladder, peek, spy, climb, check, inspect, has a look, takes a look, sneak a peek, snoop, peep
  swap: swap | earth god, god, switch, trade
  fairy: fairy | flower fairy
  rabbit: rabbit | lord rabbit, bunny, hare
  scarecrow: scarecrow | scare crow
  greenhouse: >-
    greenhouse | glasshouse, green house, block, stop, cancel, shield, protect, counter, save, cover, he does, she does,
    i do, has one, got one, have one
  dig: dig | dug, dig up, defuse, remove, clear, dig out, gets rid of, get rid of
  reveal: reveal | show, turn up
  mines: mines | only mines, only mines left
  end: >-
    end | done, next, pass, skip, ok, end turn, ends turn, end of turn, finish turn, finished, next turn, next player,
    turn over, grow, nothing, that's it, that's all, all done, ends, ended, no more, move on, continue, go on,
    nothing else, passes, growth, that is all, im done, end my turn, ends her turn, ends his turn, done turn, turn done,
    turn ends, that's me, that's my turn, that's my go, that's everything, that's the lot, over, finishes, is done,
    stops, no tools, nothing more, does nothing, end go, end of go, next up, next one, next person, sits out, all set,
    grow leaves, add leaves, that's him, that's her, that's him done, that's her done, that's her turn, that's his turn,
    that's her go, that's his go, that's the turn, can't do anything, can do nothing, nothing to do, has nothing to do,
    doesn't do anything, skips her turn, skips his turn, not doing anything, isn't doing anything, won't do anything,
    don't do anything, doing nothing, that's his lot, that's her lot, that's my lot, leave it there, leaves it there,
    sitting this one out, sits this one out, and finish, that'll do, nothing from
  fix: fix | correct
  fight: fight | answer, defend
  next: next | pass, give up, no, nothing, skip
  untracked: >-
    draw, drew, discard, exchange, wither, bite, draws up, picks up, swap cards, swaps cards, takes cards, take cards,
    refill, new cards, bitten
  player: who
  turn_of: >-
    turn, over to, go, your turn, your go, is up, you're up, up next, is next, goes next, is on, to play, pass to,
    passes to, on to, hands over to, next, handing over to, hands over, comes round to, round to, back to, have his go,
    have her go, i'm up, then it's, now it's
  endure: >-
    no greenhouse, doesn't block, takes the hit, takes it, let it, it stands, can't block, can't stop it, let him look,
    let her look, lets him look, lets her look, lets it through, go ahead, takes the bite, gets bitten, is bitten, let
    it bite, lets it bite, nothing i can do, nothing he can do, nothing she can do, nothing to stop it, nothing to block
    it, nothing to stop it with
keywords:
  plot: plot |
  pile: won |
  won: >-
    won | win, success, successful, successfully, succeed, yes, beat, gets it, got it, gets through, got through,
    worked, works, makes it, made it, gets away with it, stronger, is stronger, comes out on top, is ahead, outbids, get
    it, get through
  lost: >-
    lost | lose, fail, failure, unsuccessful, no, no luck, not enough, didn't win, didn't manage, didn't succeed,
    doesn't succeed, weaker
  empty: empty none - |
  dug: dug |
  yanked: yanked |
  hidden: hidden |
  own: my, own, me, myself, self, himself, herself, themselves, mine own, mine
  stole: >-
    stole, stolen, steals, steal, takes, took, nicks, nicked, robs, robbed, grabs, grabbed, pinches, swipes, swiped,
    snatches, snatched, pinched, nabs, nabbed, makes off with, made off with, gets the, got the, gets a, got a,
    gets his, gets her, got his, got her, get the, get his, get her, get my, gets my, got my, get a, borrows,
    walks off with, walked off with, come away with, comes away with, came away with, walk off with, runs off with
  held: >-
    defended, defends, blocked, blocks, held, holds, keeps, kept, fends off, fended off, repelled, saved, tie, tied,
    draw, more bricks, has more bricks, fought off, wards off, fends, fended, fend, fends him off, fends her off, fights
    off, fights him off, fights her off, fought him off, fought her off, beats him off, beats her off, beaten off,
    repels, wards, stops him, stops her, stopped, foiled, blocked it, bricks him, bricks her, wins with bricks, wins
    with a brick, won with bricks, won with a brick, hangs on, hung on, no good, didn't work, doesn't work, didn't get
    it, doesn't get it, drives him off, drives her off, protects, protected, outbricks, saves, bricks it, bricked it,
    holds it, scares her off, scares him off, scared her off, scared him off, fends me off, fended me off, fights me
    off, fought me off, stops me, beats me off, drives me off, scares me off, holds him off, holds her off, holds me
    off, hold him off, hold her off, sees him off, sees her off, sees me off, beat off, beats off, fight off, 2 all, 1
    all, 3 all, a tie, saw him off, saw her off, saw me off
  boom: >-
    boom, exploded, explodes, blown up, blows up, blew up, bang, kaboom, blown, goes off, went off, steps on, stepped
    on, treads on
  raid_word: ladder, pick, hit, hits, climb, climbs up
  slash: /
  leaves: leaves, leaf, leafs, leaf tokens, leafer
  menu_verb: sow, plant, take, discard, give, choose, pick, use, want
  bite: bite, eat, nibble, bitten
  both: both
  trying: try, attempt, tried, tries, have a go
  same: same, same as, the same, likewise, ditto, same again, copies, me too, too
  undefended: >-
    unopposed, undefended, no defence, no defense, no bricks, no brick, doesn't defend, can't defend, didn't defend,
    has no bricks, doesn't block, can't block, hasn't got any bricks, out of bricks, can't stop him, can't stop her,
    couldn't defend, couldn't block, has nothing, had nothing, has no cards, had no cards, nothing to block with,
    nothing to defend with, had no bricks, has no answer, no answer, can't answer, doesn't answer, doesn't fight,
    didn't block, can't stop it, hasn't a brick, doesn't have a brick, doesn't have any bricks, doesn't have bricks,
    has none, didn't stop, no block, unblocked, no resistance, runs out of bricks, doesn't bother, doesn't respond,
    lets her, lets him, plays nothing, not defended, isn't defended, no more cards, out of cards, runs out of cards,
    ran out of cards, has nothing left, have nothing, have no cards, have no answer, no more bricks, can't match it,
    can't match, can't beat it, can't top it, can't match that, lets me have it, lets him have it, lets her have it,
    let him have it, let her have it, can't stop me, couldn't stop me, can't block me, can't block it,
    couldn't stop him, couldn't stop her, can't defend it, don't defend, don't block, don't put up a fight,
    doesn't put up a fight, i'm out, don't bother, couldn't stop it
  defence: brick, scarecrow
  everyone: >-
    everyone, everybody, all of us, we all, both of us, all three, all, we both, they both, both players, we each, each
    of us
  them: on her, on him, to her, to him, for her, for him, at her, at him
  leafiest: leafiest, biggest, tallest, largest, most leaves, ripest, big one, fattest, bushiest, big plant, big
  barest: smallest, fewest leaves, least leaves, youngest, shortest, little one
  richest: most fertile, best, richest, fertile, good plot, +2, the +2, fastest, fast, plus two, plus 2
  ripe: ripe, fully grown, ready, is ready
  unripe: >-
    unripe, not ripe, isn't ripe, wasn't ripe, not ready, isn't ready, wasn't ready, still green, too early,
    not yet ripe, aren't ripe, weren't ripe, one leaf short, a leaf short, two leaves short, leaf short,
    without enough leaves, not enough leaves, hasn't got enough leaves, doesn't have enough leaves, too few leaves,
    too small, not grown yet, nowhere near ripe
  it: >-
    it, that one, just planted, just sown, just sowed, the new one, the same one, that plant, that sprout,
    the new sprout, that seed, the new seed, swapping that, swaps that, swap that
  there: there, same plot, same spot, same place, in its place
  their: his, her
  male: he, his, him
  female: she, her, hers
  yields: >-
    passes, pass, gives up, gave up, folds, backs off, backs down, concedes, lets it go, skips, sits out, does nothing,
    not doing anything, doesn't do anything, doing nothing, nothing to do
  scarecrow: scarecrow
  ladder: ladder
  pair: pair, pair of, matching, same colour, same color
  is_empty: is empty, has nothing, should be empty
  twice: twice, two times, double
  pulled: >-
    the yanked one, yanked one, yanked plant, yanked sprout, withering one, wilting one, just yanked, he yanked,
    she yanked, he just yanked, she just yanked
  spent: >-
    nothing, no cards, no answer, can't answer, doesn't answer, doesn't respond, has none, no more cards, out of cards,
    can't match, can't beat it, can't top it
  using: with, using
  lacking: don't have, doesn't have, haven't got, hasn't got, out of, is gone, has gone
  himself: himself, herself, his own, her own
  you: you, your
  cards: hand, cards
  by: by
  yank_card: yank, sprout
  raising: adds, add, added, raises, tops
  withering: wither, withers
  handing: takes, gives, leaves
  crater: where the mine was, where it was, in its place
  unwilling: doesn't want to do, don't want to do, not playing anything, anything else, wants to do, not doing, else
  planting: planting, sowing
  it_and: it and, that one and, that and, it plus
  mutual: our, each other
  outdoing: beat, outbids
  deck: deck
  falls_to: goes to, belongs to, stays with
  becomes: is, now
  sibling: brother, sister
  taking: takes, took, gets, got, get, grabs, grabbed
  paying: pays, pay, paid
what:
  seed: plant's name
  plot: plot number
  strength: strength
  leaves: number of leaves
  outcome: result
fillers:
  place: plot, plots, field, bed, beds, spot, slot, square
  word: >-
    plant, plants, crop, tile, seed, seeds, face down, but, against, out, off, loose, turns out, there, gets, got,
    finds, found, this, that, lord, flower, turn, go, seedling, sprouts, which, turned out, be, yet, was a, manages,
    stays, grown, so it's spoiled, spoiled, wasted, discarded, points, worth, hidden, secret, mystery, unknown,
    then also, garden, patch, neighbour, neighbor, own field, way, first turn, to start, starts, starts with, begins,
    matching, again with, guard, stand, standing, pair, same colour, same color, just sowed, the new one, the same one,
    in its place, same plot, same spot, same place, say, to say, free, empty, remaining, skips sowing, skips planting,
    discards, discarding, goes to, stays with, belongs to, who, fight, except, apart from, turn it over, turned it over,
    flip it, flipped it, we turn it up, match, matches, in revenge, gets revenge, nobody gets it, no one gets it,
    under the pile, goes under the pile, everyone's, everybody's, where the mine was, where it was,
    goes back in the pile, goes back, back in the pile, single, everything, everything i've got, gets to, +, growing,
    stretch, fetch, up his sleeve, up her sleeve, target, throw in, a new one, nosy, stand a, starting, hurry, hurry up,
    anyway, after, back, s, bonus, reward, extra card, revenge, for revenge, gap, away
cards:
  radish: ''
  bok_choy: pak choi, pak choy, bok choi, cabbage, bokchoy, pakchoi, choy, choi
  corn: maize, sweetcorn, sweet corn, corncob
  chili: chilli, chile, pepper, chili pepper, chilli pepper
  peas: pea
  pumpkin: squash
  yam: sweet potato
  pineapple: ''
  watermelon: melon, water melon
  ginseng: ''
  mine: landmine, bomb, land mine
  pick: ''
  rabbit: bunny
  blown_up: ''
  genie: djinn
  yank: sprout
  earth_god: swap
  fairy: ''
  greenhouse: ''
  scarecrow: ''
places:
  top: top two, top row, both top, top
  bottom: bottom two, bottom row, both bottom, bottom
  first_two: first two
  top_left: top left, upper left
  top_right: top right, upper right
  bottom_left: bottom left, lower left
  last: last, last one, bottom right, lower right
  left: left column, left two, two on the left, left side, two left hand, left hand, left hand two
  right: right column, right two, two on the right, right side, two right hand, right hand, right hand two
