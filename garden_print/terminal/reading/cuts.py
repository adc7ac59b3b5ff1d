"""The places in a line where one move could end and another begin."""

from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Said, Term
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.slots import Fit, Numbers


class Cuts:
    """In atoms."""

    def __init__(self, line: Line) -> None:
        self._line = line
        whole = [term for slot in line.slots for term in line.terms(slot) if not term.shortened]
        self._things = [term for term in whole if not term.slot.wording]
        verbs = {form.verb for form in line.forms if form.run is None or form.remark}
        self._verbs = [term for term in whole if term.slot in verbs]
        joiners = [*self._cues("joining"), *self._cues("turning")]
        self._commas = {at for at, atom in enumerate(line.atoms) if atom.after_break}
        self.buts = {cue.start for cue in self._cues("turning")}
        joints = {cue.start for cue in (*joiners, *self._cues("others"))}
        self.clear = (self._commas | joints) - self._in_a_list(joiners)
        """At a comma, an "and" or a "but"."""
        led = {cue.end for cue in (*joiners, *self._cues("leading"))}
        names = [term for term in self._things if term.slot.names and term.fit == Fit.EXACT]
        self.before_names = {name.start for name in names if name.end not in self._commas} - led - self.clear
        """But not before the Tom of "it spares Tom, Mum traps it"."""
        inside = {at for verb in self._verbs for at in range(verb.start + 1, verb.end)}
        denied = {at for no in self._cues("negation") for at in range(no.start, no.end + 2)}  # "Tom doesn't sow"
        taken = {cue.end for cue in joiners} | inside | denied | self.clear | self.before_names
        self.before_verbs = {verb.start for verb in self._verbs} - taken
        marked = self._commas | {at for cue in joiners for at in (cue.start, cue.end)}
        self.unmarked = (self.before_verbs | self.clear) - marked
        """Before a verb or a word such as "nobody", with no comma and no "and"."""

    def after(self, start: int) -> list[int]:
        """The likeliest first."""
        groups = self.clear & self._commas, self.clear, self.before_names | self.before_verbs
        return list(dict.fromkeys(at for group in groups for at in sorted(group, reverse=True) if at > start))

    def opens_another_move(self, at: int, said: Said) -> bool:
        """Whether the clause after these words is another player's, or has a card and a number of its own."""
        things = [term for term in self._things if at <= term.start < self._end_of_clause(at)]
        if any(term.start == at and term.slot.names and term.value not in said.all(term.slot) for term in things):
            return True
        cards = [term for term in things if said.of(term.slot) and not term.slot.names]
        numbers = [term.text for term in things if isinstance(term.slot, Numbers)]
        placed = any(is_wide(text) or not vocabulary.is_cardinal(text) for text in numbers)
        return bool(cards) and placed and not said.of(vocabulary.numbers())

    def _in_a_list(self, joiners: list[Term]) -> set[int]:
        """As in "on 1, 2 and 3". The number of "3, 1 yam" has a card of its own."""
        numbers = [term for term in self._things if isinstance(term.slot, Numbers)]
        others = {term.start for term in (*self._things, *self._verbs) if term not in numbers}
        bare = {one.start for one in numbers if others.isdisjoint(range(one.end, self._end_of_clause(one.start)))}
        bare |= {
            one.start for one in numbers if any(cue.start == one.end for cue in self._cues("along"))
        }  # "and 4 with"
        bare -= {one.start for one in numbers if any(cue.start == one.end for cue in self._cues("heads"))}
        ends = {term.end for term in numbers}
        return ends & (bare | {cue.start for cue in joiners if cue.end in bare})

    def _end_of_clause(self, at: int) -> int:
        return min((comma for comma in self._commas if comma > at), default=len(self._line.atoms))

    def _cues(self, name: str) -> list[Term]:
        return self._line.terms(vocabulary.cues(name))
