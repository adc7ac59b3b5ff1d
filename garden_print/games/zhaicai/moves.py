"""Which moves are legal. A seat without a hand may declare any card, and names none."""

from collections.abc import Iterator
from itertools import combinations, product

from garden_print.engine.events import NOBODY
from garden_print.engine.memo import remembered
from garden_print.engine.piles import handfuls, kinds, unseen
from garden_print.engine.protocol import Move, listed
from garden_print.games.zhaicai import raids
from garden_print.games.zhaicai.definitions import Definitions
from garden_print.games.zhaicai.state import Pending, Plant, State, planted

TOOL_MOVES = {
    **{kind: kind for kind in ("fertiliser", "yank", "hail", "fairy", "scarecrow", "rabbit")},
    "ladder": "look",
    "earth_god": "swap",
}
"""The move that each kind of card makes in the tools step."""


def actor(state: State) -> int:
    if state.ending:
        return NOBODY
    return state.pending[-1].seat if state.pending else state.turn


def cards_of(state: State, seat: int, kind: str) -> list[str]:
    """The different cards of a kind that a seat can play."""
    hand, cards = state.hands[seat], state.defs.cards
    return [""] if hand is None else kinds([card for card in hand if cards[card].kind == kind])


def openings(state: State, seat: int) -> list[Move]:
    if state.ending or seat == NOBODY:
        return []
    if state.pending:
        return _interruption(state, seat)
    if seat != state.turn:
        return []
    step, hand = state.step, state.hands[seat]
    if step == "tools":
        return [*_tools(state, seat), listed("end", seat)]
    if step == "discard":
        return [listed("discard", seat, card) for card in kinds(hand or ())]
    if step == "act":
        found = [draft for draft in _actions(state, seat) if any(endings(state, draft))]
    elif step == "dig":
        plants = enumerate(state.fields[seat])
        found = [listed("dig", seat, spot=plot) for plot, plant in plants if plant and fits(state.defs, "dig", plant)]
    elif step == "sow":
        found = _sowings(state, seat) if hand is None else [listed("seeds", seat)]
    else:
        found = [listed("exchange", seat, card) for card in kinds(hand or ())]
    found.append(listed("pass", seat))
    return found


def fits(defs: Definitions, kind: str, plant: Plant) -> bool:
    """Whether a plant can be dug up, harvested or taken by the genie. One not yet turned up may be anything."""
    if not plant.seed:
        return any(fits(defs, kind, plant._replace(seed=seed)) for seed in defs.seeds)
    seed = defs.seeds[plant.seed]
    if kind == "dig":
        return seed.mine
    return seed.ripe(plant.leaves) or (kind == "genie" and not defs.genie_needs_ripe and not seed.mine)


def unnamed_seeds(state: State) -> list[str]:
    """The seeds that a face-down real tile can still be."""
    named = (plant.seed for plots in state.fields for plant in plots if plant)
    return unseen(state.defs.seed_copies, named, *state.won)


def _sowings(state: State, seat: int) -> list[Move]:
    seeds = [""] if state.hands[seat] is None else kinds(state.drawn[seat])
    return [listed("sow", seat, spot=plot, seed=seed) for seed, plot in product(seeds, state.free_plots(seat))]


def _interruption(state: State, seat: int) -> list[Move]:
    top = state.pending[-1]
    if top.kind == "plant":
        at_once = state.hands[seat] is None and Pending("plant", seat) in state.pending
        return _sowings(state, seat) if seat == top.seat or at_once else []
    if state.raid:
        return _raiding(state, seat, top)
    if seat != top.seat:
        return []
    return [*(listed("greenhouse", seat, card) for card in cards_of(state, seat, "greenhouse")), listed("pass", seat)]


def _raiding(state: State, seat: int, top: Pending) -> list[Move]:
    raid, hand, defs, found = raids.current(state), state.hands[seat], state.defs, []
    if top.kind == "verdict":
        return [listed("won" if raid.attack > raid.defence else "lost", seat)] if seat == top.seat else []
    if seat == top.seat:
        least = raids.needed(raid)
        if hand is None:
            found.append(listed("fight", seat, strength=least))
        else:
            kind = "brick" if seat == raid.owner else "pick"
            cards = [card for card in hand if defs.cards[card].kind == kind]
            found += [listed("fight", seat, cards=some) for some in _mixes(*cards) if defs.strength_of(some) >= least]
        if raid.attack:
            found.append(listed("pass", seat))
    return found


