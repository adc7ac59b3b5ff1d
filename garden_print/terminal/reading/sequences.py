"""Reads a line as one move or several: "sow 3, fertiliser on 1 and 2, done"."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple, cast

from garden_print.engine.actions import Action
from garden_print.errors import Refusal
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Aside, Form, Lead, Missing, Said
from garden_print.terminal.reading.mending import Change
from garden_print.terminal.reading.parts import Loss, Part, is_telling, read_part
from garden_print.terminal.reading.readings import Ambiguous, Line, NotUnderstood, Reading
from garden_print.terminal.reading.slots import Fit, Numbers

FormsAfter = Callable[[Sequence[Action]], Sequence[Form]]
"""The commands that there are once these actions have been made. It refuses actions that cannot be."""

_MOST_PARTS = 40


class _Progress(NamedTuple):
    """The line as far as it has been read."""

    at: int = 0
    made: Sequence[Action] = ()
    parts: Sequence[Reading] = ()
    skipped: Sequence[Change] = ()
    loss: Loss = Loss()

    def lead(self, first: Lead) -> Lead:
        """For the next part."""
        if not self.parts:
            return first
        remark = self.parts[-1].said.terms if self.parts[-1].form.remark else []
        seats = [*(action.seat for action in self.made), *(cast(int, one.value) for one in remark if one.slot.names)]
        return Lead(seats[-1] if seats else first.subject, remark, in_line=True)

    def on_to(self, end: int, part: Part, actions: Sequence[Action]) -> "_Progress":
        parts = [*self.parts, cast(Reading, part.found)]
        skipped = [*self.skipped, *part.changes]
        return _Progress(end, [*self.made, *actions], parts, skipped, self.loss.plus(part.loss))


class Sequencer:
    """For one line. It tries the cuts until one reading leaves nothing out, and keeps the best."""

    def __init__(self, line: Line, forms_after: FormsAfter, *, scripted: bool) -> None:
        self.line, self.forms_after, self.scripted = line, forms_after, scripted
        self._parts_left = _MOST_PARTS
        self._reached: dict[tuple[object, ...], Loss] = {}
        self._best: _Progress | None = None
        self._refused: Sequence[Action] = ()
        self._stop: tuple[int, Part] | None = None
        """The move furthest on that lacks something or is against the rules, with where it starts."""
        self._lacking: dict[int, int] = {}
        """From start to end, words that are one move and only lack something. No mere verb or "but" parts them."""

    def read(self) -> Part:
        whole, end = read_part(self.line, scripted=self.scripted), len(self.line.atoms)
        if isinstance(whole.found, Reading):
            moves = whole.found.form.run is None or (whole.found.form.remark and whole.loss != Loss())
            if self.scripted or (not moves and whole.loss == Loss()):
                return whole
        self._take(_Progress(), end, self.line, whole)
        self._go_on(_Progress())
        if (best := self._best) and not (best.loss.doubts and self._stop):
            return Part(_joined(best.parts, best.made), best.skipped, best.loss)
        answers = isinstance(whole.found, Reading) and whole.found.form.run and not whole.loss.doubts
        if self._stop and not answers:
            return self._stop[1]
        if isinstance(whole.found, Reading):
            return whole
        failure = whole.found if whole.found.said else self.line.diagnosis()
        return whole._replace(found=failure._replace(around=(self.line.text, "")))

    def _go_on(self, so_far: _Progress) -> None:
        line, lead, place = self.line, so_far.lead(self.line.lead), (so_far.at, *so_far.made)
        if place in self._reached and self._reached[place] <= so_far.loss:
            return
        self._reached[place] = so_far.loss
        for end in self._ends(so_far.at):
            if self._parts_left <= 0 or (self._best and self._best.loss <= so_far.loss):
                return
            if (end in self._before_verbs or end in self._buts) and end < self._lacking.get(so_far.at, 0):
                continue
            self._parts_left -= 1
            part = line.part(so_far.at, end, self.forms_after(so_far.made), lead)
            with suppress(Ambiguous):
                self._take(so_far, end, part, read_part(part, scripted=self.scripted))

    def _take(self, so_far: _Progress, end: int, words: Line, part: Part) -> None:
        found, last = part.found, end == len(self.line.atoms)
        if found.form and found.form.idle and not (last or self.scripted or part.loss.doubts):
            self._go_on(so_far._replace(at=end))
        if isinstance(found, NotUnderstood) and isinstance(found.refusal, Aside) and (so_far.at or not last):
            assert found.form and found.said
            part = part._replace(found=(found := Reading(found.form, found.said, [])))
        if isinstance(found, NotUnderstood):
            if is_telling(words, found):
                if isinstance(found.refusal, Missing) and part.loss == Loss():
                    self._lacking.setdefault(so_far.at, end)
                self._note(so_far, end, words, part)
            return
        if (actions := self._actions(so_far, end, found)) is None:
            return
        further = so_far.on_to(end, part, actions)
        try:
            self.forms_after(further.made)
        except Refusal as refusal:
            self._refused = max(self._refused, further.made, key=len)
            failure = NotUnderstood(refusal, found.form, found.said, self._refused)
            return self._note(so_far, end, words, part._replace(found=failure))
        if not last:
            self._go_on(further)
        elif not self._best or further.loss < self._best.loss:
            self._best = further

    def _actions(self, so_far: _Progress, end: int, reading: Reading) -> Sequence[Action] | None:
        """None if it can be no part of a line. Bare numbers are too easily the end of the command before."""
        if reading.form.run:
            return [] if reading.form.remark and not self.scripted else None
        rest = self.line.atoms[end:]
        if (so_far.at or rest) and reading.said.is_cut_short and reading.said.words != reading.said.terms:
            return None  # in a sentence, words are typed in full
        opens = not so_far.at and (not rest or (rest[0].after_break and not self.scripted))
        bare = all(isinstance(term.slot, Numbers) for term in reading.said.terms) and reading.said.terms
        return None if bare and not opens else cast(list[Action], reading.meaning)

    def _note(self, so_far: _Progress, end: int, words: Line, part: Part) -> None:
        line, failure = self.line, cast(NotUnderstood, part.found)
        if self.scripted or so_far.loss.doubts or (part.loss.doubts and not isinstance(failure.refusal, Missing)):
            return
        placed = failure.said and any(not term.slot.wording and not term.slot.names for term in failure.said.terms)
        if line.atoms[end:] and end not in self._commas | self._joints and not (placed and end in self._before_names):
            return
        if self._stop and not self._is_better_stop(so_far.at, end, part):
            return
        if so_far.at or end < len(line.atoms):
            kind = Missing if isinstance(failure.refusal, Missing) else Refusal
            failure = failure._replace(refusal=kind("typing.in_part", part=words.text, reason=failure.refusal))
        after = line.between(end, len(line.atoms)) if line.atoms[end:] else ""
        failure = failure._replace(around=(line.between(0, end), after))
        self._stop = so_far.at, Part(failure, [*so_far.skipped, *part.changes], part.loss)

    def _is_better_stop(self, start: int, end: int, part: Part) -> bool:
        """Of those that start alike the longest is noted first. A shorter one is better if the rest is another move."""
        assert self._stop
        noted_start, noted = self._stop
        if start != noted_start or part.loss[:2] != noted.loss[:2]:
            return (-start, part.loss) < (-noted_start, noted.loss)
        ours, theirs = cast(NotUnderstood, part.found), cast(NotUnderstood, noted.found)
        if not (ours.said and self.line.atoms[end:] and self.line.atoms[end].after_break):
            return False
        return self._opens_another(end, ours.said) and _cause(theirs.refusal) == _cause(ours.refusal)

    def _opens_another(self, at: int, said: Said) -> bool:
        """Whether the clause is another player's, or has a card and a number of its own."""
        line, end = self.line, min((one for one in self._commas if one > at), default=len(self.line.atoms))
        clause = [term for slot in line.slots for term in line.terms(slot) if at <= term.start < end]
        things = [term for term in clause if not (term.shortened or term.slot.wording)]
        if any(term.start == at and term.slot.names and term.value not in said.all(term.slot) for term in things):
            return True
        cards = [term for term in things if said.of(term.slot) and not term.slot.names]
        numbers = [term.text for term in things if isinstance(term.slot, Numbers)]
        placed = any(is_wide(text) or not vocabulary.is_cardinal(text) for text in numbers)
        return bool(cards) and placed and not said.of(vocabulary.numbers())

    def _ends(self, start: int) -> list[int]:
        """Where a move could end, the likeliest first."""
        ends = [len(self.line.atoms)] * bool(start), self._commas, self._joints, self._before_names | self._before_verbs
        return list(dict.fromkeys(at for group in ends for at in sorted(group, reverse=True) if at > start))

    @cached_property
    def _commas(self) -> set[int]:
        return {at for at, atom in enumerate(self.line.atoms) if atom.after_break}

    @cached_property
    def _joints(self) -> set[int]:
        cues = (term for name in ("joining", "others") for term in self.line.terms(vocabulary.cues(name)))
        return {term.start for term in cues} | self._buts

    @cached_property
    def _buts(self) -> set[int]:
        return {term.start for term in self.line.terms(vocabulary.cues("turning"))}

    @cached_property
    def _before_names(self) -> set[int]:
        line = self.line
        return {term.start for slot in line.slots if slot.names for term in line.terms(slot) if term.fit == Fit.EXACT}

    @cached_property
    def _before_verbs(self) -> set[int]:
        """Where nothing else parts the line. "Tom doesn't sow" is not parted."""
        line, parted = self.line, self._commas | self._joints | self._before_names
        every = (verb for form in line.forms if form.run is None or form.remark for verb in line.verbs(form))
        verbs = [verb for verb in every if not verb.shortened]
        inside = {at for verb in verbs for at in range(verb.start + 1, verb.end)}
        denied = {at for no in line.terms(vocabulary.cues("negation")) for at in range(no.start, no.end + 2)}
        return {verb.start for verb in verbs} - parted - inside - denied


def _cause(refusal: Refusal) -> tuple[str, object]:
    reason = refusal.values.get("reason")
    return _cause(reason) if isinstance(reason, Refusal) else (refusal.key, refusal.values)


def _joined(parts: Sequence[Reading], made: Sequence[Action]) -> Reading:
    moves = [part for part in parts if part.meaning and not part.form.run]
    if not (moves and parts[1:]):
        return parts[0]
    form = moves[0].form
    words = (term._replace(after_break=term.after_break or not term.start) for one in parts for term in one.said.words)
    return Reading(form, Said(list(words), form.verb), list(made), moves)
