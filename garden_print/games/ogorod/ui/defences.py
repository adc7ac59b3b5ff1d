"""Reads who defends against the pest. A player who is only mentioned does not."""

from collections.abc import Sequence

from garden_print.companion.names import Names
from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.games.ogorod.rules.moves import Defend
from garden_print.games.ogorod.rules.pests import at_risk
from garden_print.games.ogorod.rules.state import Phase, State
from garden_print.games.ogorod.ui.words import BEFORE_GROWTH, Words, keywords
from garden_print.language.messages import say
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Said, Term, Unreadable, missing, one_too_many
from garden_print.terminal.reading.slots import Fit, Slot, is_among
from garden_print.terminal.screen import Printable

_BRIEF = 5
"""The most words, besides names, of a clause that tells of a defence with no verb and no tool."""


def _has(said: Said, *cues: str) -> bool:
    return any(said.mentions(vocabulary.cues(name)) for name in cues)


def _clauses(said: Said) -> list[Said]:
    return [Said(clause, said.verb.slot if said.verb else Slot()) for clause in said.clauses()]


class Defences:
    def __init__(self, state: State, names: Names, words: Words, players: Slot[int], *, scripted: bool) -> None:
        self.state, self.names, self.words, self.players, self.scripted = state, names, words, players, scripted

    def defend(self, said: Said) -> list[Action]:
        said = said.with_fillers([one for one in said.of(vocabulary.numbers()) if vocabulary.is_cue(one.text, "alone")])
        tool, everyone = said.maybe(self.words.tools), said.of(keywords("everyone"))
        but = [term for term in said.of(keywords("except")) if everyone or term != said.words[0]]
        if not self._is_a_defence(said, bool(but)):
            raise Unreadable("typing.no_command")
        for clause in () if but else _clauses(said):
            self._check_defenders(clause)
        if (numbers := said.of(vocabulary.numbers())) and (self.scripted or not (said.verb or tool)):
            raise one_too_many(numbers[0])
        self._check_not_spared(said)
        if not (seats := self._defenders(said, everyone, but)):
            raise missing(self.players)
        if cut := [term for term in said.of(self.words.vegetables) if term.shortened]:
            raise one_too_many(cut[0])
        state, card = self.state, self.names.card
        stoppers = state.defs.tools_against(state.pest) if state.phase is Phase.DEFEND else []
        if tool and stoppers and tool not in stoppers:
            raise Refusal("ogorod.refused.wrong_tool", tool=card(stoppers[0]), pest=card(state.pest))
        return [Defend(seat) for seat in dict.fromkeys(seats)]

    def lament(self, said: Said) -> list[Printable]:
        """As in "and Tom's beet will have to go", where it is at risk and no card is played for it."""
        state, names = self.state, said.of(self.players)
        seats = said.all(self.players) or state.order()
        threatened = {state.beds[seat][bed].vegetable for seat in seats for bed in at_risk(state, seat)}
        crops, pests = said.all(self.words.vegetables), said.all(self.words.pests)
        theirs = any(name.fit is Fit.INFLECTED or _has(said, "owning") for name in names) and not said.clauses()[1:]
        nobodys = not names and said.lead.subject in (None, NOBODY)
        known = {*crops} <= threatened and all(state.pest in family for family in pests)
        acts = said.has_a_deed or _has(said, "adding")
        in_passing = said.lead.in_line and state.phase in BEFORE_GROWTH and not said.is_clipped
        if acts or not (in_passing and known and (crops or (pests and (theirs or nobodys)))):
            raise Unreadable("typing.no_command")
        return [say("ogorod_table.losses_counted")]

    def _is_a_defence(self, said: Said, but: bool) -> bool:
        """It has the verb or a tool; or it answers "who defends?" with names or "everyone"."""
        asked, count = self.state.phase in BEFORE_GROWTH, len(said.of(self.players))
        if not said.terms or (not asked and said.terms[0].slot is self.words.pests):  # "frost kills Mum's beet"
            return False
        if said.verb or said.of(self.words.tools):
            return True
        if len(said.terms) == count:
            few = len(said.words) <= (2 * count + 2 if asked else count)
            return few or (asked and _has(said, "having") and _has(said, "adding"))
        everyone = said.of(keywords("everyone")) if asked and not said.is_clipped else []
        all_have = everyone and (but or said.terms == everyone or _has(said, "having"))
        return bool(all_have) and not said.of(self.words.vegetables)

    def _defenders(self, said: Said, everyone: Sequence[Term], but: Sequence[Term]) -> list[int]:
        state, seats = self.state, [*self._unnamed(said), *said.all(self.players)]
        threatened = [seat for seat in state.order() if state.phase is Phase.DEFEND and at_risk(state, seat)]
        if but and (not everyone or any(term.start < but[0].start for term in said.of(self.players))):
            raise one_too_many(but[0])
        if but:
            return [seat for seat in threatened if seat not in seats]
        if everyone and not seats:
            two_of_more = threatened[2:] and is_among(everyone[0].text, keywords("both"))
            things = everyone[0].text.lower() in vocabulary.spellings("typing.cues.all_of_it")  # «всё», not «все»
            return [] if two_of_more or things else threatened
        seats += [] if everyone or self.scripted else self._spoken_of(said, seats)
        return seats or (threatened if len(threatened) == 1 and not (said.is_clipped or self.scripted) else [])

    def _spoken_of(self, said: Said, named: Sequence[int]) -> list[int]:
        """The "he" of "he does, and so do I". After a name, it is that player again."""
        pointed = any(_has(clause, "pronoun") and not clause.of(self.players) for clause in _clauses(said))
        if not pointed or any(seat != said.lead.typist for seat in named):
            return []
        if said.spoken_of is None and named:
            raise missing(self.players)
        return [said.spoken_of] if said.spoken_of is not None and at_risk(self.state, said.spoken_of) else []

    def _unnamed(self, said: Said) -> list[int]:
        """The one of "sprays it, and Tom too", who was named before these words."""
        first, *later = _clauses(said)
        also = any(clause.of(self.players) and _has(clause, "adding") for clause in later)
        if not also or first.of(self.players) or not (first.verb or first.of(self.words.tools)):
            return []
        if said.lead.subject in (None, NOBODY):
            raise missing(self.players)
        return [said.lead.subject]

    def _check_not_spared(self, said: Said) -> None:
        """As in "Tom saves his trap"."""
        for verb in (term for term in said.terms if is_among(term.text, keywords("sparing"))):
            spared = next((word for word in said.terms if word.start > verb.start and not word.slot.names), None)
            between = said.between(verb, spared) if spared else []
            led = any(vocabulary.is_cue(word.text, "leading") for word in between)
            if spared and spared.slot is self.words.tools and not led:
                raise one_too_many(verb)

    def _check_defenders(self, clause: Said) -> None:
        """In "Tom sprays, and my carrot is done for" the second clause names no defender."""
        if clause.verb or clause.of(self.words.tools) or not clause.of(self.players):
            return
        others = [word for word in clause.words if not word.slot.names]
        brief = len(others) <= _BRIEF and all(word.filler or word.slot.wording for word in others)
        echoes = any(word.value == "doing" for word in others) or _has(clause, "having", "adding")
        if brief and echoes and not clause.mentions(keywords("spent")):  # "Tom plays one too"
            return
        joints = map(vocabulary.cues, ("and", "joining", "leading", "hesitating", "consent"))
        small = (*joints, keywords("only", "everyone"))
        for word in others:
            if not any(is_among(word.text, slot) for slot in small):
                raise one_too_many(word)
