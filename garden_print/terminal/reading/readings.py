"""Every way in which some commands can take a line, and the choice among them. In doubt, it asks."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple, cast

from garden_print.engine.actions import Action
from garden_print.errors import Refusal
from garden_print.language.spelling import narrow
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import MINUS, atoms_of, is_wide
from garden_print.terminal.reading.counts import Counts
from garden_print.terminal.reading.forms import NO_LEAD, AnySlot, Form, Lead, Missing, Said, Term, Unreadable
from garden_print.terminal.reading.slots import Fit, Numbers, Places, Rest, Slot, nearest_label

MAX_LINE = 500
MAX_ATOMS = 80
MAX_CHOICES = 9
_MAX_READINGS = 400


class Reading(NamedTuple):
    form: Form
    said: Said
    meaning: object
    """What the form has read, or its refusal."""
    parts: Sequence["Reading"] = ()
    """The moves of a line that has several."""

    @property
    def cost(self) -> int:
        return sum(term.fit for term in self.said.words)

    @property
    def looseness(self) -> tuple[int, int]:
        """A word that has a meaning here is no filler, and a phrase is not taken apart."""
        words = self.said.words
        return sum(term.end - term.start for term in words if term.filler), len({term.start for term in words})

    @property
    def as_in_the_help(self) -> bool:
        order = [self.form.verb, *self.form.slots, vocabulary.numbers()]
        firsts = [order.index(slot) for slot in dict.fromkeys(term.slot for term in self.said.terms)]
        return len(self.said.terms) == len(self.said.words) and firsts == sorted(firsts)

    @property
    def in_full(self) -> str:
        """The command's own word, and then each thing once."""
        things = [term for term in self.said.terms if term.slot is not self.form.verb]
        labels = [term.text if _is_kept_as_typed(term) else term.label for term in things]
        words = dict.fromkeys(
            zip(labels, (term.start * isinstance(term.slot, Numbers) for term in things), strict=True)
        )
        named = self.said.verb or self.form.run is None
        return " ".join([self.form.word] * bool(named) + [word for word, _ in words]) or self.form.word

    def same_as(self, other: "Reading") -> bool:
        return self.meaning == other.meaning and (self.form.run is None or self.form.name == other.form.name)


def _is_kept_as_typed(term: Term) -> bool:
    """Its label would say something else: a keyword may stand for several cards, and "mole 2" is labelled "mole"."""
    numbered = not term.slot.names and not isinstance(term.slot, Numbers) and term.text[-1].isdecimal()
    return numbered or (term.slot.what == vocabulary.KEYWORD and not term.clipped)


class Ambiguous(Unreadable):
    """The player is to choose."""

    def __init__(self, word: str, readings: Sequence[Reading]) -> None:
        labels = [reading.in_full for reading in readings]
        if len(set(labels)) < len(labels):
            labels = [f"{reading.form.word}: {reading.in_full}" for reading in readings]
        super().__init__("typing.ambiguous" if readings[1:] else "typing.doubtful", word=word, choices=labels)
        self.choices = dict(zip(labels, readings, strict=False))


class NotUnderstood(NamedTuple):
    refusal: Refusal
    form: Form | None
    """The command that was probably meant."""
    said: Said | None = None
    """How it took the words, if it knows them all."""
    actions: Sequence[Action] = ()
    """Those that the rules refuse; or else those before the move that lacks words."""
    texts: tuple[str, str, str] = ("", "", "")
    """The line before that move, the move, and the line after it."""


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


@lru_cache(64)
def _terms_found(text: str, fillers: Slot[str]) -> dict[AnySlot, list[Term]]:
    """The same words are read at several moments of the game."""
    return {}


