"""Which moves are legal. A seat without a hand may declare any card."""

from collections.abc import Sequence

from garden_print.engine.events import NOBODY
from garden_print.engine.memo import remembered
from garden_print.engine.piles import handfuls, kinds, unseen
from garden_print.engine.protocol import Move, listed
from garden_print.games.ogorod.pests import doomed
from garden_print.games.ogorod.state import State


def may_act(state: State, seat: int) -> bool:
    """Dealt seats go in trading order; people at a table act at once."""
    return seat in state.waiting and (seat == state.waiting[0] or state.hands[seat] is None)


def openings(state: State, seat: int) -> list[Move]:
    phase, defs = state.phase, state.defs
    if seat == NOBODY:
        return [] if state.waiting or state.ending else [listed(phase)]
    if not may_act(state, seat):
        return []
    hand = state.hands[seat]
    if phase == "discard":
        return [listed("discard", seat, card) for card in kinds(hand or ())]
    if phase == "lose":
        return [listed("lose", seat, spot=spot) for spot in doomed(defs, defs.pests[state.pest], state.beds[seat])]
    if phase == "sow":
        found = _sowings(state, seat, hand)
    elif phase == "trade":
        found = [*_drafts("trade", seat, *kinds(state.market))] if len(hand or ()) >= defs.trade_give else []
    elif phase == "defend":
        tools = [""] if hand is None else [tool for tool in defs.tools_against(state.pest) if tool in hand]
        found = [listed("defend", seat, tool) for tool in tools]
    else:
        favourite, dish = state.tasks[seat]
        wanted = [card for card in free_tasks(state, seat) if not (dish if card in defs.dishes else favourite)]
        found = [listed("task", seat, card) for card in wanted]
    found.append(listed("pass", seat))
    return found


def free_tasks(state: State, seat: int) -> list[str]:
    """The task cards that no other seat without a hand has. Leaving out a dealt one would give it away."""
    others = (tasks for other, tasks in enumerate(state.tasks) if other != seat and state.hands[other] is None)
    return list(dict.fromkeys(unseen(state.defs.task_copies, *others)))


def overlays_left(state: State) -> int:
    in_use = sum(bed.greenhouse for garden in state.beds for bed in garden)
    return state.defs.seed_copies.get(state.defs.greenhouse, 0) - in_use


def _sowings(state: State, seat: int, hand: Sequence[str] | None) -> list[Move]:
    if not state.plays[seat]:
        return []
    defs, garden, found = state.defs, state.beds[seat], []
    if "" in [bed.vegetable for bed in garden]:
        found = [draft for draft in _drafts("sow", seat, *defs.vegetables) if hand is None or draft.card in hand]
    at_hand = overlays_left(state) > 0 if hand is None else defs.greenhouse in hand
    if at_hand and not all(bed.greenhouse for bed in garden):
        found.append(listed("greenhouse", seat, draft=True))
    return found


@remembered
def _drafts(kind: str, seat: int, *cards: str) -> tuple[Move, ...]:
    return tuple(listed(kind, seat, card, draft=True) for card in cards)


def endings(state: State, draft: Move) -> list[Move]:
    defs, seat, card = state.defs, draft.seat, draft.card
    hand, garden = state.hands[seat], state.beds[seat]
    if draft.kind == "trade":
        return [listed("trade", seat, card, cards=given) for given in handfuls(hand or (), defs.trade_give)]
    if draft.kind == "greenhouse":
        return [listed("greenhouse", seat, spot=spot) for spot, bed in enumerate(garden) if not bed.greenhouse]
    found = [listed("sow", seat, card, spot) for spot, bed in enumerate(garden) if not bed.vegetable]
    if defs.fertiliser and state.plays[seat] > 1 and (hand is None or defs.fertiliser in hand):
        found += [listed("sow", seat, card, move.spot, cards=(defs.fertiliser,)) for move in found]
    return found
