"""What a bot thinks of a move."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from garden_print.engine.protocol import Move


class Rating(NamedTuple):
    worth: float
    """Roughly in points, against doing nothing."""
    reason: str
    """A key in the game's part of the `advice` language file."""
    values: Mapping[str, int] = {}


class Judge(Protocol):
    """Rates the moves of one decision, from one seat's view."""

    def rate(self, move: Move) -> Rating: ...


def best(judge: Judge, moves: Sequence[Move]) -> Move:
    return max(moves, key=lambda move: judge.rate(move).worth)


def without(cards: Sequence[str], gone: Sequence[str]) -> list[str]:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return left
