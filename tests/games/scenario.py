"""Builds a position from a few words and plays moves on it. Seats, beds and plots count from 0."""

from functools import cache

import pytest

from garden_print.catalog.loading import load_game
from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY
from garden_print.engine.protocol import Move
from garden_print.errors import Refusal
from garden_print.games import rules_for
from garden_print.games.ogorod import flow
from garden_print.games.ogorod.state import Bed
from garden_print.games.zhaicai.state import Plant
from garden_print.language.messages import explain

shipped = cache(load_game)


@cache
def rules_of(game, **options):
    return rules_for(shipped(game), options)


class Scenario:
    def __init__(self, rules, dealt):
        self.rules = rules
        self.state, self.events = rules.start(dealt, seed=1, first=0)

    def do(self, kind, seat=NOBODY, **parts):
        self.state, events = self.rules.apply(self.state, Move(kind, seat, **parts))
        self.events += events
        return self

    def passes(self, times=1):
        for _ in range(times):
            self.do("pass", self.actor)
        return self

    def refusal(self, kind, seat=NOBODY, **parts):
        """The last word of the key of the refusal that this move must meet."""
        before = self.state.copy()
        with pytest.raises(Refusal) as caught:
            self.do(kind, seat, **parts)
        assert self.state == before and explain(caught.value)
        return caught.value.key.rpartition(".")[2]

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    @property
    def actor(self):
        return self.rules.actor(self.state)


class Gardens(Scenario):
    """Ogorod at round 1's sowing. A garden reads `carrot:2 - beet:1g -g`, where g is a greenhouse.

    With `hands` (None for a seat without one) the cards are dealt; otherwise it is a table.
    """

    def __init__(self, *gardens, hands=None, **options):
        gardens = [*gardens, "", ""][: max(2, len(gardens), len(hands or ()))]
        hands = hands or [None] * len(gardens)
        super().__init__(rules_of("ogorod", **options), [hand is not None for hand in hands])
        self.state.round, self.events = 1, []
        self.state.hands = [None if hand is None else hand.split() for hand in hands]
        for seat, garden in enumerate(gardens):
            for spot, word in enumerate(garden.split()):
                vegetable, _, position = word.partition(":")
                bed = Bed(vegetable, int(position.rstrip("g"))) if position else Bed()
                self.state.beds[seat][spot] = bed._replace(greenhouse=word.endswith("g"))
        flow.begin_sowing(self.state)

    def round(self, pest):
        return self.do("pest", card=pest).do("grow")

    def next_round(self, pest):
        """In a dealt game: everyone finishes sowing, and this card is turned up."""
        self.state.pests.append(pest)
        return self.passes(len(self.state.waiting))

    def garden(self, seat=0):
        beds = self.state.beds[seat]
        words = [(f"{bed.vegetable}:{bed.position}" if bed.vegetable else "-") + "g" * bed.greenhouse for bed in beds]
        return " ".join(words).rstrip(" -")


class Fields(Scenario):
    """Zhaicai in seat 0's first turn. A field reads `corn:3 - ?:2`, where ? is a real tile, face down."""

    def __init__(self, *fields, hands=None, step="act", **options):
        fields = [*fields, *[""] * 6][: max(2, len(fields), len(hands or ()))]
        hands = hands or [None] * len(fields)
        super().__init__(rules_of("zhaicai", **options), [hand is not None for hand in hands])
        state, self.events = self.state, []
        state.round, state.step, state.pending, state.drawn = 1, step, [], [[] for _ in fields]
        state.hands = [None if hand is None else hand.split() for hand in hands]
        for seat, field in enumerate(fields):
            for plot, word in enumerate(field.split()):
                seed, _, leaves = word.partition(":")
                state.fields[seat][plot] = Plant(seed.strip("?"), int(leaves), known=1 << seat) if leaves else None

    def end_turns(self, times=1):
        for _ in range(times):
            while Move("end", self.actor) not in (moves := self.rules.moves(self.state)):
                self.state, events = self.rules.apply(self.state, moves[-1])
                self.events += events
            self.do("end", self.actor)
        return self

    def field(self, seat=0):
        words = [f"{plant.seed or '?'}:{plant.leaves}" if plant else "-" for plant in self.state.fields[seat]]
        return " ".join(words).rstrip(" -")


def random_game(rules, dealt, seed):
    """Yields the state after each move of a random game, with the move and its events. The state is reused."""
    state, _ = rules.start(dealt, seed, first=0)
    chance = Chance(seed + 1000)
    while not state.ending:
        move = chance.choice(rules.moves(state))
        yield state, move, rules.play(state, move)
