"""Short numbered menus, folded out of every way to answer one decision."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text

from garden_print.engine.protocol import MENU, Move
from garden_print.language.messages import say
from garden_print.table.screen import WIDTH, cell

BACK = 0
_GAP = 3
_TRAIL = " > "


class Option(NamedTuple):
    """One step towards a move, such as its card or its target."""

    question: str
    """Asked by a menu that begins with this option."""
    label: str
    key: object = None
    """Tells apart two options that an edited game words alike."""
    spot: int = 0
    """The number of the bed or plot that it stands for."""
    quiet: bool = False
    """Not worth a mention when there is no other."""


Step = Option | tuple[Option, ...]
"""The options of a tuple are all taken, in any order."""


class Route(NamedTuple):
    """Whole moves that are played together, and the steps that choose them."""

    moves: tuple[Move, ...]
    steps: tuple[Step, ...]
    routine: bool = False
    """A bare Enter takes it."""

    def openings(self) -> tuple[Option, ...]:
        first = self.steps[0]
        return (first,) if isinstance(first, Option) else tuple(dict.fromkeys(first))

    def after(self, option: Option) -> "Route":
        first, *later = self.steps
        left = [] if isinstance(first, Option) else list(first)
        if left:
            left.remove(option)
        return self._replace(steps=(tuple(left), *later) if left else tuple(later))


class Entry(NamedTuple):
    label: str
    routes: list[Route]
    """With the steps that are still to take. A sole route is played at once."""
    spot: int = 0
    more: bool = False
    """It only holds the rest of a long menu."""

    @property
    def final(self) -> bool:
        return len(self.routes) == 1

    @property
    def routine(self) -> bool:
        return self.final and self.routes[0].routine


class Menu(NamedTuple):
    trail: tuple[str, ...]
    """What has been chosen so far."""
    question: str
    entries: list[Entry]
    rest: Sequence[Entry] = ()
    """Behind "More"."""

    def entry(self, number: int) -> Entry | None:
        """A bed's or a plot's own number always means that bed or plot."""
        if 1 <= number <= len(self.entries):
            return self.entries[number - 1]
        return next((entry for entry in self.entries if number and entry.spot == number), None)

    def open(self, entry: Entry) -> "Menu":
        if entry.more:
            return _page(self.trail, self.question, self.rest)
        return fold(entry.routes, (*self.trail, entry.label))

    def way_to(self, moves: tuple[Move, ...]) -> tuple[list[int], str] | None:
        """The numbers that choose these moves, and what they say together."""
        for number, entry in enumerate(self.entries, 1):
            if any(route.moves == moves for route in entry.routes):
                if entry.final:
                    return [number], self.title(entry)
                if found := self.open(entry).way_to(moves):
                    return [number, *found[0]], found[1]
        return None

    def title(self, entry: Entry) -> str:
        return _TRAIL.join([*self.trail, entry.label])

    def lines(self, *, back: bool) -> list[Text]:
        items = [
            Text.assemble((f"{number})", "bold cyan"), f" {entry.label}", (say("solo.enter") * entry.routine, "dim"))
            for number, entry in enumerate(self.entries, 1)
        ]
        if back:
            items.append(Text.assemble((f"{BACK})", "bold cyan"), " ", say("solo.back")))
        trail = [Text(_TRAIL.join(self.trail), "cyan")] if self.trail else []
        return [*trail, Text(self.question, "bold"), *grid(items)]


def fold(routes: Sequence[Route], trail: tuple[str, ...] = ()) -> Menu:
    """The first step at which the routes differ."""
    while len(groups := _groups(routes)) == 1 and len(routes) > 1:
        [(option, routes)] = groups.items()
        trail += () if option.quiet else (option.label,)
    return _page(trail, next(iter(groups)).question, [_entry(option, left) for option, left in groups.items()])


def grid(items: Sequence[Text]) -> list[Text]:
    """Row by row, in as many columns as fit."""
    for across in range(len(items), 0, -1):
        widths = [max(item.cell_len for item in items[column::across]) + _GAP for column in range(across)]
        if sum(widths) - _GAP <= WIDTH or across == 1:
            rows = [items[start : start + across] for start in range(0, len(items), across)]
            return [Text.assemble(*map(cell, row[:-1], widths), row[-1]) for row in rows]
    return []


def _groups(routes: Iterable[Route]) -> dict[Option, list[Route]]:
    groups: dict[Option, list[Route]] = {}
    for route in routes:
        for option in route.openings():
            groups.setdefault(option, []).append(route.after(option))
    return groups


def _entry(option: Option, routes: list[Route]) -> Entry:
    """With nothing more to ask, the label tells the whole move."""
    steps = routes[0].steps if len(routes) == 1 else ()
    rest = [one.label for step in steps for one in ((step,) if isinstance(step, Option) else step) if not one.quiet]
    return Entry(say("solo.whole", first=option.label, rest=rest) if rest else option.label, routes, option.spot)


def _page(trail: tuple[str, ...], question: str, entries: Sequence[Entry]) -> Menu:
    """At most `MENU` entries, and the routine one after them."""
    listed = [entry for entry in entries if not entry.routine]
    if len(listed) <= MENU:
        return Menu(trail, question, _by_spot(entries))
    rest = listed[MENU - 1 :]
    more = Entry(say("solo.more"), [route for entry in rest for route in entry.routes], more=True)
    return Menu(trail, question, [*listed[: MENU - 1], more, *(entry for entry in entries if entry.routine)], rest)


def _by_spot(entries: Sequence[Entry]) -> list[Entry]:
    """Bed 2 is entry 2 wherever there is one, so that typing a bed's number never picks another bed."""
    own = {entry.spot: entry for entry in entries if 1 <= entry.spot <= len(entries)}
    others = (entry for entry in entries if own.get(entry.spot) is not entry)
    return [own.get(number) or next(others) for number in range(1, len(entries) + 1)]
