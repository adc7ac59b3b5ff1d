"""Names the cause, once a move has been found illegal."""

from garden_print.engine.events import NOBODY
from garden_print.engine.piles import holds
from garden_print.engine.protocol import Move
from garden_print.errors import Refusal
from garden_print.games.zhaicai import raids
from garden_print.games.zhaicai.declarations import misfit
from garden_print.games.zhaicai.moves import TOOL_MOVES, actor, cards_of
from garden_print.games.zhaicai.state import Pending, State
from garden_print.games.zhaicai.tools import THREATS

STEPS = ("dig", "sow", "exchange", "discard", "act", "tools")
STEP_OF = {
    **{step: step for step in STEPS[:4]},
    "seeds": "sow",
    **dict.fromkeys(("harvest", "genie", "raid"), "act"),
    **dict.fromkeys((*TOOL_MOVES.values(), "end"), "tools"),
}
_AIMED = ("raid", "fertiliser", "yank", "hail", "look", "swap")


def objection(state: State, move: Move) -> Refusal:
    hand = None if move.seat == NOBODY else state.hands[move.seat]
    cause = _timing(state, move) or _plots(state, move) or _rule(state, move)
    if cause is None and hand is not None and not holds(hand, [*filter(None, [move.card]), *move.cards]):
        cause = Refusal("rules.not_in_hand")
    if cause is None and move.kind == "harvest":
        cause = _no("colours")
    return cause or _now(state)


def _no(key: str, **values: object) -> Refusal:
    return Refusal(f"rules.zhaicai.{key}", **values)


def _now(state: State) -> Refusal:
    step = state.pending[-1].kind if state.pending else state.step
    return _no(f"now.{'threat' if step in THREATS else step}")


def _timing(state: State, move: Move) -> Refusal | None:
    kind, top = move.kind, state.pending[-1].kind if state.pending else ""
    if kind == "mines":
        return _no("not_only_mines")
    if kind == "greenhouse" and top not in THREATS:
        return _no("no_threat")
    if kind in ("fight", "won", "lost") and not state.raid:
        return _no("no_raid")
    if kind == "show":
        return Refusal("rules.not_your_turn") if move.seat == NOBODY else None
    if top == "plant" and kind == "sow":
        return None if Pending("plant", move.seat) in state.pending else _no("nothing_to_sow")
    if top and kind in STEP_OF:
        return _now(state)
    if move.seat != actor(state):
        return Refusal("rules.not_your_turn")
    if kind in ("sow", "seeds") and state.sowing_over:
        return _no("sowing_over")
    return None


def _plots(state: State, move: Move) -> Refusal | None:
    kind, plots = move.kind, len(state.defs.fertility)
    if kind in _AIMED:
        if move.target == NOBODY:
            return Refusal("rules.no_seat", most=len(state.fields))
        if move.target == move.seat and kind in ("raid", "swap"):
            return _no("own_field")
        named = [(move.target, move.spot)]
        if kind == "swap" or move.other != NOBODY:
            named.append((move.seat if kind == "swap" else move.target, move.other))
    elif kind in ("sow", "dig", "harvest", "genie", "show", "rabbit"):
        named = [(move.seat, move.spot)]
    else:
        return None
    for seat, plot in named:
        if not 0 <= plot < plots:
            return _no("no_plot", most=plots)
        if kind == "sow":
            if state.fields[seat][plot] or state.dug[seat][plot]:
                return _no("plot_taken" if state.fields[seat][plot] else "plot_dug", plot=plot + 1)
        elif kind != "rabbit" and not state.fields[seat][plot]:
            return _no("plot_empty", plot=plot + 1)
    return None


def _rule(state: State, move: Move) -> Refusal | None:
    kind, seat = move.kind, move.seat
    if kind in STEP_OF and not state.pending and STEP_OF[kind] != state.step:
        late = STEPS.index(STEP_OF[kind]) < STEPS.index(state.step) and STEP_OF[kind] in ("dig", "sow", "act")
        return _no(f"late.{STEP_OF[kind]}") if late else _now(state)
    if kind in ("harvest", "genie") and "harvest" in state.used:
        return _no("one_harvest")
    if kind == "genie" and "ladder" in state.used:
        return _no("genie_first")
    if kind in ("dig", "harvest", "genie"):
        return misfit(state, move, state.plant(seat, move.spot))
    if kind == "raid":
        if "raid" in state.used:
            return _no("one_raid")
        if not cards_of(state, seat, "pick"):
            return _no("no_pick")
        return _no("ladder") if state.neighbours(seat, move.target) == bool(move.card) else None
    if kind == "fight" and state.raid and all(card in state.defs.cards for card in move.cards):
        least = raids.needed(state.raid)
        return _no("too_weak", n=least) if (move.strength or state.defs.strength_of(move.cards)) < least else None
    if kind == "scarecrow" and state.scarecrows[seat] is not None:
        return _no("one_scarecrow")
    if kind == "fertiliser" and move.card in cards_of(state, seat, kind):
        return _no("adjacent")
    return None
