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


def best(judge: Judge, moves: Sequence[Move]) -> list[Move]:
    """The best moves. A bot draws lots among them: always taking the first would skew the simulator's figures."""
    worths = [judge.rate(move).worth for move in moves]
    enough = max(worths) - 1e-9
    return [move for move, worth in zip(moves, worths, strict=True) if worth >= enough]


def without(cards: Sequence[str], gone: Sequence[str]) -> list[str]:
    left = list(cards)
    for card in gone:
        left.remove(card)
    return left