@remembered
def _mixes(*cards: str) -> tuple[tuple[str, ...], ...]:
    mixes: list[tuple[str, ...]] = [()]
    for card in kinds(cards):
        mixes = [mix + (card,) * count for mix in mixes for count in range(cards.count(card) + 1)]
    return tuple(sorted(mixes[1:], key=len))


def _actions(state: State, seat: int) -> list[Move]:
    """Drafts for step 3, some of which may have no ending."""
    hand, cards, found = state.hands[seat], state.defs.cards, []
    held = ("genie", "pick") if hand is None else [cards[card].kind for card in hand]
    if "harvest" not in state.used:
        for plot, plant in enumerate(state.fields[seat]):
            if plant and fits(state.defs, "harvest", plant):
                found.append(listed("harvest", seat, spot=plot, draft=True))
        if "genie" in held and "ladder" not in state.used:
            found += [listed("genie", seat, card, draft=True) for card in cards_of(state, seat, "genie")]
    if "pick" in held and "raid" not in state.used:
        ladders = cards_of(state, seat, "ladder") if "ladder" in held else []
        found += [listed("raid", seat, card, draft=True) for card in ("", *ladders)]
    return found


def _tools(state: State, seat: int) -> Iterator[Move]:
    hand, cards = state.hands[seat], state.defs.cards
    if hand is None:
        playable = [("", kind) for kind in TOOL_MOVES]
    else:
        playable = sorted({(card, kind) for card in hand if (kind := cards[card].kind) in TOOL_MOVES})
    for card, kind in playable:
        if kind == "scarecrow":
            if state.scarecrows[seat] is None:
                yield listed(kind, seat, card)
        else:
            draft = listed(TOOL_MOVES[kind], seat, card, draft=True)
            if any(endings(state, draft)):
                yield draft


def endings(state: State, draft: Move) -> Iterator[Move]:
    """Lazy, since a menu asks only whether there is one."""
    defs, kind, seat, card = state.defs, draft.kind, draft.seat, draft.card
    if kind == "harvest":
        for cards in _payments(state, seat, draft.spot):
            yield listed(kind, seat, spot=draft.spot, cards=cards)
    elif kind == "genie":
        for plot, plant in enumerate(state.fields[seat]):
            if plant and fits(defs, kind, plant):
                yield listed(kind, seat, card, plot)
    elif kind == "rabbit":
        for plot in range(len(defs.fertility)):
            yield listed(kind, seat, card, plot)
    else:
        for target in range(len(state.fields)):
            yield from _aimed(state, kind, seat, card, target)


def _aimed(state: State, kind: str, seat: int, card: str, target: int) -> Iterator[Move]:
    if kind == "fairy":
        yield listed(kind, seat, card, NOBODY, target)
        return
    if target == seat and kind in ("raid", "swap"):
        return
    if kind == "raid" and state.hands[seat] is not None and state.neighbours(seat, target) == bool(card):
        return
    plots = planted(state.fields[target])
    if kind == "swap":
        for own, plot in product(planted(state.fields[seat]), plots):
            yield listed(kind, seat, card, plot, target, own)
    elif kind == "fertiliser":
        paired: set[int] = set()
        for plot, other in combinations(plots, 2):
            if state.defs.adjacent(plot, other):
                paired |= {plot, other}
                yield listed(kind, seat, card, plot, target, other)
        yield from (listed(kind, seat, card, plot, target) for plot in plots if plot not in paired)
    else:
        for plot in plots:
            yield listed(kind, seat, card, plot, target)


def _payments(state: State, seat: int, plot: int) -> list[tuple[str, ...]]:
    hand, cards = state.hands[seat], state.defs.cards
    if hand is None:
        return [()]
    needs = state.defs.seeds[state.plant(seat, plot).seed].needs
    useful = [card for card in hand if cards[card].suit in needs]
    return [some for some in handfuls(useful, len(needs)) if tuple(sorted([cards[c].suit for c in some])) == needs]
