"""Makes a line fit to be read: slips are put right, and words that nobody has listed are passed over."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide, words_of
from garden_print.terminal.reading.forms import AnySlot, Form, Term
from garden_print.terminal.reading.readings import MAX_ATOMS, Line
from garden_print.terminal.reading.slots import Fit, Numbers, Places

_LONGEST_NAME = 5
_Likeness = tuple[int, str, str]
"""Where it ends, the spelling, and the label of the thing."""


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


class Mender:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.slots = [*line.slots, line.fillers]
        self.terms = [term for slot in self.slots for term in line.terms(slot)]
        self.unknown = self._left_by(self.terms)

    def _left_by(self, terms: Iterable[Term]) -> set[int]:
        """By chance, a Chinese character is too often the beginning of something."""
        known = (term for term in terms if term.filler or not term.shortened or not is_wide(term.text))
        return set(range(len(self.line.atoms))).difference(*(range(term.start, term.end) for term in known))

    def cues(self, name: str) -> list[Term]:
        """Words of this sort, unless they are only a part of something that the game knows, as in "not ripe"."""
        whole = (term for term in self.terms if term.filler or not term.shortened)
        phrases = [term for term in whole if term.slot.what != vocabulary.COMMAND]
        spans = [set(range(term.start, term.end)) for term in phrases]
        found = self.line.terms(vocabulary.cues(name))
        return [cue for cue in found if not any(set(range(cue.start, cue.end)) < span for span in spans)]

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
        verbs = {verb.start for verb in self.line.move_verbs() if not verb.shortened}
        for joint in self.line.terms(vocabulary.cues("joining")):  # "doesn't sow and harvests 1"
            if joint.end in verbs and any(0 < joint.start - no.start <= 3 for no in self.cues("negation")):
                starts.add(joint.start)
        return list(pairwise([*sorted(starts), len(self.line.atoms)]))

    def slips(self) -> list[Change]:
        found, at = list[Change](), 0
        while self.unknown and at < len(self.line.atoms):
            found += [change] if (change := self._guess(at)) else []
            at = change.end if change else at + 1
        return found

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
        return [Change(start, end, self.line.between(start, end)) for start, end in clauses]

    def denied(self, among: Container[int] = range(MAX_ATOMS)) -> list[tuple[int, int]]:
        """The clauses that have a negation among these atoms."""
        negations = [cue.start for cue in self.line.terms(vocabulary.cues("negation")) if cue.start in among]
        return [(start, end) for start, end in self.clauses if any(start <= at < end for at in negations)]

    def strange_to(self, form: Form) -> list[Change]:
        """What must be passed over for this command. Empty if that is a name, a card or a number, or all."""
        left = self._left_by(term for term in self.line.candidates(form) if term.filler or not term.clipped)
        stray = {verb.start for verb in self.line.move_verbs() if verb.start in left and not verb.shortened}
        denied = {*self.denied(left), *(clause for clause in self.denied() if stray.intersection(range(*clause)))}
        denials = [self._denial(*clause) for clause in denied]
        denials += [
            one for one in self._comments(form) if not any(one.start < end and start < one.end for start, end in denied)
        ]
        left.difference_update(*(range(one.start, one.end) for one in denials))
        if len(denials) == len(self.clauses) or any(self._is_lost(term, left) for term in self.things):
            return []
        left |= {one.start for one in self.line.terms(vocabulary.numbers()) if self._is_part_of_a_word(one)}
        runs = [[at for _, at in run] for _, run in groupby(enumerate(sorted(left)), lambda pair: pair[1] - pair[0])]
        return sorted([*denials, *(self.skip(run[0], run[-1] + 1) for run in runs)])

    def _comments(self, form: Form) -> Iterator[Change]:
        """Clauses such as "Tom groans", which say nothing that a move could use, about a player named anyway."""
        if not ((clauses := self.line.clauses())[1:] and self.unknown):
            return
        used = [term for term in (*self.things, *self.line.move_verbs()) if not (term.shortened or term.slot.names)]
        used += [
            term for term in self.line.candidates(form) if term.slot.wording and not (term.filler or term.shortened)
        ]
        used = [
            term for term in used if not self._is_part_of_a_word(term) and not vocabulary.is_cue(term.text, "alone")
        ]
        for start, end in clauses:
            plain = not any(start <= term.start < end for term in used) and not self.unknown.isdisjoint(
                range(start, end)
            )
            names, others = self.names(start, end), self.names(0, start) | self.names(end)
            if plain and names <= others and not (names and form.results) and not self._has_cue(start, end):
                yield Change(start, end, self.line.between(start, end), denial=True)

    def _has_cue(self, start: int, end: int) -> bool:
        """A clause with "but" or "with" may be what changes the meaning."""
        cues = (cue for name in ("turning", "leading") for cue in self.line.terms(vocabulary.cues(name)))
        return any(start <= cue.start < end and (cue.value == "turning" or cue.end in self.unknown) for cue in cues)

    def _denial(self, start: int, end: int) -> Change:
        """It may take back what went before, unless it is about something else."""
        last = end == len(self.line.atoms)
        risky = not self.changes_the_subject(start) if last else not start and self.line.lead.in_line
        numbers = (term for term in self.things if isinstance(term.slot, Numbers) and start <= term.start < end)
        in_a_phrase = not any(start <= no.start < end for no in self.cues("negation"))  # "raids 2 and doesn't win"
        risky = risky or (in_a_phrase and any(numbers))
        subject = next((term for term in self.things if term.slot.names and not term.start), None)
        if subject and not (start or last or self.names(subject.end)) and not self.line.lead.in_line:
            start = subject.end  # "Tom has no seeds, so a greenhouse on 2"
        return Change(start, end, self.line.between(start, end), risky=risky, denial=True)

    def _is_lost(self, thing: Term, left: Container[int]) -> bool:
        if all(at not in left for at in range(thing.start, thing.end)) or isinstance(thing.slot, Places):
            return False
        by_chance = is_wide(thing.text) and not thing.text[1:] and {thing.start - 1, thing.end} & self.unknown
        return not (by_chance or self._is_part_of_a_word(thing))

    def _is_part_of_a_word(self, number: Term) -> bool:
        """As in "the leafy one" and 看了一眼."""
        if not (isinstance(number.slot, Numbers) and number.value == 1 and vocabulary.is_cardinal(number.text)):
            return False
        return (number.end if is_wide(number.text) else number.start - 1) in self.unknown and not number.after_break

    def skip(self, start: int, end: int) -> Change:
        typed = self.line.between(start, end)
        begins = {start, *(cue.start for cue in self.line.terms(vocabulary.cues("owning")) if cue.end == start)}
        led = any(term.end in begins for term in self.line.terms(vocabulary.cues("leading")))  # "on his sister"
        like_a_name = typed.lower().endswith(("'s", "’s")) or (typed[0].isupper() and (start or self.line.lead.in_line))
        clause = next(clause for clause in self.clauses if clause[0] <= start < clause[1])
        turning = any(cue.start < end for cue in self.line.terms(vocabulary.cues("turning")))
        numbers = self.line.terms(vocabulary.numbers())
        things = [term for term in self.things if not term.slot.names]
        before = max((term for term in things if term.end <= start), key=lambda term: term.end, default=None)
        after = min((term for term in things if term.start >= end), key=lambda term: term.start, default=None)
        listed = before in numbers and after in numbers  # "carrots on 2 and onions on 3"
        names = [term for term in self.things if term.slot.names]
        # "I reckon Tom sows" is not "I and Tom sow".
        listed |= any(one.end == start for one in names) and any(
            one.start == end and one.fit == Fit.EXACT for one in names
        )
        ands = self.line.terms(vocabulary.cues("and"))
        listed |= any(  # "Tom and grandad"
            (name.end == cue.start and 0 <= start - cue.end <= is_wide(typed))
            or (end == cue.start and cue.end == name.start)
            for name in names
            for cue in ands
        )
        risky = led or turning or listed or (bool(like_a_name) and not self.names(*clause)) or typed[0] in "+0123456789"
        beside = [term for term in self.terms if clause[0] <= term.start < clause[1] and not term.shortened]
        shared = self.clauses[1:] and (clause[0] or self.names(clause[1], clause[1] + 2))
        if shared and self.names(*clause) and all(term.filler or term.slot.names for term in beside):
            risky = True  # "the mole spares Mum, Tom traps it"
        if self.unknown.issuperset(range(start, end)):
            return Change(start, end, typed, risky=risky)
        risky = risky and not self.unknown.isdisjoint(range(start, end))
        return Change(start, end, typed, risky=risky or self._holds_a_command(start, end), known=True)

    def _holds_a_command(self, start: int, end: int) -> bool:
        """One Chinese character does only beside a thing, and not as a part of a strange word."""
        forms = (form for form in self.line.forms if not (form.lenient or form.remark))
        verbs = (verb for form in forms for verb in self.line.verbs(form) if start <= verb.start and verb.end <= end)
        near = {at for thing in self.things for at in range(thing.start - 3, thing.end + 2)}
        alone = near - {at + side for at in self.unknown for side in (-1, 1)}
        alone |= {len(self.line.atoms) - 1}  # what it is about may be in the next part
        return any(not verb.shortened and (verb.text[1:] or verb.start in alone) for verb in verbs)

    def mended(self, changes: Sequence[Change]) -> str:
        text, atoms = self.line.text, self.line.atoms
        for change in sorted(changes, reverse=True):
            text = f"{text[: atoms[change.start].start]} {change.meant} {text[atoms[change.end - 1].end :]}"
        return text.strip()

    def _guess(self, at: int) -> Change | None:
        """Only if one thing alone can be meant."""
        found = sorted(set(self._miswritten(at) if is_wide(self.line.atoms[at].text) else self._misspelt(at)))
        if 1 not in (len({text for _, text, _ in found}), len({label.lower() for *_, label in found})):
            return None
        end, meant, _ = found[0]
        typed = self.line.between(at, end)
        return Change(at, end, typed, meant) if words_of(meant) != words_of(typed) else None

    def _misspelt(self, at: int) -> Iterator[_Likeness]:
        typed = self.line.atoms[at].text
        # Beside a name with its capital, "luck" is not Lucy.
        capitals = any(one.slot.names and one.text[0].isupper() for one in self.things)
        plain = capitals and self.line.between(at, at + 1).islower() and typed.isascii()
        for slot in self.slots if at in self.unknown else ():
            for words, value in slot.entries(typed[0]):
                if any(_is_slip(typed, words[0] + ending, slot) for ending in ("", "s" * typed[5:].endswith("s"))) and not (
                    plain and slot.names
                ):
                    yield at + 1, words[0], slot.labels[value]

    def _miswritten(self, at: int) -> Iterator[_Likeness]:
        """A Chinese name with one wrong character. Of a name of two, neither may mean anything by itself."""
        atoms = self.line.atoms[at:]
        typed = [atom.text for atom in atoms]
        suspect = typed[1:] and not self.unknown.isdisjoint(range(at, at + _LONGEST_NAME))
        for words, label in self._chinese_names if suspect else ():
            whole = len(words) <= len(typed) and not any(one.after_break for one in atoms[1 : len(words)])
            if whole and (words[0] == typed[0] or words[1] == typed[1]):
                wrong = sum(one != other for one, other in zip(typed, words, strict=False))
                strange = len(self.unknown.intersection(range(at, at + len(words))))
                apart = self.unknown.isdisjoint((at - 1, at + 2))
                if wrong == 1 and (strange == 2 and apart if len(words) == 2 else strange):
                    yield at + len(words), "".join(words), label

    @cached_property
    def _chinese_names(self) -> list[tuple[tuple[str, ...], str]]:
        slots = (slot for slot in self.slots if not (slot.wording or isinstance(slot, Numbers | Places)))
        things = ((words, slot.labels[value]) for slot in slots for words, value in slot.entries())
        return [(words, label) for words, label in things if words[1:] and is_wide(words[0])] if self.unknown else []


def _is_slip(typed: str, word: str, slot: AnySlot) -> bool:
    """A letter too many, too few, wrong or misplaced; or a pet form, such as Tommy or «бабуля»."""
    shared = next((at for at, letter in enumerate(typed) if letter != word[at : at + 1]), len(typed))
    if slot.names and len(typed) - shared <= 4:
        pet = typed.endswith(("y", "ie")) if typed.isascii() else shared >= 3 or len(typed) == 3
        if shared >= 4 or (pet and shared >= min(3, len(typed) - 1)):
            return True
    if not (slot.wording or typed.isascii()) and shared >= max(4, len(word) - 2):
        return True
    if not shared or len(typed) < 5 - slot.names or abs(len(typed) - len(word)) > 1:
        return False
    rest, other = typed[shared:], word[shared:]
    return rest[1:] in (other, other[1:]) or rest == other[1:] or rest[1::-1] + rest[2:] == other
