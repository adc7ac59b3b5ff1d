"""What the words of a sowing are read against: the gardens, the last events, and the slots."""

from collections.abc import Sequence

from garden_print.companion.mode import Play
from garden_print.games.ogorod.modes.table import TableMemory
from garden_print.games.ogorod.rules.events import Covered, Sown
from garden_print.games.ogorod.rules.moves import Move
from garden_print.games.ogorod.rules.state import State
from garden_print.games.ogorod.ui.landmarks import relations
from garden_print.games.ogorod.ui.words import VOCABULARY, Words, keywords
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import AnySlot, Term
from garden_print.terminal.reading.slots import Slot


def among(terms: Sequence[Term], slot: AnySlot) -> list[Term]:
    return [term for term in terms if term.slot is slot]


class Scene:
    def __init__(
        self, play: Play[State, Move, TableMemory], players: Slot[int], words: Words, *, scripted: bool
    ) -> None:
        state, events = play.state, play.events  # "too" and "there" point to the latest events
        self.state, self.players, self.vegetables, self.scripted = state, players, words.vegetables, scripted
        self.pests = words.pests
        self.last = next((event for event in reversed(events) if isinstance(event, Sown | Covered)), None)
        self.sown = [one for one in events if isinstance(one, Sown) and self.last and one.seat == self.last.seat]
        self.vacated = play.memory.vacated
        self.number, self.fertiliser = vocabulary.numbers(), keywords("fert")
        self.greenhouse = vocabulary.verbs(VOCABULARY, "greenhouse")
        self.where, self.same = (
            keywords("free", "in_order", "there", "instead", "first_free", "last_free"),
            keywords("same", "likewise"),
        )

    @property
    def slots(self) -> Sequence[AnySlot]:
        cards = self.vegetables, self.fertiliser, self.greenhouse
        group = keywords("all_players", "without"), keywords("except")
        return self.players, self.number, *cards, self.where, relations(), self.same, *group
