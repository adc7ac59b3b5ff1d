"""What the tools do, and the greenhouse that answers three of them."""

from collections.abc import Callable

from garden_print.engine.events import NOBODY
from garden_print.engine.protocol import Move
from garden_print.games.zhaicai.effects import add_leaves, cap_mine, discard, draw, spend, throw_away
from garden_print.games.zhaicai.state import Pending, Rabbit, State

THREATS = ("bite", "hail", "look")


def play(state: State, move: Move) -> None:
    spend(state, move.seat, move.card)
    if move.kind not in ("scarecrow", "rabbit"):  # these stay on the table for a while
        throw_away(state, move.card)
    state.tell("tool", move.seat, tool=move.kind, card=move.card, target=move.target, plot=move.spot, other=move.other)
    TOOLS[move.kind](state, move)


def _fertiliser(state: State, move: Move) -> None:
    for plot in (move.spot, move.other):
        if plot != NOBODY:
            add_leaves(state, move.target, plot, state.defs.fertiliser_leaves, "fertiliser")


def _yank(state: State, move: Move) -> None:
    state.fields[move.target][move.spot] = state.plant(move.target, move.spot)._replace(yanked=True)
    add_leaves(state, move.target, move.spot, state.defs.yank_leaves, "yank")


def _threaten(state: State, move: Move) -> None:
    state.pending.append(Pending(move.kind, move.target, move.spot))
    if move.target == move.seat:
        suffer(state)


def _swap(state: State, move: Move) -> None:
    ours, theirs = state.plant(move.seat, move.other), state.plant(move.target, move.spot)
    for seat, plot, old, new in ((move.seat, move.other, ours, theirs), (move.target, move.spot, theirs, ours)):
        state.fields[seat][plot] = old._replace(seed=new.seed, known=new.known | 1 << seat)
        state.tell("received", seat, {"seed": new.seed}, plot=plot)
        cap_mine(state, seat, plot)


def _fairy(state: State, move: Move) -> None:
    state.used.append("fairy")
    if (hand := state.hands[move.target]) is not None:
        cards = sorted(hand)
        discard(state, move.target, cards)
        state.tell("discarded", move.target, cards=cards, reason="fairy")
        draw(state, move.target, len(cards) + (move.target == move.seat), "fairy")


def _scarecrow(state: State, move: Move) -> None:
    state.scarecrows[move.seat] = move.card


def _rabbit(state: State, move: Move) -> None:
    state.rabbits.append(Rabbit(move.seat, move.spot, state.after(move.seat), move.card))


def suffer(state: State) -> None:
    """The threat on top of the stack takes effect."""
    kind, seat, plot = state.pending.pop()
    if kind == "hail":
        add_leaves(state, seat, plot, -state.defs.hail_leaves, "hail")
    elif kind == "look":
        plant = state.plant(seat, plot)
        state.fields[seat][plot] = plant._replace(known=plant.known | 1 << state.turn)
        state.tell("looked", state.turn, {"seed": plant.seed}, owner=seat, plot=plot)
    else:
        state.bitten.append(plot)
        add_leaves(state, seat, plot, -state.defs.rabbit_leaves, "rabbit")
        move_rabbit_on(state, plot)


def greenhouse(state: State, move: Move) -> None:
    threat = state.pending.pop()
    discard(state, move.seat, [move.card])
    state.tell("blocked", move.seat, threat=threat.kind, plot=threat.plot, card=move.card)
    if threat.kind == "bite":
        move_rabbit_on(state, threat.plot)


def move_rabbit_on(state: State, plot: int) -> None:
    seat = state.turn
    index = next(n for n, rabbit in enumerate(state.rabbits) if rabbit.before == seat and rabbit.plot == plot)
    rabbit = state.rabbits[index]
    if rabbit.owner == seat:
        throw_away(state, state.rabbits.pop(index).card)
        state.tell("rabbit_gone", seat, plot=plot)
    else:
        state.rabbits[index] = rabbit._replace(before=state.after(seat))
        state.tell("rabbit_moved", seat, plot=plot, to=state.after(seat))


TOOLS: dict[str, Callable[[State, Move], None]] = {
    "fertiliser": _fertiliser,
    "yank": _yank,
    "hail": _threaten,
    "look": _threaten,
    "swap": _swap,
    "fairy": _fairy,
    "scarecrow": _scarecrow,
    "rabbit": _rabbit,
}
