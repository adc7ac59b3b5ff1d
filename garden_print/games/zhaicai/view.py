"""What one seat may know, and a guess at the rest."""

from dataclasses import dataclass

from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY
from garden_print.engine.piles import take, unseen
from garden_print.engine.protocol import Move, hand_sizes
from garden_print.games.zhaicai.state import EVERYONE, Field, Plant, Public, State


@dataclass(slots=True)
class View(Public):
    seat: int
    fields: list[Field]
    hand: list[str]
    hand_sizes: list[int | None]
    drawn: list[str]
    drawn_sizes: list[int]
    deck_size: int
    seeds_left: int
    draft: Move | None


def view(state: State, seat: int) -> View:
    def shown(plant: Plant | None) -> Plant | None:
        if plant is None or plant.known == EVERYONE or (seat != NOBODY and plant.known >> seat & 1):
            return plant
        return Plant("", *plant[1:])

    hand = None if seat == NOBODY else state.hands[seat]
    own = [
        seat,
        [[shown(plant) for plant in plots] for plots in state.fields],
        sorted(hand or ()),
        hand_sizes(state.hands),
        [] if hand is None else sorted(state.drawn[seat]),
        [len(seeds) for seeds in state.drawn],
        len(state.deck),
        len(state.seeds),
        state.draft if state.draft and state.draft.seat == seat else None,
    ]
    return View(*state.public(), *own)


def sample(seen: View, chance: Chance) -> State:
    defs, fields = seen.defs, [plots[:] for plots in seen.fields]
    if any(size is not None for size in seen.hand_sizes):
        laid = [*filter(None, seen.scarecrows), *(rabbit.card for rabbit in seen.rabbits)]
        deck = chance.shuffled(unseen(defs.card_copies, seen.hand, seen.discards, laid))
        seeds = _guess_plants(seen, fields, chance)
    else:
        deck, seeds = [], [""] * (seen.seeds_left + sum(seen.drawn_sizes))
    hands = [
        None if size is None else seen.hand[:] if seat == seen.seat else take(deck, size)
        for seat, size in enumerate(seen.hand_sizes)
    ]
    drawn = [
        seen.drawn[:] if seat == seen.seat and seen.drawn else take(seeds, size)
        for seat, size in enumerate(seen.drawn_sizes)
    ]
    hidden = [fields, hands, drawn, deck, seeds, chance.split(), seen.draft]
    return State(*seen.public(), *hidden)


def _guess_plants(seen: View, fields: list[Field], chance: Chance) -> list[str]:
    """Name every face-down plant, and return the seeds left over."""
    defs = seen.defs
    plants = [(plots, plot, plant) for plots in fields for plot, plant in enumerate(plots) if plant]
    seeds = chance.shuffled(unseen(defs.seed_copies, seen.drawn, (plant.seed for *_, plant in plants), *seen.won))
    hidden = [entry for entry in plants if not entry[2].seed]
    # A plant with more leaves than a mine can hold is not one, so those choose first.
    for plots, plot, plant in hidden:
        if plant.leaves > defs.mine_leaves:
            seed = next(seed for seed in seeds if not defs.is_mine(seed))
            seeds.remove(seed)
            plots[plot] = plant._replace(seed=seed)
    seeds = chance.shuffled(seeds)  # the mines that were passed over have gathered at one end
    for plots, plot, plant in hidden:
        if plant.leaves <= defs.mine_leaves:
            plots[plot] = plant._replace(seed=seeds.pop())
    return seeds
