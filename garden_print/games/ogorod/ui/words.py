"""Ogorod's cards and beds as they may be typed."""

from garden_print.companion.names import Names
from garden_print.games.ogorod.rules.definitions import Definitions
from garden_print.games.ogorod.rules.state import Phase, State
from garden_print.language.messages import say
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Missing, Said, Term, Unreadable
from garden_print.terminal.reading.slots import Slot, is_among

VOCABULARY = "ogorod_typing"
BED = "ogorod_typing.what.bed"
BEFORE_PEST = (Phase.SOW, Phase.PEST)
BEFORE_GROWTH = (Phase.DEFEND, Phase.GROW)


def keywords(*names: str) -> Slot[str]:
    return vocabulary.keywords(VOCABULARY, *names)


def no_bed() -> Missing:
    return Missing("typing.missing", what=say(BED))


def bed_of(state: State, number: int) -> int:
    if not 1 <= number <= state.defs.beds:
        raise Unreadable("ogorod.refused.no_bed", most=state.defs.beds)
    return number - 1


class Words:
    def __init__(self, names: Names, defs: Definitions) -> None:
        self.vegetables = vocabulary.cards("ogorod_typing.what.vegetable", names, defs.vegetables, VOCABULARY)
        self.dishes = vocabulary.cards("ogorod_typing.what.dish", names, defs.dishes, VOCABULARY)
        self.tools = vocabulary.cards("typing.what.card", names, defs.tools, VOCABULARY)
        self.pests = vocabulary.families("ogorod_typing.what.pest", names, defs.pests, VOCABULARY)
        self.favourites = vocabulary.cards("ogorod_typing.what.favourite", names, defs.favourites.values(), VOCABULARY)
        for card, vegetable in defs.favourites.items():
            self.favourites.add(vegetable, "", whole=[card])
        for card in defs.pests:
            self.pests.add((card,), names.wording(card).name.lower(), whole=[card])


def is_recalled(said: Said, pest: Term) -> bool:
    """As in "after the frost" and "where the mole was", which turn up no card."""
    clause = said.clause_of(pest)
    at = clause.index(pest)
    near = clause[max(at - 2, 0) : at + 1 + is_wide(pest.text)]
    return any(is_among(word.text, keywords("recalling")) for word in near if word != pest)
