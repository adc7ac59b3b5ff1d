"""Who is meant by "I": the player at the keyboard."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from copy import copy

from garden_print.errors import Refusal
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Aside, Term, Unreadable
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.mending import Mender
from garden_print.terminal.reading.reader import Reader
from garden_print.terminal.reading.readings import Reading
from garden_print.terminal.reading.slots import Fit

_TERSE = 6
"""The most atoms of a line in short forms."""


class Typist:
    """They say who they are, or it shows: they are nobody whom they name beside "I", and their move is legal."""

    def __init__(self, names: Sequence[str], seats: Collection[int]) -> None:
        self._seats = set(seats)
        self._may_be = {seat for seat in seats if vocabulary.is_cue(names[seat], "myself")} or set(seats)
        self._offered: dict[str, int] = {}
        self._asked_about = ""
        self._unknown = False
        """The last line was read without knowing who "I" is, so a name that completes it says that."""
        self._changes_hands = False
        """The laptop goes round, so "I" holds for one line only."""

    @property
    def seat(self) -> int | None:
        return min(self._may_be) if len(self._may_be) == 1 else None

    @property
    def lasting_seat(self) -> int | None:
        """If it holds for the lines to come."""
        return None if self._changes_hands else self.seat

    def hear(self, reader: Reader, text: str) -> str:
        """The line without its "I am Mum". The reader is told who is typing."""
        if self._changes_hands:
            self._may_be = set(self._seats)
        reader.typist = None
        if not reader.asking:
            text = _with_its_subject(reader.line(text)) or text
        line = reader.line(text)
        answer = Mender(line).names() if reader.asking and self._unknown and len(Mender(line).things) == 1 else set()
        self._may_be = self._may_be.intersection(answer) or self._may_be
        if line.first_person and (found := _introduction(line)):
            name, words = found
            self._may_be, self._changes_hands = self._seats.intersection([name.value]) or self._may_be, False
            rest = reader.line(line.without(words))
            alone = rest.first_person or Mender(rest).names() or not (rest.atoms or reader.asking)
            text = rest.text if alone else f"{name.text} {rest.text}".strip()
        elif line.first_person:
            self._may_be = self._may_be.difference(_others(line)) or self._may_be
        reader.typist = self.seat
        return text

    def read(self, reader: Reader, text: str, in_turn: int | None) -> Reading:
        """`in_turn` is the player whom the screen is waiting for."""
        offered, self._offered, self._unknown = self._offered, {}, False
        words = reader.line(text).first_person
        if words and _is_cut_short(reader, text, words) and not _moves(reader, text, self._may_be):
            reader.typist, words = None, []
        if not words:
            reading = reader.read(text)
            if (seat := offered.get(reader.answered)) is not None:
                self._changes_hands, self._may_be = self.seat not in (None, seat), {seat}
                reader.answered = self._asked_about
            return reading
        self._asked_about = text
        if self.seat is None:
            answers = reader.asking and words[0].fit == Fit.EXACT and not reader.choices  # "I blocked it"
            return reader.read(text) if answers else self._read_as_anyone(reader, text, in_turn)
        before = copy(reader)
        try:
            return reader.read(text)
        except Refusal as refusal:
            if (
                in_turn in (None, self.seat)
                or isinstance(refusal, Unreadable | Aside)
                or before.asking
                or words[0].start
            ):
                raise
            if not (moves := _moves(before, text, self._seats.intersection([in_turn]))):
                raise
        raise self._question(reader, moves, Unreadable("typing.other_typist"))

    def _read_as_anyone(self, reader: Reader, text: str, in_turn: int | None) -> Reading:
        likeliest = self._may_be.intersection([in_turn])
        moves = _moves(reader, text, likeliest) or _moves(reader, text, self._may_be - likeliest)
        if any(not one.same_as(other) for one in moves.values() for other in moves.values()):
            raise self._question(reader, moves, Unreadable("typing.which_typist"))
        reader.typist = min(moves or likeliest, default=None)
        either = reader.line(text).terms(vocabulary.cues("turn"))  # "done, my go"
        telling = {seat for seat, move in moves.items() if not (either and move.form.ends_turn and not move.parts)}
        self._may_be, self._unknown = telling or self._may_be, reader.typist is None
        return reader.read(text)

    def _question(self, reader: Reader, moves: dict[int, Reading], refusal: Refusal) -> Refusal:
        reader.forget()
        names = next(slot for slot in reader.line("").slots if slot.names).labels
        self._offered = {names[seat]: seat for seat in moves}
        reader.choices = {names[seat]: move for seat, move in moves.items()}
        return refusal


def _moves(reader: Reader, text: str, seats: Collection[int]) -> dict[int, Reading]:
    """What the line would do if each of these had typed it, where that is allowed."""
    found = {}
    for seat in sorted(seats):
        trial = copy(reader)
        trial.typist = seat
        with suppress(Refusal):
            if not (reading := trial.read(text)).form.run:
                found[seat] = reading
    return found


def _is_cut_short(reader: Reader, text: str, words: Sequence[Term]) -> bool:
    """Whether the line is a whole move if «я» begins a card's name, such as «ямс»."""
    if any(word.text[1:] or is_wide(word.text) for word in words):
        return False
    line = reader.line(text)
    if line.atoms[_TERSE:] or line.terms(vocabulary.cues("my_deed")):
        return False
    trial = copy(reader)
    trial.typist = None
    with suppress(Refusal):
        cut = {term.start for term in trial.read(text).said.terms if term.shortened}
        return not trial.changes and all(word.start in cut for word in words)
    return False


def _with_its_subject(line: Line) -> str:
    """A Russian verb may say "I" by itself: «сажаю морковь»."""
    verbs = [term for term in line.terms(vocabulary.cues("my_deed")) if term.fit == Fit.EXACT]
    if not verbs or line.first_person or Mender(line).names(0, verbs[0].start):
        return ""
    first = next((no for no in line.terms(vocabulary.cues("negation")) if no.end == verbs[0].start), verbs[0])
    at = line.atoms[first.start].start
    return f"{line.text[:at]}{vocabulary.spellings('typing.cues.myself')[0]} {line.text[at:]}"


def _others(line: Line) -> set[object]:
    """A name by itself may only say who "I" is: "me, Mum, a beet on 3"."""
    mender = Mender(line)
    denied = mender.denied()
    told = (clause for clause in line.clauses() if clause[1] - clause[0] > 2 or clause in denied)
    return {seat for clause in told for seat in mender.names(*clause)}


def _introduction(line: Line) -> tuple[Term, range] | None:
    """The name and the atoms of "I am Mum" or "Mum is me", which end a clause."""
    ends = {end for _, end in line.clauses()}
    for name in (term for term in Mender(line).things if term.slot.names and term.fit == Fit.EXACT):
        for one in line.terms(vocabulary.cues("introducing")):
            if one.end == name.start and name.end in ends and not name.after_break:
                return name, range(one.start, name.end)
        for one in line.terms(vocabulary.cues("is_me")):
            if one.start == name.end and one.end in ends:
                return name, range(name.start, one.end)
    return None
