"""Sets a correction beside an earlier command, and words that command anew."""

from collections.abc import Iterator, Sequence
from typing import cast

from garden_print.engine.actions import Action
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Said, Term
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.mending import Change, Mender
from garden_print.terminal.reading.readings import Reading
from garden_print.terminal.reading.slots import Numbers, Places, Slot


class Comparison:
    def __init__(self, line: Line, old: Reading, named: list[Term], wrong: Sequence[Term]) -> None:
        self.line, self.old, self.named = line, old, named
        self._part = _part_of(old, named)
        replacing = {term.slot for term in wrong if len([one for one in named if one.slot is term.slot]) == 1}
        self.new = [term for term in named if not _among(term, self._part.terms) or term.slot in replacing]
        self.kept = [term for term in named if term not in self.new]
        self.wrong = [term for term in wrong if not _among(term, self.kept)]

    @classmethod
    def of(cls, line: Line, old: Reading, wrong: Sequence[Term] = ()) -> "Comparison | None":
        """None if the line is not about this command."""
        named = _things(line, old)
        fits = named is not None and all(_among(term, old.said.terms) for term in wrong)
        return cls(line, old, named or [], wrong) if fits else None

    @property
    def likeness(self) -> int:
        """How much ties the correction to this command."""
        verbs = [verb for verb in self.line.verbs(self.old.form) if not verb.shortened]
        rivals = [term for term in self.new if self.old.said.of(term.slot)]
        return 2 * (len(self.kept) + len(self.wrong) + bool(verbs)) + bool(rivals)

    def restated(self) -> str:
        """With each of several things anew, in order: "no, Sam's 3", "the potato on 2 and the carrot on 3"."""
        actor = cast(list[Action], self.old.meaning)[-1].seat
        named = [term for term in self.named if not (term.slot.wording or (term.slot.names and term.value == actor))]
        words = list(self.old.said.words)
        for slot in dict.fromkeys(term.slot for term in named):
            old = [term for term in self._part.of(slot) if not (slot.names and term.value == actor)]
            if len(old) != len(new := [term for term in named if term.slot is slot]):
                return ""
            for one, other in zip(old, new, strict=True):
                words[words.index(one)] = one._replace(text=other.text)
        listed = len({term.slot for term in named}) > 1 or self.line.terms(vocabulary.cues("and"))
        target = len(named) == 1 and named[0].slot.names  # "no, on Mum"
        return written(words) if (target or (named[1:] and listed)) and not self.wrong else ""

    def reworded(self) -> str:
        """With the one new thing in it, or with a new verb as in "it was with the genie". Empty if that is unclear."""
        verbs = written(_other_verbs(self.line, self.old))
        if not self.new:
            return f"{written(self.old.said.words)} {verbs}" if verbs else ""
        new, *others = self.new
        wrong = self.wrong or _rivals(self.line, self._part, self.named, new)
        if not (others or self._part.of(new.slot)):  # such as a result, with whose it is
            whose = [term for term in self.kept if term.slot.names and term.end == new.start]
            return f"{written(self.old.said.words)}, {written([*whose, new])} {verbs}" if new.slot.wording else ""
        text = "" if others else _replaced(self.old.said, self._part, new, self.kept, wrong)
        return f"{text} {verbs}".strip() if text else ""


def with_one_thing_changed(old: Line, line: Line, wrong: Sequence[Term]) -> list[str]:
    """If the line names one thing: the old line, with that for each of its own that can give way."""
    named = Mender(line).things
    if len({(term.start, term.end) for term in named}) != 1 or any(not verb.shortened for verb in line.move_verbs()):
        return []
    mender = Mender(old)
    alike = [term for term in mender.things if term.slot is named[0].slot and (not wrong or _among(term, wrong))]
    rivals = {term.value: term for term in sorted(alike, key=lambda term: term.end - term.start)}.values()
    return [mender.mended([Change(one.start, one.end, one.text, named[0].text)]) for one in rivals]


def with_second_thoughts(line: Line) -> str:
    """For "Sam beet 2, no wait, 3": the line with the one thing put right."""
    cues = [cue for cue in line.terms(vocabulary.cues("second_thought")) if cue.start and line.atoms[cue.end :]]
    bare = [clause for clause in line.clauses()[1:-1] if vocabulary.is_cue(line.between(*clause), "hesitating")]
    # "on 1, no, on 3"
    cues += [cue for cue in line.terms(vocabulary.cues("hesitating")) if (cue.start, cue.end) in bare]
    if not cues:
        return ""
    cue, mender = max(cues, key=lambda one: one.end - one.start), Mender(line)
    new = min(
        (one for one in mender.things if one.start >= cue.end), key=lambda one: (one.start, -one.end), default=None
    )
    earlier = [one for one in mender.things if one.end <= cue.start]
    if new is None or not earlier or any(no.start >= cue.end for no in line.terms(vocabulary.cues("rejecting"))):
        return ""
    old = max((one for one in earlier if one.slot is new.slot), key=lambda one: (one.end, -one.start), default=None)
    gone = Change(cue.start, cue.end, cue.text)
    if old is None or cue.start - 1 in mender.unknown:  # the slip was a word that means nothing
        return mender.mended([gone]) if cue.start - 1 in mender.unknown else ""
    later = [one for one in mender.things if one.start >= new.end and one.slot is not new.slot]
    if any(one.slot is other.slot and old.start < other.start for one in later for other in earlier):
        return ""  # more than one thing is said anew
    return mender.mended([Change(old.start, old.end, old.text, new.text), gone._replace(end=new.end)])


