"""What a command asks when its command line has not said it."""

from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from rich.text import Text

from garden_print.errors import Refusal
from garden_print.language.messages import report, say
from garden_print.terminal.keyboard import Keyboard, Pipe
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import AnySlot, Form, Said, Unreadable
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.reader import Reader
from garden_print.terminal.reading.slots import Slot
from garden_print.terminal.screen import Screen

T = TypeVar("T")


def read_words(text: str, read: Callable[[Said], T], *slots: AnySlot) -> T:
    """Words outside a game, understood as the prompt would."""
    form = Form.named("choose", read, slots, vocabulary.SHARED, "solo")._replace(implied=True, run=lambda _: None)
    try:
        return cast(
            T, Reader(lambda _: [form], vocabulary.fillers(vocabulary.SHARED), scripted=True).read(text).meaning
        )
    except Unreadable as error:
        if error.key not in ("typing.unknown", "typing.no_command"):
            raise
        values = {"word": text, "choices": slots[0].listed(), "what": say(slots[0].what)} | error.values
        raise Unreadable("typing.unknown_choice", **values) from None


def pick(text: str, slot: Slot[T]) -> T:
    return read_words(text, lambda said: said.one(slot), slot)


def mentioned(text: str, slot: Slot[T]) -> T | None:
    """The one thing that a sentence names, as in "the raid one"."""
    terms = Line(text, (), vocabulary.fillers(vocabulary.SHARED)).terms(slot)
    found = {cast(T, term.value) for term in terms if not term.clipped}
    return found.pop() if len(found) == 1 else None


def ask(keyboard: Keyboard, question: str, read: Callable[[str], T], unanswered: str) -> T:
    """A person is asked again after a mistake; a pipe is not. `unanswered` says how to do without the question."""
    screen = Screen()
    screen.write([Text(question, "bold")])
    while (line := keyboard.read("> ")) is not None:
        try:
            return read(line.strip())
        except Refusal as refusal:
            if isinstance(keyboard, Pipe):
                raise Refusal(
                    "prompt.line", n=keyboard.number, reason=f"{report(refusal)}\n{say(unanswered)}"
                ) from None
            screen.write([Text(report(refusal), "red")])
    raise Refusal(unanswered)


def is_yes(line: str) -> bool:
    return pick(line, vocabulary.keywords(vocabulary.SHARED, "yes", "no")) == "yes"


def by_number(line: str, entries: Sequence[T]) -> T:
    """From a list that was shown with numbers. Enter takes the first."""
    number = line.strip(".) ") or "1"
    if not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= len(entries)):
        raise Refusal("rules.range", value=line, least=1, most=len(entries))
    return entries[int(number) - 1]
