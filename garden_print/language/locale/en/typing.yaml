# Entries read `own words | synonym, another synonym`. Own words may be cut short; plurals and cases need no entry.
commands:
  undo: >-
    undo | oops, go back, cancel, take back, mistake, take that back, take it back, back up, whoops, wrong, that's
    wrong, scratch that, undo that, undo it, revert, step back, rewind, wrong one, my mistake, my bad, cancel that
  redo: redo | put it back, put that back, put everything back, bring it back, undo the undo
  log: log | history, what happened, recap, what just happened, last moves, where are we
  score: >-
    score | points, standings, totals, who is winning, who's winning, who is ahead, who's ahead, who won, how many
    points, who leads, who is leading, who's leading, in the lead, how are we doing, tally, winning, how many has, how
    many does, how much, the most, who has most, in the cellar, in the cellars, cellars
  rule: rule | rules, what is, what does, about, explain, what's, what are, how does, how do, mean, work
  help: >-
    help | ?, commands, what now, what do I do, what do we do, what can I type, what do I type, how do I type, what next
  quit: quit | exit, bye, save and quit, different game, other game, switch game, goodbye, close, that's enough, i quit
  choose: choose |
  back: back |
  hint: hint | advice, suggest, what should i do
  explain: explain |
  replay: replay
  finish: finish, finish game, finish the game, end game, end the game, game over, stop the game, score it now, stop playing
  again: again, rematch, play again, new game, another game, one more game, start over, restart, start again
  rename: rename, change name
  leave: >-
    leave, left, leaves the game, goes to bed, went to bed, goes home, drops out, is out, quits, going to bed, is
    leaving, is done playing
  whose_turn: whose turn, whose go, who's next, who is next
  limits: hand limit, limits
keywords:
  all: all |
  'yes': yes |
  'no': no |
  steps: steps, step, moves, move, commands, times, last
  skip: skip |
  to: to, as, is, into
  menu_verb: take, choose, pick
  score_pad: scores | score, score pad, scorepad, points, other
what:
  command: command
  player: player
  game: game
  keyword: word for this place
  card: card
  colour: colour
  count: count
  number: number
  entry: entry of the menu
  new_name: new name
too_long: A line can have at most ${limit} characters and ${words} words.
too_short: That could mean too many things. Type more of each word.
no_command: That does not say what to do.
unknown: “${word}” is not a word that the companion knows.
unknown_choice: '“${word}” is no ${what}. Choose from: ${choices}.'
left_over: “${word}” does not fit with the rest. Try one move to a line.
missing: Add the ${what}.
missing_choice: 'Add the ${what}: ${choices}.'
ambiguous: '“${word}” is ambiguous. Which do you mean: ${choices}?'
doubtful: 'Is “${word}” short for a name, as in: ${choices}?'
fillers:
  article: a, an
  word: >-
    the, on, in, into, onto, at, to, for, of, from, with, by, and, &, -, —, then, also, too, now, just, please, is, it,
    its, it's, was, has, have, card, cards, number, his, her, their, one card, up, down, over, under, as, i, we, there,
    here, that, this, so, well, right, okay then, are, were, got, gets, go, goes, will, going, wants, would like, let's,
    let, both, each, they, she, he, him, our, time, phase, round, this round, again, another, some, very, one more,
    still, already, finally, actually, um, sorry, show, see, tell me, me, what's, what is, i'm, i am, i'll, we're, he's,
    she's, wait, no wait, oh, hey, yes, yeah, really, instead, as well, quickly, gonna, been, being, had, about, near,
    inside, be, ok, okay, uh, uh oh, ah, wow, yay, beside, next to, all of, that's, my, im, says, said, anything,
    something, like, no fertiliser, today, oh no, you, you're, new, want, other, an other, nice, lovely, good, great,
    bad, big, little, hooray, phew, ugh, argh, ouch, oh dear, haha, lol, alright, all right, right then, first of all,
    next up, afterwards, after that, later, straight, right away, w, n, plus, across, one of, them, these, those, own,
    your, us, can, could, gotta, gone, went, comes, came, looks like, seems, turns out, it was, he'll, she'll, we've,
    i've, she'd, he'd, there's, here's, this time, this turn, for now, time to, lucky, luckily, sadly, unfortunately,
    poor, thanks, thank you, only, even, anyway, extra, brand new, point, pt, answer, reply, replies, respond, vs, v,
    versus, against, around, for it, pay, paid, paying, costs, in exchange, in it, big one, done that, first off,
    pair of, a pair of, couple of, kids, let's play, fine, on the table, in real life, missed, misses, where, the one,
    just sown, just planted, before, back to, :, i think, i guess, i suppose, i believe, changes his mind,
    changes her mind, after all, get, that one, real, need, i reckon, out of spite, hand, in hand, found, find, ha, hah,
    aha, yikes, whew, oof, drat, darn, bother, at last, by the way, for nothing, for free, using, bye bye, many,
    too many, starting, insists, bless him, bless her, meant, mean, so far, just in case, to be safe, that'll, it'll,
    they're, whole, lot, bit, along, much, longer, chosen, laid, paying for, might, here comes, thinks, think, silly me,
    look at that, brr, hmm, basically, obviously, of course, naturally, immediately, happily, proper, my goodness, when,
    begin, kept, enough, typing, ready for him, whatever's, finishes off, doing
  doing: >-
    play, plays, played, use, uses, used, using, put, puts, send, sends, sent, add, adds, added, place, places, placed,
    build, builds, set, sets, lay, lays, cast, casts, does, do, playing, putting, throw, throws, threw, drop, drops,
    give, gives, gave, make, makes, try, tries, tried, decides, chooses, pops, pop, sticks, stick, slaps, puts up, puts
    out, puts down, lays down, sets up, brings, brings out, releases, lets, lets loose, unleashes, calls, summons,
    activates, spends, pays, deploys, erects, applies, spreads, shows, whips out, pulls out, has played
  measure: lots of, more, new, extra
