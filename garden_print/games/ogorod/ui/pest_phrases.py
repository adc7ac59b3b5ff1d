"""Reads the first half of a round: the pest card, and who defends against it."""

from collections.abc import Sequence
from itertools import chain, pairwise

from garden_print.companion.mode import Play
from garden_print.companion.names import Names
from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.games.ogorod.modes.table import TableMemory
from garden_print.games.ogorod.rules.events import Grew
from garden_print.games.ogorod.rules.moves import Defend, DrawPest, Grow, Lose, Move, Pass
from garden_print.games.ogorod.rules.pests import at_risk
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
from garden_print.language.messages import say
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide, words_of
from garden_print.terminal.reading.forms import Aside, Said, Term, TooEarly, Unreadable, missing, one_too_many
from garden_print.terminal.reading.slots import Fit, Slot, is_among
from garden_print.terminal.screen import Printable

_BRIEF = 5
"""The most words, besides names, of a clause that tells of a defence with no verb and no tool."""


class PestPhrases:
    def __init__(
        self, play: Play[State, Move, TableMemory], names: Names, words: Words, players: Slot[int], *, scripted: bool
    ) -> None:
        self.state, self.real_deck, self.defs = play.state, play.memory.real_deck, play.state.defs
        self.just_grown = self.state.phase is Phase.SOW and any(isinstance(one, Grew) for one in play.events)
        self.names, self.words, self.players, self.scripted = names, words, players, scripted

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

    def defend(self, said: Said) -> list[Action]:
        alone = [term for term in said.of(vocabulary.numbers()) if vocabulary.is_cue(term.text, "alone")]
        said = said.with_fillers(alone)
        state, seats, tool = self.state, said.all(self.players), said.maybe(self.words.tools)
        everyone, but = said.of(keywords("everyone")), said.of(keywords("except"))
        but = [term for term in but if everyone or term != said.words[0]]
        asked = state.phase in BEFORE_GROWTH
        names_alone = len(said.terms) == len(seats) and len(said.words) <= (2 * len(seats) + 2 if asked else len(seats))
        having = said.mentions(vocabulary.cues("having"))
        names_alone |= asked and having and len(said.terms) == len(seats) and said.mentions(vocabulary.cues("adding"))
        all_have = asked and everyone and not said.is_clipped and (but or said.terms == everyone or having)
        all_have = all_have and not said.of(self.words.vegetables)
        # "frost kills Mum's beet"
        by_the_pest = not said.terms or (not asked and said.terms[0].slot is self.words.pests)
        if by_the_pest or not (said.verb or tool or names_alone or all_have):
            raise Unreadable("typing.no_command")
        for clause in () if but else said.clauses():
            self._check_defenders(said, clause)
        if (numbers := said.of(vocabulary.numbers())) and (self.scripted or not (said.verb or tool)):
            raise one_too_many(numbers[0])
        self._check_not_spared(said)
        seats = [*self._unnamed_defender(said), *seats]
        unnamed = [Said(clause, Slot()) for clause in said.clauses() if not any(one.slot.names for one in clause)]
        if not (everyone or self.scripted) and any(one.mentions(vocabulary.cues("pronoun")) for one in unnamed):
            seats += self._spoken_of(said, seats)
        threatened = [seat for seat in state.order() if state.phase is Phase.DEFEND and at_risk(state, seat)]
        if (
            everyone
            and not (seats or but)
            and everyone[0].text.lower() in vocabulary.spellings("typing.cues.all_of_it")
        ):
            raise missing(self.players)  # «всё пропалываю» is not «все»
        if but and (not everyone or any(term.start < but[0].start for term in said.of(self.players))):
            raise one_too_many(but[0])
        if everyone and not seats and threatened[2:] and is_among(everyone[0].text, keywords("both")):
            raise missing(self.players)
        if but or (everyone and not seats):
            seats = [seat for seat in threatened if seat not in seats]
        elif not seats and len(threatened) == 1 and not (said.is_clipped or self.scripted):
            seats = threatened
        if not seats:
            raise missing(self.players)
        if cut := [term for term in said.of(self.words.vegetables) if term.shortened]:
            raise one_too_many(cut[0])
        stoppers = self.defs.tools_against(state.pest) if state.phase is Phase.DEFEND else []
        if tool and stoppers and tool not in stoppers:
            card = self.names.card
            raise Refusal("ogorod.refused.wrong_tool", tool=card(stoppers[0]), pest=card(state.pest))
        return [Defend(seat) for seat in dict.fromkeys(seats)]

    def _spoken_of(self, said: Said, named: Sequence[int]) -> list[int]:
        """The "he" of "he does, and so do I". After a name, it is that player again."""
        if any(seat != said.lead.typist for seat in named):
            return []
        if said.spoken_of is None and named:
            raise missing(self.players)
        return [said.spoken_of] if said.spoken_of is not None and at_risk(self.state, said.spoken_of) else []

    def _unnamed_defender(self, said: Said) -> list[int]:
        """The one of "sprays it, and Tom too", who was named before these words."""
        first, *later = [Said(clause, Slot()) for clause in said.clauses()]
        also = any(clause.of(self.players) and clause.mentions(vocabulary.cues("adding")) for clause in later)
        if not also or first.of(self.players) or not (first.of(self.words.tools) or said.verb in first.words):
            return []
        if said.lead.subject in (None, NOBODY):
            raise missing(self.players)
        return [said.lead.subject]

    def _check_not_spared(self, said: Said) -> None:
        """As in "Tom saves his trap"."""
        for verb in (term for term in said.terms if is_among(term.text, keywords("sparing"))):
            spared = next((word for word in said.terms if word.start > verb.start and not word.slot.names), None)
            if (
                spared
                and spared.slot is self.words.tools
                and not any(vocabulary.is_cue(word.text, "leading") for word in said.between(verb, spared))
            ):
                raise one_too_many(verb)

    def _check_defenders(self, said: Said, clause: Sequence[Term]) -> None:
        """In "Tom sprays, and my carrot is done for" the second clause names no defender."""
        cues = (vocabulary.cues(name) for name in ("having", "adding"))
        acts = any(word.slot is self.words.tools or (said.verb and word.slot is said.verb.slot) for word in clause)
        # With neither, only a few words that echo the clause before will do: "Tom plays one too".
        others = [word for word in clause if not word.slot.names]
        brief = len(others) <= _BRIEF and all(word.filler or word.slot.wording for word in others)
        echoes = any(word.value == "doing" for word in clause) or any(map(Said(clause, Slot()).mentions, cues))
        acts = acts or (brief and echoes and not Said(clause, Slot()).mentions(keywords("spent")))
        small = (
            *map(vocabulary.cues, ("and", "joining", "leading", "hesitating", "consent")),
            keywords("only", "everyone"),
        )
        odd = [one for one in clause if not (one.slot.names or any(is_among(one.text, slot) for slot in small))]
        if odd and not acts and any(word.slot.names for word in clause):
            raise one_too_many(odd[0])

    def lose(self, said: Said) -> list[Action]:
        state, seat = self.state, said.maybe(self.players)
        if state.phase is Phase.DEFEND and seat in state.waiting and not self.scripted:
            return [Pass(seat)]
        if state.phase is not Phase.LOSE and not self.scripted:
            raise Aside("ogorod_table.losses_counted")
        seat = state.waiting[0] if seat is None and len(state.waiting) == 1 else said.one(self.players)
        return [Lose(seat, bed_of(state, said.numbers(BED)[0]))]

    def lament(self, said: Said) -> list[Printable]:
        """As in "and Tom's beet will have to go", where it is at risk and no card is played for it."""
        state, names = self.state, said.of(self.players)
        seats = said.all(self.players) or state.order()
        threatened = {state.beds[seat][bed].vegetable for seat in seats for bed in at_risk(state, seat)}
        crops, pests = said.all(self.words.vegetables), said.all(self.words.pests)
        theirs = any(name.fit is Fit.INFLECTED or said.mentions(vocabulary.cues("owning")) for name in names)
        known = {*crops} <= threatened and all(state.pest in family for family in pests)
        acts = any(word.value == "doing" for word in said.words) or said.mentions(vocabulary.cues("adding"))
        if state.phase not in BEFORE_GROWTH or said.is_clipped or acts or not (known and said.lead.in_line):
            raise Unreadable("typing.no_command")
        if not (crops or (pests and (theirs or (not names and said.lead.subject in (None, NOBODY))))):
            raise Unreadable("typing.no_command")
        return [say("ogorod_table.losses_counted")]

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
