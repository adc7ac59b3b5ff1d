"""Short numbered menus, folded out of every way to answer one decision."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text

from garden_print.engine.protocol import MENU, Move
from garden_print.language.messages import say
from garden_print.table.lists import grid
from garden_print.table.names import Names
from garden_print.table.words import Choices

BACK = 0
_TRAIL = " > "
_FIGURES = re.compile(r"\s*[(（][^)）]*\d.*")
"""Not part of a name: in `radish 3` the number is a plot, though the label says "(3 leaves"."""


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
    key: object = None
    more: bool = False
    """It only holds the rest of a long menu."""

    @property
    def final(self) -> bool:
        return len(self.routes) == 1

    @property
    def routine(self) -> bool:
        return self.final and self.routes[0].routine

    def ends_on(self, spot: int) -> bool:
        """Whether the only bed or plot left to choose is this one."""
        return any(isinstance(step, Option) and 0 < step.spot == spot for step in self.routes[0].steps)


class Menu(NamedTuple):
    trail: tuple[str, ...]
    """What has been chosen so far."""
    question: str
    entries: dict[int, Entry]
    rest: Sequence[Entry] = ()
    """Behind "More"."""

    def entry(self, number: int) -> Entry | None:
        """A bed's or a plot's own number always means that bed or plot."""
        placed = (entry for entry in self.entries.values() if number and entry.spot == number)
        return self.entries.get(number) or next(placed, None)

    def choices(self, names: Names) -> Choices[int]:
        """The entries that may be typed by name. The routine one may not, or `sow` would mean "Finish sowing"."""
        choices = Choices[int]("card")
        for number, entry in self.entries.items():
            if not (entry.spot or entry.routine):
                # A label may have its card in another case: «Отдать капусту».
                card = [names.label(str(entry.key))] if entry.key in names.glossary.cards else []
                choices.add(number, _FIGURES.sub("", entry.label), *card)
        return choices

    def open(self, entry: Entry) -> "Menu":
        if entry.more:
            return _page(self.trail, self.question, self.rest)
        return fold(entry.routes, (*self.trail, entry.label))

    def way_to(self, moves: tuple[Move, ...]) -> tuple[list[int], str] | None:
        """The numbers that choose these moves, and what they say together."""
        for place, entry in self.entries.items():
            if any(route.moves == moves for route in entry.routes):
                number = entry.spot or place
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
            for number, entry in self.entries.items()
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
    label = say("solo.whole", first=option.label, rest=rest) if rest else option.label
    return Entry(label, routes, option.spot, option.key)


def _page(trail: tuple[str, ...], question: str, entries: Sequence[Entry]) -> Menu:
    """At most `MENU` entries, and the routine one after them. Every menu has an entry 1."""
    if all(entry.spot for entry in entries):
        return Menu(trail, question, {1: entries[0]} | {entry.spot: entry for entry in entries[1:]})
    listed, rest = [entry for entry in entries if not entry.routine], list[Entry]()
    if len(listed) > MENU:
        rest = listed[MENU - 1 :]
        more = Entry(say("solo.more"), [route for entry in rest for route in entry.routes], more=True)
        entries = [*listed[: MENU - 1], more, *(entry for entry in entries if entry.routine)]
    return Menu(trail, question, dict(enumerate(entries, 1)), rest)
