"""Reads a line as one move or several: "sow 3, fertiliser on 1 and 2, done"."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple, cast

from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.cuts import Cuts
from garden_print.terminal.reading.diagnosis import diagnosis
from garden_print.terminal.reading.forms import Aside, Form, Lead, Missing, Said, Unreadable
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.mending import Change
from garden_print.terminal.reading.parts import Loss, Part, is_telling, read_part
from garden_print.terminal.reading.readings import Ambiguous, NotUnderstood, Reading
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
        seats = [seat for seat in seats if seat != NOBODY] or seats
        return Lead(seats[-1] if seats else first.subject, remark, in_line=True, typist=first.typist, other=first.other)

    def on_to(self, end: int, part: Part, actions: Sequence[Action]) -> "_Progress":
        parts = [*self.parts, cast(Reading, part.found)]
        skipped = [*self.skipped, *part.changes]
        return _Progress(end, [*self.made, *actions], parts, skipped, self.loss.plus(part.loss))


class Sequencer:
    """For one line. It tries the cuts until one reading leaves nothing out, and keeps the best."""

    def __init__(self, line: Line, forms_after: FormsAfter, *, scripted: bool, settled: int = 0) -> None:
        """So many atoms are `settled`: they are known to be whole moves."""
        self.line, self.forms_after, self.scripted, self._settled = line, forms_after, scripted, settled
        self._parts_left = _MOST_PARTS
        self._reached: dict[tuple[object, ...], Loss] = {}
        self._best: _Progress | None = None
        self._furthest = _Progress()
        """The longest beginning that is clear."""
        self._refused: Sequence[Action] = ()
        self._stop: tuple[int, Part] | None = None
        """The move furthest on that lacks something or is against the rules, with where it starts."""
        self._stop_end = 0
        self._lacking: dict[int, int] = {}
        """From start to end, words that are one move and only lack something. No mere verb or "but" parts them."""

    def read(self, *, answered: bool = False) -> Part:
        """Once the player has `answered` a question about the line, its strange words raise no more doubt."""
        unread = Part(NotUnderstood(Unreadable("typing.no_command"), None))
        whole, end = unread if self._settled else read_part(self.line, scripted=self.scripted), len(self.line.atoms)
        if isinstance(whole.found, Reading):
            moves = whole.found.form.run is None or (whole.found.form.remark and whole.loss != Loss())
            if self.scripted or (not moves and whole.loss == Loss()):
                return whole
        self._take(_Progress(), end, self.line, whole)
        self._go_on(_Progress())
        if (best := self._best) and answered and not any(one.risky and one.known for one in best.skipped):
            best = best._replace(loss=best.loss._replace(doubts=0))
        if best and not self._stops(best):
            return Part(_joined(best.parts, best.made), best.skipped, best.loss)
        answers = isinstance(whole.found, Reading) and whole.found.form.run and not whole.loss.doubts
        begun = self._furthest
        if begun.at and not (answers or self.scripted or self._stop_end > begun.at):
            rest = Change(begun.at, end, self.line.between(begun.at, end))
            return Part(_joined(begun.parts, begun.made), [*begun.skipped, rest], Loss(doubts=1))
        if self._stop and not answers:
            return self._stop[1]
        if isinstance(whole.found, Reading):
            return whole
        failure = whole.found if whole.found.said else diagnosis(self.line)
        return whole._replace(found=failure._replace(texts=("", self.line.text, "")))

    def _stops(self, best: _Progress) -> bool:
        """Whether the best reading gets by only by passing over a move that the rules refuse, or a doubtful word."""
        if not self._stop:
            return False
        stop = self._stop[1]
        refused = cast(NotUnderstood, stop.found)
        whole = next((part for part in best.parts if part.form == refused.form), None)
        if whole and refused.said and isinstance(refused.refusal, Missing) and whole.form.results:
            return False  # it would ask for what the rest of the raid's story says
        placed = (
            refused.said
            and not whole
            and (refused.said.of(vocabulary.numbers()) or (refused.form and refused.form.results))
        )
        forbidden = refused.said and refused.said.verb and (placed or not isinstance(refused.refusal, Missing))
        played = refused.said and refused.said.verb and refused.said.has_a_deed
        if (
            played and not whole and stop.loss.verbs < best.loss.verbs and not stop.loss.doubts
        ):  # "puts a seed somewhere and peeks"
            return True
        return stop.loss.doubts < best.loss.doubts or bool(forbidden and stop.loss.words < best.loss.words)

    @cached_property
    def _cuts(self) -> Cuts:
        return Cuts(self.line)

    def _go_on(self, so_far: _Progress) -> None:
        line, lead, place = self.line, so_far.lead(self.line.lead), (so_far.at, *so_far.made)
        if place in self._reached and self._reached[place] <= so_far.loss:
            return
        self._reached[place] = so_far.loss
        for end in [len(line.atoms)] * bool(so_far.at) + self._cuts.after(so_far.at):
            if self._parts_left <= 0 or (
                self._best and self._best.loss <= so_far.loss and (self._best.made or not so_far.made)
            ):
                return
            if end in self._cuts.before_verbs | self._cuts.buts and end < self._lacking.get(so_far.at, 0):
                continue
            if so_far.at < self._settled < end:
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
            strange = any(not (one.known or one.denial) for one in part.changes) and not found.form.run
            part = Part(
                found := Reading(found.form, found.said, []), part.changes, part.loss.plus(Loss(doubts=strange))
            )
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
            if end in self._cuts.clear and not further.loss.doubts and further.made:
                self._furthest = max(self._furthest, further, key=lambda one: one.at)
            self._go_on(further)
        elif not self._best or (further.loss, not further.made) < (self._best.loss, not self._best.made):
            self._best = further

    def _actions(self, so_far: _Progress, end: int, reading: Reading) -> Sequence[Action] | None:
        """None if it can be no part of a line. Bare numbers are too easily the end of the command before."""
        if reading.form.run:
            return [] if reading.form.remark and not self.scripted else None
        rest = self.line.atoms[end:]
        if not reading.said.words:
            return cast(list[Action], reading.meaning)
        unasked = reading.form.name == "fix" and not reading.said.verb
        if (reading.form.grave or unasked) and (so_far.at or rest):
            return None
        if end in self._cuts.unmarked and not _stands_by_itself(reading.said):
            return None
        if so_far.at in self._cuts.unmarked and self._is_cut_out(so_far, reading):
            return None
        if not self.scripted and self._overshoots(so_far, reading):
            return None
        if rest and vocabulary.is_cue(reading.said.words[-1].text, "and") and end not in self._cuts.clear:
            return None  # "Sam and" of "Sam and I lose ours"
        loose = so_far.at in self._cuts.before_verbs and reading.said.terms == [reading.said.verb]
        if loose and reading.said.words[1:] and not reading.said.has_a_deed:
            return None  # «меняет все карты» has no «всё»
        if (so_far.at or rest) and reading.said.is_cut_short and reading.said.words != reading.said.terms:
            return None  # in a sentence, words are typed in full
        opens = not so_far.at and (not rest or (rest[0].after_break and not self.scripted))
        numbers = all(isinstance(term.slot, Numbers) for term in reading.said.terms) and reading.said.terms
        bare = numbers and not reading.said.mentions(reading.form.verb)  # "plants" may be taken as a filler
        return None if bare and not opens else cast(list[Action], reading.meaning)

    @staticmethod
    def _is_cut_out(so_far: _Progress, reading: Reading) -> bool:
        """As the last word of "so the hail does nothing" and of "it will have to go" is."""
        before = so_far.parts[-1].said.words[-2:] if so_far.parts else []
        before = before if before and before[-1].slot.what == vocabulary.COMMAND else before[-1:]
        dangling = any(word.filler and word.value != "place" and not is_wide(word.text) for word in before)
        denies = bool(reading.said.verb) and vocabulary.is_cue(reading.said.words[0].text, "negation")
        repeats = any(part.form.name == reading.form.name and part.meaning == reading.meaning for part in so_far.parts)
        return repeats or (reading.form.idle and dangling) or (reading.form.ends_turn and (dangling or denies))

    @staticmethod
    def _overshoots(so_far: _Progress, reading: Reading) -> bool:
        """A line goes on into the next turn only by naming its player, and makes no move twice unless it says so."""
        moves = [part for part in so_far.parts if part.meaning and not part.form.run]
        if not (moves and reading.meaning):
            return False
        again = moves[-1].meaning == reading.meaning and not reading.said.mentions(vocabulary.cues("again"))
        subject = [term for term in reading.said.terms[:1] if term.fit != Fit.INFLECTED]
        names = (term for term in (*subject, *moves[-1].said.terms) if term.slot.names)
        named = any(term.value == cast(list[Action], reading.meaning)[0].seat for term in names)
        terse = reading.said.terms == reading.said.words
        return not terse and (again or (moves[-1].form.ends_turn and not named))

    def _note(self, so_far: _Progress, end: int, words: Line, part: Part) -> None:
        line, failure = self.line, cast(NotUnderstood, part.found)
        if self.scripted or so_far.loss.doubts or (part.loss.doubts and not isinstance(failure.refusal, Missing)):
            return
        placed = failure.said and any(not term.slot.wording and not term.slot.names for term in failure.said.terms)
        if line.atoms[end:] and end not in self._cuts.clear and not (placed and end in self._cuts.before_names):
            return
        if line.atoms[end:] and failure.said and all(term.slot.names for term in failure.said.terms):
            return
        if self._stop and not self._is_better_stop(so_far.at, end, part):
            return
        if so_far.at or end < len(line.atoms):
            kind = Missing if isinstance(failure.refusal, Missing) else Refusal
            failure = failure._replace(refusal=kind("typing.in_part", part=words.text, reason=failure.refusal))
        after = line.between(end, len(line.atoms)) if line.atoms[end:] else ""
        before = line.between(0, so_far.at) if so_far.at else ""
        failure = failure._replace(texts=(before, words.text, after), actions=failure.actions or so_far.made)
        self._stop_end = end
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
        return self._cuts.opens_another_move(end, ours.said) and _cause(theirs.refusal) == _cause(ours.refusal)


def _stands_by_itself(said: Said) -> bool:
    """With no comma after it, a move needs its verb or a card, or else few words: not the "we all" of "we all lose"."""
    things = [term for term in said.terms if not (term.slot.names or term.slot.wording)]
    carded = any(not isinstance(term.slot, Numbers) for term in things)
    terse = all(not word.filler or word.value == "place" for word in said.words)
    return bool(said.verb or carded or (things and terse))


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
