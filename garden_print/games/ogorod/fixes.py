"""Corrections to match what is really on the table. Each returns a new state."""

from garden_print.engine.protocol import check_range, open_to_fix
from garden_print.errors import Refusal
from garden_print.games.ogorod import flow
from garden_print.games.ogorod.moves import free_tasks
from garden_print.games.ogorod.pests import doomed
from garden_print.games.ogorod.state import Bed, State


def fix_bed(state: State, seat: int, spot: int, bed: Bed) -> State:
    state, defs = open_to_fix(state, seat), state.defs
    if not 0 <= spot < defs.beds:
        raise Refusal("rules.ogorod.no_bed", most=defs.beds)
    if bed.vegetable:
        _check_vegetable(state, bed.vegetable)
        check_range(bed.position, 1, defs.top(bed.greenhouse))
    state.beds[seat][spot] = bed if bed.vegetable else Bed(greenhouse=bed.greenhouse)
    if state.phase == "lose" and seat in state.waiting and not doomed(defs, defs.pests[state.pest], state.beds[seat]):
        state.waiting.remove(seat)
        flow.run(state)
    return state


def fix_cellar(state: State, seat: int, vegetable: str, count: int) -> State:
    """A game that turns out not to have reached its goal goes on with sowing."""
    state = open_to_fix(state, seat)
    _check_vegetable(state, vegetable)
    check_range(count, 0, max(state.defs.seed_copies[vegetable], state.defs.cellar_goal + state.defs.beds))
    state.cellars[seat] = [other for other in state.cellars[seat] if other != vegetable] + [vegetable] * count
    if (state.phase == "tasks" or state.ending == "goal") and not flow.goal_reached(state):
        state.ending = ""
        flow.begin_sowing(state)
    return state


def fix_task(state: State, seat: int, card: str) -> State:
    """Give a seat a task at any time, in place of its task of that type."""
    state = open_to_fix(state, seat)
    if card not in free_tasks(state, seat):
        raise Refusal("rules.ogorod.task_taken" if card in state.defs.task_copies else "rules.ogorod.not_task")
    flow.give_task(state, seat, card)
    flow.run(state)
    return state


def _check_vegetable(state: State, card: str) -> None:
    if card not in state.defs.vegetables:
        raise Refusal("rules.ogorod.not_vegetable")
