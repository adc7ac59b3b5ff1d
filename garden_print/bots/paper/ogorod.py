"""The Neighbour: Ogorod's paper opponent. Her page is in cards/ogorod/solo/."""

from dataclasses import dataclass
from typing import NamedTuple

from garden_print.bots.paper.opponent import Deck, Opponent
from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY
from garden_print.engine.piles import unseen
from garden_print.engine.protocol import Move
from garden_print.engine.table import Table
from garden_print.games.ogorod import flow
from garden_print.games.ogorod.moves import overlays_left
from garden_print.games.ogorod.pests import doomed
from garden_print.games.ogorod.state import State, Tasks
from garden_print.games.ogorod.view import View

FAVOURITE = "heart"
"""On a card, in place of a vegetable."""
CARD_PLAYS = 2
"""The most that a card has room to show."""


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
    round: int = 0
    """The last one that had its cards."""


class Neighbour(Opponent[Plan, NeighbourDeck]):
    plan_type = Plan
    deck_type = NeighbourDeck

    def begin(self, state: State, chance: Chance) -> NeighbourDeck:
        tasks = [card for card in _undealt_tasks(state, chance) if card in state.defs.favourites]
        favourites = [tasks.pop() if seat in self.seats else "" for seat in range(len(state.beds))]
        return NeighbourDeck(chance.shuffled(self.plan.pile), [], [""] * len(state.beds), chance, favourites)

    def step(self, table: Table, deck: NeighbourDeck) -> bool:
        seen: View = self.rules.view(table.state, NOBODY)
        if seen.phase in ("discard", "trade", "sow") and deck.round != seen.round:
            self._turn_cards(table, deck)
            return True
        ours = [seat for seat in self.seats if seat in seen.waiting]
        # Her task 2 is one of the cards that nobody else holds, so it waits until theirs are known.
        if not ours or (seen.phase == "tasks" and len(ours) < len(seen.waiting)):
            return False
        seat = ours[0]
        if seen.phase == "sow":
            self._sow(table, deck, seat)
        elif seen.phase == "defend":
            tool = self.plan.cards[deck.before[seat]].tool
            table.move(Move("defend" if tool in seen.defs.tools_against(seen.pest) else "pass", seat))
        elif seen.phase == "lose":
            table.move(Move("lose", seat, spot=doomed(seen.defs, seen.defs.pests[seen.pest], seen.beds[seat])[0]))
        else:
            self._show_tasks(table, deck, seat)
        return True

    def _turn_cards(self, table: Table, deck: NeighbourDeck) -> None:
        """After the draw, and before anyone trades."""
        deck.round = table.state.round
        for seat in self.seats:
            card = self.plan.cards[deck.lay(seat)]
            table.tell("paper_card", seat, card=deck.before[seat], number=card.number)
            if card.market:
                table.tell("paper_market", seat)
                flow.renew_market(table.state)

    def _sow(self, table: Table, deck: NeighbourDeck, seat: int) -> None:
        number = table.state.round
        if number:
            card = self.plan.cards[deck.before[seat]]
            for place, vegetable in enumerate(card.sows):
                self._sow_one(table, deck, seat, vegetable, fertilised=card.fertiliser and not place)
            if card.greenhouse:
                self._cover(table, seat)
        else:
            for _ in range(self.plan.opening):
                self._sow_one(table, deck, seat, self.plan.cards[deck.lay(seat)].sows[0], fertilised=False)
        # Her last play may have ended the phase already, and a pass would then give up her defence.
        if (table.state.round, table.state.phase) == (number, "sow") and seat in table.state.waiting:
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
