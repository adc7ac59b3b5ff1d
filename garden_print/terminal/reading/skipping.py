"""Finds what must be passed over for a command to take a line, and whether that is safe."""

from collections.abc import Container, Iterator
from itertools import groupby, product

from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Form, Term
from garden_print.terminal.reading.mending import Change, Mender
from garden_print.terminal.reading.slots import Fit, Numbers, Places

_REACH = 2
"""How many atoms may part words that belong together."""


class Skipper:
    def __init__(self, mender: Mender) -> None:
        self.mender, self.line, self.unknown = mender, mender.line, mender.unknown

    def strange_to(self, form: Form) -> list[Change]:
        """What must be passed over for this command. Empty if that is a name, a card or a number, or all."""
        left = self.mender.left_by(term for term in self.line.candidates(form) if term.filler or not term.clipped)
        stray = {verb.start for verb in self.line.move_verbs() if verb.start in left and not verb.shortened}
        denied = {
            *self.mender.denied(left),
            *(clause for clause in self.mender.denied() if stray.intersection(range(*clause))),
        }
        denials = [self._denial(form, *clause) for clause in denied]
        denials += [
            one for one in self._comments(form) if not any(one.start < end and start < one.end for start, end in denied)
        ]
        left.difference_update(*(range(one.start, one.end) for one in denials))
        if len(denials) == len(self.mender.clauses) or any(self._is_lost(term, left) for term in self.mender.things):
            return []
        left |= {one.start for one in self.line.terms(vocabulary.numbers()) if self._is_part_of_a_word(one)}
        runs = [[at for _, at in run] for _, run in groupby(enumerate(sorted(left)), lambda pair: pair[1] - pair[0])]
        return sorted([*denials, *(self._skip(run[0], run[-1] + 1) for run in runs)])

    def _comments(self, form: Form) -> Iterator[Change]:
        """Clauses such as "Tom groans", which say nothing that a move could use, about a player named anyway."""
        if not ((clauses := self.line.clauses())[1:] and self.unknown):
            return
        used = [
            term for term in (*self.mender.things, *self.line.move_verbs()) if not (term.shortened or term.slot.names)
        ]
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
            names, others = self.mender.names(start, end), self.mender.names(0, start) | self.mender.names(end)
            listed = any(cue.start == start for cue in self.line.terms(vocabulary.cues("and"))) and self.mender.names(
                start - 1, start
            )
            if (
                plain
                and not listed
                and names <= others
                and not (names and form.results)
                and not self._has_cue(start, end)
            ):
                yield Change(start, end, self.line.between(start, end), denial=True)

    def _has_cue(self, start: int, end: int) -> bool:
        """A clause with "but" or "with" may be what changes the meaning."""
        cues = (cue for name in ("turning", "leading") for cue in self.line.terms(vocabulary.cues(name)))
        return any(start <= cue.start < end and (cue.value == "turning" or cue.end in self.unknown) for cue in cues)

    def _denial(self, form: Form, start: int, end: int) -> Change:
        """It may take back what went before, unless it is about something else."""
        last = end == len(self.line.atoms)
        risky = not self.mender.changes_the_subject(start) if last else not start and self.line.lead.in_line
        risky = risky or (last and self._denies_the_move(form, start, end))
        mender = self.mender
        numbers = [term for term in mender.things if isinstance(term.slot, Numbers) and start <= term.start < end]
        numbers = [term for term in numbers if not vocabulary.is_cue(term.text, "alone")]
        no = next((no.start for no in mender.cues("negation") if start <= no.start < end), end)
        if any(number.start < no for number in numbers):  # "raids 2 and doesn't win", 5号黄瓜不加
            risky = (
                risky
                or no == end
                or any(not one.slot.names and one not in numbers for one in mender.things if start <= one.start < no)
            )
        risky = risky or any(start <= verb.start and verb.end + _REACH < no < end for verb in self._deeds())
        verbs = [verb for verb in self.line.move_verbs() if start <= verb.start and not verb.shortened]
        later = [number for number in numbers if number.start > no and number.start - no <= _REACH + 1]
        risky = risky or bool(later and any(verb.end <= no < end for verb in verbs))  # "digs it out of 3"
        subject = next((term for term in mender.things if term.slot.names and start <= term.start < end), None)
        following = next((one for one in mender.clauses if one[0] == end), (end, end))
        if (
            subject
            and subject.start == start
            and not (last or mender.names(subject.end, following[1]))
            and any(following[0] <= verb.start < following[1] for verb in (*self.line.verbs(form), *mender.things))
        ):
            start = subject.end  # "Tom has no seeds, so a greenhouse on 2"
        return Change(start, end, self.line.between(start, end), risky=risky, denial=True)

    def _deeds(self) -> list[Term]:
        """The verbs of moves that change the board."""
        idle = {form.verb for form in self.line.forms if form.idle or form.grave or form.ends_turn}
        small = {term.start for term in self.line.terms(self.line.fillers)}
        verbs = (verb for verb in self.line.move_verbs() if not verb.shortened and verb.slot not in idle)
        return [verb for verb in verbs if verb.start not in small and verb.start in self._played]

    @property
    def _played(self) -> set[int]:
        """The atoms just after "plays" or "has"."""
        doing = [term for term in self.line.terms(self.line.fillers) if term.value == "doing"]
        return {term.end + step for term in (*doing, *self._cues("having")) for step in range(_REACH)}

    def _denies_the_move(self, form: Form, start: int, end: int) -> bool:
        """As in "her hoe is gone, can't defend": the command's own verb is denied, and is nowhere else."""
        verbs = [verb for verb in self.line.verbs(form) if not verb.shortened]
        others = (*self.mender.things, *self._cues("others"))
        bare = not any(start <= term.start < end for term in others)
        return bare and bool(verbs) and all(start <= verb.start < end for verb in verbs)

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

    def _skip(self, start: int, end: int) -> Change:
        typed = self.line.between(start, end)
        if self.line.lead.in_line and any(
            (cue.start, cue.end) == (start, end) == (0, end) for cue in self._cues("turning")
        ):
            return Change(start, end, typed)  # it only joins two moves
        turning = any(cue.start < end for cue in self._cues("turning"))
        risky = (
            turning
            or typed[0] in "+0123456789"
            or self._may_be_a_thing(start, end)
            or self._may_be_somebody(start, end)
        )
        glued = self.line.text[self.line.atoms[end - 1].end :][:1].isdecimal() and not is_wide(typed)  # "x2"
        risky = risky or glued or self._may_be_a_deed(start, end)
        if self.unknown.issuperset(range(start, end)):
            return Change(start, end, typed, risky=risky)
        risky = risky and not self.unknown.isdisjoint(range(start, end))
        return Change(start, end, typed, risky=risky or self._holds_a_command(start, end), known=True)

    def _may_be_a_thing(self, start: int, end: int) -> bool:
        """As in "with dung", "on his sister" and "carrots on 2 and onions on 3"."""
        begins = {start, *(cue.start for cue in self._cues("owning") if cue.end == start)}
        things, numbers = (
            [term for term in self.mender.things if not term.slot.names],
            self.line.terms(vocabulary.numbers()),
        )
        before = max((term for term in things if term.end <= start), key=lambda term: term.end, default=None)
        after = min((term for term in things if term.start >= end), key=lambda term: term.start, default=None)
        infinitive = after and any(cue.end == start for cue in self._cues("infinitive"))  # "to hurry up her 3"
        led = any(cue.end in begins for cue in self._cues("leading")) and not infinitive
        return led or (before in numbers and after in numbers)

    def _may_be_somebody(self, start: int, end: int) -> bool:
        """As in "Tom and grandad", "my son" and "Bubbles"."""
        typed, names = self.line.between(start, end), [term for term in self.mender.things if term.slot.names]
        for name, joint in product(names, self._cues("and")):
            if (name.end == joint.start and 0 <= start - joint.end <= is_wide(typed)) or (end, joint.end) == (
                joint.start,
                name.start,
            ):
                return True
        like_a_name = typed.lower().endswith(("'s", "’s")) or (typed[0].isupper() and (start or self.line.lead.in_line))
        kin = any(cue.start < end and start < cue.end for cue in self._cues("someone"))
        return kin or (bool(like_a_name) and not self.mender.names(*self._clause_of(start)))

    def _may_be_a_deed(self, start: int, end: int) -> bool:
        """As in "the mole spares Mum, Tom traps it". Nor is "I doubt Tom sows" the same as "I and Tom sow"."""
        mender, (first, last) = self.mender, self._clause_of(start)
        names = [term for term in mender.things if term.slot.names]
        if any(one.end == start for one in names) and any(one.start == end and one.fit == Fit.EXACT for one in names):
            return True
        beside = [term for term in mender.terms if first <= term.start < last and not term.shortened]
        shared = mender.clauses[1:] and (first or mender.names(last, last + 2))
        return bool(shared and mender.names(first, last)) and all(term.filler or term.slot.names for term in beside)

    def _clause_of(self, at: int) -> tuple[int, int]:
        return next(clause for clause in self.mender.clauses if clause[0] <= at < clause[1])

    def _cues(self, name: str) -> list[Term]:
        return self.line.terms(vocabulary.cues(name))

    def _holds_a_command(self, start: int, end: int) -> bool:
        """One Chinese character does only beside a thing or as a sowing, and not as a part of a strange word."""
        forms = (form for form in self.line.forms if not (form.lenient or form.remark))
        verbs = (verb for form in forms for verb in self.line.verbs(form) if start <= verb.start and verb.end <= end)
        near = {at for thing in self.mender.things for at in range(thing.start - 3, thing.end + 2)}
        near |= {verb.start for form in self.line.forms if form.early for verb in self.line.verbs(form)}
        alone = near - {at + side for at in self.unknown for side in (-1, 1)}
        alone |= {len(self.line.atoms) - 1}  # what it is about may be in the next part
        return any(not verb.shortened and (verb.text[1:] or verb.start in alone) for verb in verbs)
