"""Names the cause, once a move has been found illegal."""

from garden_print.engine.piles import holds
from garden_print.engine.protocol import Move
from garden_print.errors import Refusal
from garden_print.games.ogorod.moves import may_act, overlays_left
from garden_print.games.ogorod.state import State

_PHASE_OF = {"greenhouse": "sow", "task": "tasks"}


def objection(state: State, move: Move) -> Refusal:
    defs, kind, seat = state.defs, move.kind, move.seat
    if kind == "pest" and move.card and move.card not in defs.pests:
        return Refusal("rules.ogorod.not_pest")
    if kind == "defend" and state.phase in ("defend", "grow"):
        if not defs.tools_against(state.pest):
            return Refusal("rules.ogorod.unstoppable")
        if seat in state.defended:
            return Refusal("rules.ogorod.defended")
    sowing = kind in ("sow", "greenhouse")
    if sowing and state.phase in ("sow", "pest") and seat >= 0 and state.plays[seat] <= len(move.cards):
        return Refusal("rules.ogorod.no_plays", n=defs.plays if state.round else defs.opening_plays)
    if kind != "pass" and _PHASE_OF.get(kind, kind) != state.phase:
        return Refusal(f"rules.ogorod.now.{state.phase}")
    if not may_act(state, seat):
        return Refusal("rules.not_your_turn")
    if sowing and (cause := _sowing(state, move)):
        return cause
    if kind == "task":
        known = move.card in defs.task_copies
        return Refusal("rules.ogorod.task_taken" if known else "rules.ogorod.not_task")
    if kind == "lose":
        return Refusal("rules.ogorod.now.lose")
    if kind == "trade" and move.card not in state.market:
        return Refusal("rules.ogorod.not_in_market")
    paid = {"trade": move.cards, "greenhouse": (defs.greenhouse,)}.get(kind, (move.card, *move.cards))
    hand = state.hands[seat]
    if kind != "pass" and hand is not None and not holds(hand, paid):
        return Refusal("rules.not_in_hand")
    return Refusal(f"rules.ogorod.now.{state.phase}")


def _sowing(state: State, move: Move) -> Refusal | None:
    if not 0 <= move.spot < state.defs.beds:
        return Refusal("rules.ogorod.no_bed", most=state.defs.beds)
    bed = state.beds[move.seat][move.spot]
    if move.kind == "greenhouse":
        if bed.greenhouse:
            return Refusal("rules.ogorod.covered", bed=move.spot + 1)
        return Refusal("rules.ogorod.no_overlay") if overlays_left(state) <= 0 else None
    if move.card not in state.defs.vegetables:
        return Refusal("rules.ogorod.not_vegetable")
    if move.cards not in ((), (state.defs.fertiliser,)):
        return Refusal("rules.ogorod.one_fertiliser")
    return Refusal("rules.ogorod.bed_taken", bed=move.spot + 1) if bed.vegetable else None
