"""Counts of what happened in many games, and the averages that follow from them.

Only counts are kept, so memory does not grow with the games and the order in which they finish changes nothing.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

Z = 1.96
"""Intervals are 95%."""

Key = tuple[str, str]
"""What is measured, and of which seat or card; the latter is empty for the game as a whole."""
Observation = tuple[Key, float]


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float
    samples: int

    @property
    def margin(self) -> float:
        return max(self.high - self.mean, self.mean - self.low)

    def excludes(self, value: float) -> bool:
        return self.samples > 1 and not self.low <= value <= self.high


class Tally:
    def __init__(self) -> None:
        self.counts: defaultdict[Key, Counter[float]] = defaultdict(Counter)

    def add(self, observations: Iterable[Observation]) -> None:
        for key, value in observations:
            self.counts[key][value] += 1

    def merge(self, other: "Tally") -> None:
        for key, counts in other.counts.items():
            self.counts[key].update(counts)

    def spread(self, key: Key) -> list[tuple[float, int]]:
        """Each value and how often it came, from the least."""
        return sorted(self.counts.get(key, {}).items())

    def samples(self, key: Key) -> int:
        return sum(times for _, times in self.spread(key))

    def total(self, key: Key) -> float:
        return math.fsum(value * times for value, times in self.spread(key))

    def mean(self, key: Key) -> Estimate | None:
        """With the normal interval. None if nothing was observed."""
        if not (samples := self.samples(key)):
            return None
        mean = self.total(key) / samples
        squares = math.fsum((value - mean) ** 2 * times for value, times in self.spread(key))
        margin = Z * math.sqrt(squares / max(1, samples - 1) / samples)
        return Estimate(mean, mean - margin, mean + margin, samples)

    def share(self, key: Key) -> Estimate | None:
        """The mean of values from 0 to 1, with Wilson's interval, which holds for few games and rare events too."""
        if not (samples := self.samples(key)):
            return None
        share, weight = self.total(key) / samples, Z * Z / samples
        centre = (share + weight / 2) / (1 + weight)
        margin = math.sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
        return Estimate(share, max(0, min(share, centre - margin)), min(1, max(share, centre + margin)), samples)

    def percentile(self, key: Key, percent: int) -> float:
        left = self.samples(key) * percent
        return next(value for value, times in self.spread(key) if (left := left - 100 * times) <= 0)


def difference(one: Estimate, other: Estimate) -> Estimate:
    """The first less the second, for samples that cannot be paired (Newcombe's interval)."""
    gap = one.mean - other.mean
    below = math.hypot(one.mean - one.low, other.high - other.mean)
    above = math.hypot(one.high - one.mean, other.mean - other.low)
    return Estimate(gap, gap - below, gap + above, min(one.samples, other.samples))
