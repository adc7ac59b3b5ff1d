"""One game among bots, from the deal to the end."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from garden_print.bots import decide
from garden_print.engine.chance import Chance
from garden_print.engine.events import Event
from garden_print.games import AnyRules

ROUND_DECISIONS = 2000
"""The engine cuts off a game of too many rounds; this cuts off a round that never ends."""


class Playout(NamedTuple):
    state: Any
    decisions: int
    events: list[Event]

    @property
    def finished(self) -> bool:
        return self.state.ending not in ("", "cut_off")


def deal(rules: AnyRules, players: int, seed: int, number: int, *, handless: int = 0) -> tuple[Any, Chance]:
    """The game with this number in a run, and its bots' dice. Seat 0 goes first, so that seats can be compared."""
    chance = Chance(Chance(seed).below(1 << 64) + number).split()
    state, _ = rules.start([True] * players + [False] * handless, chance.below(1 << 64), first=0)
    return state, chance


def play_out(rules: AnyRules, levels: Sequence[str], seed: int, number: int) -> Playout:
    """`levels` has a bot for each seat."""
    state, chance = deal(rules, len(levels), seed, number)
    events: list[Event] = []
    decisions = round_began = 0
    while not state.ending and decisions - round_began < ROUND_DECISIONS:
        before = state.round
        events += rules.play(state, decide(levels[rules.actor(state)], rules, state, chance))
        decisions += 1
        if state.round != before:
            round_began = decisions
    return Playout(state, decisions, events)
