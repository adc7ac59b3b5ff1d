"""The turn: what each move does, and all that then follows by itself."""

from collections.abc import Callable

from garden_print.engine.piles import put_under, take
from garden_print.engine.protocol import ROUND_LIMIT, Move
from garden_print.games.zhaicai import raids, tools
from garden_print.games.zhaicai.effects import add_leaves, bury, discard, draw, finish, throw_away, turn_up, win
from garden_print.games.zhaicai.state import Pending, Plant, State, hand_limit, planted


def perform(state: State, move: Move) -> None:
    _MOVES.get(move.kind, tools.play)(state, move)
    run(state)


def run(state: State) -> None:
    """Go on until somebody must decide."""
    while not (state.pending or state.ending):
        if state.sowing_over and all(
            state.defs.is_mine(plant.seed) for plots in state.fields for plant in plots if plant
        ):
            finish(state, "mines")
        elif state.step in _AUTOMATIC:
            _AUTOMATIC[state.step](state)
        else:
            return


def offer_seeds(state: State, seat: int, drawn: int, sown: int) -> None:
    seeds = take(state.seeds, drawn)
    state.drawn[seat] += seeds
    state.pending[:0] = [Pending("plant", seat)] * sown
    # A seat without a hand takes what comes, unseen.
    state.tell("seeds", seat, None if state.hands[seat] is None else {"seeds": seeds}, count=len(seeds))


def _after_set_up(state: State) -> None:
    for seat in state.order(state.first):
        put_under(state.seeds, take(state.drawn[seat], len(state.drawn[seat])))
        draw(state, seat, state.defs.opening_hand, "opening")
    _begin_turn(state, state.first)


def _begin_turn(state: State, seat: int) -> None:
    if seat == state.first:
        if state.round >= ROUND_LIMIT:
            return finish(state, "cut_off")
        state.round += 1
    state.turn, state.step, state.used, state.bitten = seat, "start", [], []
    state.tell("turn", seat, round=state.round, lost=state.blown_up[seat])
    if (scarecrow := state.scarecrows[seat]) is not None:
        throw_away(state, scarecrow)
        state.scarecrows[seat] = None
        state.tell("scarecrow_gone", seat)
    for rabbit in state.rabbits[:]:
        if rabbit.before != seat:
            continue
        if state.fields[seat][rabbit.plot]:
            state.pending.insert(0, Pending("bite", seat, rabbit.plot))
        else:
            tools.move_rabbit_on(state, rabbit.plot)


def _after_rabbits(state: State) -> None:
    if state.blown_up[state.turn]:
        state.blown_up[state.turn] = False
        _cut_turn_short(state)
    elif any(state.fields[state.turn]):
        state.step = "dig"  # offered with or without a mine, or the offer would give one away
    else:
        _begin_sowing(state)


def _dig(state: State, move: Move) -> None:
    seed = turn_up(state, move.seat, move.spot, move.seed)
    bury(state, move.seat, move.spot)
    state.dug[move.seat][move.spot] = 2  # this turn and the next
    state.tell("dug", move.seat, plot=move.spot, seed=seed)
    _begin_sowing(state)


def _begin_sowing(state: State) -> None:
    state.step = "sow" if not state.sowing_over and state.seeds and state.free_plots(state.turn) else "draw"


def _draw_seeds(state: State, move: Move) -> None:
    offer_seeds(state, move.seat, state.defs.sowing_draw, 1)
    state.step = "sown"


def _sow(state: State, move: Move) -> None:
    if not state.pending:
        _draw_seeds(state, move)
    seat, drawn = move.seat, state.drawn[move.seat]
    seed = drawn.pop(drawn.index(move.seed) if move.seed in drawn else 0) or move.seed
    state.fields[seat][move.spot] = Plant(seed, known=1 << seat)
    state.tell("sown", seat, {"seed": seed}, plot=move.spot)
    state.pending.remove(Pending("plant", seat))
    if Pending("plant", seat) not in state.pending:
        put_under(state.seeds, take(drawn, len(drawn)))


