"""A game in progress, at the companion or in a simulation, with what has happened in it."""

from typing import Any

from garden_print.engine.events import NOBODY, Event
from garden_print.engine.protocol import Move, Rules


class Table:
    def __init__(self, rules: Rules[Any, Any, Any], state: Any) -> None:
        self.rules = rules
        self.state = state
        self.events: list[Event] = []

    def move(self, move: Move) -> None:
        """Checked by the game's own rules."""
        self.state, events = self.rules.apply(self.state, move)
        self.events += events

    def tell(self, kind: str, seat: int = NOBODY, **facts: Any) -> None:
        """An event that the rules know nothing of."""
        self.events.append(Event(kind, seat, facts))
