"""What is known and unknown in a line, clause by clause, and the changes that make it fit to be read."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, product
from typing import NamedTuple

from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import AnySlot, Term
from garden_print.terminal.reading.line import MAX_ATOMS, Line
from garden_print.terminal.reading.slots import Fit, is_among

_NEAR = 2


class Change(NamedTuple):
    start: int
    end: int
    """In atoms."""
    typed: str
    meant: str = ""
    """Empty for words that are passed over."""
    risky: bool = False
    """It may be what changes the meaning, as in "with dung" or "on auntie"."""
    known: bool = False
    """It means something to another command."""
    denial: bool = False
    """It is a whole clause: a comment, or about what does not happen."""

    @property
    def is_worth_telling(self) -> bool:
        """As passed over. One strange letter is not, nor a clause about what does not happen."""
        denied = self.denial and is_among(self.typed, vocabulary.cues("negation"))
        return not (self.meant or denied) and (self.known or len(self.typed) > 1)


class Mender:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.slots = [*line.slots, line.fillers]
        self.terms = [term for slot in self.slots for term in line.terms(slot)]
        self.unknown = self.left_by(self.terms)

    def left_by(self, terms: Iterable[Term]) -> set[int]:
        """By chance, a Chinese character is too often the beginning of something."""
        known = (term for term in terms if term.filler or not term.shortened or not is_wide(term.text))
        return set(range(len(self.line.atoms))).difference(*(range(term.start, term.end) for term in known))

    def cues(self, name: str) -> list[Term]:
        """Words of this sort, unless they are only a part of something that the game knows, as in "not ripe"."""
        return [cue for cue in self.line.terms(vocabulary.cues(name)) if not any(map(cue.is_within, self._phrases))]

    @cached_property
    def _phrases(self) -> list[Term]:
        whole = (term for term in self.terms if term.end - term.start > 1 and (term.filler or not term.shortened))
        return [term for term in whole if term.slot.what != vocabulary.COMMAND]

    def changes_the_subject(self, start: int) -> bool:
        """Whether the line's end is about other people, or names something new with no second thoughts."""
        if self.names(start) - self.names(0, start) or any(cue.start >= start for cue in self.cues("others")):
            return True
        if any(cue.start >= start for name in ("correcting", "turning") for cue in self.cues(name)):
            return False
        verbs = (verb for verb in self.line.move_verbs() if verb.start >= start and not verb.shortened)
        if any(cue.start >= start for cue in self.cues("pronoun")) and not any(verbs):
            return False
        whole = [term for term in self.terms if not (term.filler or term.shortened)]
        negations = self.cues("negation")
        denied = {
            one.label for one in whole if one.start >= start and not any(no.start == one.start for no in negations)
        }
        return bool(denied) and denied.isdisjoint(
            one.label for one in whole if one.start < start and not one.slot.names
        )

    @cached_property
    def things(self) -> list[Term]:
        """The names, cards and numbers that are typed in full."""
        return [term for term in self.terms if not (term.slot.wording or term.shortened)]

    def names(self, start: int = 0, end: int = MAX_ATOMS) -> set[object]:
        """The seats that are named between these atoms."""
        whole = (term for term in self.terms if term.slot.names and not term.shortened)
        return {term.value for term in whole if start <= term.start < end}

    def names_only(self, slots: Container[AnySlot]) -> bool:
        """Whether each name, card and number is a thing of one of these slots."""
        allowed = [term for term in self.terms if term.slot in slots or term.filler] + self.cues("negation")
        allowed += [term for term in self.things if term.value == 1 and vocabulary.is_cardinal(term.text)]
        return all(any(one.start <= term.start and term.end <= one.end for one in allowed) for term in self.things)

    @cached_property
    def clauses(self) -> list[tuple[int, int]]:
        """With no comma too, one begins at the second name of "Tom has a trap but Mum doesn't"."""
        whole = [term for term in self.terms if not term.shortened and not term.filler]
        names, starts = [term for term in whole if term.slot.names], {start for start, _ in self.line.clauses()}
        for first, name in pairwise(sorted(names, key=lambda term: term.start)):
            said = [*(term for term in whole if not term.slot.wording), *self.line.terms(vocabulary.cues("having"))]
            between = any(first.end <= term.start < name.start for term in said)
            if between and any(0 <= cue.start - name.end <= 1 for cue in self.cues("negation")):
                starts.add(
                    next(
                        (but.start for but in self.line.terms(vocabulary.cues("turning")) if but.end == name.start),
                        name.start,
                    )
                )
        starts.update(self._ends_of_denials())
        for but in self.line.terms(vocabulary.cues("turning")):  # "I keep mine but Tom uses his"
            if any(name.start == but.end for name in names) and any(
                no.start < but.start for no in self.cues("negation")
            ):
                starts.add(but.start)
        return list(pairwise([*sorted(starts), len(self.line.atoms)]))

    def _ends_of_denials(self) -> Iterator[int]:
        """A denial does not reach past an "and" to another deed: "doesn't sow and harvests 1", and the reverse."""
        negations = self.line.terms(vocabulary.cues("negation"))
        deeds = [verb.start for verb in self.line.move_verbs() if not verb.shortened] if negations else []
        deeds += [term.start for term in self.line.terms(self.line.fillers) if term.value == "doing" and negations]
        for joint, (start, end) in product(self.line.terms(vocabulary.cues("joining")), self.line.clauses()):
            before, after = (
                [no for no in negations if one <= no.start < other]
                for one, other in ((start, joint.start), (joint.end, end))
            )
            if start < joint.start < end and (
                (before and any(0 <= at - joint.end <= _NEAR and at < end for at in deeds))
                or (after and any(start <= at < joint.start for at in deeds))
            ):
                yield joint.start

    def reasons(self) -> list[Change]:
        """From "because" or "to stop her" to the end of the clause."""
        starts = sorted(cue.start for cue in self.line.terms(vocabulary.cues("reason")))
        spans = {end: at for at in reversed(starts) for start, end in self.line.clauses() if start <= at < end}
        return [
            Change(at, end, self.line.between(at, end)) for end, at in spans.items() if end - at < len(self.line.atoms)
        ]

    def suppositions(self) -> list[Change]:
        """Clauses with "if", "I bet" or "is thinking"."""
        cues = [cue.start for cue in self.cues("supposing") if cue.fit == Fit.EXACT]
        clauses = [(start, end) for start, end in self.line.clauses() if any(start <= at < end for at in cues)]
        return [Change(*clause, self.line.between(*clause)) for clause in clauses if clause not in self.denied()]

    def denied(self, among: Container[int] = range(MAX_ATOMS)) -> list[tuple[int, int]]:
        """The clauses that have a negation among these atoms."""
        negations = [cue.start for cue in self.line.terms(vocabulary.cues("negation")) if cue.start in among]
        return [(start, end) for start, end in self.clauses if any(start <= at < end for at in negations)]

    def mended(self, changes: Sequence[Change]) -> str:
        text, atoms = self.line.text, self.line.atoms
        for change in sorted(changes, reverse=True):
            text = f"{text[: atoms[change.start].start]} {change.meant} {text[atoms[change.end - 1].end :]}"
        return text.strip()
