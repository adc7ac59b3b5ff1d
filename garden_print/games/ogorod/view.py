"""What one seat may know, and a guess at the rest."""

from dataclasses import dataclass
from itertools import compress

from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY
from garden_print.engine.piles import take, unseen
from garden_print.engine.protocol import Move, hand_sizes
from garden_print.games.ogorod.definitions import Definitions
from garden_print.games.ogorod.state import Public, State, Tasks


@dataclass(slots=True)
class View(Public):
    seat: int
    hand: list[str]
    hand_sizes: list[int | None]
    tasks: list[Tasks]
    """Empty for the other seats until the game is over."""
    deck_size: int
    draft: Move | None


def view(state: State, seat: int) -> View:
    own = [
        seat,
        [] if seat == NOBODY else sorted(state.hands[seat] or ()),
        hand_sizes(state.hands),
        [tasks if other == seat or state.ending else Tasks() for other, tasks in enumerate(state.tasks)],
        len(state.deck),
        state.draft if state.draft and state.draft.seat == seat else None,
    ]
    return View(*state.public(), *own)


def deal_tasks(defs: Definitions, known: list[Tasks], dealt: list[bool], chance: Chance) -> list[Tasks]:
    """Tasks for the dealt seats that have none yet."""
    cards = chance.shuffled(unseen(defs.task_copies, *compress(known, dealt)))
    favourites = [card for card in cards if card in defs.favourites]
    dishes = [card for card in cards if card in defs.dishes]
    return [
        Tasks(favourites.pop(), dishes.pop()) if wants and not any(tasks) else tasks
        for tasks, wants in zip(known, dealt, strict=True)
    ]


def sample(seen: View, chance: Chance) -> State:
    defs, dealt = seen.defs, [size is not None for size in seen.hand_sizes]
    laid = [*seen.hand, *seen.market, *seen.discards]
    for seat, garden in enumerate(seen.beds):
        if dealt[seat]:
            laid += seen.cellars[seat]
            laid += (bed.vegetable for bed in garden)
            laid += (defs.greenhouse for bed in garden if bed.greenhouse)
    deck = chance.shuffled(unseen(defs.seed_copies, laid)) if any(dealt) else []
    hands = [
        None if size is None else seen.hand[:] if seat == seen.seat else take(deck, size)
        for seat, size in enumerate(seen.hand_sizes)
    ]
    pests = chance.shuffled(unseen(defs.pest_copies, seen.pest_discards))
    hidden = [hands, deal_tasks(defs, seen.tasks, dealt, chance), deck, pests, chance.split(), seen.draft]
    return State(*seen.public(), *hidden)
