"""A command's form: the slots that it takes, in any order, and how it reads them."""

from collections.abc import Callable, Container, Sequence
from itertools import takewhile
from typing import Any, NamedTuple, cast

from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.language.messages import entry, say
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.slots import Fit, K, Numbers, Places, Slot, is_among

AnySlot = Slot[Any]


class Unreadable(Refusal):
    """The line was not understood, as opposed to being against the rules."""


class Missing(Unreadable):
    """More words would complete it."""


class Aside(Refusal):
    """The line is no command but a remark, and this is the answer to it."""


class TooEarly(Refusal):
    """The command belongs after these steps, which a person may leave unsaid."""

    def __init__(self, steps: Sequence[Action], key: str, /, **values: object) -> None:
        super().__init__(key, **values)
        self.steps = steps


class Term(NamedTuple):
    """A few typed words, taken for one thing."""

    slot: AnySlot
    value: object
    text: str
    fit: int
    start: int
    end: int
    """In atoms."""
    after_break: bool
    filler: bool = False
    spaced: bool = False
    """A space follows it."""

    @property
    def shortened(self) -> bool:
        return self.fit >= Fit.SHORTENED

    @property
    def clipped(self) -> bool:
        """Cut to a letter or two."""
        return self.shortened and len(self.text) < 3

    @property
    def is_a_joint(self) -> bool:
        """It follows a comma, or is an "and"."""
        return self.after_break or vocabulary.is_cue(self.text, "joining")

    def is_within(self, other: "Term") -> bool:
        """It is a part of those words, and not all of them."""
        return other.start <= self.start and self.end <= other.end and self.end - self.start < other.end - other.start

    def moved_back(self, atoms: int) -> "Term":
        slot, value, text, fit, start, end, after_break, filler, spaced = self
        return Term(slot, value, text, fit, start - atoms, end - atoms, after_break and start > atoms, filler, spaced)

    @property
    def counts(self) -> bool:
        """It is a number that names no place."""
        return self.filler and isinstance(self.slot, Numbers)

    @property
    def label(self) -> str:
        return str(self.value) if isinstance(self.slot, Numbers) else self.slot.labels.get(self.value) or self.text


class Lead(NamedTuple):
    """What has gone before some words."""

    subject: int | None = None
    """The seat that acted, if the words go on from there."""
    remark: Sequence[Term] = ()
    """The words just before, if they were no move, as in "buys a beet, and sows it"."""
    in_line: bool = False
    """The words do not open their line."""
    refused: Sequence[Action] = ()
    """What the line before would have done, which "just the beet, then" picks from."""
    typist: int | None = None
    """The seat that "I" stands for."""
    other: int | None = None
    """The seat that "he" or "she" stands for, where it is not the subject's."""


NO_LEAD = Lead()


class Said:
    """One way to take every word of a line."""

    def __init__(self, words: Sequence[Term], verb: AnySlot, lead: Lead = NO_LEAD) -> None:
        if Places in [type(term.slot) for term in words]:
            words = [one for at in range(len(words)) for one in _spelled_out(words[at], words[at + 1 :])]
        self.words = words = list(words)
        self.terms = [term for term in words if not term.filler]
        """Without the words that add nothing."""
        self.verb = next((term for term in words if term.slot is verb), None)
        self.lead = lead
        self.is_clipped = any(term.shortened for term in self.terms)

    @property
    def is_cut_short(self) -> bool:
        """The word "salad" for "summer salad" is no word cut short."""
        return any(term.fit == Fit.SHORTENED for term in self.terms)

    @property
    def has_a_deed(self) -> bool:
        """It has a word such as "plays" or "puts"."""
        return any(word.value == "doing" for word in self.words)

    def without(self, terms: Container[Term | None]) -> "Said":
        kept = [term for term in self.words if term not in terms]
        return Said(kept, self.verb.slot if self.verb else Slot(), self.lead)

    def with_fillers(self, terms: Container[Term]) -> "Said":
        """These words add nothing, but the commas before them stay."""
        words = [term._replace(filler=True) if term in terms else term for term in self.words]
        return Said(words, self.verb.slot if self.verb else Slot(), self.lead)

    def of(self, slot: AnySlot) -> list[Term]:
        return [term for term in self.terms if term.slot is slot]

    def all(self, slot: Slot[K]) -> list[K]:
        return [cast(K, term.value) for term in self.of(slot)]

    def maybe(self, slot: Slot[K]) -> K | None:
        """Saying the same thing twice, in full, does no harm."""
        terms = self.of(slot)
        for term in terms[1:]:
            if term.value != terms[0].value or term.shortened:
                raise one_too_many(term)
        return cast(K, terms[0].value) if terms else None

    def one(self, slot: Slot[K]) -> K:
        if (value := self.maybe(slot)) is None:
            raise missing(slot)
        return value

    def numbers(self, *whats: str, more: int = 0) -> list[int]:
        """One for each of these messages, and up to so many more."""
        terms = self.of(vocabulary.numbers())
        if len(terms) > len(whats) + more:  # "harvest 1, and 1 is corn"
            terms[1:] = [term for term in terms[1:] if not (term.after_break and term.value == terms[0].value)]
        if len(terms) < len(whats):
            raise Missing("typing.missing", what=say(whats[len(terms)]))
        if len(terms) > len(whats) + more:
            raise one_too_many(terms[len(whats) + more])
        return [cast(int, term.value) for term in terms]

    def mentions(self, slot: AnySlot) -> bool:
        """Whether it has a word of this slot, even as one that adds nothing."""
        return is_among(" ".join(term.text for term in self.words), slot)

    @property
    def spoken_of(self) -> int | None:
        """The seat of "he" or "she"."""
        return self.lead.other if self.lead.subject in (None, NOBODY, self.lead.typist) else self.lead.subject

    def how_many(self, thing: Term) -> int:
        """As in "two carrots" and "two more carrots"."""
        before = self.beside(thing, -1)
        if before and before.filler and not (before.counts or thing.after_break):
            before = self.beside(before, -1) if before.value == "measure" else None
        return cast(int, before.value) if before and before.counts and not thing.after_break else 1

    def clauses(self) -> list[list[Term]]:
        found: list[list[Term]] = []
        for word in self.words:
            found += [[]] * (word.after_break or not found)
            found[-1].append(word)
        return found

    def clause_of(self, term: Term) -> list[Term]:
        return next(clause for clause in self.clauses() if term in clause)

    def after_a_joint(self) -> list[Term]:
        """The words from the first comma or "and" on."""
        joints = (at for at, word in enumerate(self.words) if at and word.is_a_joint)
        return self.words[next(joints, len(self.words)) :]

    def between(self, one: Term, other: Term) -> list[Term]:
        return [word for word in self.words if one.end <= word.start < other.start]

    def beside(self, term: Term, side: int) -> Term | None:
        """The words just before (-1) or after (1) these."""
        place = self.words.index(term) + side
        return self.words[place] if 0 <= place < len(self.words) else None


