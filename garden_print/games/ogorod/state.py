"""Everything about a game of Ogorod, split into what all can see and the rest."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY, Event, make_event
from garden_print.engine.protocol import Move, copy_hands, turn_order
from garden_print.games.ogorod.definitions import Definitions


class Bed(NamedTuple):
    vegetable: str = ""
    position: int = 0
    """From 1; the step, under a greenhouse."""
    greenhouse: bool = False


class Tasks(NamedTuple):
    """Card ids, empty while unknown."""

    favourite: str = ""
    dish: str = ""


@dataclass(slots=True)
class Public:
    defs: Definitions = field(compare=False, repr=False)
    round: int
    """0 during set-up."""
    phase: str
    ending: str
    first: int
    """Who trades first this round."""
    waiting: list[int]
    """The seats that have yet to finish this phase, in trading order."""
    plays: list[int]
    """How many cards each seat may still play in this sowing."""
    pest: str
    defended: list[int]
    beds: list[list[Bed]]
    cellars: list[list[str]]
    market: list[str]
    """Oldest card first."""
    discards: list[str]
    pest_discards: list[str]

    def public(self) -> list[Any]:
        """A copy of each field above, in order."""
        return [
            self.defs,
            self.round,
            self.phase,
            self.ending,
            self.first,
            self.waiting[:],
            self.plays[:],
            self.pest,
            self.defended[:],
            [garden[:] for garden in self.beds],
            [cellar[:] for cellar in self.cellars],
            self.market[:],
            self.discards[:],
            self.pest_discards[:],
        ]

    def order(self) -> tuple[int, ...]:
        return turn_order(self.first, len(self.beds))


@dataclass(slots=True)
class State(Public):
    hands: list[list[str] | None]
    tasks: list[Tasks]
    deck: list[str]
    pests: list[str]
    chance: Chance
    draft: Move | None = None
    news: list[Event] = field(default_factory=list, compare=False, repr=False)

    def copy(self) -> "State":
        hidden = [copy_hands(self.hands), self.tasks[:], self.deck[:], self.pests[:], self.chance.copy(), self.draft]
        return State(*self.public(), *hidden)

    @property
    def dealing(self) -> bool:
        """Whether the engine holds the seed cards, as it must for any dealt seat."""
        return self.hands.count(None) < len(self.hands)

    def tell(self, kind: str, seat: int = NOBODY, secret: dict[str, Any] | None = None, **facts: Any) -> None:
        self.news.append(make_event((kind, seat, facts, secret)))
