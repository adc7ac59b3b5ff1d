"""Slices become columns of text: as few as can be, evenly filled, with no heading stranded."""

import math
from collections.abc import Sequence

from garden_print.printing.drawing.marks import Box, Mark
from garden_print.printing.pages.typesetter import NEVER, Slice, stacked

_PER_PAGE = 1e6
_MOST_STRETCH = 1.7  # of the gaps between blocks


def paginate(slices: Sequence[Slice], height: float) -> list[Sequence[Slice]]:
    """A slice taller than a page gets a page of its own."""
    best = [0.0] + [math.inf] * len(slices)
    starts = [0] * (len(slices) + 1)
    for start, first in enumerate(slices):
        opening = 0 if first.starts_page or not start else min(NEVER, first.cost + slices[start - 1].holds_next)
        used = -first.gap
        for end in range(start + 1, len(slices) + 1):
            strip = slices[end - 1]
            used += strip.gap + strip.height
            if end > start + 1 and (used > height + 0.01 or strip.starts_page):
                break
            cost = best[start] + opening + _PER_PAGE + (height - used) ** 2 * (0.3 if end == len(slices) else 1)
            if cost < best[end]:
                best[end], starts[end] = cost, start
    pages, end = [], len(slices)
    while end:
        pages.append(slices[starts[end] : end])
        end = starts[end]
    return pages[::-1]


def fill(column: Sequence[Slice], box: Box) -> tuple[list[Mark], list[float]]:
    """A column's marks and the top of each slice, with the gaps opened up towards the foot of the box."""
    gaps = sum(strip.gap for strip in column[1:])
    spare = box.height - sum(strip.height for strip in column)
    return stacked(column, box.x, box.y, min(_MOST_STRETCH, spare / gaps) if gaps else 1)
