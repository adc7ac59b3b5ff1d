"""Tells an afterthought by its cues, and takes them out of it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from garden_print.errors import Refusal
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.choosing import understood
from garden_print.terminal.reading.forms import Term
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.mending import Mender
from garden_print.terminal.reading.readings import Reading
from garden_print.terminal.reading.slips import Speller
from garden_print.terminal.reading.slots import Fit, Numbers

_MOST_BETWEEN = 3
"""Of the atoms between "not" and the thing that it calls wrong."""


class Afterthought(NamedTuple):
    core: str
    """The line without its cues, and without what it calls wrong."""
    wrong: list[Term]
    """The radish of "corn, not radish"."""
    has_the_right: bool
    """It names the corn too."""
    late: bool
    """It has "we forgot" or the like."""
    earlier: bool
    """It has "last round"."""
    sure: bool
    """It has "oops" or "actually". A mere "sorry" or "wait" may lead a new move."""
    adding: bool
    """It has "as well"."""
    denial: bool
    """It is like "no defence from Tom", and not like "no, Tom defends"."""
    undoing: bool
    restating: bool
    """It has "it was"."""


def notice(line: Line) -> Afterthought | None:
    if not any(line.terms(vocabulary.cues(name)) for name in ("late", "correcting", "hesitating", "rejecting")):
        return None
    mender = Mender(line)
    late, sure = mender.cues("late"), mender.cues("correcting")
    if not (late or _has_verb(line, "undo")) and (
        moments := _moments(line, late)
    ):  # "wait, Tom sowed on 3 before the frost"
        late = [cue for cue in line.terms(vocabulary.cues("before")) if any(cue.start in span for span in moments)]
    cues = [*late, *sure, *(cue for cue in mender.cues("hesitating") if not (cue.start or _denies(mender, cue)))]
    denied = _denied(mender, cues)
    if not (cues or denied) or _is_clear_as_it_stands(line, cues):
        return None
    spans = [range(one.start, one.end) for one in cues] + [range(no.start, one.end) for no, one in denied]
    spans += [range(one.start, one.end) for one in _speakers(mender, sure, late)]
    spans += _moments(line, mender.cues("late")) if late else []
    rest = Mender(line.reworded(line.without({at for span in spans for at in span}), line.forms))
    return Afterthought(
        core=_forgotten_first(line, late, spans) or rest.mended(Speller(rest).slips()),
        wrong=[term for _, term in denied],
        has_the_right=any(not one.shortened for _, term in denied for one in rest.line.terms(term.slot)),
        late=bool(late),
        earlier=bool(mender.cues("earlier")),
        sure=bool(sure),
        adding=bool(mender.cues("adding")) and not denied,
        denial=not sure and any(cue.end not in dict(line.clauses()) for cue in mender.cues("negation")),
        undoing=_has_verb(line, "undo"),
        restating=bool(line.terms(vocabulary.cues("copula"))),
    )


def _moments(line: Line, late: Sequence[Term]) -> list[range]:
    """The hail of "before the hail" says when, and is no move."""
    cards = [term for term in Mender(line).things if not (term.slot.names or isinstance(term.slot, Numbers))]
    verbs, found = [*cards, *(verb for verb in line.move_verbs() if not verb.shortened)], []
    for cue in line.terms(vocabulary.cues("before")):
        if any(one.start <= cue.start < one.end for one in late) and not is_wide(cue.text):
            continue
        start, end = next(clause for clause in line.clauses() if cue.start in range(*clause))
        if is_wide(cue.text):
            found += [
                range(verb.start, cue.end) for verb in verbs if verb.start >= start and 0 <= cue.start - verb.end <= 3
            ]
        elif any(start <= verb.start < cue.start for verb in verbs):
            found += [range(cue.start, end)] * any(cue.end <= verb.start < end for verb in verbs)
        else:
            found += [range(cue.start, verb.end) for verb in verbs if 0 <= verb.start - cue.end <= 1]
    for cue in line.terms(vocabulary.cues("only_then")) if late else ():
        found += [range(cue.start, end) for start, end in line.clauses()[1:] if start <= cue.start < end]
    return found if verbs[1:] else []


def _speakers(mender: Mender, sure: Sequence[Term], late: Sequence[Term]) -> list[Term]:
    """The "I" of "I meant 4" and of "I forgot Tom's trap" makes no move, but that of "I forgot to sow" does."""
    mine = mender.line.first_person
    verb = min((verb.start for verb in mender.line.move_verbs() if not verb.shortened), default=len(mender.line.atoms))
    names = [term for term in mender.things if term.slot.names and all(term.start != one.start for one in mine)]
    subjects = [*names, *mender.cues("pronoun")]
    another = mine[1:] or any(name.start < verb for name in subjects)
    idioms = [one for one in mender.cues("impersonal") if any(one.start <= cue.start < one.end for cue in sure)]
    mine = [one for one in mine if one.fit == Fit.EXACT]
    return idioms + [
        one for one in mine if any(0 <= cue.start - one.end <= 1 for cue in (*sure, *(late if another else ())))
    ]


def _forgotten_first(line: Line, late: Sequence[Term], spans: Sequence[range]) -> str:
    """For "harvests the yam. Oh, forgot, she sowed on 3": the two moves in their right order."""
    start = next((start for start, end in line.clauses() if late and start <= late[0].start < end), 0)
    verbs = [verb.start for verb in line.move_verbs() if not verb.shortened]
    if not (verbs and min(verbs) < start <= max(verbs)):
        return ""
    cues, every = {at for span in spans for at in span}, set(range(len(line.atoms)))
    return f"{line.without(cues.union(range(start)))}, {line.without(cues | every.difference(range(start)))}"


def _denies(mender: Mender, no: Term) -> bool:
    """As in "no greenhouse", but not in "no, greenhouse" or "no it was hail"."""
    following = [term for term in mender.terms if term.start == no.end and not term.after_break]
    negation = any(cue.start == no.start for cue in mender.cues("negation"))
    return negation and bool(following) and not any(term.filler or term.slot.names for term in following)


def _has_verb(line: Line, command: str) -> bool:
    return any(not verb.clipped for form in line.forms if form.name == command for verb in line.verbs(form))


def _is_clear_as_it_stands(line: Line, cues: Sequence[Term]) -> bool:
    """As "oops, go back", "no greenhouse" and "fix Ann 1 empty" are, but not "fix: it was a beet"."""
    fixes = [verb for form in line.forms if form.name == "fix" for verb in line.verbs(form) if not verb.clipped]
    if any(verb.end not in dict(line.clauses()) or not cues for verb in fixes):
        return True
    with suppress(Refusal):
        if isinstance(found := understood(line), Reading):
            used = [any(term.start <= cue.start and cue.end <= term.end for term in found.said.terms) for cue in cues]
            asks = found.form.run is not None and not (found.form.name == "rule" and cues)  # "I mean corn"
            return asks or found.form.grave or (found.form.run is None and all(used))
    return False


def _denied(mender: Mender, cues: Sequence[Term]) -> list[tuple[Term, Term]]:
    """Each "not" or "instead of" with the thing that follows it."""
    whole = sorted((term for term in mender.terms if term.filler or not term.shortened), key=lambda term: -term.end)
    found: list[tuple[Term, Term]] = []
    for no in mender.line.terms(vocabulary.cues("rejecting")):
        at = no.end
        reach = min((start for start, _ in mender.line.clauses() if start >= no.end), default=len(mender.line.atoms))
        while at < reach and not any(cue.start <= no.start and no.end < cue.end for cue in cues):
            here = [term for term in whole if term.start == at and not term.after_break]
            thing = next((term for term in here if not term.slot.wording), None)
            listed = bool(found and found[-1][0] is no)  # "not 1 and 2"
            if thing and (not listed or (thing.slot is found[-1][1].slot and at > found[-1][1].end)):
                found.append((no, thing))
                at = thing.end
            elif listed:
                if not (joint := next((cue for cue in mender.cues("and") if cue.start == at), None)):
                    break
                at = joint.end
            elif at - no.end < _MOST_BETWEEN and (at in mender.unknown or any(term.filler for term in here)):
                at = next((term.end for term in here if term.filler), at + 1)
            else:
                break
    return found
