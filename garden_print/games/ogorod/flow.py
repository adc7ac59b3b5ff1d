"""The round: what each move does, and all that then follows by itself."""

from collections.abc import Callable, Iterable

from garden_print.engine.events import NOBODY
from garden_print.engine.piles import take
from garden_print.engine.protocol import ROUND_LIMIT, Move, listed
from garden_print.games.ogorod.beds import covered, grown, sown
from garden_print.games.ogorod.pests import doomed, held, sheltered
from garden_print.games.ogorod.state import Bed, State

COMMON_PHASES = ("pest", "grow")
"""Nobody decides these. With real cards they wait for the table; otherwise they run by themselves."""


def perform(state: State, move: Move) -> None:
    _MOVES[move.kind](state, move)
    run(state)


def run(state: State) -> None:
    """Go on until somebody must decide."""
    while not (state.waiting or state.ending):
        if state.phase not in COMMON_PHASES:
            _AFTER[state.phase](state)
        elif state.dealing:
            _MOVES[state.phase](state, listed(state.phase))
        else:
            return


def _enter(state: State, phase: str, seats: Iterable[int] = ()) -> None:
    state.phase, state.waiting = phase, list(seats)


def _spend(state: State, seat: int, card: str) -> None:
    if (hand := state.hands[seat]) is not None:
        hand.remove(card)


def _throw_away(state: State, seat: int, card: str) -> None:
    # The cards of a seat without a hand never came from the engine's deck.
    if state.hands[seat] is not None:
        state.discards.append(card)


def _top_cards(state: State, count: int) -> list[str]:
    cards = take(state.deck, count)
    while len(cards) < count:
        spare = max(0, len(state.market) - len(state.hands) - state.defs.market_extra)
        if state.discards:
            source, pile, state.discards = "discards", state.discards, []
        elif spare:
            source, pile, state.market = "market", state.market[:spare], state.market[spare:]
        else:
            break
        state.deck = state.chance.shuffled(pile)
        state.tell("reshuffled", pile="seeds", source=source)
        cards += take(state.deck, count - len(cards))
    return cards


def deal(state: State, count: int) -> None:
    for seat in state.order():
        if (hand := state.hands[seat]) is not None:
            cards = _top_cards(state, count)
            hand += cards
            state.tell("drew", seat, {"cards": cards}, count=len(cards))


def begin_sowing(state: State) -> None:
    state.plays = [state.defs.plays if state.round else state.defs.opening_plays] * len(state.hands)
    _enter(state, "sow", state.order())


def _pass(state: State, move: Move) -> None:
    state.waiting.remove(move.seat)


def _count_plays(state: State, move: Move) -> None:
    state.plays[move.seat] -= 1 + len(move.cards)
    if not state.plays[move.seat]:
        _pass(state, move)


def _sow(state: State, move: Move) -> None:
    garden, fertilised = state.beds[move.seat], bool(move.cards)
    garden[move.spot] = bed = sown(state.defs, garden[move.spot], move.card, fertilised)
    _spend(state, move.seat, move.card)
    for card in move.cards:
        _spend(state, move.seat, card)
        _throw_away(state, move.seat, card)
    state.tell(
        "sown",
        move.seat,
        bed=move.spot,
        vegetable=move.card,
        position=bed.position,
        fertilised=fertilised,
        greenhouse=bed.greenhouse,
    )
    _count_plays(state, move)


def _greenhouse(state: State, move: Move) -> None:
    garden = state.beds[move.seat]
    garden[move.spot] = bed = covered(state.defs, garden[move.spot])
    _spend(state, move.seat, state.defs.greenhouse)
    state.tell("covered", move.seat, bed=move.spot, vegetable=bed.vegetable, position=bed.position)
    _count_plays(state, move)


def _after_sowing(state: State) -> None:
    if state.round:
        _enter(state, "pest")
    else:
        _begin_discarding(state)


def _begin_discarding(state: State) -> None:
    limit = state.defs.hand_limit
    _enter(state, "discard", [seat for seat in state.order() if len(state.hands[seat] or ()) > limit])


def _discard(state: State, move: Move) -> None:
    _spend(state, move.seat, move.card)
    _throw_away(state, move.seat, move.card)
    state.tell("discarded", move.seat, card=move.card)
    if len(state.hands[move.seat] or ()) <= state.defs.hand_limit:
        _pass(state, move)


def _after_discarding(state: State) -> None:
    if state.round:
        _enter(state, "trade", [seat for seat in state.order() if state.hands[seat] is not None])
        return
    if state.dealing:
        state.market = _top_cards(state, len(state.hands) + state.defs.market_extra)
        state.tell("market", cards=state.market[:])
    _enter(state, "pest")


def _trade(state: State, move: Move) -> None:
    hand, market, cap = state.hands[move.seat], state.market, state.defs.market_cap
    assert hand is not None
    for card in move.cards:
        hand.remove(card)
    market.remove(move.card)
    hand.append(move.card)
    market += move.cards
    state.tell("traded", move.seat, gave=list(move.cards), took=move.card)
    if cap is not None and len(market) > cap:
        state.discards += market[:-cap]
        state.tell("market_trimmed", cards=market[:-cap])
        del market[:-cap]
    _pass(state, move)


def renew_market(state: State) -> None:
    """The oldest card is discarded, and one from the deck joins the end. A real market is not tracked."""
    if state.market:
        state.discards.append(state.market.pop(0))
        state.market += _top_cards(state, 1)


