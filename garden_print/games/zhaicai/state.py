"""Everything about a game of Zhaicai, split into what all can see and the rest."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY, Event, make_event
from garden_print.engine.memo import remembered
from garden_print.engine.protocol import Move, copy_hands, turn_order
from garden_print.games.zhaicai.definitions import Definitions

EVERYONE = -1
"""All bits of `Plant.known`."""


class Plant(NamedTuple):
    seed: str = ""
    """Empty for a real tile that has not been turned up, and in the view of a seat that has not seen it."""
    leaves: int = 0
    yanked: bool = False
    known: int = 0
    """A bit for each seat that has seen the seed."""


plant_with = remembered(Plant)
Field = list[Plant | None]


class Rabbit(NamedTuple):
    owner: int
    plot: int
    before: int
    card: str


class Pending(NamedTuple):
    """A decision that interrupts the turn: plant, bite, hail, look, fight or verdict."""

    kind: str
    seat: int
    plot: int = NOBODY


class Raid(NamedTuple):
    """The raider is the seat whose turn it is."""

    owner: int
    plot: int
    attack: int
    defence: int


@dataclass(slots=True)
class Public:
    defs: Definitions = field(compare=False, repr=False)
    round: int
    """0 during set-up."""
    first: int
    turn: int
    step: str
    ending: str
    pending: list[Pending]
    """A stack: the last one is decided first."""
    raid: Raid | None
    used: list[str]
    """Which of harvest, raid, ladder and fairy this turn has had."""
    bitten: list[int]
    """The plots that do not grow this turn."""
    dug: list[list[int]]
    """For each plot, how many of its owner's turns must end before it can be sown."""
    won: list[list[str]]
    scarecrows: list[str | None]
    blown_up: list[bool]
    rabbits: list[Rabbit]
    sowing_over: bool
    idle: int
    """Whole turns since sowing ended or a plant last left a field."""
    bonus: int
    discards: list[str]

    def public(self) -> list[Any]:
        """A copy of each field above, in order."""
        return [
            self.defs,
            self.round,
            self.first,
            self.turn,
            self.step,
            self.ending,
            self.pending[:],
            self.raid,
            self.used[:],
            self.bitten[:],
            [plots[:] for plots in self.dug],
            [plants[:] for plants in self.won],
            self.scarecrows[:],
            self.blown_up[:],
            self.rabbits[:],
            self.sowing_over,
            self.idle,
            self.bonus,
            self.discards[:],
        ]

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.won)

    def order(self, first: int) -> tuple[int, ...]:
        return turn_order(first, len(self.won))

    def neighbours(self, one: int, other: int) -> bool:
        return self.after(one) == other or self.after(other) == one


@dataclass(slots=True)
class State(Public):
    fields: list[Field]
    hands: list[list[str] | None]
    drawn: list[list[str]]
    """The seeds that each seat is choosing from."""
    deck: list[str]
    seeds: list[str]
    """With real tiles, an empty id for each."""
    chance: Chance
    draft: Move | None = None
    news: list[Event] = field(default_factory=list, compare=False, repr=False)

    def copy(self) -> "State":
        seats = [[plots[:] for plots in self.fields], copy_hands(self.hands), [seeds[:] for seeds in self.drawn]]
        piles = [self.deck[:], self.seeds[:], self.chance.copy(), self.draft]
        return State(*self.public(), *seats, *piles)

    @property
    def dealing(self) -> bool:
        """Whether the engine holds the cards and seeds, as it must for any dealt seat."""
        return self.hands.count(None) < len(self.hands)

    def plant(self, seat: int, plot: int) -> Plant:
        """The plant on a plot that is known to have one."""
        plant = self.fields[seat][plot]
        assert plant is not None
        return plant

    def free_plots(self, seat: int) -> list[int]:
        return [plot for plot, plant in enumerate(self.fields[seat]) if plant is None and not self.dug[seat][plot]]

    def tell(self, kind: str, seat: int = NOBODY, secret: dict[str, Any] | None = None, **facts: Any) -> None:
        self.news.append(make_event((kind, seat, facts, secret)))


def planted(plots: Field) -> list[int]:
    return [plot for plot, plant in enumerate(plots) if plant]


def hand_limit(defs: Definitions, plots: Field) -> int:
    return min(defs.hand_base + len(plots) - plots.count(None), defs.hand_max)
