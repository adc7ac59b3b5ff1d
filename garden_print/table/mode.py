"""A way to play, such as a table of people or a solo game: all that the prompt loop needs to know of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from rich.text import Text

from garden_print.engine.events import NOBODY, Event
from garden_print.engine.table import Table
from garden_print.games import AnyRules
from garden_print.language.messages import entry, say
from garden_print.saves.format import Setup, Step
from garden_print.table.display import Display
from garden_print.table.names import Names
from garden_print.table.ogorod.board import OgorodDisplay
from garden_print.table.screen import Line
from garden_print.table.words import Words
from garden_print.table.zhaicai.board import ZhaicaiDisplay

_DISPLAYS: dict[str, type[Display]] = {"ogorod": OgorodDisplay, "zhaicai": ZhaicaiDisplay}


class Play(Table):
    """The step that a command is building. A refusal throws it away, so a command of several moves is all or none."""

    def __init__(self, rules: AnyRules, state: Any, extra: dict[str, Any]) -> None:
        super().__init__(rules, state.copy())
        self.extra = deepcopy(extra)
        """The mode's own JSON-able data. It is saved with the step, and undo rewinds it."""
        self.draft = False
        """Set for half a decision, which the next step replaces."""
        self.title = ""
        """What undo calls the step, where the typed line would say too little."""

    def fixed(self, state: Any, kind: str, seat: int, **facts: Any) -> None:
        """Take a corrected state, and tell what followed from the correction."""
        self.tell(kind, seat, **facts)
        self.state = state
        self.events += state.news

    def step(self, command: str) -> Step:
        return Step(self.title or command, self.events, self.rules.dump(self.state), self.extra, self.draft)


class Command(NamedTuple):
    """Its `words`, `form` and `does` (and `more`, for its own help) are under `<domain>.commands.<name>`."""

    name: str
    run: Callable[[Play, Words], Sequence[Line] | None]
    """Changes the play and returns None, or returns an answer. Tab also runs it, so it must touch nothing else."""
    domain: str

    def spellings(self, lang: str | None = None) -> list[str]:
        return str(entry(f"{self.domain}.commands.{self.name}.words", lang)).split()

    def text(self, part: str) -> str:
        key = f"{self.domain}.commands.{self.name}"
        return say(f"{key}.{part}") if part in entry(key) else ""

    @property
    def usage(self) -> str:
        return f"{self.spellings()[0]} {self.text('form')}".strip()


class Mode(ABC):
    viewer = NOBODY
    """Whose secrets the screen may show."""

    def __init__(self, setup: Setup, rules: AnyRules) -> None:
        self.setup = setup
        self.rules = rules
        self.defs = rules.defs
        self.names = Names(setup.glossary, setup.players)
        self.display = _DISPLAYS[rules.engine](self.names, rules.defs)

    def begin(self, seed: int) -> Play:
        """The game as it stands before anyone has moved. By default nobody is dealt a hand."""
        state, events = self.rules.start([False] * len(self.setup.players), seed, first=0)
        play = Play(self.rules, state, {})
        play.events += events
        return play

    @abstractmethod
    def commands(self) -> list[Command]:
        """Besides undo, redo, log, score, rule, help and quit, which every mode has."""

    @abstractmethod
    def coming(self, play: Play) -> list[Line]:
        """What comes next: the last lines before the prompt."""

    def enter(self, play: Play) -> str:
        """The line that a bare Enter stands for; empty if it only draws the screen again."""
        return ""

    def implied(self, play: Play, words: Words, commanded: bool) -> Command | None:
        """The command of a line that leaves it out, such as a bare number. `commanded`: it also begins like one."""
        return None

    def advance(self, play: Play) -> None:
        """Runs after `begin` and after each move: seats that are not human move here, within the same undo step."""
        return

    def shown(self, state: Any) -> Any:
        """The state to draw and to report."""
        return state

    def news(self, events: Sequence[Event]) -> list[Text]:
        """One step as the screen tells it. The log may say more."""
        return self.display.narrator.tell(events, self.viewer)

    def panel(self, play: Play) -> list[Line]:
        """Lines under the board, such as a hand."""
        return []