def _after_sowing(state: State) -> None:
    state.step = "draw"
    if len(state.seeds) >= len(state.hands):
        return
    state.sowing_over, state.idle = True, -1
    order = state.order(state.after(state.turn))
    laps = range(len(state.defs.fertility))
    takers = [seat for lap in laps for seat in order if len(state.free_plots(seat)) > lap][: len(state.seeds)]
    state.tell("seeds_short", seats=takers)
    for seat in takers:
        offer_seeds(state, seat, 1, 1)


def _draw_cards(state: State) -> None:
    hand, limit = state.hands[state.turn], hand_limit(state.defs, state.fields[state.turn])
    state.step = "act"
    if hand is None:
        state.tell("hand_limit", state.turn, limit=limit)
    elif len(hand) < limit:
        draw(state, state.turn, min(state.defs.draw, limit - len(hand)), "turn")
    elif hand:
        state.step = "exchange" if len(hand) == limit else "discard"


def _discard(state: State, move: Move) -> None:
    discard(state, move.seat, [move.card])
    state.tell("discarded", move.seat, cards=[move.card], reason=move.kind)
    if move.kind == "exchange":
        draw(state, move.seat, 1, "exchange")
    if len(state.hands[move.seat] or ()) <= hand_limit(state.defs, state.fields[move.seat]):
        state.step = "act"


def _harvest(state: State, move: Move) -> None:
    seat, genie = move.seat, move.kind == "genie"
    cards = [move.card] if move.card else list(move.cards)
    discard(state, seat, cards)
    seed = turn_up(state, seat, move.spot, move.seed)
    state.used.append("harvest")
    state.tell("harvested", seat, plot=move.spot, seed=seed, cards=cards, genie=genie)
    win(state, seat, seat, move.spot)
    if not (genie or state.ending):
        draw(state, seat, state.defs.seeds[seed].draw, "harvest")


def _wither(state: State) -> None:
    # Tools come after this point, so every yank in this field dates from an earlier turn.
    for plot, plant in enumerate(state.fields[state.turn]):
        if plant and plant.yanked:
            bury(state, state.turn, plot)
            state.tell("withered", state.turn, plot=plot)


def _cut_turn_short(state: State) -> None:
    _wither(state)
    state.step = "next"


def _end(state: State, move: Move) -> None:
    for plot in planted(state.fields[move.seat]):
        if plot in state.bitten:
            state.tell("stunted", move.seat, plot=plot)
        elif fertility := state.defs.fertility[plot]:
            add_leaves(state, move.seat, plot, fertility, "growth")
    state.step = "next"


def _next_turn(state: State) -> None:
    seat = state.turn
    if any(state.dug[seat]):
        state.dug[seat] = [max(0, turns - 1) for turns in state.dug[seat]]
    if state.sowing_over:
        state.idle += 1
    if state.idle >= state.defs.idle_rounds * len(state.hands):
        finish(state, "idle")
    else:
        _begin_turn(state, state.after(seat))


def _pass(state: State, _: Move) -> None:
    if state.raid:
        raids.give_up(state)
    elif state.pending:
        tools.suffer(state)
    elif state.step == "dig":
        _begin_sowing(state)
    elif state.step == "sow":
        state.step = "draw"
    elif state.step == "exchange":
        state.step = "act"
    else:
        _wither(state)
        state.step = "tools"


def _show(state: State, move: Move) -> None:
    state.tell("shown", move.seat, plot=move.spot, seed=state.plant(move.seat, move.spot).seed or move.seed)
    turn_up(state, move.seat, move.spot, move.seed)


_MOVES: dict[str, Callable[[State, Move], None]] = {
    "pass": _pass,
    "dig": _dig,
    "seeds": _draw_seeds,
    "sow": _sow,
    "exchange": _discard,
    "discard": _discard,
    "harvest": _harvest,
    "genie": _harvest,
    "raid": raids.begin,
    "fight": raids.fight,
    "won": lambda state, move: raids.settle(state, True, move.seed),
    "lost": lambda state, move: raids.settle(state, False, move.seed),
    "greenhouse": tools.greenhouse,
    "end": _end,
    "show": _show,
    "mines": lambda state, _: finish(state, "mines"),
}
_AUTOMATIC: dict[str, Callable[[State], None]] = {
    "set_up": _after_set_up,
    "start": _after_rabbits,
    "sown": _after_sowing,
    "draw": _draw_cards,
    "blast": _cut_turn_short,
    "next": _next_turn,
}
