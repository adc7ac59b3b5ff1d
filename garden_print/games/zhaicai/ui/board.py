"""The fields as text, laid out as the players sit."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from garden_print.companion.names import Names
from garden_print.engine.seats import NOBODY
from garden_print.games.zhaicai.rules.scoring import score
from garden_print.games.zhaicai.rules.view import View
from garden_print.language.messages import say
from garden_print.terminal.screen import FULL, WIDTH, cell, chip, seat_style, side_by_side, spread

_FACE_DOWN, _YANKED, _MINE = "#23765a", "#8a5a12", "#b92d1b"
_NARROWEST_PLOT = 12


def status(seen: View) -> str:
    if not seen.round:
        return say("prompt.set_up")
    return say(
        "zhaicai_table.status_late" if seen.sowing_over else "zhaicai_table.status", n=seen.round, seeds=seen.seeds_left
    )


def seating(seats: Sequence[int], across: int) -> list[int | None]:
    """Row by row. Two rows are the two sides of a table, and turns go round it counter-clockwise from the top left."""
    if not across < len(seats) <= 2 * across:
        return [*seats]
    near, far = seats[1 : across + 1], seats[:across:-1]
    return [seats[0], *[None] * (across - 1 - len(far)), *far, *near]


def fields(names: Names, seen: View, *, face_up: bool = False) -> list[Text]:
    """With `face_up`, a plant that has been turned up stays so."""
    seats, columns = seen.order(0), seen.defs.columns
    across = max(1, min(2 if len(seats) in (2, 4) else 3, (WIDTH + 2) // (columns * (_NARROWEST_PLOT + 1) + 1)))
    plot_width = min(17, ((WIDTH + 2) // across - 1) // columns - 1)
    width, blocks = columns * (plot_width + 1) - 1, list[list[Text]]()
    for seat in seating(seats, across):
        if seat is None:
            blocks.append([])
            continue
        plots = [[_plot(names, seen, seat, plot, plot_width, face_up)] for plot in range(len(seen.fields[seat]))]
        notes = Text(say("companion.list", items=_notes(seen, seat)), "yellow")
        blocks.append([_head(names, seen, seat, width), *side_by_side(plots, columns, plot_width, gap=1), notes])
    return side_by_side(blocks, across, width, gap=2 if across > 2 else 5)


def _head(names: Names, seen: View, seat: int, width: int) -> Text:
    acting, won = seat == seen.turn and seen.round > 0, seen.won[seat]
    name = Text("> " * acting + names.players[seat], seat_style(seat) + " reverse" * acting)
    points = score(seen.defs, Counter(won)).total
    return spread(name, say("zhaicai_table.won", n=len(won), goal=seen.defs.goal(len(seen.won)), points=points), width)


def _plot(names: Names, seen: View, seat: int, plot: int, width: int, face_up: bool) -> Text:
    defs, plant, number = seen.defs, seen.fields[seat][plot], f"{plot + 1}["
    room = width - len(number) - 1
    if seen.dug[seat][plot]:
        inside = cell(say("zhaicai_table.dug"), room, "yellow")
    elif plant is None:
        inside = cell(f"(+{defs.fertility[plot]})".rjust(room), room, "dim")
    else:
        # A full mine's leaves give it away. Any other tile that a raid turned up lies face down again, here too.
        full_mine = defs.is_mine(plant.seed) and plant.leaves >= defs.mine_leaves
        seed = plant.seed if face_up or full_mine or seen.seat != NOBODY else ""
        face = names.label(seed) if seed else FULL * plant.leaves or say("zhaicai_table.leafless")
        color = _YANKED if plant.yanked else _MINE if defs.is_mine(seed) else _FACE_DOWN
        text, fertility = (
            f"{plant.leaves}{'!' if plant.yanked else ' '}{face}",
            f" +{defs.fertility[plot]}" * (not seed),
        )
        left = room - len(fertility)
        inside = Text.assemble(cell(text if seed else text[:left], left, chip(color)), (fertility, chip(color)))
    return Text.assemble((number, "dim"), inside, ("]", "dim"))


def _notes(seen: View, seat: int) -> list[str]:
    rabbits = [rabbit.plot + 1 for rabbit in seen.rabbits if rabbit.before == seat]
    marks = {"rabbit": rabbits, "blown_up": seen.blown_up[seat], "scarecrow": seen.scarecrows[seat] is not None}
    notes = [say(f"zhaicai_table.note.{note}", plots=rabbits) for note, applies in marks.items() if applies]
    if seen.hand_sizes[seat] is None or seat == seen.seat or not seen.round or notes[1:]:  # all share one short line
        return notes
    return [say("zhaicai_solo.holds", n=seen.hand_sizes[seat]), *notes]
