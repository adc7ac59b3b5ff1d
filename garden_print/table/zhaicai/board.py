"""The fields, laid out as they lie on the table."""

from collections import Counter
from typing import Any

from rich.text import Text

from garden_print.engine.events import NOBODY
from garden_print.games.zhaicai.scoring import score
from garden_print.games.zhaicai.state import Plant
from garden_print.games.zhaicai.view import View
from garden_print.language.messages import say
from garden_print.table.display import Display
from garden_print.table.scoreboard import scoreboard
from garden_print.table.screen import FULL, WIDTH, cell, chip, side_by_side, spread
from garden_print.table.zhaicai.news import ZhaicaiNews

_FACE_DOWN, _YANKED, _MINE = "#23765a", "#8a5a12", "#b92d1b"
_NARROWEST_PLOT = 12


class ZhaicaiDisplay(Display):
    narrator_type = ZhaicaiNews

    def status(self, seen: View) -> str:
        if not seen.round:
            return say("prompt.set_up")
        key = "status_late" if seen.sowing_over else "status"
        return say(f"table_zhaicai.{key}", n=seen.round, seeds=seen.seeds_left)

    def board(self, seen: View) -> list[Text]:
        players, columns = len(seen.fields), self.defs.columns
        across = max(1, min(2 if players in (2, 4) else 3, (WIDTH + 2) // (columns * (_NARROWEST_PLOT + 1) + 1)))
        plot_width = min(17, ((WIDTH + 2) // across - 1) // columns - 1)
        width = columns * (plot_width + 1) - 1
        blocks = []
        for seat, field in enumerate(seen.fields):
            plots = [[self._plot(seen, seat, plot, plot_width)] for plot in range(len(field))]
            notes = Text(say("prompt.listed", items=self._notes(seen, seat)), "yellow")
            blocks.append([self._head(seen, seat, width), *side_by_side(plots, columns, plot_width, gap=1), notes])
        return side_by_side(blocks, across, width, gap=2 if across > 2 else 5)

    def _head(self, seen: View, seat: int, width: int) -> Text:
        acting = seat == seen.turn and seen.round > 0
        name = Text("> " * acting + self.names.players[seat], self.names.seat_style(seat) + " reverse" * acting)
        won, points = seen.won[seat], score(self.defs, Counter(seen.won[seat])).total
        return spread(
            name, say("table_zhaicai.won", n=len(won), goal=self.defs.goal(len(seen.won)), points=points), width
        )

    def _plot(self, seen: View, seat: int, plot: int, width: int) -> Text:
        plant, number = seen.fields[seat][plot], f"{plot + 1}["
        room = width - len(number) - 1
        if seen.dug[seat][plot]:
            inside = cell(say("table_zhaicai.dug"), room, "yellow")
        elif plant is None:
            inside = cell(f"(+{self.defs.fertility[plot]})".rjust(room), room, "dim")
        else:
            seed = plant.seed if seen.seat != NOBODY or self._is_full_mine(plant) else ""
            face = self.names.label(seed) if seed else FULL * min(plant.leaves, room)
            color = _YANKED if plant.yanked else _MINE if self.defs.is_mine(seed) else _FACE_DOWN
            inside = cell(f"{plant.leaves}{'!' if plant.yanked else ' '}{face}", room, chip(color))
        return Text.assemble((number, "dim"), inside, ("]", "dim"))

    def _is_full_mine(self, plant: Plant) -> bool:
        """Its leaves give it away. Any other tile that a raid turned up lies face down again, here too."""
        return bool(self.defs.is_mine(plant.seed) and plant.leaves >= self.defs.mine_leaves)

    def _notes(self, seen: View, seat: int) -> list[str]:
        rabbits = [rabbit.plot + 1 for rabbit in seen.rabbits if rabbit.before == seat]
        notes = {"rabbit": rabbits, "blown_up": seen.blown_up[seat], "scarecrow": seen.scarecrows[seat] is not None}
        return [say(f"table_zhaicai.note.{note}", plots=rabbits) for note, applies in notes.items() if applies]

    def standings(self, seen: View) -> list[Text]:
        return scoreboard(self.names, [score(self.defs, Counter(won)) for won in seen.won])

    def seat_data(self, seen: View, seat: int) -> dict[str, Any]:
        plots = [plant and {"leaves": plant.leaves} for plant in seen.fields[seat]]
        return {"plots": plots, "won": dict(Counter(seen.won[seat]))}
