"""Corrections to match what is really on the table. Each returns a new state, with the seed pile recounted."""

from garden_print.engine.events import NOBODY
from garden_print.engine.protocol import check_range, open_to_fix
from garden_print.errors import Refusal
from garden_print.games.zhaicai import flow
from garden_print.games.zhaicai.declarations import check_spare
from garden_print.games.zhaicai.effects import cap_mine, check_goal
from garden_print.games.zhaicai.state import EVERYONE, Plant, State

MAX_LEAVES = 999


def fix_plot(state: State, seat: int, plot: int, plant: Plant | None, dug: int = 0) -> State:
    """`dug` keeps an empty plot from being sown until so many of its owner's turns have ended."""
    state = _open(state, seat)
    if not 0 <= plot < len(state.defs.fertility):
        raise Refusal("rules.zhaicai.no_plot", most=len(state.defs.fertility))
    check_range(dug, 0, 2)
    state.fields[seat][plot], state.dug[seat][plot] = None, 0 if plant else dug
    if plant:
        check_range(plant.leaves, 0, MAX_LEAVES)
        if plant.seed:
            check_spare(state, plant.seed)
        state.fields[seat][plot] = plant._replace(known=EVERYONE if plant.seed else 1 << seat)
        cap_mine(state, seat, plot)
    waiting = [pending for pending in state.pending if pending.seat == seat]
    needed = any(pending.plot == plot for pending in waiting) or (state.raid and state.raid[:2] == (seat, plot))
    if (needed and not plant) or sum(pending.kind == "plant" for pending in waiting) > len(state.free_plots(seat)):
        raise Refusal("rules.zhaicai.fix_later")
    return _close(state)


def fix_won(state: State, seat: int, seed: str, count: int) -> State:
    """This can end the game, or take it up again."""
    state = _open(state, seat)
    if state.defs.is_mine(seed if seed in state.defs.seeds else ""):
        raise Refusal("rules.zhaicai.mine")
    state.won[seat] = [other for other in state.won[seat] if other != seed]
    if seed not in state.defs.seeds:
        raise Refusal("rules.zhaicai.name_seed")
    check_range(count, 0, state.defs.seed_copies[seed])
    for _ in range(count):
        check_spare(state, seed)
        state.won[seat].append(seed)
    if state.ending == "goal" and state.bonus == seat:
        state.ending, state.bonus = "", NOBODY
    if not state.ending:
        check_goal(state, seat)
    return _close(state)


def _open(state: State, seat: int) -> State:
    if state.dealing:
        raise Refusal("rules.fix_dealt")
    return open_to_fix(state, seat)


def _close(state: State) -> State:
    total = sum(state.defs.seed_copies.values())
    out = sum(map(len, (*state.won, *state.drawn))) + sum(1 for plots in state.fields for plant in plots if plant)
    if out > total:
        raise Refusal("rules.zhaicai.none_left", n=total)
    state.seeds = [""] * (total - out)
    if state.step == "sow" and not state.seeds:
        state.step = "draw"
    if state.ending == "mines":
        state.ending = ""
    flow.run(state)
    return state
