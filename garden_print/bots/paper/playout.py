"""One game of a bot, with a dealt hand, against paper opponents."""

from typing import Any

from garden_print.bots import decide
from garden_print.bots.paper.opponent import Opponent
from garden_print.bots.playout import deal
from garden_print.engine.protocol import Move
from garden_print.engine.table import Table


class Match(Table):
    """A table at which the engine holds every pile."""

    def run(self, opponent: Opponent[Any, Any], deck: Any) -> None:
        """The paper seats play until the bot must decide."""
        while True:
            if tile := opponent.to_turn_up(self.state, deck):
                self.move(Move("show", tile[0], spot=tile[1]))
            elif not opponent.step(self, deck):
                return


def play_against(opponent: Opponent[Any, Any], level: str, seed: int, number: int) -> Match:
    """The bot has seat 0 and starts, as the page has the player do."""
    rules = opponent.rules
    state, chance = deal(rules, 1, seed, number, handless=len(opponent.seats))
    match, deck = Match(rules, state), opponent.begin(state, chance.split())
    match.run(opponent, deck)
    while not match.state.ending:
        match.events += rules.play(match.state, decide(level, rules, match.state, chance))
        match.run(opponent, deck)
    return match
