"""A typed line, and all that its words could stand for."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import islice
from operator import or_

from garden_print.language.spelling import narrow
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import atoms_of, is_wide
from garden_print.terminal.reading.counts import Counts
from garden_print.terminal.reading.forms import NO_LEAD, AnySlot, Form, Lead, Term, Unreadable
from garden_print.terminal.reading.slots import Fit, Numbers, Places, Rest, Slot

MAX_LINE = 500
MAX_ATOMS = 80
MAX_PATHS = 400
_FEW_FILLERS = 2


def _is_a_part(word: Term, name: Term) -> bool:
    """As Joe is of Grandpa Joe."""
    return word.is_within(name) and word.value == name.value and not (name.shortened or word.shortened)


@lru_cache(64)
def _terms_found(text: str, fillers: Slot[str]) -> tuple[dict[AnySlot, list[Term]], dict[object, int]]:
    """With the atoms that they cover. The same words are read at several moments of the game."""
    return {}, {}


def _bits(terms: Iterable[Term]) -> int:
    """One for each atom that they cover."""
    return reduce(or_, ((1 << term.end) - (1 << term.start) for term in terms), 0)


class Line:
    """A typed line beside the commands that it may be."""

    def __init__(self, text: str, forms: Sequence[Form], fillers: Slot[str], lead: Lead = NO_LEAD) -> None:
        self.text, self.forms, self.fillers, self.lead = narrow(text), forms, fillers, lead
        self.atoms = atoms_of(text[:MAX_LINE])
        if len(text) > MAX_LINE or len(self.atoms) > MAX_ATOMS:
            raise Unreadable("typing.too_long", limit=MAX_LINE, words=MAX_ATOMS)
        self._terms, self._covered = _terms_found(self.text, fillers)
        self._meant: dict[AnySlot, list[Term]] = {}
        self._whole: tuple[Line, int] | None = None
        self._verbs: dict[str, list[Term]] = {}
        self._move_verbs: list[Term] | None = None
        self._candidates: dict[str, list[Term]] = {}

    def terms(self, slot: AnySlot) -> list[Term]:
        """Once the typist is known, "I" and "my" are their name and nothing else."""
        if (found := self._meant.get(slot)) is None:
            found = self._meant[slot] = self._as_the_typists(slot, self._spelled(slot))
        return found

    def _as_the_typists(self, slot: AnySlot, found: list[Term]) -> list[Term]:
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
        phrases = [*found, *self._spelled(vocabulary.cues("impersonal"))]
        found = [term for term in found if not any(map(term.is_within, phrases))]
        cards = (term for slot in self.slots if not (slot.wording or slot.names) for term in self._spelled(slot))
        named = {term.start for term in cards if term.fit == Fit.EXACT}  # a mine is not mine
        named |= {verb.start for form in self.forms for verb in self._spelled(form.verb) if verb.text == form.name}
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
                if found := whole._spelled(slot):
                    inside = (term for term in found if at <= term.start <= term.end <= at + len(self.atoms))
                    found = [term.moved_back(at) for term in inside] if at else list(inside)
            else:
                found = [term for at in slot.starts(self.atoms) for term in self._terms_at(slot, at)]
                if slot.names:
                    found = [term for term in found if not any(_is_a_part(term, one) for one in found)]
                elif found and slot not in (self.fillers, idioms := vocabulary.cues("idiom")):
                    spans = self._spelled(idioms)
                    found = [term for term in found if not any(map(term.is_within, spans))]
            self._terms[slot] = found
        return found

    def _cover(self, slots: tuple[AnySlot, ...]) -> int:
        """A bit for each atom that a word of these slots may cover."""
        if self._whole:
            return self._whole[0]._cover(slots) >> self._whole[1]
        if (bits := self._covered.get(slots)) is None:
            bits = self._covered[slots] = _bits(term for slot in slots for term in self._spelled(slot))
        return bits

    def may_be(self, form: Form) -> bool:
        """A quick look, which most commands fail: it needs its verb, and some word of its own for every atom."""
        every = (1 << len(self.atoms)) - 1
        if not (form.implied or (self._cover((form.verb,)) & every and self.verbs(form))):
            return False
        mine = vocabulary.cues("myself"), vocabulary.cues("my")
        return not every & ~(self._cover((form.verb, self.fillers, *mine)) | self._cover(form.slots))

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
    def counts(self) -> Counts:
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
        if not self._spelled(form.verb):
            return []
        if form.name not in self._verbs:
            found = [term for term in self.terms(form.verb) if not (term.start and term.clipped)]
            mine = [(one.start, one.end) for one in self.first_person] if found else []  # «меня» is not «меняет»
            self._verbs[form.name] = [term for term in found if (term.start, term.end) not in mine]
        return self._verbs[form.name]

    def candidates(self, form: Form) -> list[Term]:
        if form.name not in self._candidates:
            placed = any(isinstance(slot, Places) for slot in form.slots)
            found = self._candidates[form.name] = self.verbs(form)[:]
            nameless = not any(slot.names for slot in form.slots)  # then "I" is a filler as ever
            found += self._spelled(self.fillers) * nameless
            for slot in form.slots if nameless else (*form.slots, self.fillers):
                counted = placed and isinstance(slot, Numbers | Places)
                found += self.counts.ways_to_take(slot) if counted else self.terms(slot)
        return self._candidates[form.name]

    def _worth_trying(self, form: Form) -> list[Term]:
        """In a sentence "in" is not short for "insect", and 采摘 is not its two characters."""
        terms = self.candidates(form)
        small = {term.start for term in terms if term.filler and term.text[1:] and not term.counts}
        phrases = [term for term in terms if term.end > term.start + 1 and is_wide(term.text) and not term.filler]
        return [
            term
            for term in terms
            if term.filler
            or not (
                (len(small) > _FEW_FILLERS and term.shortened and term.start in small and not term.slot.names)
                or any(term.slot is one.slot and term.slot.wording and _is_a_part(term, one) for one in phrases)
            )
        ]

    def paths(self, form: Form) -> list[tuple[Term, ...]]:
        """The ways to take every word, up to `MAX_PATHS`."""
        onward: dict[int, list[Term]] = {len(self.atoms): []}
        for term in sorted(self._worth_trying(form), key=lambda term: (-term.start, -term.end * term.filler)):
            known = onward.get(term.start, ())
            if term.end in onward and not (term.filler and any(one.filler and one.end >= term.end for one in known)):
                onward.setdefault(term.start, []).append(term)
        if 0 not in onward:
            return []
        rests: dict[int, list[tuple[Term, ...]]] = {}
        for at, terms in onward.items():
            found = ((term, *rest) for term in terms for rest in rests[term.end])
            rests[at] = list(islice(found, MAX_PATHS)) if terms else [()]
        return rests[0]

    def completions(self, begun: str) -> list[str]:
        """What could follow this line and starts with `begun`."""
        fitting = [form for form in self.forms if self.paths(form)]
        named = [form for form in fitting if self.verbs(form)] or [form for form in fitting if form.implied]
        verbs = [form.verb for form in fitting if form.listed]
        slots = [slot for form in named for slot in form.slots]
        for group in (slots, verbs) if self.atoms else ([*verbs, *(slot for slot in slots if slot.names)], slots):
            if found := [word for slot in dict.fromkeys(group) for word in slot.starting(begun)]:
                return list(dict.fromkeys(found))
        return []
