"""Lines of text on a terminal or in a pipe, measured in cells so that Chinese stays aligned."""

import os
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from garden_print.language.breaks import chinese_breaks
from garden_print.language.messages import printable

WIDTH = 79
"""The last column of 80 stays free: some consoles wrap as soon as it is written."""
FULL, HOLLOW = "▪", "▫"
"""These are one cell wide in East Asian terminals too, unlike most circles and all box lines."""

Line = Text | str


def cell(text: Line, width: int, style: str = "") -> Text:
    """Exactly so wide: cut, or filled with spaces."""
    fitted = Text(text, style) if isinstance(text, str) else Text.assemble(text, style=style)
    fitted.truncate(max(width, 1), overflow="crop", pad=True)
    return fitted


def spread(left: Line, right: Line, width: int) -> Text:
    """One text at each end. The left one gives way."""
    end = Text.assemble(" ", right)
    return Text.assemble(cell(left, width - end.cell_len), end)


def side_by_side(blocks: Sequence[Sequence[Text]], across: int, width: int, gap: int = 2) -> list[Text]:
    lines: list[Text] = []
    for start in range(0, len(blocks), across):
        rows = zip_longest(*blocks[start : start + across], fillvalue=Text())
        lines += [Text(" " * gap).join(cell(part, width) for part in row) for row in rows]
    return lines


def chip(color: str) -> str:
    """White on a card's own colour reads on both dark and light terminals."""
    return f"bright_white on {color}"


class Screen:
    def __init__(self) -> None:
        # Rich's own reading of NO_COLOR would keep bold and dim.
        self.console = Console(color_system=None if os.environ.get("NO_COLOR") else "auto")

    def wrapped(self, lines: Iterable[Line]) -> list[Text]:
        found: list[Text] = []
        width = max(self.console.width - 1, WIDTH)
        for line in lines:
            text = Text.assemble(line)
            if text.plain.isprintable() and text.cell_len <= width:  # most lines, and wrapping is slow
                found.append(text)
            else:
                text.plain = printable(text.plain)
                for part in text.divide(chinese_breaks(text.plain, width)):
                    found += part.wrap(self.console, width)
        return found

    def write(self, lines: Iterable[Line]) -> None:
        wrapped = self.wrapped(lines)
        for line in wrapped:
            line.rstrip()
        self.console.print(Text("\n").join(wrapped), soft_wrap=True)
