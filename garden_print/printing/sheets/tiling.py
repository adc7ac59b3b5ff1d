"""A mat larger than the paper becomes tiles that overlap, with marks to join them by."""

import math
from collections.abc import Iterator
from dataclasses import replace

from garden_print.printing.drawing import outlines
from garden_print.printing.drawing.colors import BLACK, WHITE
from garden_print.printing.drawing.marks import MM, Box, Face, Group, Mark, Placed, Shape, move
from garden_print.printing.faces.lines import Style, label
from garden_print.printing.faces.pieces import Piece

OVERLAP = 10 * MM
_CAPTION = 5 * MM  # a strip under each tile, for its name


def tiles(piece: Piece, area: Box) -> Iterator[Piece]:
    """The fewest tiles of one size that cover a piece. They are named A1, B1, … by column and row."""
    whole = piece.front

    def counts(room: tuple[float, float]) -> tuple[int, int]:
        columns = math.ceil((whole.width - OVERLAP) / (room[0] - OVERLAP))
        return max(1, columns), max(1, math.ceil((whole.height - OVERLAP) / (room[1] - _CAPTION - OVERLAP)))

    columns, rows = min(counts((area.width, area.height)), counts((area.height, area.width)), key=math.prod)
    across, down = (whole.width - OVERLAP) / columns, (whole.height - OVERLAP) / rows
    window = Box(0, 0, across + OVERLAP, down + OVERLAP)
    joins = [
        mark
        for x in range(1, columns)
        for y in range(rows * 2)
        for mark in _join(x * across + OVERLAP / 2, (y + 0.5) * down / 2)
    ]
    joins += [
        mark
        for y in range(1, rows)
        for x in range(columns * 2)
        for mark in _join((x + 0.5) * across / 2, y * down + OVERLAP / 2)
    ]
    joined = Face(whole.width, whole.height, (Placed(whole), *joins))
    for row in range(rows):
        for column in range(columns):
            name = f"{chr(ord('A') + column % 26) * (column // 26 + 1)}{row + 1}"
            marks = (
                Group((Placed(joined, move(-column * across, -row * down)),), clip=outlines.rectangle(window)),
                Shape(outlines.rectangle(window), stroke=(150, 150, 150), line=0.3),
                *label(f"**{name}** · {columns} × {rows}", Style(size=8), 0, window.bottom + 3.6 * MM),
            )
            face = Face(window.width, window.height + _CAPTION, marks)
            yield replace(piece, id=f"{piece.id} {name}", front=face, back=None, cut="none")


def _join(x: float, y: float) -> Iterator[Mark]:
    """A crossed ring in the middle of an overlap; it prints on both tiles."""
    reach = 2.5 * MM
    cross = f"{outlines.segment(x - reach, y, x + reach, y)} {outlines.segment(x, y - reach, x, y + reach)}"
    yield Shape(outlines.ellipse(Box(x, y, 0, 0).grown(reach * 0.6)), WHITE, BLACK, 0.3)
    yield Shape(cross, stroke=BLACK, line=0.3)
