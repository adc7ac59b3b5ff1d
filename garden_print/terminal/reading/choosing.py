"""Chooses among the readings of a line. In doubt, it asks."""

from collections.abc import Sequence
from typing import cast

from garden_print.errors import Refusal
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Missing, Term, Unreadable
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.readings import Ambiguous, NotUnderstood, Reading, readings_of
from garden_print.terminal.reading.slots import Fit, Numbers

MAX_CHOICES = 9


def understood(line: Line, *, scripted: bool = False) -> Reading | NotUnderstood:
    """Raises `Ambiguous` where the line has several meanings. A script means the order that the help gives."""
    readings = sorted(readings_of(line), key=lambda one: (one.cost, not one.as_in_the_help))
    readings = [one for one in readings if scripted or not (_cuts_a_small_word(line, one) or _misses_a_no(line, one))]
    if not scripted and readings and not readings[0].said.is_clipped and isinstance(readings[0].meaning, Missing):
        # "Tom beet" lacks a bed: it is no tomato beetle.
        meant = {term.start for term in readings[0].said.terms if term.text[2:]}
        readings = [one for one in readings if meant.isdisjoint(t.start for t in one.said.terms if t.shortened)]
    whole = [one for one in readings if not isinstance(one.meaning, Refusal)]
    whole = [one for one in whole if scripted or not any(_shirks(one, other) for other in readings)]
    if not whole:
        return _closest([one for one in readings if isinstance(one.meaning, Refusal)])
    if not scripted:
        whole = [one for one in whole if not ((term := _small_word_as_name(line, one)) and term.text[1:])] or whole
    whole = [one for one in whole if not (one.form.chatty and one.form.remark)] or whole
    best = [one for one in whole if one.cost == whole[0].cost]
    if not any(one.said.is_clipped for one in best):
        best = [one for one in best if one.looseness == min(other.looseness for other in best)]
    usual = [one for one in whole if one.as_in_the_help]
    usual = [one for one in usual if one.cost == usual[0].cost]
    settled = usual and (scripted or (usual[0] in best and all(one.said.terms == one.said.words for one in best)))
    meanings: list[Reading] = []
    for reading in usual if settled else [*best, *usual]:
        meanings += [] if any(map(reading.same_as, meanings)) else [reading]
    if len(meanings) > MAX_CHOICES:
        raise Unreadable("typing.too_short")
    if meanings[1:]:
        ours, theirs = meanings[0].said.terms, meanings[1].said.terms
        differing = [term for term in (*ours, *theirs) if term not in ours or term not in theirs]
        raise Ambiguous(differing[0].text if differing else line.text, meanings)
    doubts = [_small_word_as_name(line, one) for one in whole if one.same_as(meanings[0])]
    if not scripted and doubts[0] and all(doubts):
        raise Ambiguous(doubts[0].text, meanings)
    return meanings[0]


def _cuts_a_small_word(line: Line, reading: Reading) -> bool:
    """Among whole words, "does" is not short for "doesn't", nor "no" for Nora."""
    if not reading.said.is_clipped:
        return False
    words = [term for term in reading.said.terms if not isinstance(term.slot, Numbers)]
    wordy = any(word.filler and word.text[1:] for word in reading.said.words)
    if not (words[1:] or wordy) or not (cut := [term for term in words if term.shortened]):
        return False
    if reading.as_in_the_help and cut[1:] and all(len(term.text) == 1 for term in cut):
        return False
    names = (term for slot in line.slots if slot.names for term in line.terms(slot) if term.fit == Fit.EXACT)
    if not {name.start for name in names if name.text[2:]}.isdisjoint(t.start for t in cut if t.slot.wording):
        return True  # nor is Mark short for "market"
    exact = {term.start for slot in line.slots for term in line.terms(slot) if term.fit == Fit.EXACT and term.text[2:]}
    if wordy and any(term.start in exact and term.fit == Fit.SHORTENED for term in cut):
        return True  # nor "free" for "freeze"
    small = {(term.start, term.end) for term in line.terms(line.fillers)}
    denials = {(term.start, term.end) for term in line.terms(vocabulary.cues("negation"))}
    whole = [term.slot for term in words if term not in cut]
    sentence = wordy or (any(slot.names for slot in whole) and any(slot.wording for slot in whole))
    sentence |= bool(whole[1:]) and not any(term.slot.names for term in cut) and words[-1] not in cut
    return bool(whole or wordy) and all(
        (t.start, t.end) in (small if t.slot.wording or sentence else denials) for t in cut
    )


def _misses_a_no(line: Line, reading: Reading) -> bool:
    """用完了 is no three fillers, nor is "already used" two, and "I'm saving mine" saves no bed."""
    for no in line.terms(vocabulary.cues("negation")):
        parts = [word for word in reading.said.words if word.start < no.end and no.start < word.end]
        if not parts[1:] or (parts[0].start, parts[-1].end) != (no.start, no.end):
            continue
        small = all(word.filler for word in parts) and (is_wide(no.text) or parts[-1].value == "doing")
        if small or (parts[-1].slot.names and any(end == no.end for _, end in line.clauses())):
            return True
    return False


def _small_word_as_name(line: Line, reading: Reading) -> Term | None:
    """In «морковь на 1», на is hardly short for Настя."""
    small = {(term.start, term.end) for term in line.terms(line.fillers)}
    for term in reading.said.terms:
        taken = term.slot.names and term.shortened and (term.start, term.end) in small
        if taken and (term.text[1:] or not reading.as_in_the_help):
            return term
    return None


def _shirks(reading: Reading, other: Reading) -> bool:
    """Whether it gets by only by taking as fillers a word that tells against it, such as "tries"."""
    telling = isinstance(other.meaning, Missing) or not isinstance(other.meaning, Unreadable)
    if other.form is not reading.form or not (isinstance(other.meaning, Refusal) and telling):
        return False
    more = set(other.said.terms).difference(reading.said.terms)
    keywords = all(term.slot.wording and not term.shortened and term.slot is not other.form.verb for term in more)
    return bool(more) and keywords and set(reading.said.terms) <= set(other.said.terms)


def _closest(refused: Sequence[Reading]) -> NotUnderstood:
    if not refused:
        return NotUnderstood(Unreadable("typing.no_command"), None)
    vague = [one for one in refused if cast(Refusal, one.meaning).key in ("typing.no_command", "typing.left_over")]
    told = (one for one in refused if one not in vague and not one.said.is_clipped)
    whole = [one for one in told if one.said.verb or one.said.terms[2:] or not isinstance(one.meaning, Unreadable)]
    vague = [one for one in vague if any(len(other.said.terms) >= len(one.said.terms) for other in whole)]
    refused = [one for one in refused if one not in vague]
    closest = min(refused, key=lambda one: (one.cost, not one.said.verb, not isinstance(one.meaning, Missing)))
    assert isinstance(closest.meaning, Refusal)
    return NotUnderstood(closest.meaning, closest.form, closest.said)
