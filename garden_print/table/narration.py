"""Events as sentences. A game's narrator chooses the message; its facts are put into words here."""

from collections.abc import Hashable, Iterable
from typing import Any, ClassVar

from rich.text import Text

from garden_print.engine.events import NOBODY, Event
from garden_print.language.messages import say
from garden_print.table.lists import counted
from garden_print.table.names import Names

_SPOTS = ("bed", "plot", "other")
_SEATS = ("owner", "target", "to")
_CARDS = ("card", "vegetable", "pest", "seed", "took")
_PILES = ("cards", "seeds", "gave")


class Narrator:
    """An event of a kind that a narrator does not single out is told by the message `news.<kind>`."""

    domain: ClassVar[str]
    styles: ClassVar[dict[str, str]]
    """By message."""

    def __init__(self, names: Names, defs: Any) -> None:
        self.names = names
        self.defs = defs

    def tell(self, events: Iterable[Event], viewer: int = NOBODY) -> list[Text]:
        """What happened, as far as this viewer may know."""
        groups: dict[Hashable, list[Event]] = {}
        chapter = 0
        for number, event in enumerate(event.seen_by(viewer) for event in events):
            chapter += event.kind in ("round", "turn")
            key = self.group(event)
            groups.setdefault(number if key is None else (chapter, event.kind, key), []).append(event)
        told = (self.sentence(group) for group in groups.values())
        return [sentence for sentence in told if sentence]

    def group(self, event: Event) -> Hashable:
        """Events of one kind, in one round or turn, share a sentence if they share this. None stands alone."""
        return None

    def sentence(self, events: list[Event]) -> Text | None:
        return self.say(events[0].kind, events[0])

    def say(self, message: str, event: Event, **more: object) -> Text:
        text = say(f"{self.domain}.news.{message}", **self.values(event) | more)
        return Text(text, self.styles.get(message, ""))

    def each(self, message: str, events: Iterable[Event]) -> list[str]:
        return [self.say(message, event).plain for event in events]

    def values(self, event: Event) -> dict[str, Any]:
        players = self.names.players
        values: dict[str, Any] = {**event.facts, "who": "" if event.seat == NOBODY else players[event.seat]}
        for name, fact in event.facts.items():
            if name in _SPOTS:
                values[name] = fact + 1
            elif name in _SEATS:
                values[name] = players[fact]
            elif name == "seats":
                values[name] = [players[seat] for seat in fact]
            elif name in _CARDS and fact:
                values[name] = self.names.card(fact)
            elif name in _PILES:
                values[name] = counted(map(self.names.label, fact))
        return values
