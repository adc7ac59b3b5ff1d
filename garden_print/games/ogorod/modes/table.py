"""Ogorod played with the printed kit."""

from collections import Counter
from typing import ClassVar, TypeVar, get_args

from garden_print.companion.mode import Memory, Mode, Play, X
from garden_print.companion.narration import Narrator
from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.games.ogorod.rules.definitions import Definitions
from garden_print.games.ogorod.rules.events import Event, Harvested, Lost
from garden_print.games.ogorod.rules.fixes import Fix, correct
from garden_print.games.ogorod.rules.moves import Cover, Defend, DrawPest, Grow, Move, Sow
from garden_print.games.ogorod.rules.state import Bed, Phase, State
from garden_print.games.ogorod.rules.view import View
from garden_print.games.ogorod.ui.news import OgorodNews


class AddFertiliser(Action, frozen=True):
    """To a vegetable that was sown in this same sowing: people often name the two cards one after the other."""

    bed: int


class TableMemory(Memory, kw_only=True):
    real_deck: bool = False
    """The last pest card was named, not drawn from ours."""
    unfed: list[tuple[int, int]] = []
    """The seat and bed of each vegetable of this sowing that has had no fertiliser."""
    vacated: list[tuple[int, int, str]] = []
    """The seat, bed and last vegetable of each bed that has been emptied and not sown since, the latest last."""


def _ask_again(state: State, action: Action) -> None:
    """At a table, a player who has passed may think again until the next step."""
    seat = action.seat
    if seat in state.waiting or seat in state.gone:
        return
    if isinstance(action, Defend) and state.phase in (Phase.DEFEND, Phase.GROW):
        if seat not in state.defended and state.defs.tools_against(state.pest):
            state.phase, state.waiting = Phase.DEFEND, [*state.waiting, seat]
    elif isinstance(action, Sow | Cover) and state.phase in (Phase.SOW, Phase.PEST) and state.plays[seat]:
        state.phase, state.waiting = Phase.SOW, [*state.waiting, seat]


T = TypeVar("T", bound=TableMemory)


class OgorodMode(Mode[Definitions, State, Move, Event, View, X]):
    def harvest(self, state: State, seat: int) -> list[str]:
        return state.cellars[seat]

    def seat_data(self, seen: View, seat: int) -> dict[str, object]:
        beds = seen.beds[seat]
        return {
            "beds": [{"vegetable": bed.vegetable, "position": bed.position} if bed.vegetable else None for bed in beds],
            "greenhouses": [number for number, bed in enumerate(beds, 1) if bed.greenhouse],
            "cellar": dict(Counter(seen.cellars[seat])),
        }


class OgorodTable(OgorodMode[T]):
    memory_type: ClassVar[type[Memory]] = TableMemory
    own_actions = (*get_args(Fix), AddFertiliser)

    def make_narrator(self) -> Narrator[Definitions]:
        return OgorodNews(self.names, self.defs, "ogorod_table")

    def perform(self, play: Play[State, Move, T], action: Action) -> Action:
        told = len(play.events)
        if isinstance(action, Fix):
            play.events += correct(play.state, action)
        elif isinstance(action, AddFertiliser):
            self._add_fertiliser(play, action.seat, action.bed)
        else:
            if action.seat in self.people:
                _ask_again(play.state, action)
            super().perform(play, action)
        if isinstance(action, DrawPest):
            play.memory.real_deck, play.memory.unfed = bool(action.card), []
        elif isinstance(action, Sow) and not action.fertilised:
            play.memory.unfed.append((action.seat, action.bed))
        gone = [(one.seat, one.bed, one.vegetable) for one in play.events[told:] if isinstance(one, Lost | Harvested)]
        beds = play.state.beds
        play.memory.vacated = [one for one in (*play.memory.vacated, *gone) if not beds[one[0]][one[1]].vegetable]
        return action

    def offered(self, play: Play[State, Move, T], seat: int) -> list[Move]:
        phase = play.state.phase
        if seat != NOBODY:
            return super().offered(play, seat)
        return [DrawPest()] if phase in (Phase.SOW, Phase.PEST) else [Grow()] * (phase in (Phase.DEFEND, Phase.GROW))

    def _add_fertiliser(self, play: Play[State, Move, T], seat: int, number: int) -> None:
        """The sowing is taken back and made again."""
        state = play.state
        if (seat, number) not in play.memory.unfed or not (bed := state.beds[seat][number]).vegetable:
            raise Refusal("ogorod.refused.fertiliser_late")
        play.memory.unfed.remove((seat, number))
        state.beds[seat][number] = Bed(greenhouse=bed.greenhouse)
        state.plays[seat] += 1
        play.move(Sow(seat, bed.vegetable, number, fertilised=True))
