"""Tells a number that counts things from one that names a place: "two carrots", but "carrot on two"."""

from collections.abc import Callable, Sequence
from typing import cast

from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import AnySlot, Term
from garden_print.terminal.reading.slots import Fit, Numbers, Places

_MOST_PLACES = 5


class Counts:
    def __init__(self, terms: Callable[[AnySlot], list[Term]], fillers: AnySlot, cards: Sequence[AnySlot]) -> None:
        """`terms` finds a slot's words in the line."""
        self._terms, self._fillers = terms, terms(fillers)
        self._cards = [term for slot in cards for term in terms(slot) if not term.shortened]
        self._numbers = terms(vocabulary.numbers())
        self._ways: dict[AnySlot, list[Term]] = {}

    def ways_to_take(self, slot: AnySlot) -> list[Term]:
        if slot not in self._ways:
            self._ways[slot] = [one for term in self._terms(slot) for one in self._ways_to_take(term)]
        return self._ways[slot]

    def _ways_to_take(self, term: Term) -> list[Term]:
        """A count is a filler. Digits may always be a place too, as in `fix Player 2 1 empty`."""
        count = term._replace(filler=True)
        if not self._is_a_count(term):
            return [term, count] if self._may_be_a_count(term) else [term]
        return [term, count] if term.text.isdecimal() and not self._is_surely_a_count(term) else [count]

    def _is_a_count(self, term: Term) -> bool:
        if isinstance(term.slot, Places):  # "the last radish", "the last card"
            before_a_card = self._card_at(term.end) or self._cue_at("counted", term)
            return bool(before_a_card) and vocabulary.is_cue(term.text, "last")
        if not isinstance(term.slot, Numbers):
            return False
        if vocabulary.is_cue(term.text, "first") and any(one.end == term.start for one in self._numbers):
            return True  # "he sowed on 4 first"
        subject = self._cue_at("myself", term) or self._cue_at("pronoun", term)
        if vocabulary.is_cue(term.text, "first") and subject and (term.after_break or not term.start):
            return True  # "first I sow"
        if self._cue_at("round_after", term) or self._cue_before("round_before", term):
            return True
        if self._is_a_score(term) or vocabulary.is_cue(term.text, "only_a_count") or self._opens_a_word(term):
            return True
        if not term.text.isdecimal() and cast(int, term.value) > _MOST_PLACES:
            return True  # "her sixth plant"
        placed = not term.after_break and any(one.end == term.start and one.value == "place" for one in self._fillers)
        led = self._cue_before("placing", term)
        if not (placed or led or term.text.isdecimal()) and self._cue_at("ranked", term):
            return True  # "the second seed"
        if placed or not (term.text.isdecimal() or vocabulary.is_cardinal(term.text)):
            return False
        if vocabulary.is_cardinal(term.text) and self._cue_at("spaces", term):
            return True
        if self._counts_a_card(term) or self._cue_at("counted", term) or self._cue_at("heads", term):
            return True
        bed_follows = any(term.end < one.start <= term.end + 2 for one in self._numbers)
        one_more = (
            term.value == 1 and (bed_follows or term.after_break) and self._cue_at("placing", term)
        )  # "and one on 5"
        return vocabulary.is_cardinal(term.text) and bool(one_more or self._cue_before("tally", term))

    def _opens_a_word(self, number: Term) -> bool:
        """As in 一起 and 一下."""
        longer = any(one.start == number.start and one.end > number.end for one in self._fillers)
        placed = any(one.end == number.start and one.value == "place" for one in self._fillers)
        return longer and is_wide(number.text) and number.value == 1 and not placed

    def _may_be_a_count(self, term: Term) -> bool:
        """A number in words, after a place in another form: "harvests 2, so five now"."""
        earlier = [one for one in self._numbers if one.end < term.start and not vocabulary.is_cardinal(one.text)]
        placed = self._cue_before("placing", term) or self._cue_before("and", term)
        return bool(earlier) and vocabulary.is_cardinal(term.text) and not (placed or is_wide(term.text))

    def _is_surely_a_count(self, digits: Term) -> bool:
        """As in "with 2 picks", "plot 3, 3 picks" and 4比1."""
        led = self._cue_before("leading", digits) and not self._cue_before("placing", digits)
        opens = digits.after_break
        versus = any(is_wide(cue.text) for cue in self._terms(vocabulary.cues("versus")))
        return ((led or opens) and self._cue_at("counted", digits)) or (versus and self._is_a_score(digits))

    def _is_a_score(self, term: Term) -> bool:
        """As in "4 against 1"."""
        starts = {one.start for one in self._numbers}
        ends = {one.end for one in self._numbers if not self._cue_before("origin", one)}
        between = (cue for cue in self._terms(vocabulary.cues("versus")) if cue.start in ends and cue.end in starts)
        return any(term.end == cue.start or term.start == cue.end for cue in between)

    def _counts_a_card(self, term: Term) -> bool:
        measure = next((one for one in self._fillers if one.start == term.end and one.value == "measure"), None)
        card = self._card_at(measure.end if measure else term.end)
        if card is None or (self._cue_before("placing", term) and not measure):
            return False
        cased = vocabulary.is_cardinal(term.text) and not (card.text.isascii() or is_wide(card.text))  # «два огурца»
        several = bool(measure) or card.fit is Fit.INFLECTED or (cased and card.text.lower() != card.label)
        return several or (term.value == 1 and vocabulary.is_cardinal(term.text))

    def _card_at(self, at: int) -> Term | None:
        return next((card for card in self._cards if card.start == at and not card.after_break), None)

    def _cue_at(self, name: str, term: Term) -> bool:
        return any(cue.start == term.end and not cue.after_break for cue in self._terms(vocabulary.cues(name)))

    def _cue_before(self, name: str, term: Term) -> bool:
        return not term.after_break and any(cue.end == term.start for cue in self._terms(vocabulary.cues(name)))
