"""The Neighbour: Ogorod's paper opponent. Her page is cards/ogorod/solo/en.md."""

from dataclasses import dataclass
from typing import NamedTuple

from garden_print.bots.paper.opponent import Deck, Opponent, Table
from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY
from garden_print.engine.piles import unseen
from garden_print.engine.protocol import Move
from garden_print.games.ogorod import flow
from garden_print.games.ogorod.moves import overlays_left
from garden_print.games.ogorod.pests import doomed
from garden_print.games.ogorod.state import State, Tasks
from garden_print.games.ogorod.view import View

FAVOURITE = "heart"
"""On a card, in place of a vegetable."""


class Card(NamedTuple):
    number: int
    sows: tuple[str, ...]
    fertiliser: bool
    """It goes with the first vegetable."""
    greenhouse: bool
    market: bool
    tool: str


@dataclass(frozen=True)
class Plan:
    pile: tuple[str, ...]
    opening: int
    """The cards turned at set-up."""
    cards: dict[str, Card]


@dataclass
class NeighbourDeck(Deck):
    favourites: list[str]
    """The task 1 that lies face up before each seat. The rules learn of it at the end, as with any player."""


class Neighbour(Opponent[Plan, NeighbourDeck]):
    plan_type = Plan
    deck_type = NeighbourDeck

    def begin(self, state: State, chance: Chance) -> NeighbourDeck:
        tasks = [card for card in _undealt_tasks(state, chance) if card in state.defs.favourites]
        favourites = [tasks.pop() if seat in self.seats else "" for seat in range(len(state.beds))]
        return NeighbourDeck(chance.shuffled(self.plan.pile), [], [""] * len(state.beds), chance, favourites)

    def step(self, table: Table, deck: NeighbourDeck) -> bool:
        waiting, phase = table.state.waiting, table.state.phase
        ours = [seat for seat in waiting if seat in self.seats]
        # Her task 2 is one of the cards that nobody else holds, so it waits until theirs are known.
        if not ours or (phase == "tasks" and ours != waiting):
            return False
        seat, seen = ours[0], self.rules.view(table.state, NOBODY)
        if phase == "sow":
            self._sow(table, deck, seat)
        elif phase == "defend":
            ready = deck.before[seat] and self.tool(deck, seat) in seen.defs.tools_against(seen.pest)
            table.move(Move("defend" if ready else "pass", seat))
        elif phase == "lose":
            table.move(Move("lose", seat, spot=doomed(seen.defs, seen.defs.pests[seen.pest], seen.beds[seat])[0]))
        else:
            self._show_tasks(table, deck, seat)
        return True

    def tool(self, deck: NeighbourDeck, seat: int) -> str:
        return self.plan.cards[deck.before[seat]].tool

    def _sow(self, table: Table, deck: NeighbourDeck, seat: int) -> None:
        if table.state.round:
            card = self.plan.cards[deck.lay(seat)]
            table.tell("paper_card", seat, card=deck.before[seat], number=card.number)
            for place, vegetable in enumerate(card.sows):
                self._sow_one(table, deck, seat, vegetable, fertilised=card.fertiliser and not place)
            if card.greenhouse:
                self._cover(table, seat)
            if card.market:
                table.tell("paper_market", seat)
                flow.renew_market(table.state)
        else:
            for _ in range(self.plan.opening):
                self._sow_one(table, deck, seat, self.plan.cards[deck.lay(seat)].sows[0], fertilised=False)
        if seat in table.state.waiting:
            table.move(Move("pass", seat))

    def _sow_one(self, table: Table, deck: NeighbourDeck, seat: int, vegetable: str, *, fertilised: bool) -> None:
        defs = table.state.defs
        free = [spot for spot, bed in enumerate(table.state.beds[seat]) if not bed.vegetable]
        if vegetable == FAVOURITE:
            vegetable = defs.favourites[deck.favourites[seat]]
        if free:
            table.move(Move("sow", seat, vegetable, free[0], cards=(defs.fertiliser,) if fertilised else ()))

    def _cover(self, table: Table, seat: int) -> None:
        """The Neighbours share one overlay, so that a person with a greenhouse card finds one too."""
        seen: View = self.rules.view(table.state, NOBODY)
        in_use = any(bed.greenhouse for other in self.seats for bed in seen.beds[other])
        sown = [(bed.position, spot) for spot, bed in enumerate(seen.beds[seat]) if bed.vegetable]
        if sown and not in_use and overlays_left(table.state) > 0:
            table.move(Move("greenhouse", seat, spot=min(sown)[1]))

    def _show_tasks(self, table: Table, deck: NeighbourDeck, seat: int) -> None:
        state, favourite = table.state, deck.favourites[seat]
        dish = next(card for card in _undealt_tasks(state, deck.chance) if card in state.defs.dishes)
        table.tell("tasks", seat, vegetable=state.defs.favourites[favourite], card=dish)
        # Not the move `task`, which would refuse her favourite if a player at the companion drew the same one.
        state.tasks[seat] = Tasks(favourite, dish)
        table.move(Move("pass", seat))


def _undealt_tasks(state: State, chance: Chance) -> list[str]:
    return chance.shuffled(unseen(state.defs.task_copies, *state.tasks))
