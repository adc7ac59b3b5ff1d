"""Zhaicai behind the game protocol."""

from collections import Counter

from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY, Event
from garden_print.engine.piles import every_copy
from garden_print.engine.protocol import Move, Rules
from garden_print.engine.scores import Score
from garden_print.games.zhaicai import declarations, flow, moves, objections, scoring
from garden_print.games.zhaicai.definitions import Definitions
from garden_print.games.zhaicai.objections import STEP_OF, STEPS
from garden_print.games.zhaicai.state import State
from garden_print.games.zhaicai.tools import THREATS
from garden_print.games.zhaicai.view import View, sample, view


class Zhaicai(Rules[Definitions, State, View]):
    engine = "zhaicai"
    definitions_type = Definitions
    state_type = State

    actor = staticmethod(moves.actor)
    view = staticmethod(view)
    sample = staticmethod(sample)
    _openings = staticmethod(moves.openings)
    _endings = staticmethod(moves.endings)
    _perform = staticmethod(flow.perform)
    _objection = staticmethod(objections.objection)

    def scores(self, state: State) -> list[Score]:
        return [scoring.score(self.defs, Counter(won), seat == state.bonus) for seat, won in enumerate(state.won)]

    def settle(self, state: State) -> tuple[State, list[Event]]:
        """How things will stand if no seat without a hand plays a greenhouse."""
        state, events = state.copy(), []
        while unanswered := _unanswered(state):
            events += self.play(state, unanswered)
        return state, events

    def _set_up(self, hands: list[list[str] | None], chance: Chance, first: int | None) -> State:
        defs, dealing = self.defs, any(hand is not None for hand in hands)
        seeds = every_copy(defs.seed_copies)
        state = State(
            defs=defs,
            round=0,
            first=first or 0,
            turn=first or 0,
            step="set_up",
            ending="",
            pending=[],
            raid=None,
            used=[],
            bitten=[],
            dug=[[0] * len(defs.fertility) for _ in hands],
            won=[[] for _ in hands],
            scarecrows=[None] * len(hands),
            blown_up=[False] * len(hands),
            rabbits=[],
            sowing_over=False,
            idle=0,
            bonus=NOBODY,
            discards=[],
            fields=[[None] * len(defs.fertility) for _ in hands],
            hands=hands,
            drawn=[[] for _ in hands],
            deck=chance.shuffled(every_copy(defs.card_copies)) if dealing else [],
            seeds=chance.shuffled(seeds) if dealing else [""] * len(seeds),
            chance=chance,
        )
        for seat in state.order(state.first):
            flow.offer_seeds(state, seat, defs.opening_seeds, defs.opening_sown)
        flow.run(state)
        return state

    def _tidy(self, move: Move) -> Move:
        if move.kind == "fertiliser" and NOBODY < move.other < move.spot:
            move = move._replace(spot=move.other, other=move.spot)
        return super()._tidy(move)

    def _allows(self, state: State, move: Move) -> bool:
        if state.ending:
            return False
        if not declarations.unlisted(state, move):
            if move.seat == NOBODY or state.hands[move.seat] is not None:
                return super()._allows(state, move)
            if not super()._allows(state, declarations.as_listed(state, move)):
                return False
        declarations.check_seed(state, move)
        return True

    def _skip(self, state: State, move: Move) -> Move | None:
        if state.ending or move.kind not in (*STEP_OF, "mines"):
            return None
        if state.pending or move.kind == "mines":
            return _unanswered(state)
        ahead = STEPS.index(STEP_OF[move.kind]) > STEPS.index(state.step)
        return Move("pass", move.seat) if ahead and move.seat == state.turn and state.hands[move.seat] is None else None


def _unanswered(state: State) -> Move | None:
    top = state.pending[-1] if state.pending and not state.ending else None
    return Move("pass", top.seat) if top and top.kind in THREATS and state.hands[top.seat] is None else None
