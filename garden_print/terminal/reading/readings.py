"""Every way in which some commands can take a line."""

from collections.abc import Sequence
from typing import NamedTuple

from garden_print.engine.actions import Action
from garden_print.errors import Refusal
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Form, Lead, Missing, Said, Term, Unreadable
from garden_print.terminal.reading.line import MAX_PATHS, Line
from garden_print.terminal.reading.slots import Numbers


class Reading(NamedTuple):
    form: Form
    said: Said
    meaning: object
    """What the form has read, or its refusal."""
    parts: Sequence["Reading"] = ()
    """The moves of a line that has several."""

    @property
    def cost(self) -> int:
        return sum(term.fit for term in self.said.words)

    @property
    def looseness(self) -> tuple[int, int]:
        """A word that has a meaning here is no filler, and a phrase is not taken apart."""
        words = self.said.words
        return sum(term.end - term.start for term in words if term.filler), len({term.start for term in words})

    @property
    def as_in_the_help(self) -> bool:
        if len(self.said.terms) < len(self.said.words):
            return False
        order = [self.form.verb, *self.form.slots, vocabulary.numbers()]
        firsts = [order.index(slot) for slot in dict.fromkeys(term.slot for term in self.said.terms)]
        return firsts == sorted(firsts)

    @property
    def in_full(self) -> str:
        """The command's own word, and then each thing once."""
        things = [term for term in self.said.terms if term.slot is not self.form.verb]
        labels = [term.text if _is_kept_as_typed(term) else term.label for term in things]
        words = dict.fromkeys(
            zip(labels, (term.start * isinstance(term.slot, Numbers) for term in things), strict=True)
        )
        named = self.said.verb or self.form.run is None
        return " ".join([self.form.word] * bool(named) + [word for word, _ in words]) or self.form.word

    def same_as(self, other: "Reading") -> bool:
        return self.meaning == other.meaning and (self.form.run is None or self.form.name == other.form.name)


def _is_kept_as_typed(term: Term) -> bool:
    """Its label would say something else: a keyword may stand for several cards, and "mole 2" is labelled "mole"."""
    numbered = not term.slot.names and not isinstance(term.slot, Numbers) and term.text[-1].isdecimal()
    return numbered or (term.slot.what == vocabulary.KEYWORD and not term.clipped)


class Ambiguous(Unreadable):
    """The player is to choose."""

    def __init__(self, word: str, readings: Sequence[Reading]) -> None:
        labels = [reading.in_full for reading in readings]
        if len(set(labels)) < len(labels):
            labels = [f"{reading.form.word}: {reading.in_full}" for reading in readings]
        super().__init__("typing.ambiguous" if readings[1:] else "typing.doubtful", word=word, choices=labels)
        self.choices = dict(zip(labels, readings, strict=False))


class NotUnderstood(NamedTuple):
    refusal: Refusal
    form: Form | None
    """The command that was probably meant."""
    said: Said | None = None
    """How it took the words, if it knows them all."""
    actions: Sequence[Action] = ()
    """Those that the rules refuse; or else those before the move that lacks words."""
    texts: tuple[str, str, str] = ("", "", "")
    """The line before that move, the move, and the line after it."""


def readings_of(line: Line) -> list[Reading]:
    found = []
    for form in line.forms:
        paths = line.paths(form) if line.may_be(form) else []
        if len(paths) == MAX_PATHS:
            raise Unreadable("typing.too_short")
        found += _readings_by(form, paths, line.lead) if paths else []
    return found


def _readings_by(form: Form, paths: Sequence[Sequence[Term]], lead: Lead) -> list[Reading]:
    """Each word that may be a filler doubles the paths. Once it has made sense, it is not tried as a filler too."""
    found, settled = dict[int, Reading](), list[tuple[set[int], set[int], int]]()
    used = [{id(term) for term in path if not term.filler} for path in paths]
    for at in sorted(range(len(paths)), key=lambda at: -len(used[at])):
        cost = sum(term.fit for term in paths[at])
        if any(kept <= used[at] < terms and cost >= least for kept, terms, least in settled):
            continue
        said = Said(paths[at], form.verb, lead)
        if not (said.verb or (form.implied and said.terms)):
            continue
        try:
            found[at] = Reading(form, said, form.read(said))
        except Refusal as refusal:
            found[at] = Reading(form, said, refusal)
        lacking = isinstance(found[at].meaning, Missing)  # then a number may yet be a count
        if not said.is_clipped and (lacking or not isinstance(found[at].meaning, Refusal)):
            kept = {id(term) for term in paths[at] if lacking and not (term.filler or term.slot.wording)}
            settled.append((kept, used[at], cost))
    return [found[at] for at in sorted(found)]
