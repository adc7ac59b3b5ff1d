"""The gardens for a solo game: the player's in full, and a row for each bot, to leave room for the menu."""

from collections.abc import Sequence

from rich.text import Text

from garden_print.games.ogorod.state import Bed
from garden_print.games.ogorod.view import View
from garden_print.language.messages import say
from garden_print.table.ogorod.board import OgorodDisplay, at_risk
from garden_print.table.screen import FULL, HOLLOW, WIDTH, Line, cell, chip
from garden_print.table.solo.cast import YOU

_NAME, _CELLAR = 6, 7
_WIDEST_BED = 16


class OgorodBoard(OgorodDisplay):
    def board(self, seen: View) -> list[Text]:
        width = min((WIDTH - _NAME - _CELLAR) // self.defs.beds - 1, _WIDEST_BED)
        heads = [say("table_ogorod.bed", n=n) if width > 8 else str(n) for n in range(1, self.defs.beds + 1)]
        rows = [self._row("", heads, say("table_ogorod.cellar"), width, "dim")]
        for seat in (*range(YOU + 1, len(seen.beds)), YOU):
            risky = at_risk(seen, seat)
            crops = [self._crop(bed, spot in risky, width) for spot, bed in enumerate(seen.beds[seat])]
            name = Text(self.names.players[seat], self.names.seat_style(seat))
            rows.append(self._row(name, crops, f"{len(seen.cellars[seat])}/{self.defs.cellar_goal}", width))
        return [*rows, self._row("", [self._track(bed) for bed in seen.beds[YOU]], "", width)]

    def _row(self, name: Line, beds: Sequence[Line], cellar: str, width: int, style: str = "") -> Text:
        return Text(" ", style).join([cell(name, _NAME), *(cell(bed, width) for bed in beds), Text(cellar)])

    def _crop(self, bed: Bed, risky: bool, width: int) -> Text:
        """The position comes first, so that a long name gives way. Brackets are a greenhouse."""
        if not bed.vegetable:
            return Text("[-]", "cyan") if bed.greenhouse else Text("-", "dim")
        position = f"[{bed.position}]" if bed.greenhouse else str(bed.position)
        gap = "!" if risky else "" if bed.greenhouse else " "
        return cell(position + gap + self.names.label(bed.vegetable), width, chip(self.names.color(bed.vegetable)))

    def _track(self, bed: Bed) -> Text:
        track = FULL * bed.position + HOLLOW * (self.defs.top(bed.greenhouse) - bed.position)
        return Text(f"[{track}]", "cyan") if bed.greenhouse else Text(track if bed.vegetable else "", "green")