def _pest(state: State, move: Move) -> None:
    if state.round:
        state.first = (state.first + 1) % len(state.hands)
    state.round += 1
    state.tell("round", state.first, number=state.round)
    if not state.pests:
        state.pests, state.pest_discards = state.chance.shuffled(state.pest_discards), []
        state.tell("reshuffled", pile="pests", source="discards")
    state.pest, state.defended = move.card or state.pests[-1], []
    # A card from a real deck may already be among our discards: the table shuffles when it likes.
    if state.pest in state.pests:
        del state.pests[-1 - state.pests[::-1].index(state.pest)]
        state.pest_discards.append(state.pest)
    state.tell("pest", card=state.pest)
    at_risk = state.order() if state.defs.tools_against(state.pest) else ()
    _enter(state, "defend", [seat for seat in at_risk if _may_defend(state, seat)])


def _may_defend(state: State, seat: int) -> bool:
    """This rests on the beds alone, so that being asked gives no hand away."""
    defs, garden = state.defs, state.beds[seat]
    pest = defs.pests[state.pest]
    return state.hands[seat] is None or bool(doomed(defs, pest, garden) or held(defs, pest, garden))


def _defend(state: State, move: Move) -> None:
    tool = move.card or state.defs.tools_against(state.pest)[0]
    _spend(state, move.seat, tool)
    _throw_away(state, move.seat, tool)
    state.defended.append(move.seat)
    state.tell("defended", move.seat, tool=tool, pest=state.pest)
    _pass(state, move)


def _strike(state: State, _: Move) -> None:
    defs, choosing = state.defs, []
    pest = defs.pests[state.pest]
    for seat in state.order():
        if seat in state.defended:
            continue
        for spot in sheltered(defs, pest, state.beds[seat]):
            state.tell("sheltered", seat, bed=spot, vegetable=state.beds[seat][spot].vegetable, pest=state.pest)
        spots = doomed(defs, pest, state.beds[seat])
        if len(spots) > 1 and pest.kind == "insect" and defs.insect_takes == "one":
            choosing.append(seat)
        else:
            for spot in spots:
                _destroy(state, seat, spot)
    _enter(state, "lose", choosing)


def _destroy(state: State, seat: int, spot: int) -> None:
    bed = state.beds[seat][spot]
    state.beds[seat][spot] = Bed(greenhouse=bed.greenhouse)
    _throw_away(state, seat, bed.vegetable)
    state.tell("lost", seat, bed=spot, vegetable=bed.vegetable, position=bed.position, pest=state.pest)


def _lose(state: State, move: Move) -> None:
    _destroy(state, move.seat, move.spot)
    _pass(state, move)


def _grow(state: State) -> None:
    for seat in state.order():
        _grow_garden(state, seat)
    if seats := goal_reached(state):
        state.tell("last_round", seats=seats)
        _enter(state, "tasks", [seat for seat in state.order() if not all(state.tasks[seat])])
    elif state.round >= ROUND_LIMIT:
        _finish(state, "cut_off")
    else:
        deal(state, state.defs.draw)
        _begin_discarding(state)


def goal_reached(state: State) -> list[int]:
    return [seat for seat, cellar in enumerate(state.cellars) if len(cellar) >= state.defs.cellar_goal]


def _grow_garden(state: State, seat: int) -> None:
    defs, garden, grew = state.defs, state.beds[seat], []
    stuck = () if seat in state.defended else held(defs, defs.pests[state.pest], garden)
    for spot, bed in enumerate(garden):
        vegetable, _, glazed = bed
        if not vegetable:
            continue
        if spot in stuck:
            state.tell("held", seat, bed=spot, vegetable=vegetable, pest=state.pest)
            continue
        garden[spot] = grown(defs, bed)
        if garden[spot].vegetable:
            grew.append(spot)
        else:
            state.cellars[seat].append(vegetable)
            if glazed:
                _throw_away(state, seat, defs.greenhouse)
            state.tell(
                "harvested", seat, bed=spot, vegetable=vegetable, greenhouse=glazed, cellar=len(state.cellars[seat])
            )
    if grew:
        state.tell("grew", seat, beds=grew)


def give_task(state: State, seat: int, card: str) -> None:
    tasks = state.tasks[seat]
    state.tasks[seat] = tasks._replace(dish=card) if card in state.defs.dishes else tasks._replace(favourite=card)
    if state.phase == "tasks" and seat in state.waiting and all(state.tasks[seat]):
        state.waiting.remove(seat)


def _finish(state: State, ending: str = "goal") -> None:
    _enter(state, "over")
    state.ending = ending
    state.tell("over", NOBODY, ending=ending)


_MOVES: dict[str, Callable[[State, Move], None]] = {
    "pass": _pass,
    "sow": _sow,
    "greenhouse": _greenhouse,
    "discard": _discard,
    "trade": _trade,
    "pest": _pest,
    "defend": _defend,
    "grow": _strike,
    "lose": _lose,
    "task": lambda state, move: give_task(state, move.seat, move.card),
}
_AFTER: dict[str, Callable[[State], None]] = {
    "sow": _after_sowing,
    "discard": _after_discarding,
    "trade": begin_sowing,
    "defend": lambda state: _enter(state, "grow"),
    "lose": _grow,
    "tasks": _finish,
}