def with_numbers_reversed(said: Said) -> str:
    """Empty unless it has two."""
    numbers = said.of(vocabulary.numbers())
    other = dict(zip(numbers, reversed(numbers), strict=True))
    return written([one._replace(text=other.get(one, one).text) for one in said.words]) if len(numbers) == 2 else ""


def with_other_numbers(old: Line, line: Line) -> str:
    """Empty unless the line names numbers and nothing else. They replace those of the old line's last clause."""
    mender = Mender(line)
    if mender.unknown or not (old.atoms and mender.things) or not mender.names_only([vocabulary.numbers()]):
        return ""
    if any(not verb.shortened for verb in line.move_verbs()):
        return ""
    new, last = (
        [term for term in one.terms(vocabulary.numbers()) if term.start >= start and term.text.isdecimal()]
        for one, start in ((line, 0), (old, old.clauses()[-1][0]))
    )
    changes = [Change(one.start, one.end, one.text) for one in last]
    meant = [change._replace(meant=" ".join(term.text for term in new)) for change in changes[:1]]
    return Mender(old).mended([*meant, *changes[1:]]) if new and last else ""


def _things(line: Line, old: Reading) -> list[Term] | None:
    """What the line names, as things of the old command. None if it names something that has no place there."""
    slots = {*old.form.slots, *(term.slot for term in old.said.terms)} - {old.form.verb}
    known = [term for term in Mender(line).terms if term.filler or not term.shortened or term.text[3:]]
    found = []
    for start, end in _spans(known):
        here = [term for term in known if (term.start, term.end) == (start, end)]
        ours = [term for term in here if term.slot in slots and not term.filler]
        if any(term.filler for term in here) and all(term.slot.wording for term in ours):
            continue
        if not ours and not any(term.slot.what == vocabulary.COMMAND for term in here):
            return None
        found += Said(ours[:1], old.form.verb).terms if ours and isinstance(ours[0].slot, Places) else ours[:1]
    return found


def _spans(terms: Sequence[Term]) -> Iterator[tuple[int, int]]:
    """From left to right, the longest each time."""
    done = 0
    for term in sorted(terms, key=lambda term: (term.start, -term.end)):
        if term.start >= done:
            done = term.end
            yield term.start, term.end


def _among(term: Term, terms: Sequence[Term]) -> bool:
    """By label, since the same card is in the slots of several commands."""
    return any(one.label == term.label for one in terms)


def _other_verbs(line: Line, old: Reading) -> list[Term]:
    """Those that the old command does not have."""
    ours = {old.form.verb, *old.form.slots, *(term.slot for term in old.said.terms)}
    idle = {form.verb for form in line.forms if form.idle}
    verbs = [verb for verb in line.move_verbs() if not verb.shortened and verb.slot not in idle]
    known = [term for term in Mender(line).terms if (term.slot in ours or term.filler) and not term.shortened]
    return [verb for verb in verbs if not any(one.start <= verb.start and verb.end <= one.end for one in known)][:1]


def _part_of(move: Reading, named: Sequence[Term]) -> Said:
    """Of several players' sowings, that of the correction's player."""
    old, seats = move.said, {action.seat for action in cast(list[Action], move.meaning)}
    names = [at for at, term in enumerate(old.words) if term.slot.names]
    starts = [at for at in names if _among(old.words[at], named)]
    if len(starts) != 1 or not names[1:] or len(seats) < len(names):
        return old
    end = next((at for at in names if at > starts[0]), len(old.words))
    return Said(old.words[starts[0] if starts[0] != names[0] else 0 : end], Slot())


def _rivals(line: Line, part: Said, named: Sequence[Term], new: Term) -> list[Term]:
    """What gives way: the radish in "the radish was a yam", but all except 1 in "it was 1 and 3"."""
    alike = [term for term in named if term.slot is new.slot and term is not new]
    if alike and line.terms(vocabulary.cues("and")):
        return [term for term in part.of(new.slot) if not _among(term, alike)]
    return [term for term in alike if term.start < new.start]


def _replaced(old: Said, part: Said, new: Term, kept: Sequence[Term], wrong: Sequence[Term]) -> str:
    """The old line with the new thing in it; empty if it could stand for several."""
    rivals = part.of(new.slot)
    if any(isinstance(one.slot, Numbers) and len(part.of(one.slot)) > len(rivals) for one in kept):
        return ""  # "carrots on 1 and 2" has one word for both beds
    places = {at for at, term in enumerate(rivals) if _among(term, wrong)}
    for anchor in kept if rivals[1:] and not places else ():
        # "Carrots on 1 and beets on 2": the second vegetable goes with the second bed.
        if anchor.slot is not new.slot and len(fellows := part.of(anchor.slot)) == len(rivals):
            places |= {at for at, term in enumerate(fellows) if term.value == anchor.value}
    if len(places := places or set(range(len(rivals)))) > 1:
        return ""
    replaced = rivals[places.pop()]
    return written([term._replace(text=new.text) if term is replaced else term for term in old.words])


def written(words: Sequence[Term]) -> str:
    text, spaced = "", True
    for term in words:
        glued = not spaced and not term.shortened and (is_wide(text[-1:]) or is_wide(term.text))
        text, spaced = f"{text}{',' * term.after_break}{'' if glued else ' '}{term.text}", term.spaced or term.shortened
    return text.strip(", ")


def likest(seen: Sequence[Comparison | None]) -> Comparison | None:
    """None if two moves are equally like the line."""
    ranked = sorted(filter(None, seen), key=lambda one: -one.likeness)
    return ranked[0] if ranked and not (ranked[1:] and ranked[1].likeness == ranked[0].likeness) else None
