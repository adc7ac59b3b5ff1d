"""Reads the first half of a round: the pest card, the losses, and going on to the growth."""

from collections.abc import Sequence
from itertools import chain, pairwise

from garden_print.companion.mode import Play
from garden_print.engine.actions import Action
from garden_print.errors import Refusal
from garden_print.games.ogorod.modes.table import TableMemory
from garden_print.games.ogorod.rules.events import Grew
from garden_print.games.ogorod.rules.moves import DrawPest, Grow, Lose, Move, Pass
from garden_print.games.ogorod.rules.state import Phase, State
from garden_print.games.ogorod.ui.words import (
    BED,
    BEFORE_GROWTH,
    BEFORE_PEST,
    Words,
    bed_of,
    is_recalled,
    keywords,
    no_bed,
)
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide, words_of
from garden_print.terminal.reading.forms import Aside, Said, Term, TooEarly, Unreadable, missing, one_too_many
from garden_print.terminal.reading.slots import Fit, Slot


class PestPhrases:
    def __init__(
        self, play: Play[State, Move, TableMemory], words: Words, players: Slot[int], *, scripted: bool
    ) -> None:
        self.state, self.real_deck, self.defs = play.state, play.memory.real_deck, play.state.defs
        self.just_grown = self.state.phase is Phase.SOW and any(isinstance(one, Grew) for one in play.events)
        self.words, self.players, self.scripted = words, players, scripted

    def pest(self, said: Said) -> list[Action]:
        first = said.terms[0]
        if first.slot is self.players and said.terms[1:] and said.terms[1].value == "drawn":  # "Tom turns up frost"
            said = said.without([first])
        if (family := said.maybe(self.words.pests)) is None:
            ours, drawn = said.of(keywords("ours")), said.of(keywords("drawn"))
            things = (*said.of(self.words.vegetables), *said.of(vocabulary.numbers()), *said.of(self.players))
            if things or not (said.verb or (ours and (drawn or (said.words == ours and not said.is_clipped)))):
                raise missing(self.words.pests) if said.verb else Unreadable("typing.no_command")
            return self._our_pest(asked=bool(ours))
        second = said.lead.in_line and self.state.phase in BEFORE_GROWTH and not said.mentions(keywords("following"))
        if not self.scripted and (second or is_recalled(said, said.of(self.words.pests)[0])):
            raise Unreadable("typing.no_command")
        again = self.state.pest in family and self.state.phase in BEFORE_GROWTH
        if again and said.of(keywords("harming")) and said.of(self.players):  # "the mole gets my potato"
            raise Aside("ogorod_table.losses_counted")
        card = self._card(self._without_victims(said, family), family)
        another = said.lead.in_line or said.mentions(keywords("following"))
        # A bare card may be meant in place of the last, if it is much like that and nobody has answered.
        another = another or bool(self.state.defended) or self.state.pest not in family
        if another and self.state.phase in BEFORE_GROWTH:
            raise TooEarly([Grow()], f"ogorod.refused.now.{self.state.phase}")
        return [DrawPest(card=card)]

    def _without_victims(self, said: Said, family: Sequence[str]) -> Said:
        """Of "the mole on 2 gets Mum's carrot", only what tells the card is kept."""
        if not (names := said.of(self.players)):
            return said
        harm = [term for term in said.of(keywords("harming")) if term.start < names[0].start]
        owned = names[0].fit is Fit.INFLECTED and said.beside(names[0], 1) in said.of(self.words.vegetables)
        harm = harm or [
            word for word in said.words if owned and word.filler and vocabulary.is_cue(word.text, "placing")
        ]
        if not harm or any(term.shortened for term in names) or names[0].after_break:
            raise one_too_many(names[0])
        pest, before = self.defs.pests[family[0]], [term for term in said.words if term.start < names[0].start]
        telling = self.words.vegetables if pest.vegetable else vocabulary.numbers() if pest.bed >= 0 else None
        told = any(term.slot is telling for term in before)
        after = [term for term in said.words[len(before) :] if term.slot is telling and not told]
        return Said([*before, *after], Slot())

    def _card(self, said: Said, family: Sequence[str]) -> str:
        vegetable, beds, pests = said.maybe(self.words.vegetables), said.numbers(more=1), self.defs.pests
        counted = beds and (beds == [1] or not said.of(vocabulary.numbers())[0].text.isdecimal())
        told = (not family[1:] and counted) or (vegetable and not self.scripted)
        if told and pests[family[0]].bed < 0:  # "the first card is frost", "weeds on the beet in bed 2"
            beds = []
        cards = [card for card in family if vegetable in (None, pests[card].vegetable)]
        cards = [card for card in cards if beds in ([], [pests[card].bed + 1])]
        if not cards:
            raise Refusal("ogorod.refused.not_pest")
        if cards[1:] and not (vegetable or beds):
            raise missing(self.words.vegetables) if pests[cards[0]].vegetable else no_bed()
        return cards[0]

    def _our_pest(self, asked: bool = False) -> list[Action]:
        """A group with the real deck must ask for a card from ours. A script has no stray Enter."""
        if self.real_deck and not (asked or self.scripted) and self.state.phase in BEFORE_PEST:
            raise Aside("ogorod_table.which_pest")
        return [DrawPest()]

    def lose(self, said: Said) -> list[Action]:
        state, seat = self.state, said.maybe(self.players)
        if state.phase is Phase.DEFEND and seat in state.waiting and not self.scripted:
            return [Pass(seat)]
        if state.phase is not Phase.LOSE and not self.scripted:
            raise Aside("ogorod_table.losses_counted")
        seat = state.waiting[0] if seat is None and len(state.waiting) == 1 else said.one(self.players)
        return [Lose(seat, bed_of(state, said.numbers(BED)[0]))]

    def grow(self, said: Said) -> list[Action]:
        """The round may have grown with the last defence."""
        return [] if self.just_grown and not self.scripted else [Grow()]

    def go_on(self, said: Said) -> list[Action]:
        """With a name, that player does nothing. Alone, it is Enter."""
        state = self.state
        if state.phase not in (*BEFORE_PEST, *BEFORE_GROWTH):
            raise Refusal("rules.over" if state.ending else f"ogorod.refused.now.{state.phase}")
        if names := said.of(self.players):
            parted = (
                said.verb and said.verb.start < names[0].start and names[0].after_break and said.words[-1] != names[-1]
            )
            if said.verb and (parted or not _are_listed(said, names)):
                raise one_too_many(said.verb)
            return [Pass(seat) for seat in dict.fromkeys(said.all(self.players)) if seat in state.waiting]
        if (
            said.mentions(vocabulary.cues("pronoun"))
            and said.spoken_of in state.waiting
            and not said.mentions(vocabulary.cues("others"))
        ):
            return [Pass(said.spoken_of)]
        resigned = not said.verb or said.mentions(keywords("resigned")) or _is_a_denial(said.verb)
        if (
            said.lead.in_line
            and said.lead.subject in state.defended
            and resigned
            and not said.mentions(vocabulary.cues("others"))
        ):
            raise Unreadable("typing.no_command")  # "she has a sprayer, but doesn't use it"
        if state.phase is Phase.GROW and not said.verb:  # "drought, so nothing happens"
            return []
        in_passing = said.lead.in_line or (not state.round and said.words != said.terms)
        if state.phase in BEFORE_PEST and in_passing and not self.scripted:  # "a greenhouse, nothing in it"
            return []
        return [Grow()] if state.phase in BEFORE_GROWTH else self._our_pest()


def _is_a_denial(verb: Term) -> bool:
    """As "can't defend" is, and "nobody defends" is not."""
    words = [verb.text, *words_of(verb.text)]
    denies, of_others = (any(vocabulary.is_cue(word, cue) for word in words) for cue in ("negation", "others"))
    return denies and not of_others


def _are_listed(said: Said, names: Sequence[Term]) -> bool:
    """As in "Mum, Tom and Sam pass", but not in "Mum has one, Tom doesn't"."""
    between = [said.between(one, other) for one, other in pairwise(names)]
    joined = all(any(vocabulary.is_cue(word.text, cue) for cue in ("and", "leading")) for word in chain(*between))
    parted = between and any(word.after_break for word in (*between[-1], names[-1])) and not is_wide(names[-1].text)
    return joined and not parted
