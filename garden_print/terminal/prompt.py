"""What a game shows at the prompt, and the commands that it takes there."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, NamedTuple

from rich.text import Text

from garden_print.companion.companion import Companion, Spectator
from garden_print.companion.mode import Play, X
from garden_print.companion.sheet import Sheet
from garden_print.engine.actions import Action
from garden_print.engine.rules import M, S, V
from garden_print.language.messages import say
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import AnySlot, Form, Said
from garden_print.terminal.reading.slots import Slot
from garden_print.terminal.scoreboard import scoreboard
from garden_print.terminal.screen import Printable


class Answer(NamedTuple):
    """Lines to show, from a command that changes nothing."""

    lines: Sequence[Printable]


class Reply(NamedTuple):
    kind: Literal["moved", "news", "answer", "log", "quit"]
    """The first two go under a fresh board; the lines of a `log` give way from the top."""
    lines: Sequence[Printable] = ()


class Prompt(ABC, Generic[S, M, V, X]):
    """All that is drawn comes from a view, so it cannot leak a secret."""

    domain: ClassVar[str] = "prompt"
    """The language file with its commands' help."""
    vocabulary: ClassVar[str] = vocabulary.SHARED
    """The one with the words that may be typed."""
    names_first = True
    """Whether lines name players."""
    board_is_scores: ClassVar[bool] = False
    welcome: ClassVar[str] = "prompt.welcome"

    def __init__(self, game: Spectator) -> None:
        self.game = game
        self.names = game.names
        self.scripted = False
        """Lines come from a pipe, where nobody can be asked."""

    @abstractmethod
    def forms(self, play: Play[S, M, X]) -> list[Form]:
        """The game's own commands, as they read a line at this point."""

    @abstractmethod
    def coming(self, play: Play[S, M, X]) -> list[Printable]:
        """What comes next: the last lines before the prompt."""

    def enter(self, play: Play[S, M, X]) -> str:
        """The line that a bare Enter stands for; empty if it only draws the screen again."""
        return ""

    def to_go(self, seen: V) -> dict[int, int]:
        """By seat, how many more a player must harvest to end the game."""
        return {}

    def limits(self, play: Play[S, M, X]) -> str:
        """How many cards may be held and played, for those who ask."""
        return say("typing.question")

    def in_turn(self, play: Play[S, M, X]) -> int | None:
        """The one player whom the screen is waiting for."""
        return None

    def examples(self, play: Play[S, M, X]) -> dict[str, object]:
        """Values for the commands' examples, such that they would work now."""
        return {"who": self.names.players[0]}

    def usual(self, play: Play[S, M, X]) -> str:
        """The command to give an example of, when a line gives no clue."""
        return ""

    def status(self, seen: V) -> str:
        """The round and the like, for the top line."""
        return say("prompt.round", n=self.game.shown.round)

    def board(self, seen: V) -> list[Text]:
        return scoreboard(self.game.sheet())

    def score_sheet(self, sheet: Sheet) -> list[Text]:
        return scoreboard(sheet)

    def panel(self, play: Play[S, M, X]) -> list[Printable]:
        """Lines under the board, such as a hand."""
        return []

    def go_back(self, companion: Companion) -> bool:
        """Take back half a decision, if `undo` finds one."""
        return False

    @cached_property
    def players(self) -> Slot[int]:
        return vocabulary.players(self.names.players)

    def form(self, name: str, read: Callable[[Said], Sequence[Action]], *slots: AnySlot, implied: bool = False) -> Form:
        return Form.named(name, read, slots, self.vocabulary, self.domain)._replace(implied=implied)

    def query(self, name: str, read: Callable[[Said], Sequence[Printable]], *slots: AnySlot) -> Form:
        """A command that only answers."""
        return Form.named(name, read, slots, self.vocabulary, self.domain)._replace(run=Answer)

    def keywords(self, *names: str) -> Slot[str]:
        return vocabulary.keywords(self.vocabulary, *names)

    def verbs(self, *names: str) -> Slot[str]:
        """Other commands' words, for one in which they may turn up too."""
        return vocabulary.verbs(self.vocabulary, *names)

    def word(self, command: str) -> str:
        return self.verbs(command).labels[command]


AnyPrompt = Prompt[Any, Any, Any, Any]
