"""Ogorod behind the game protocol."""

from collections import Counter

from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY
from garden_print.engine.piles import every_copy
from garden_print.engine.protocol import Move, Rules
from garden_print.engine.scores import Score
from garden_print.games.ogorod import flow, moves, objections, scoring
from garden_print.games.ogorod.definitions import Definitions
from garden_print.games.ogorod.state import Bed, State, Tasks
from garden_print.games.ogorod.view import View, deal_tasks, sample, view

_LEADS_TO = {"sow": "pest", "defend": "grow"}


class Ogorod(Rules[Definitions, State, View]):
    engine = "ogorod"
    definitions_type = Definitions
    state_type = State

    view = staticmethod(view)
    sample = staticmethod(sample)
    _openings = staticmethod(moves.openings)
    _endings = staticmethod(moves.endings)
    _perform = staticmethod(flow.perform)
    _objection = staticmethod(objections.objection)

    def actor(self, state: State) -> int:
        return state.waiting[0] if state.waiting else NOBODY

    def scores(self, state: State) -> list[Score]:
        defs = self.defs
        return [
            scoring.score(
                defs,
                Counter(cellar),
                defs.favourites.get(tasks.favourite, ""),
                tasks.dish,
                sum(1 for bed in garden if bed.vegetable),
            )
            for cellar, tasks, garden in zip(state.cellars, state.tasks, state.beds, strict=True)
        ]

    def _set_up(self, hands: list[list[str] | None], chance: Chance, first: int | None) -> State:
        defs, dealt = self.defs, [hand is not None for hand in hands]
        state = State(
            defs=defs,
            round=0,
            phase="sow",
            ending="",
            pests=chance.shuffled(every_copy(defs.pest_copies)),
            first=chance.below(len(hands)) if first is None else first,
            waiting=[],
            plays=[],
            pest="",
            defended=[],
            beds=[[Bed()] * defs.beds for _ in hands],
            cellars=[[] for _ in hands],
            market=[],
            discards=[],
            pest_discards=[],
            hands=hands,
            tasks=deal_tasks(defs, [Tasks()] * len(hands), dealt, chance),
            deck=chance.shuffled(every_copy(defs.seed_copies)) if any(dealt) else [],
            chance=chance,
        )
        flow.deal(state, defs.opening_hand)
        flow.begin_sowing(state)
        return state

    def _allows(self, state: State, move: Move) -> bool:
        if move.kind == "pest" and move.card in self.defs.pests:
            move = move._replace(card="")
        return super()._allows(state, move)

    def _skip(self, state: State, move: Move) -> Move | None:
        if _LEADS_TO.get(state.phase) == move.kind and not state.dealing:
            return Move("pass", state.waiting[0])
        return None
