"""The gardens: a row of beds for each player."""

from collections import Counter
from typing import Any

from rich.text import Text

from garden_print.games.ogorod.pests import doomed, held
from garden_print.games.ogorod.state import Bed, Public
from garden_print.games.ogorod.view import View
from garden_print.language.messages import say
from garden_print.table.display import Display
from garden_print.table.ogorod.news import OgorodNews
from garden_print.table.screen import FULL, HOLLOW, WIDTH, cell, chip

_NAME, _CELLAR = 12, 11


def at_risk(seen: Public, seat: int) -> list[int]:
    """The beds that the face-up pest card is about to harm."""
    striking = seen.phase in ("defend", "grow") or (seen.phase == "lose" and seat in seen.waiting)
    if not striking or seat in seen.defended:
        return []
    pest, garden = seen.defs.pests[seen.pest], seen.beds[seat]
    return sorted({*doomed(seen.defs, pest, garden), *held(seen.defs, pest, garden)})


class OgorodDisplay(Display):
    narrator_type = OgorodNews

    def status(self, seen: View) -> str:
        if not seen.round:
            return say("prompt.set_up")
        return say("table_ogorod.status", n=seen.round, pest=self.names.label(seen.pest))

    def board(self, seen: View) -> list[Text]:
        width = (WIDTH - _NAME - 1 - _CELLAR) // self.defs.beds - 1
        numbers = [cell(say("table_ogorod.bed", n=bed + 1), width) for bed in range(self.defs.beds)]
        if width < 9:
            numbers = [cell(str(bed + 1), width) for bed in range(self.defs.beds)]
        lines = [Text(" ", "dim").join([cell("", _NAME), *numbers, Text(say("table_ogorod.cellar"))])]
        for seat, garden in enumerate(seen.beds):
            risky, cellar = at_risk(seen, seat), sorted(seen.cellars[seat])
            beds = [self._bed(bed, spot in risky, width) for spot, bed in enumerate(garden)]
            name = cell(self.names.players[seat], _NAME, self.names.seat_style(seat))
            count = Text(f"{len(cellar)}/{self.defs.cellar_goal}", "bold")
            stored = Text.assemble(*((FULL, self.names.color(vegetable)) for vegetable in cellar[:_CELLAR]))
            lines.append(Text(" ").join([name, *(top for top, _ in beds), count]))
            lines.append(
                Text(" ").join([cell(self._note(seen, seat), _NAME, "dim"), *(low for _, low in beds), stored])
            )
        return lines

    def _bed(self, bed: Bed, risky: bool, width: int) -> tuple[Text, Text]:
        track = FULL * bed.position + HOLLOW * (self.defs.top(bed.greenhouse) - bed.position)
        track = f"[{track}]" if bed.greenhouse else track
        if not bed.vegetable:
            return cell("-", width, "dim"), cell(track if bed.greenhouse else "", width, "cyan")
        low = Text.assemble((f"{bed.position} ", "bold"), (track, "cyan" if bed.greenhouse else "green"))
        low = Text.assemble(cell(low, min(low.cell_len + 1, width - 1)), ("!" * risky, "bold red"))
        return cell(self.names.label(bed.vegetable), width, chip(self.names.color(bed.vegetable))), cell(low, width)

    def _note(self, seen: View, seat: int) -> str:
        if seen.phase in ("defend", "grow") and seat in seen.defended:
            return say("table_ogorod.note.defended")
        if seen.phase == "sow" and seat in seen.waiting:
            return say("table_ogorod.note.plays", n=seen.plays[seat])
        return ""

    def standings(self, seen: View) -> list[Text]:
        lines = []
        for seat, cellar in enumerate(seen.cellars):
            points = say("score.points", n=len(cellar) * self.defs.vegetable_points)
            heap = say("prompt.listed", items=self.heap(cellar))
            lines.append(Text.assemble((self.names.players[seat], self.names.seat_style(seat)), f"  {points}  {heap}"))
        return [*lines, Text(say("table_ogorod.tasks_secret"), "dim")]

    def seat_data(self, seen: View, seat: int) -> dict[str, Any]:
        garden = seen.beds[seat]
        return {
            "beds": [
                {"vegetable": bed.vegetable, "position": bed.position} if bed.vegetable else None for bed in garden
            ],
            "greenhouses": [number for number, bed in enumerate(garden, 1) if bed.greenhouse],
            "cellar": dict(Counter(seen.cellars[seat])),
        }
