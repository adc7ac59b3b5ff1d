"""Events as a few lines: all that one player does in a turn or a round is one sentence."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, ClassVar, NamedTuple

from rich.text import Text

from garden_print.engine.events import NOBODY, Event
from garden_print.language.messages import say
from garden_print.table.lists import counted
from garden_print.table.names import Names
from garden_print.table.narration import Narrator
from garden_print.table.solo.cast import YOU, wording


class Clause(NamedTuple):
    seat: int
    """Its subject. With NOBODY, it is a sentence of its own."""
    text: Text


class Story(Narrator, ABC):
    """`tell` gives the log, with every public card; `brief` leaves out what the board shows anyway."""

    table_narrator: ClassVar[type[Narrator]]
    """Tells what happens to nobody in particular."""

    def __init__(self, names: Names, defs: Any) -> None:
        super().__init__(names, defs)
        self.table = self.table_narrator(names, defs)

    def tell(self, events: Iterable[Event], viewer: int = NOBODY) -> list[Text]:
        return self._lines(events, viewer, full=True)

    def brief(self, events: Iterable[Event], viewer: int) -> list[Text]:
        return self._lines(events, viewer, full=False)

    @abstractmethod
    def paragraphs(self, events: Sequence[Event], *, full: bool) -> Iterable[Iterable[Clause]]: ...

    def clause(self, message: str, event: Event, subject: int | None = None, **more: object) -> Clause:
        seat = event.seat if subject is None else subject
        text = say(f"{self.domain}.news.{message}", **self.values(event) | {"you": seat == YOU} | more)
        return Clause(seat, Text(text, self.styles.get(message, "")))

    def at_table(self, event: Event) -> list[Clause]:
        return [Clause(NOBODY, line) for line in self.table.tell([event])]

    def _lines(self, events: Iterable[Event], viewer: int, *, full: bool) -> list[Text]:
        seen = [event.seen_by(viewer) for event in events if event.kind != "lesson"]
        return [line for clauses in self.paragraphs(seen, full=full) if (line := self.paragraph(clauses))]

    def paragraph(self, clauses: Iterable[Clause]) -> Text:
        sentences = []
        for seat, run in groupby(clauses, lambda clause: clause.seat):
            texts = [_repeated(list(alike)) for _, alike in groupby((clause.text for clause in run), str)]
            if seat == NOBODY:
                sentences += texts
                continue
            who = Text(wording(seat)["name"], self.names.seat_style(seat))
            told = Text(say("prompt.semicolon")).join(texts)
            sentences.append(Text.assemble(who, say("prompt.space"), told, say("solo.full_stop")))
        return Text(say("prompt.space")).join(sentences)


def _repeated(alike: list[Text]) -> Text:
    """The count goes inside a sentence's full stop."""
    words = alike[0].plain.rstrip(".。")
    return Text(counted([words] * len(alike))[0] + alike[0].plain[len(words) :], alike[0].style)