cardinals: one, two, three, four, five, six, seven, eight, nine, ten
ordinals: first first_one, second second_one, third third_one, fourth fourth_one, fifth fifth_one, sixth, seventh
nicknames: >-
  mum mom mummy mommy mother mama, dad daddy father papa, grandma granny gran nana nan, grandad granddad grandpa,
  alexander alex, andrew andy, benjamin ben, daniel dan, elizabeth liz beth, james jim jamie, jennifer jen jenny,
  joseph joe, katherine kate katie, matthew matt, michael mike, nicholas nick, oliver ollie, robert rob bob, samuel
  sam, thomas tom, william bill
colours:
  red: reds
  yellow: yellows
  green: greens
not_whole: Only a whole number, such as 2, will do here.
dropped: 'All right: that line was not entered. To take back the step before it, type undo.'
left_unanswered: The line before this one was left unfinished, and was not entered.
late: |-
  It is not clear which step that puts right. Type undo once for each step to go back, enter the right one, then replay.
  Or type help fix, to set the board to what is on the table.
late_and_refused: |-
  It fits neither now nor before the last steps. ${reason}
  Type help fix, to set the board to what is on the table.
question: |-
  The companion answers score, log, help, and rule with a card's name.
  It keeps quiet about anything that lies face down.
allowed: Yes, that is allowed. Type it without the question to enter it.
in_part: '“${part}”: ${reason}'
nothing_happens: 'All right: that needs no entry. If the last step was wrong, type undo.'
as_it_is: That is how it stands already. If the last step was wrong, type undo.
none_entered: Nothing of this line was entered.
negated: With “${word}” the line is unclear. Type only what did happen, or undo to take the last step back.
unsure: >-
  Not understood: “${words}”. Is this all that happened?
