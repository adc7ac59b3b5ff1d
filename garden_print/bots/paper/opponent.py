"""What both paper opponents share: a deck of decision cards, and a page of rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from garden_print.engine.chance import Chance
from garden_print.engine.table import Table
from garden_print.games import AnyRules

LEVELS = ("easy", "normal", "hard")


@dataclass
class Deck:
    """One deck serves all the paper seats. It and the fields that a game adds are all that they remember."""

    pile: list[str]
    discards: list[str]
    before: list[str]
    """The card that lies face up before each seat; empty for none."""
    chance: Chance

    def turn(self) -> str:
        if not self.pile:
            self.pile, self.discards = self.chance.shuffled(self.discards), []
        return self.pile.pop()

    def turn_and_discard(self) -> str:
        card = self.turn()
        self.discards.append(card)
        return card

    def lay(self, seat: int) -> str:
        """A new card before this seat, in place of its old one."""
        self.clear(seat)
        self.before[seat] = self.turn()
        return self.before[seat]

    def clear(self, seat: int) -> None:
        if self.before[seat]:
            self.discards.append(self.before[seat])
            self.before[seat] = ""


P = TypeVar("P")
D = TypeVar("D", bound=Deck)


class Opponent(ABC, Generic[P, D]):
    """The page of rules, as code. It decides from the view that everyone shares, as the person who runs it does."""

    plan_type: type[P]
    deck_type: type[D]

    def __init__(self, rules: AnyRules, plan: P, seats: Sequence[int]) -> None:
        self.rules = rules
        self.plan = plan
        """Its cards and numbers at one level."""
        self.seats = seats

    @abstractmethod
    def begin(self, state: Any, chance: Chance) -> D: ...

    @abstractmethod
    def step(self, table: Table, deck: D) -> bool:
        """Do the next thing that the page says. False if it is for a person to act, or the game is over."""

    def to_turn_up(self, state: Any, deck: D) -> tuple[int, int] | None:
        """The seat and plot of a face-down tile that must be turned up before anything else happens."""
        return None
