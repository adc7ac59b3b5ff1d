"""Clauses that only lead up to a move, or say it again: "I've two beds to fill, so a beet on 2 and a carrot on 3"."""

from collections.abc import Container, Sequence
from typing import cast

from garden_print.engine.actions import Action
from garden_print.terminal.reading.forms import Term
from garden_print.terminal.reading.mending import Change, Mender
from garden_print.terminal.reading.readings import Reading
from garden_print.terminal.reading.slots import Numbers, Places

_Clause = tuple[int, int]


class Echoes:
    """A clause may go if the rest of the line has each of its cards and places, and the moves bear out the others."""

    def __init__(self, mender: Mender) -> None:
        self._mender, self._line = mender, mender.line
        self._kept = mender.clauses[:]
        self._gone = list[_Clause]()
        for clause in sorted(mender.clauses, key=lambda one: (len(self._facts(one)), bool(self._verbs(one)))):
            if self._kept[1:] and self._is_an_echo(clause):
                self._kept.remove(clause)
                self._gone.append(clause)

    def changes(self) -> list[Change]:
        """A name stays if the next clause goes on from it."""
        return [
            Change(*clause, self._line.between(*clause), self._subject(clause), denial=True) for clause in self._gone
        ]

    def are_borne_out(self, reading: Reading) -> bool:
        """Each player and each verb that was left out has a part in the moves."""
        moves = reading.parts or [reading]
        if reading.form.run or all(move.form.idle for move in moves):
            return False
        seats = {action.seat for action in cast(list[Action], reading.meaning)}
        seats |= {cast(int, term.value) for term in reading.said.terms if term.slot.names}
        known = {slot for move in moves for slot in (move.form.verb, *move.form.slots)}
        return all(
            self._mender.names(*clause) <= seats and all(self._is_known(verb, known) for verb in self._verbs(clause))
            for clause in self._gone
        )

    def _is_known(self, verb: Term, slots: Container[object]) -> bool:
        """Or else it is no verb at all here, as "left" and "go" seldom are."""
        alike = (term for term in self._mender.terms if term.start <= verb.start and verb.end <= term.end)
        forms = [form for form in self._line.forms if form.verb is verb.slot]
        return all(form.grave for form in forms) or any(term.slot in slots or term.filler for term in alike)

    def _is_an_echo(self, clause: _Clause) -> bool:
        others = [one for one in self._kept if one != clause]
        facts, later = self._facts(clause), [one for one in others if one > clause]
        if self._within(clause, [*self._mender.cues("negation"), *self._mender.cues("adding")]):
            return False
        if self._verbs(clause) and any(cue.start >= clause[1] for cue in self._mender.cues("adding")):
            return False  # "sprayed it, and Tom too"
        led = {cue.end for cue in self._mender.cues("leading")}
        if any(at in self._mender.unknown and at in led for at in range(*clause)) and not later:
            return False  # "with dung"
        alone = [verb for verb in self._verbs(clause) if not self._is_said_in(verb, others)]
        return facts <= {fact for one in later for fact in self._facts(one)} and not alone

    def _is_said_in(self, verb: Term, clauses: Sequence[_Clause]) -> bool:
        again = any(one.slot is verb.slot for clause in clauses for one in self._verbs(clause))
        implied = {slot for form in self._line.forms if form.implied for slot in (form.verb, *form.slots)}
        return again or self._is_known(verb, implied)

    def _facts(self, clause: _Clause) -> set[str]:
        """Its cards, its places, and words such as "fertilised" and "won"."""
        telling = {slot for form in self._line.forms for slot in (*form.telling, *form.results)}
        words = [term for term in self._mender.terms if term.slot in telling and not term.shortened]
        things = [term for term in self._mender.things if not (term.slot.names or self._may_count(term))]
        return {label for term in self._within(clause, [*things, *words]) for label in _labels(term)}

    def _may_count(self, term: Term) -> bool:
        return isinstance(term.slot, Numbers | Places) and any(
            one.filler for one in self._line.counts.ways_to_take(term.slot) if one.start == term.start
        )

    def _verbs(self, clause: _Clause) -> list[Term]:
        return self._within(clause, [verb for verb in self._line.move_verbs() if not verb.shortened])

    def _subject(self, clause: _Clause) -> str:
        names = self._within(clause, [term for term in self._mender.things if term.slot.names])
        following = next((one for one in self._kept if one > clause), None)
        if not (names and following) or self._mender.names(*following) or len({one.value for one in names}) > 1:
            return ""
        return names[0].label

    @staticmethod
    def _within(clause: _Clause, terms: Sequence[Term]) -> list[Term]:
        return [term for term in terms if clause[0] <= term.start < clause[1]]


def _labels(term: Term) -> list[str]:
    return [*map(str, cast(tuple[int, ...], term.value))] if isinstance(term.slot, Places) else [term.label]
