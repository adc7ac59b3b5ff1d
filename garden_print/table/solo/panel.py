"""The player's own things, under the board."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rich.cells import cell_len
from rich.text import Text

from garden_print.language.messages import say
from garden_print.table.screen import WIDTH, Line, cell

_GAP = "  "


def counted(labels: Iterable[str]) -> list[str]:
    """Such as: Carrot ×2, Hoe."""
    return [label if n == 1 else say("score.lines.plant", card=label, n=n) for label, n in Counter(labels).items()]


def headed(rows: Mapping[str, Iterable[Line]]) -> list[Line]:
    """Each heading in a column of its own, then its items. A line breaks between items, never inside one."""
    margin, lines = max(map(cell_len, rows)) + 2, list[Line]()
    for heading, items in rows.items():
        line = cell(heading, margin, "bold")
        for item in map(Text.assemble, items):
            if line.cell_len > margin and line.cell_len + len(_GAP) + item.cell_len > WIDTH:
                lines.append(line)
                line = cell("", margin)
            line = Text.assemble(line, _GAP if line.cell_len > margin else "", item)
        lines.append(line)
    return lines