typist: “I” is ${who} from now on. To change that, type “I am” and a name.
which_typist: Who is “I”?
other_typist: Is “I” somebody else now?
taken_as: “${word}” was read as “${meant}”.
passed_over: Only the above was entered; “${words}” added nothing.
cues:
  negation: >-
    no, not, never, nobody, no one, nothing, none, neither, without, cannot, doesn't, doesnt, don't, dont, didn't,
    didnt, can't, cant, won't, wont, isn't, isnt, hasn't, hasnt, haven't, havent, wasn't, wouldn't, couldn't, skip,
    skips, let it, hasn't got, haven't got, aren't, nope, out of, keeps his, keeps her, keeping his, keeping her,
    is keeping, saving his, saving her, holds on to, holding on to, lacks, declines, spares, misses, keep my,
    keeping my, keeping it, saving it, saving my, save my, hang on to, hanging on to, keep the card, keeps it,
    already used, used up, run out, ran out, hangs on to, holding back, holds back, holding his back, holding hers back,
    was going to, went earlier, used earlier, spent earlier, is gone, was gone, skipping, skipped, declined, missed,
    no one's, nobody's, saving mine, keeping mine, save mine, keep mine, saves hers, keeps hers, holding mine,
    hang on to mine, let mine go
  late: >-
    forgot, forgotten, last round, last turn, earlier, forget, left out, didn't enter, didn't type, didn't say,
    previous round, previous turn, before that, we missed, i missed, missed out, but first, forgot to enter,
    forgot to type, forgot to say, forgot to mention, forgot to tell you, forgot to record, missed one,
    left something out, left one out, missed a step, never typed, never entered, never told you, skipped a bit
  question: >-
    what, what's, whats, which, where, why, when, how, can, could, should, may, is there, does, whose, is it allowed,
    who
  asking: is it ok
  cancel: cancel, no, nope, none, never mind, nevermind, forget it, stop, back, undo, oops
  consent: yes, y, yeah, yep, yes please, ok, okay, right, sure, correct, yup, that's right, go ahead, do it, exactly
  going_on: and, also, then, plus, he, she, her, his, another, same, inside, in it
  leading: with, using, on, onto, for, to, at, from, against, under
  earlier: last round, last turn, previous round, previous turn
  correcting: >-
    oops, whoops, actually, no sorry, sorry no, no wait, wait no, oh no wait, oh wait, hang on, hold on, I mean, meant,
    should be, should have, should've, should have been, supposed to, supposed to be, instead, wrong, mistake, my bad,
    correction, change, make that, undo, go back, take that back, scratch that, misread, typo, in fact, really was,
    was really, rather, no no, that's wrong, that's not right, undo back, wrong card, scrap that, taken it back,
    takes it back, took it back, changed his mind, changed her mind, changed my mind, forget that, other way round,
    other way around, i meant, it says, misheard, wrong one, fix, got it wrong, silly me, got that wrong, let's make it
  hesitating: no, nope, sorry, wait, oh, um, er, hmm, oh no, ah
  rejecting: not, instead of, rather than, wasn't, isn't, not on, not in
  adding: also, too, as well, another, after all
  turning: but, except, apart from, however, though, unless
  tally: that's, that makes, makes, that is, for a total of, empty, free, other, ripe, same, spare, new, only
  counted: >-
    red, yellow, green, pick, brick, card, point, pt, empty, free, remaining, spare, gap, spaces, spots, holes, vacant,
    plants, seed, starting
  placing: on, in, at, into, onto
  pronoun: he, she, they
  up_to: to, -, ~, through, thru, up to
  joining: and, then, and then, &, before, plus, so
  others: >-
    nobody, no one, the others, the rest, else, neither, none of us, nothing, the kids, the children, the boys,
    the girls, they don't, we don't, no one's, nobody's
  versus: >-
    against, vs, v, versus, to, -, :
  permission: can, could, may, is it ok, allowed
  copula: was, is, it's, were
  and: and, &
  first: first
  last: last
  same_players: same, the same, same again, same players, the same players, same as before, us again
  origin: from, beds, plots
  owning: his, her
  having: has, have, got, do, does, has one, have one
  starting: first, starts, start, begins
  myself: i, me, i'm, i am, i've, i'll, i'd
  my: my, my own, myself, mine, mine's
  introducing: i am, i'm, i is, i means, me is, i play, i'm playing, this is
  impersonal: >-
    i think, i guess, i mean, i meant, i suppose, i see, i said, i typed, i believe, tell me, show me, let me, give me,
    my bad, my mistake, my goodness, oh my, draw for me, one for me, i quit, i reckon, nothing i can do, everything i've
    got
  turn: turn, go, next
  standing: >-
    win, winning, won, ahead, lead, behind, score, point, cellar, how many more, to go, need to win, harvested, most,
    left, until the end, to finish, how many has, how many does, how many have
  heads: of us, of them
  acting: i, i'm, i am, i've, i'll, i'd
  is_me: is me, that's me, that is me
  my_deed: am
  alone: one
  only_a_count: a couple
  before: before, prior to
  second_thought: i mean, no wait, oops no, no sorry, sorry no, or rather, make that, sorry
  reason: >-
    because, so that, to stop, in order to, so he can, so she can, so i can, to make it, to slow, to spite, since,
    waiting for, waits for, so it won't, so he won't, so she won't, so they won't, to keep, just when
  why: why, how come
  supposing: >-
    if, i bet, maybe, is thinking, is still thinking, still choosing, still looking, still deciding, threatening to,
    threatens to, wonders, i wish, probably, could have, could play, could use
  retracting: >-
    scrap that, scratch that, take that back, taken it back, takes it back, took it back, changed his mind, changed her
    mind, changed my mind, undo that, cancel that, forget that
  reversing: other way round, other way around
  who: who, whose
  ranked: seed, card, hail
  along: with
  someone: sister, brother, son, daughter, husband, wife, boys, girls, kid, child, children, uncle, auntie, aunt
  signs: exclamation, brackets, symbol, sign
  hand: >-
    hand limit, cards can, can i hold, in my hand, in hand, do i draw, cards do, cards can you, third card,
    how many cards
  round_after: rounds
  round_before: round
  elders: mum, mom, mummy, mommy, mother, mama, dad, daddy, father, papa, grandma, granny, gran, nana, grandad, grandpa
  child: son, daughter, the kid
  idiom: >-
    at last, last but not least, for nothing, no wonder, no problem, no worries, no doubt, at first, one more time,
    by the way, for once, right away, all right, no way, for the first time, once again, at long last, first of all,
    first thing, on top of that, one last thing, gets nothing, get nothing, side by side, this one, a bit of, a bit,
    a little, to finish with, to finish, last thing, without paying, not a drop of rain, to begin with, the one,
    that one, new one, other one, a new one, the other one, end up, ends up, ended up
  again: again, another, second, too, more, also
  all_of_it: everything
  spaces: beds, plots, bed free, free bed, thing
  infinitive: to
  only_then: and only then, and after that
