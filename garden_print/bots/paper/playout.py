"""One game of a bot, with a dealt hand, against paper opponents."""

from typing import Any

from garden_print.bots import decide
from garden_print.bots.paper.opponent import Opponent
from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY, Event
from garden_print.engine.protocol import Move
from garden_print.games import AnyRules


class Match:
    """A table at which the engine holds every pile."""

    def __init__(self, rules: AnyRules, state: Any) -> None:
        self.rules = rules
        self.state = state
        self.events: list[Event] = []

    def move(self, move: Move) -> None:
        self.state, events = self.rules.apply(self.state, move)
        self.events += events

    def tell(self, kind: str, seat: int = NOBODY, **facts: Any) -> None:
        self.events.append(Event(kind, seat, facts))

    def run(self, opponent: Opponent[Any, Any], deck: Any) -> None:
        """The paper seats play until the bot must decide."""
        while True:
            if tile := opponent.to_turn_up(self.state, deck):
                self.move(Move("show", tile[0], spot=tile[1]))
            elif not opponent.step(self, deck):
                return


def play_against(opponent: Opponent[Any, Any], level: str, seed: int, number: int) -> Match:
    """The bot has seat 0 and starts, as the page has the player do."""
    rules, chance = opponent.rules, Chance(Chance(seed).below(1 << 64) + number).split()
    state, _ = rules.start([True] + [False] * len(opponent.seats), chance.below(1 << 64), first=0)
    match, deck = Match(rules, state), opponent.begin(state, chance.split())
    match.run(opponent, deck)
    while not match.state.ending:
        match.events += rules.play(match.state, decide(level, rules, match.state, chance))
        match.run(opponent, deck)
    return match
