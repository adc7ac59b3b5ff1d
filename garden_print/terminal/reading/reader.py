"""Reads a line as people type it: loosely, in the wrong keyboard layout, as several commands, or as an answer."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import cast

from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import in_other_layout, words_of
from garden_print.terminal.reading.choosing import understood
from garden_print.terminal.reading.echoes import Echoes
from garden_print.terminal.reading.forms import Aside, Form, Lead, Missing, Term, Unreadable
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.mending import Change, Mender
from garden_print.terminal.reading.parts import Loss, Part, lost_places
from garden_print.terminal.reading.queries import cards_in, is_question, nearest_answer
from garden_print.terminal.reading.readings import Ambiguous, NotUnderstood, Reading, readings_of
from garden_print.terminal.reading.sequences import FormsAfter, Sequencer
from garden_print.terminal.reading.slips import Speller
from garden_print.terminal.reading.slots import Slot


class Reader:
    """A script's line must be clear as it stands. A person's is mended, and they are told how."""

    def __init__(
        self, forms_after: FormsAfter, fillers: Slot[str], *, scripted: bool, subject: int | None = None
    ) -> None:
        """`subject` is the seat that acted last."""
        self.forms_after, self.fillers, self.scripted = forms_after, fillers, scripted
        self.choices: dict[str, Reading] = {}
        """What the last line may have meant, while the player is being asked."""
        self._question: NotUnderstood | None = None
        """The last line, if it lacked only some words."""
        self.likely: Form | None = None
        """The command that the last line was, or was probably meant to be."""
        self.changes: list[Change] = []
        """How the last line was mended."""
        self.answered = ""
        """If the last line answered a question: the whole command that the two make."""
        self.typist: int | None = None
        """The seat that "I" stands for."""
        self._subject = subject
        self.named: int | None = None
        """The last seat that was named by itself, which "he" or "she" may stand for."""
        self._refused: Sequence[Action] = ()
        self._remark: Sequence[Term] = ()

    @property
    def asking(self) -> bool:
        return bool(self.choices or self._question)

    def forget(self) -> None:
        self.choices, self._question, self.changes = {}, None, []

    def line(self, text: str) -> Line:
        line = Line(text, self.forms_after(()), self.fillers, Lead(typist=self.typist))
        pronoun = line.terms(vocabulary.cues("pronoun"))
        goes_on = self._remark or line.opens_with(vocabulary.cues("going_on")) or pronoun
        subject = self._refused[-1].seat if self._refused else self._subject if goes_on else None
        other = self._other_than_typist(line) if pronoun else None
        if pronoun and subject in (None, NOBODY, self.typist) and not line.first_person:
            subject = other
        line.lead = Lead(subject, self._remark if goes_on else (), False, self._refused, self.typist, other)
        return line

    def _other_than_typist(self, line: Line) -> int | None:
        """Whom "he" or "she" can mean: the only other player, or the one who was named last."""
        others = {seat for slot in line.slots if slot.names for seat in slot.labels} - {self.typist}
        return cast(int, others.pop()) if len(others) == 1 else self.named

    def read(self, text: str) -> Reading:
        choices, question, self.likely, self.answered = self.choices, self._question, None, ""
        self.forget()
        if (choices or question) and vocabulary.is_cue(text, "cancel"):
            raise Aside("typing.dropped")
        if label := _chosen(text, choices):
            self.answered, part = label, Part(choices[label])
        else:
            try:
                part = self._as_answer(question, text) if question else self._understood(text)
            except Ambiguous as doubt:
                self.choices = doubt.choices
                raise
        return self._accepted(part)

    def _accepted(self, part: Part) -> Reading:
        found, self.likely, self.changes = part.found, part.found.form, [*part.changes]
        self._refused = ()
        if isinstance(found, NotUnderstood):
            self._question = found if isinstance(found.refusal, Missing) else None
            self._refused = () if self._question or self.scripted else found.actions
            raise found.refusal
        if part.loss.doubts:
            self.choices, self.changes = {found.in_full: found}, []
            raise Unreadable("typing.unsure", words=[change.typed for change in part.changes if not change.meant])
        self._remark = found.said.terms if found.form.remark else ()
        named = {cast(int, term.value) for term in found.said.terms if term.slot.names} - {self.typist}
        self.named = named.pop() if len(named) == 1 else None if named else self.named
        if found.form.run is None and found.meaning and not self.scripted:
            self._subject = cast(list[Action], found.meaning)[-1].seat
        elif found.form.remark:
            self._subject = next((cast(int, one.value) for one in found.said.terms if one.slot.names), self._subject)
        return found

    def _as_answer(self, question: NotUnderstood, text: str) -> Part:
        """The last line with this one added, unless this one is a fresh start."""
        line, (before, lacking, after) = self.line(text), question.texts
        own = [one for one in readings_of(self._respelt(line)[0]) if not isinstance(one.meaning, Refusal)]
        joined, settled = _joined(before, lacking, text, after), len(words_of(before))
        if question.form and _tells_a_result(line, question.form) and not is_question(line):  # "he passes"
            together = self._mended(self.line(joined), answered=True, settled=settled)
            lacks_more = isinstance(together.found, NotUnderstood) and isinstance(together.found.refusal, Missing)
            if _is_clear(together) or (lacks_more and cast(NotUnderstood, together.found).texts[1] != lacking):
                self.answered = joined
                return together
        if is_question(line) or any(_starts_anew(one, question) and self._is_legal(one) for one in own):
            return self._in_its_place(question, text, self._understood(text))
        answered = all(verb.shortened for verb in line.move_verbs())
        together = self._mended(self.line(joined), answered=answered, settled=settled)
        if not _is_clear(together):
            with suppress(Aside):
                alone = self._understood(text)
                whole = (said := alone.found.said) and (said.verb or said.terms[2:] or not said.terms)
                if whole and (_is_clear(alone) or _starts_anew(alone.found, question)):
                    return self._in_its_place(question, text, alone)
        self.answered = joined
        return together

    def _respelt(self, line: Line) -> tuple[Line, list[Change]]:
        if self.scripted or not (slips := Speller(mender := Mender(line)).slips()):
            return line, []
        return line.reworded(mender.mended(slips), line.forms), slips

    def _in_its_place(self, question: NotUnderstood, text: str, alone: Part) -> Part:
        """A fresh move stands for the unfinished one. The moves around that were made too, unless it repeats them."""
        (before, _, after), found = question.texts, alone.found
        if not (isinstance(found, Reading) and not found.form.run and not found.form.grave and (before or after)):
            return alone
        if found.form.ends_turn or found.form.idle:  # it would hide that the unfinished move is lost
            return alone
        fresh = cast(list[Action], found.meaning)
        if any((type(one), one.seat) == (type(other), other.seat) for one in fresh for other in question.actions):
            return alone
        after = "" if found.parts or self.line(after).verbs(found.form) else after
        for joined in dict.fromkeys([_joined(before, text, after), _joined(before, text)]):
            if _is_clear(part := self._mended(self.line(joined))):
                self.answered = joined
                return part
        return alone

    def _understood(self, text: str) -> Part:
        line = self.line(text)
        if is_question(line) and not self.scripted:
            return self._answer(line)
        if not self.scripted and (thoughts := Mender(line).suppositions()):
            if not (rest := Mender(line).mended(thoughts).strip(" ,.!。;")):
                raise Aside("typing.nothing_happens")
            part = self._understood(rest)
            return part._replace(changes=[*part.changes, *thoughts])
        part = self._as_a_move(line)
        if _is_clear(part) and not self.scripted and (lost := lost_places(line, cast(Reading, part.found))):
            return part._replace(changes=lost, loss=Loss(doubts=len(lost)))
        return part

    def _as_a_move(self, line: Line) -> Part:
        part = self._mended(line)
        if _is_clear(part) and not part.changes:
            return part
        mender = Mender(line)
        if not self.scripted and (reasons := mender.reasons()):
            bare = self._mended(line.reworded(mender.mended(reasons), line.forms))
            if _is_clear(bare):
                return bare._replace(changes=[*bare.changes, *reasons])
        if _is_clear(part):
            return part
        if not self.scripted and (gist := self._in_order(part.found) or self._without_echoes(mender)):
            return gist
        if mender.unknown and (retyped := self._in_other_layout(mender)):
            return Part(retyped)
        if isinstance(part.found, Reading) or part.found.said or self.scripted or not mender.denied():
            return part
        numbers = line.terms(vocabulary.numbers())
        placed = any(term.value != 1 or not vocabulary.is_cardinal(term.text) for term in numbers)
        if placed or any(mender.names(*clause) for clause in mender.clauses if clause not in mender.denied()):
            raise Unreadable("typing.negated", word=line.terms(vocabulary.cues("negation"))[0].text)
        raise Aside("typing.nothing_happens")

    def _in_order(self, found: Reading | NotUnderstood) -> Part | None:
        """For "harvests the corn, and sows 3"."""
        if isinstance(found, Reading) or not (found.form and found.form.early and found.texts[0]):
            return None
        before, late, after = found.texts
        if isinstance(found.refusal, Missing):
            return None
        part = self._mended(self.line(_joined(late, before, after)))
        moves = cast(Reading, part.found).parts if _is_clear(part) else ()
        overtaken = moves[1:-1] or moves[1:]
        clash = any(one.form.ends_turn or one.form.name == found.form.name for one in overtaken)
        return part if overtaken and not clash else None

    def _without_echoes(self, mender: Mender) -> Part | None:
        line = mender.line
        if not (changes := (echoes := Echoes(mender)).changes()):
            return None
        with suppress(Refusal):
            gist = self._mended(line.reworded(mender.mended(changes), line.forms))
            if _is_clear(gist) and echoes.are_borne_out(cast(Reading, gist.found)):
                return gist._replace(changes=[*gist.changes, *(one._replace(meant="") for one in changes)])
        return None

    def _mended(self, line: Line, *, answered: bool = False, settled: int = 0) -> Part:
        """A guess at a slip that leads nowhere gives way to passing over the word."""

        def read(words: Line) -> Part:
            return Sequencer(words, self.forms_after, scripted=self.scripted, settled=settled).read(answered=answered)

        respelt, slips = self._respelt(line)
        if not slips:
            return read(line)
        guessed = read(respelt)
        if not (_is_clear(guessed) and self._is_legal(cast(Reading, guessed.found))):
            plain = read(line)
            if not guessed.found.said or (_is_clear(plain) and self._is_legal(cast(Reading, plain.found))):
                return plain
        return guessed._replace(changes=[*slips, *guessed.changes])

    def _answer(self, line: Line) -> Part:
        """A question makes no move. One about a move is told whether that is allowed."""
        part = self._mended(line)
        if _is_clear(part) and (form := part.found.form) and form.run and not form.remark:
            return part
        asking = [*line.terms(vocabulary.cues("question")), *line.terms(vocabulary.cues("asking"))]
        about_a_move = line.terms(vocabulary.cues("permission")) or not (
            asking or line.terms(vocabulary.cues("turn")) or Mender(line).denied()
        )
        if about_a_move and (line.terms(vocabulary.numbers()) or not cards_in(line)):
            with suppress(Unreadable):
                self._check(self.line(line.without({at for cue in asking for at in range(cue.start, cue.end)})))
        return Part(nearest_answer(line))

    def _check(self, line: Line) -> None:
        """Says whether the move is allowed, if the line is one."""
        move = self._mended(line)
        if _is_clear(move) and isinstance(move.found, Reading) and not move.found.form.run:
            raise Aside("typing.allowed")
        if isinstance(move.found, NotUnderstood) and move.found.said:
            raise move.found.refusal

    def _is_legal(self, reading: Reading) -> bool:
        try:
            return bool(reading.form.run or self.forms_after(cast(list[Action], reading.meaning)))
        except Refusal:
            return False

    def _in_other_layout(self, mender: Mender) -> Reading | None:
        """The whole line, or else the words that mean nothing. Some whole word must bear it out."""

        def retyped(word: re.Match[str]) -> str:
            return in_other_layout(word[0]) if any(word.start() <= at < word.end() for at in strange) else word[0]

        line = mender.line
        strange = [line.atoms[at].start for at in mender.unknown]
        for text in dict.fromkeys([in_other_layout(line.text), re.sub(r"\S+", retyped, line.text)]):
            with suppress(Unreadable):
                found = understood(self.line(text), scripted=self.scripted)
                terms = found.said.terms if isinstance(found, Reading) else []
                if any(not term.shortened and term.text[2:] and term.text not in line.text for term in terms):
                    return cast(Reading, found)
        return None


def _joined(*texts: str) -> str:
    return ", ".join(filter(None, texts))


def _is_clear(part: Part) -> bool:
    return isinstance(part.found, Reading) and not part.loss.doubts


def _tells_a_result(line: Line, form: Form) -> bool:
    return any(not term.shortened for slot in form.slots if slot.wording and form.results for term in line.terms(slot))


def _starts_anew(line: Reading | NotUnderstood, asked: NotUnderstood) -> bool:
    """It is another command, or says again what the unfinished one has said."""
    assert line.said and asked.form
    if any(term.slot not in (asked.form.verb, *asked.form.slots) and not term.shortened for term in line.said.terms):
        return True
    given = {term.slot for term in asked.said.terms if not term.slot.names} if asked.said else set()
    return bool(line.said.terms[1:]) and any(term.slot in given and not term.slot.wording for term in line.said.terms)


def _chosen(text: str, labels: Collection[str]) -> str:
    """By its number, by a whole word that only it has, or by a yes if it is alone."""
    typed = words_of(text)
    if len(labels) == 1 and vocabulary.is_cue(text, "consent"):
        return next(iter(labels))
    if len(typed) == 1 and typed[0].isdecimal():
        return dict(enumerate(labels, 1)).get(int(typed[0]), "")
    named = [label for label in labels if typed and set(typed) <= set(words_of(label))]
    return named[0] if len(named) == 1 and (len(labels) > 1 or typed == words_of(named[0])) else ""