def _spelled_out(term: Term, later: Sequence[Term]) -> list[Term]:
    """As numbers, unless those follow anyway: "the top two, 1 and 2"."""
    if term.filler or not isinstance(term.slot, Places):
        return [term]
    numbers = cast(tuple[int, ...], term.value)
    following = takewhile(lambda one: one.filler or isinstance(one.slot, Numbers), later)
    if numbers == tuple(one.value for one in following if not one.filler):
        return [term._replace(filler=True)]
    return [term._replace(slot=vocabulary.numbers(), value=number, text=str(number)) for number in numbers]


def missing(slot: AnySlot) -> Missing:
    return Missing("typing.missing_choice", what=say(slot.what), choices=slot.listed())


def one_too_many(term: Term) -> Unreadable:
    return Unreadable("typing.left_over", word=term.text)


class Form(NamedTuple):
    """Its words are under `<vocabulary>.commands.<name>`, and its help under `<domain>.commands.<name>`."""

    name: str
    read: Callable[[Said], object]
    """Gives a list of actions, or else what `run` takes. It changes nothing: it is tried on many readings."""
    slots: tuple[AnySlot, ...]
    """In the order that the help gives."""
    verb: Slot[str]
    vocabulary: str
    domain: str
    implied: bool = False
    """Its own word may be left out."""
    run: Callable[[Any], object] | None = None
    lenient: bool = False
    """It only answers a question, so unknown words around it may be passed over."""
    grave: bool = False
    """It ends something, so no word of its line may be passed over."""
    remark: bool = False
    """It needs no entry, so it may share a line with a move."""
    idle: bool = False
    """It says only that nothing more happens, which a move that follows it on the line says too."""
    early: bool = False
    """It comes first in a turn, wherever the line has it."""
    ends_turn: bool = False
    chatty: bool = False
    """It names no card or place, so that strange words beside it can hardly be a part of it."""
    telling: tuple[AnySlot, ...] = ()
    """Its words that name no thing and still change the move, such as "fertilised"."""
    denying: tuple[AnySlot, ...] | None = None
    """If set, a bare denial means this command now, and may name only these things."""

    @classmethod
    def named(
        cls, name: str, read: Callable[[Said], object], slots: tuple[AnySlot, ...], words: str, domain: str
    ) -> "Form":
        return cls(name, read, slots, vocabulary.verbs(words, name), words, domain)

    @property
    def results(self) -> list[AnySlot]:
        """Its slots for words such as "won": no things, but asked for as things are."""
        return [
            slot for slot in self.slots if slot.wording and slot.what not in (vocabulary.KEYWORD, vocabulary.COMMAND)
        ]

    @property
    def word(self) -> str:
        return self.verb.labels[self.name]

    @property
    def listed(self) -> bool:
        return self.name in entry(f"{self.domain}.commands")

    def text(self, part: str, /, **values: object) -> str:
        key = f"{self.domain}.commands.{self.name}"
        return say(f"{key}.{part}", **values) if self.listed and part in entry(key) else ""

    @property
    def usage(self) -> str:
        return f"{self.word} {self.text('form')}".strip()