class Line:
    """A typed line beside the commands that it may be."""

    def __init__(self, text: str, forms: Sequence[Form], fillers: Slot[str], lead: Lead = NO_LEAD) -> None:
        self.text, self.forms, self.fillers, self.lead = narrow(text), forms, fillers, lead
        self.atoms = atoms_of(text[:MAX_LINE])
        if len(text) > MAX_LINE or len(self.atoms) > MAX_ATOMS:
            raise Unreadable("typing.too_long", limit=MAX_LINE, words=MAX_ATOMS)
        self._terms = _terms_found(self.text, fillers)
        self._whole: tuple[Line, int] | None = None
        self._verbs: dict[str, list[Term]] = {}
        self._move_verbs: list[Term] | None = None
        self._candidates: dict[str, list[Term]] = {}

    def terms(self, slot: AnySlot) -> list[Term]:
        """Once the typist is known, "I" and "my" are their name and nothing else."""
        if (found := self._terms.get(slot)) is None:
            found = self._spelled(slot)
        if self.lead.typist is None or not (found or slot.names) or not (mine := self.first_person):
            return found
        if slot.names:
            return [*found, *(term._replace(slot=slot, value=self.lead.typist) for term in mine)]
        if slot.what or slot is self.fillers:
            return [term for term in found if not any(one.start <= term.start < term.end <= one.end for one in mine)]
        return found

    @cached_property
    def first_person(self) -> list[Term]:
        """But not in a turn of speech, such as "I think"."""
        plain, owning = (
            [term for term in self._spelled(vocabulary.cues(name)) if term.fit == Fit.EXACT]
            for name in ("myself", "my")
        )
        if not (found := [*plain, *(term._replace(fit=Fit.INFLECTED) for term in owning)]):
            return []
        spans = [set(range(term.start, term.end)) for term in (*found, *self._spelled(vocabulary.cues("impersonal")))]
        found = [term for term in found if not any(set(range(term.start, term.end)) < span for span in spans)]
        cards = (term for slot in self.slots if not (slot.wording or slot.names) for term in self._spelled(slot))
        named = {term.start for term in cards if term.fit == Fit.EXACT}  # a mine is not mine
        found = [term for term in found if term.start not in named]
        return [term for term in found if term.text[1:] or is_wide(term.text) or not self._is_an_initial(term)]

    def _is_an_initial(self, letter: Term) -> bool:
        """As in «1 я» for «ямс», and in `i 1 car` with Ian at the table."""
        begun = [slot for slot in self.slots if any(term.start == letter.start for term in self._spelled(slot))]
        if not any(slot.names for slot in begun):
            before = self.atoms[letter.start - 1].text if letter.start and not letter.after_break else ""
            terse = before.isdecimal() or (len(before) == 1 and not vocabulary.is_cue(before, "joining"))
            ends = letter.end == len(self.atoms) or letter.start == 1
            return bool(terse and ends) and not all(slot.wording for slot in begun)
        words = (term for slot in (*self.slots, self.fillers) if slot.wording for term in self._spelled(slot))
        beside = (term for term in words if term.start == letter.end or (term.filler and term.end == letter.start))
        return not any(term.text[1:] and (term.filler or not term.shortened) for term in beside)

    def _spelled(self, slot: AnySlot) -> list[Term]:
        if (found := self._terms.get(slot)) is None:
            if self._whole and not isinstance(slot, Rest):
                whole, at = self._whole
                inside = (term for term in whole._spelled(slot) if at <= term.start <= term.end <= at + len(self.atoms))
                found = [term.moved_back(at) for term in inside] if at else list(inside)
            else:
                found = [term for at in slot.starts(self.atoms) for term in self._terms_at(slot, at)]
            self._terms[slot] = found
        return found

    def part(self, start: int, end: int, forms: Sequence[Form], lead: Lead) -> "Line":
        """It has the words that were found here, which spares looking for them again."""
        part = Line(self.between(start, end), forms, self.fillers, lead)
        if len(part.atoms) == end - start:
            part._whole, part._terms = (self, start), {}
        return part

    def _terms_at(self, slot: AnySlot, at: int) -> Iterator[Term]:
        atoms, filler = self.atoms, slot is self.fillers
        for (end, value), fit in slot.matches(self.text, atoms, at).items():
            following = atoms[end].text if atoms[end:] else ""
            if filler and value == "article" and (not following or following.isdecimal()):
                continue
            if filler:
                # Before a whole word it is a preposition. Elsewhere it could as well be an initial, so neither wins.
                fit = Fit.EXACT if following[2:] and following.isalpha() and fit == Fit.EXACT else Fit.SHORTENED
            spaced = self.text[atoms[end - 1].end :][:1].isspace()
            yield Term(slot, value, self.between(at, end), fit, at, end, atoms[at].after_break, filler, spaced)

    @cached_property
    def slots(self) -> list[AnySlot]:
        """Of all the commands, but for those that take any words."""
        every = dict.fromkeys(slot for form in self.forms for slot in (form.verb, *form.slots))
        return [slot for slot in every if not isinstance(slot, Rest)]

    def reworded(self, text: str, forms: Sequence[Form]) -> "Line":
        """Other words in the same place of the conversation."""
        return Line(text, forms, self.fillers, self.lead)

    @cached_property
    def _counts(self) -> Counts:
        things = (slot for slot in self.slots if not (slot.wording or slot.names))
        return Counts(self.terms, self.fillers, [slot for slot in things if not isinstance(slot, Numbers | Places)])

    def without(self, left_out: Container[int]) -> str:
        """The text, less these atoms."""
        text = self.text
        for at, atom in reversed(list(enumerate(self.atoms))):
            text = f"{text[: atom.start]} {text[atom.end :]}" if at in left_out else text
        return " ".join(text.split()).strip(" ,.!。、")

    def between(self, start: int, end: int) -> str:
        return self.text[self.atoms[start].start : self.atoms[end - 1].end]

    def clauses(self) -> list[tuple[int, int]]:
        """Where each starts and ends."""
        starts = [0, *(at for at, atom in enumerate(self.atoms) if at and atom.after_break)]
        return list(zip(starts, [*starts[1:], len(self.atoms)], strict=True))

    def opens_with(self, slot: AnySlot) -> bool:
        return any(not term.start for term in self.terms(slot))

    def move_verbs(self) -> list[Term]:
        if self._move_verbs is None:
            self._move_verbs = [term for form in self.forms if form.run is None for term in self.verbs(form)]
        return self._move_verbs

    def verbs(self, form: Form) -> list[Term]:
        """Only as a line's first word may a command be cut to a letter or two."""
        if form.name not in self._verbs:
            self._verbs[form.name] = [term for term in self.terms(form.verb) if not (term.start and term.clipped)]
        return self._verbs[form.name]

    def candidates(self, form: Form) -> list[Term]:
        if form.name not in self._candidates:
            placed = any(isinstance(slot, Places) for slot in form.slots)
            found = self._candidates[form.name] = self.verbs(form)[:]
            for slot in (*form.slots, self.fillers):
                counted = placed and isinstance(slot, Numbers | Places)
                found += self._counts.ways_to_take(slot) if counted else self.terms(slot)
        return self._candidates[form.name]

    def readings(self) -> list[Reading]:
        found = []
        for form in self.forms:
            paths = list(islice(self._paths(form), _MAX_READINGS)) if form.implied or self.verbs(form) else []
            if len(paths) == _MAX_READINGS:
                raise Unreadable("typing.too_short")
            for path in paths:
                said = Said(path, form.verb, self.lead)
                if said.verb or (form.implied and said.terms):
                    try:
                        found.append(Reading(form, said, form.read(said)))
                    except Refusal as refusal:
                        found.append(Reading(form, said, refusal))
        return found

    def _paths(self, form: Form) -> Iterator[tuple[Term, ...]]:
        onward: dict[int, list[Term]] = {len(self.atoms): []}
        for term in sorted(self.candidates(form), key=lambda term: -term.start):
            known = onward.get(term.start, ())
            if term.end in onward and not (term.filler and any(one.filler and one.end >= term.end for one in known)):
                onward.setdefault(term.start, []).append(term)

        def paths(at: int) -> Iterator[tuple[Term, ...]]:
            if at == len(self.atoms):
                yield ()
            for term in onward.get(at, ()):
                yield from ((term, *rest) for rest in paths(term.end))

        return paths(0)

    def understood(self, *, scripted: bool = False) -> Reading | NotUnderstood:
        """Raises `Ambiguous` where the line has several meanings. A script means the order that the help gives."""
        readings = sorted(self.readings(), key=lambda one: (one.cost, not one.as_in_the_help))
        readings = [one for one in readings if scripted or not self._cuts_a_small_word(one)]
        if not scripted and readings and not readings[0].said.is_clipped and isinstance(readings[0].meaning, Missing):
            # "Tom beet" lacks a bed: it is no tomato beetle.
            meant = {term.start for term in readings[0].said.terms if term.text[2:]}
            readings = [one for one in readings if meant.isdisjoint(t.start for t in one.said.terms if t.shortened)]
        whole = [one for one in readings if not isinstance(one.meaning, Refusal)]
        whole = [one for one in whole if scripted or not any(_shirks(one, other) for other in readings)]
        if not whole:
            return _closest([one for one in readings if isinstance(one.meaning, Refusal)])
        if not scripted:
            whole = [one for one in whole if not ((term := self._small_word_as_name(one)) and term.text[1:])] or whole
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
            raise Ambiguous(differing[0].text if differing else self.text, meanings)
        doubts = [self._small_word_as_name(one) for one in whole if one.same_as(meanings[0])]
        if not scripted and doubts[0] and all(doubts):
            raise Ambiguous(doubts[0].text, meanings)
        return meanings[0]

    def _cuts_a_small_word(self, reading: Reading) -> bool:
        """Among whole words, "does" is not short for "doesn't", nor "no" for Nora."""
        words = [term for term in reading.said.terms if not isinstance(term.slot, Numbers)]
        wordy = any(word.filler and word.text[1:] for word in reading.said.words)
        if not (words[1:] or wordy) or not (cut := [term for term in words if term.shortened]):
            return False
        if reading.as_in_the_help and cut[1:] and all(len(term.text) == 1 for term in cut):
            return False
        names = (term for slot in self.slots if slot.names for term in self.terms(slot) if term.fit == Fit.EXACT)
        if not {name.start for name in names if name.text[2:]}.isdisjoint(t.start for t in cut if t.slot.wording):
            return True  # nor is Mark short for "market"
        small = {(term.start, term.end) for term in self.terms(self.fillers)}
        denials = {(term.start, term.end) for term in self.terms(vocabulary.cues("negation"))}
        whole = [term.slot for term in words if term not in cut]
        sentence = wordy or (any(slot.names for slot in whole) and any(slot.wording for slot in whole))
        sentence |= bool(whole[1:]) and not any(term.slot.names for term in cut) and words[-1] not in cut
        return bool(whole or wordy) and all(
            (t.start, t.end) in (small if t.slot.wording or sentence else denials) for t in cut
        )

    def _small_word_as_name(self, reading: Reading) -> Term | None:
        """In «морковь на 1», на is hardly short for Настя."""
        small = {(term.start, term.end) for term in self.terms(self.fillers)}
        for term in reading.said.terms:
            taken = term.slot.names and term.shortened and (term.start, term.end) in small
            if taken and (term.text[1:] or not reading.as_in_the_help):
                return term
        return None

    def diagnosis(self) -> NotUnderstood:
        """Which words are at fault, where no command knows them all."""
        covered = {form.name: self._covered(form) for form in self.forms}
        likely = [form for form in self.forms if form.implied or self.verbs(form)]
        form = max(likely, key=lambda one: (self._named(one), len(covered[one.name])), default=None)
        every = set(range(len(self.atoms)))
        unknown = every.difference(*covered.values())
        if not (left := sorted(unknown or every - covered.get(form.name if form else "", set()))):
            return NotUnderstood(Unreadable("typing.no_command"), None)
        start, end = left[0], left[0] + 1
        while end in left and self.atoms[end].start == self.atoms[end - 1].end and is_wide(self.atoms[end].text):
            end += 1
        word = self.between(start, end)
        if not unknown:
            return NotUnderstood(Unreadable("typing.left_over", word=word), form)
        if re.fullmatch(rf"{MINUS}|\d+\.\d+|\d{{10,}}", self.atoms[start].text):
            return NotUnderstood(Unreadable("typing.not_whole"), form)
        form = form if form and (self._named(form) or any(not term.filler for term in self.candidates(form))) else None
        slots = form.slots if form and self._named(form) else [s for one in self.forms for s in (one.verb, *one.slots)]
        near = nearest_label(word, dict.fromkeys(slots))
        return NotUnderstood(Unreadable("typing.unknown", word=word, near=near), form)

    def _named(self, form: Form) -> bool:
        return any(not term.clipped for term in self.verbs(form))

    def _covered(self, form: Form) -> set[int]:
        terms = (term for term in self.candidates(form) if self.verbs(form) or not isinstance(term.slot, Rest))
        return {at for term in terms for at in range(term.start, term.end)}

    def completions(self, begun: str) -> list[str]:
        """What could follow this line and starts with `begun`."""
        fitting = [form for form in self.forms if next(self._paths(form), None) is not None]
        named = [form for form in fitting if self.verbs(form)] or [form for form in fitting if form.implied]
        verbs = [form.verb for form in fitting if form.listed]
        slots = [slot for form in named for slot in form.slots]
        for group in (slots, verbs) if self.atoms else ([*verbs, *(slot for slot in slots if slot.names)], slots):
            if found := [word for slot in dict.fromkeys(group) for word in slot.starting(begun)]:
                return list(dict.fromkeys(found))
        return []
