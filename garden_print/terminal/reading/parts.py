"""Reads some words as one command, passing over as little as it can."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from garden_print.errors import Refusal
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.choosing import understood
from garden_print.terminal.reading.forms import Form, Missing, Said, Term, Unreadable
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.mending import Change, Mender
from garden_print.terminal.reading.readings import NotUnderstood, Reading
from garden_print.terminal.reading.skipping import Skipper
from garden_print.terminal.reading.slots import Fit, Numbers

_MOST_TRIES = 3
_MOST_STRANGE = 2


class Loss(NamedTuple):
    """What a reading leaves out. The least is the best."""

    doubts: int = 0
    """Words passed over that may change the meaning."""
    words: int = 0
    """Other known words passed over."""
    verbs: int = 0
    """Words taken as fillers that could be a move, as in "sow 3 and that's it"."""
    denials: int = 0
    """Clauses about what does not happen."""

    def plus(self, other: "Loss") -> "Loss":
        return Loss(*map(sum, zip(self, other, strict=True)))


class Part(NamedTuple):
    found: Reading | NotUnderstood
    changes: Sequence[Change] = ()
    loss: Loss = Loss()


def read_part(line: Line, *, scripted: bool) -> Part:
    """Raises `Ambiguous` where the words as they stand have several meanings."""
    strict = Part(understood(line, scripted=scripted))
    if isinstance(strict.found, Reading):
        return strict if scripted else strict._replace(loss=Loss(verbs=_verbs_as_fillers(line, strict.found)))
    if scripted or is_telling(line, strict.found):
        return strict
    mender = Mender(line)
    if denial := _denial(mender):
        return Part(denial)
    doubtful = None
    for loss, skipped, forms in _ways_to_loosen(mender):
        rest = line.reworded(mender.mended(skipped), forms)
        with suppress(Unreadable):
            found = understood(rest)
            if isinstance(found, NotUnderstood) and is_telling(rest, found):
                return doubtful or Part(found, skipped, loss)
            if isinstance(found, Reading) and not found.said.is_cut_short:
                sure = found.form.lenient or (found.form.chatty and not any(one.known for one in skipped))
                doubts = 0 if sure else loss.doubts + (not _is_borne_out(found.said, skipped))
                verbs = _verbs_as_fillers(rest.reworded(rest.text, line.forms), found)
                part = Part(found, skipped, loss._replace(doubts=doubts, verbs=verbs))
                if not doubts:
                    return part
                doubtful = doubtful or (None if found.form.run else part)
    return doubtful or strict


def lost_places(line: Line, reading: Reading) -> list[Change]:
    """The clauses with a bed or a plot that no move has. However they were read, a move may be lost with them."""
    moves = [part for part in reading.parts or [reading] if not part.form.run]
    if not (moves and line.clauses()[1:]):
        return []
    words = [word for move in moves for word in move.said.words]
    used = {word.value for word in words if isinstance(word.slot, Numbers)}
    ways = line.counts.ways_to_take(vocabulary.numbers())
    counts = {term.start for term in ways if term.filler or vocabulary.is_cardinal(term.text)}
    unused = (term for term in ways if term.value not in used and term.start not in counts)
    lost = [term.start for term in unused if not any(term.text in word.text for word in words)]  # "mole 4" is one word
    denied = Mender(line).denied() if lost else []
    clauses = [one for one in line.clauses() if one not in denied and any(at in range(*one) for at in lost)]
    return [Change(*clause, line.between(*clause)) for clause in clauses]


def is_telling(line: Line, failure: NotUnderstood) -> bool:
    """Whether the words are surely this command, so that its refusal or its question is the answer to them."""
    if not failure.said or (isinstance(failure.refusal, Unreadable) and not isinstance(failure.refusal, Missing)):
        return False
    whole = [term for term in failure.said.terms if not term.shortened]
    cards = [term for term in whole if not (term.slot.names or isinstance(term.slot, Numbers))]
    return failure.said.verb in whole or any(whole[1:] or not term.slot.wording for term in cards)


def _ways_to_loosen(mender: Mender) -> Iterator[tuple[Loss, Sequence[Change], Sequence[Form]]]:
    """The words to pass over, with the commands that know all the others."""
    line, ways = mender.line, dict[tuple[Change, ...], list[Form]]()
    for form in line.forms:
        if not form.grave and (form.implied or line.verbs(form)) and (skipped := Skipper(mender).strange_to(form)):
            ways.setdefault(tuple(skipped), []).append(form)
    losses = {way: _loss_of(way) for way in ways}
    for way in sorted(ways, key=losses.__getitem__)[:_MOST_TRIES]:
        yield losses[way], way, ways[way]


def _loss_of(skipped: Sequence[Change]) -> Loss:
    doubts, words = sum(one.risky for one in skipped), sum(one.known for one in skipped)
    return Loss(doubts, words, denials=sum(one.denial for one in skipped))


def _denial(mender: Mender) -> Reading | None:
    """As the answer to a question on the screen, such as who defends."""
    denied = mender.denied()
    verbs = (verb for verb in mender.line.move_verbs() if not verb.shortened)
    deeds = (term for term in mender.terms if term.filler and term.value == "doing")
    starts = [term.start for term in (*mender.things, *verbs, *deeds)]
    if not (denied and all(any(start <= at < end for start, end in denied) for at in starts)):
        return None
    for form in mender.line.forms:
        if form.denying is not None and mender.names_only(form.denying):
            names = [term for term in mender.things if term.slot.names]
            with suppress(Refusal):
                return Reading(
                    form,
                    said := Said(
                        [*names, *(cue._replace(filler=True) for cue in mender.cues("others"))],
                        form.verb,
                        mender.line.lead,
                    ),
                    form.read(said),
                )
    return None


def _is_borne_out(said: Said, skipped: Sequence[Change]) -> bool:
    """Names and numbers alone, or a verb lost among strange words, could mean anything."""
    telling = [term for term in said.terms if not (term.slot.names or isinstance(term.slot, Numbers))]
    strange = sum(change.end - change.start for change in skipped if not change.denial)
    return not strange or bool(telling and (said.terms != [said.verb] or strange <= _MOST_STRANGE))


def _has_its_own_phrase(line: Line, verb: Term, said: Said, meant: Sequence[Term]) -> bool:
    """Between two "and"s or commas, with nothing that the reading has used: "a seed in the gap and a scarecrow"."""
    cuts = [*(cue.start for cue in line.terms(vocabulary.cues("joining"))), *(start for start, _ in line.clauses())]
    start, end = (
        max(at for at in cuts if at <= verb.start),
        min((at for at in cuts if at > verb.start), default=len(line.atoms)),
    )
    played = said.verb and any(start <= word.start < verb.start and word.value == "doing" for word in said.words)
    return not any(start <= term.start < end for term in ([said.verb] if played and said.verb else meant))


def _verbs_as_fillers(line: Line, reading: Reading) -> int:
    """Only a verb that opens or closes one of several clauses counts: "sow 3 over there" ends no turn."""
    said, clauses = reading.said, line.clauses()
    if len(said.terms) == len(said.words) and not clauses[1:]:
        return 0
    joints = {term.end for term in line.terms(vocabulary.cues("joining"))}
    meant = [term for term in said.terms if term.slot.what != vocabulary.KEYWORD and not term.slot.names]
    meant = [term for term in meant if not vocabulary.is_cardinal(term.text)]  # "next one"
    joints |= {word.end for word in said.words if word.value == "doing"} if reading.form.remark else set()
    starts, after_a_name = set[int](), {term.end for term in said.terms if term.slot.names and term.fit == Fit.EXACT}
    for verb in line.move_verbs():
        start, end = next(clause for clause in clauses if clause[0] <= verb.start < clause[1])
        leads = clauses[1:] and (verb.start == start or verb.start in after_a_name)
        alone = (
            leads or verb.start in joints or (start and verb.end == end) or _has_its_own_phrase(line, verb, said, meant)
        )
        lost = not any(term.start < verb.end and verb.start < term.end for term in meant)
        used = any((term.start, term.end) == (verb.start, verb.end) != (start, end) for term in said.terms)
        used = used and not (reading.form.remark and verb.start in joints)
        if (alone or reading.form.remark) and lost and not (used or verb.shortened):
            starts |= set() if vocabulary.is_cue(verb.text, "consent") else {verb.start}
    return len(starts)
