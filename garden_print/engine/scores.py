"""Scores, line by line."""

from collections.abc import Sequence
from typing import NamedTuple


class Line(NamedTuple):
    kind: str
    card: str
    times: int
    """How many vegetables, sets or plants earn the points."""
    points: int


class Score(NamedTuple):
    lines: tuple[Line, ...]
    harvest: int
    """The vegetables or plants won, which settle a tie."""

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)


def winners(scores: Sequence[Score]) -> list[int]:
    """Most points, then the larger harvest; a tie beyond that is shared."""
    ranks = [(score.total, score.harvest) for score in scores]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
