"""Which moves are legal. A seat without a hand may declare any card, and names none."""

from collections.abc import Iterator
from itertools import combinations

from garden_print.engine.events import NOBODY
from garden_print.engine.piles import handfuls, kinds, unseen
from garden_print.engine.protocol import Move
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
    return [""] if hand is None else kinds(card for card in hand if cards[card].kind == kind)


def openings(state: State, seat: int) -> list[Move]:
    if state.ending or seat == NOBODY:
        return []
    if state.pending:
        return _interruption(state, seat)
    if seat != state.turn:
        return []
    step, hand = state.step, state.hands[seat]
    if step == "tools":
        return [*_tools(state, seat), Move("end", seat)]
    if step == "discard":
        return [Move("discard", seat, card) for card in kinds(hand or ())]
    if step == "act":
        found = [draft for draft in _actions(state, seat) if any(endings(state, draft))]
    elif step == "dig":
        plants = enumerate(state.fields[seat])
        found = [Move("dig", seat, spot=plot) for plot, plant in plants if plant and fits(state.defs, "dig", plant)]
    elif step == "sow":
        found = _sowings(state, seat) if hand is None else [Move("seeds", seat)]
    else:
        found = [Move("exchange", seat, card) for card in kinds(hand or ())]
    found.append(Move("pass", seat))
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
    return [Move("sow", seat, spot=plot, seed=seed) for seed in seeds for plot in state.free_plots(seat)]


def _interruption(state: State, seat: int) -> list[Move]:
    top = state.pending[-1]
    if top.kind == "plant":
        at_once = state.hands[seat] is None and Pending("plant", seat) in state.pending
        return _sowings(state, seat) if seat == top.seat or at_once else []
    if state.raid:
        return _raiding(state, seat, top)
    if seat != top.seat:
        return []
    return [*(Move("greenhouse", seat, card) for card in cards_of(state, seat, "greenhouse")), Move("pass", seat)]


def _raiding(state: State, seat: int, top: Pending) -> list[Move]:
    raid, hand, defs, found = raids.current(state), state.hands[seat], state.defs, []
    if top.kind == "verdict":
        return [Move("won" if raid.attack > raid.defence else "lost", seat)] if seat == top.seat else []
    if seat == top.seat:
        least = raids.needed(raid)
        if hand is None:
            found.append(Move("fight", seat, strength=least))
        else:
            kind = "brick" if seat == raid.owner else "pick"
            cards = [card for card in hand if defs.cards[card].kind == kind]
            found += (Move("fight", seat, cards=some) for some in _mixes(cards) if defs.strength_of(some) >= least)
        if raid.attack:
            found.append(Move("pass", seat))
    return found


def _mixes(cards: list[str]) -> list[tuple[str, ...]]:
    mixes: list[tuple[str, ...]] = [()]
    for card in kinds(cards):
        mixes = [mix + (card,) * count for mix in mixes for count in range(cards.count(card) + 1)]
    return sorted(mixes[1:], key=len)


def _actions(state: State, seat: int) -> Iterator[Move]:
    """Drafts for step 3, some of which may have no ending."""
    if "harvest" not in state.used:
        for plot, plant in enumerate(state.fields[seat]):
            if plant and fits(state.defs, "harvest", plant):
                yield Move("harvest", seat, spot=plot, draft=True)
        if "ladder" not in state.used:
            yield from (Move("genie", seat, card, draft=True) for card in cards_of(state, seat, "genie"))
    if "raid" not in state.used and cards_of(state, seat, "pick"):
        ladders = filter(None, cards_of(state, seat, "ladder"))
        yield from (Move("raid", seat, card, draft=True) for card in ("", *ladders))


def _tools(state: State, seat: int) -> Iterator[Move]:
    hand, cards = state.hands[seat], state.defs.cards
    playable = [("", kind) for kind in TOOL_MOVES] if hand is None else [(c, cards[c].kind) for c in kinds(hand)]
    for card, kind in playable:
        if kind == "scarecrow":
            if state.scarecrows[seat] is None:
                yield Move(kind, seat, card)
        elif kind in TOOL_MOVES:
            draft = Move(TOOL_MOVES[kind], seat, card, draft=True)
            if any(endings(state, draft)):
                yield draft


def endings(state: State, draft: Move) -> Iterator[Move]:
    defs, (kind, seat, card) = state.defs, draft[:3]
    if kind == "harvest":
        yield from (Move(kind, seat, spot=draft.spot, cards=cards) for cards in _payments(state, seat, draft.spot))
    elif kind == "genie":
        plants = enumerate(state.fields[seat])
        yield from (Move(kind, seat, card, plot) for plot, plant in plants if plant and fits(defs, kind, plant))
    elif kind == "rabbit":
        yield from (Move(kind, seat, card, plot) for plot in range(len(defs.fertility)))
    else:
        for target in range(len(state.fields)):
            yield from _aimed(state, kind, seat, card, target)


def _aimed(state: State, kind: str, seat: int, card: str, target: int) -> list[Move]:
    if kind == "fairy":
        return [Move(kind, seat, card, NOBODY, target)]
    if target == seat and kind in ("raid", "swap"):
        return []
    if kind == "raid" and state.hands[seat] is not None and state.neighbours(seat, target) == bool(card):
        return []
    plots = planted(state.fields[target])
    if kind == "swap":
        return [Move(kind, seat, card, plot, target, own) for own in planted(state.fields[seat]) for plot in plots]
    if kind == "fertiliser":
        pairs = [pair for pair in combinations(plots, 2) if state.defs.adjacent(*pair)]
        pairs += [(plot, NOBODY) for plot in plots if not any(plot in pair for pair in pairs)]
        return [Move(kind, seat, card, plot, target, other) for plot, other in pairs]
    return [Move(kind, seat, card, plot, target) for plot in plots]


def _payments(state: State, seat: int, plot: int) -> Iterator[tuple[str, ...]]:
    hand, cards = state.hands[seat], state.defs.cards
    if hand is None:
        return iter([()])
    needs = state.defs.seeds[state.plant(seat, plot).seed].needs
    useful = [card for card in hand if cards[card].suit in needs]
    return (some for some in handfuls(useful, len(needs)) if tuple(sorted(cards[card].suit for card in some)) == needs)
