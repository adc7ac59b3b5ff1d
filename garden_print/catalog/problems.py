"""Mistakes in a game's files, gathered so that one run reports them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from garden_print.catalog import limits
from garden_print.errors import Place, Refusal
from garden_print.language.messages import explain, say

# Limits that take long to reach, and that every further card would run into again.
_RUNAWAY = {"files.text_too_long", "files.too_many_references", "layout.too_much"}


@dataclass(frozen=True)
class Problem:
    place: Place
    card: str
    cause: Refusal
    warning: bool = False

    @property
    def message(self) -> str:
        return explain(self.cause)

    def __str__(self) -> str:
        message = say("files.in_card", card=self.card, message=self.message) if self.card else self.message
        return f"{self.place}: {say('files.warning', message=message) if self.warning else message}"


class GameError(Refusal):
    """A game's files have mistakes; `problems` lists them all."""

    problems: list[Problem]

    def __init__(self, problems: list[Problem], *, stopped: bool = False) -> None:
        super().__init__(
            "files.stopped" if stopped else "files.mistakes", n=sum(not problem.warning for problem in problems)
        )
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems:
    def __init__(self) -> None:
        self._found: dict[tuple[object, ...], Problem] = {}
        self.errors = 0
        self.explained: set[str] = set()
        """The keys of messages that would only follow from a mistake already noted."""

    def add(self, cause: Refusal, place: Place, card: str = "", *, warning: bool = False) -> None:
        """Note a mistake once, however many cards or languages run into it."""
        place = cause.place or place
        key = (place, cause.key, repr(cause.values))
        if key not in self._found and cause.key not in self.explained:
            self._found[key] = Problem(place, card, cause, warning)
            self.errors += not warning
        if cause.key in _RUNAWAY or self.errors >= limits.MISTAKES:
            raise GameError(list(self), stopped=True)

    @contextmanager
    def catching(self, place: Place, card: str = "") -> Iterator[None]:
        """Note a refusal from the block, and go on after it."""
        try:
            yield
        except GameError:
            raise
        except Refusal as refusal:
            self.add(refusal, place, card)

    def name_card(self, card: str, first: Place, last_line: int) -> None:
        """Say which card some lines belong to, for mistakes found before the cards were known."""
        for key, problem in self._found.items():
            if not problem.card and problem.place.file == first.file and first.line <= problem.place.line <= last_line:
                self._found[key] = Problem(problem.place, card, problem.cause, problem.warning)

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found.values(), key=lambda problem: (problem.warning, problem.place)))

    def __len__(self) -> int:
        return len(self._found)

    def raise_errors(self) -> None:
        if self.errors:
            raise GameError(list(self))
