"""A raid, from the first pick to the plant being turned up."""

from garden_print.engine.protocol import Move
from garden_print.games.zhaicai.effects import bury, discard, draw, turn_up, win
from garden_print.games.zhaicai.state import Pending, Raid, State


def current(state: State) -> Raid:
    assert state.raid is not None
    return state.raid


def needed(raid: Raid) -> int:
    """The least strength that the losing side must add. The raid opens with any pick."""
    if raid.attack > raid.defence:
        return raid.attack - raid.defence
    return raid.defence - raid.attack + 1 if raid.attack else 1


def begin(state: State, move: Move) -> None:
    ladder = not state.neighbours(move.seat, move.target)
    state.used += ("raid", "ladder") if ladder else ("raid",)
    discard(state, move.seat, [move.card])
    guard = 0 if state.scarecrows[move.target] is None else state.defs.scarecrow_strength
    state.raid = Raid(move.target, move.spot, 0, guard)
    state.pending.append(Pending("fight", move.seat))
    state.tell("raid", move.seat, owner=move.target, plot=move.spot, ladder=ladder, scarecrow=guard)


def fight(state: State, move: Move) -> None:
    owner, plot, attack, defence = current(state)
    strength = move.strength or state.defs.strength_of(move.cards)
    discard(state, move.seat, move.cards)
    if move.seat == owner:
        defence += strength
    else:
        attack += strength
    state.raid = Raid(owner, plot, attack, defence)
    state.pending[-1] = Pending("fight", owner if attack > defence else state.turn)
    side = "brick" if move.seat == owner else "pick"
    state.tell(
        "fought", move.seat, side=side, cards=list(move.cards), strength=strength, attack=attack, defence=defence
    )


def give_up(state: State) -> None:
    raid = current(state)
    if state.plant(raid.owner, raid.plot).seed:
        settle(state, raid.attack > raid.defence, "")
    else:
        state.pending[-1] = Pending("verdict", state.turn)


def settle(state: State, won: bool, named: str) -> None:
    defs, raider = state.defs, state.turn
    owner, plot, _, _ = current(state)
    state.pending.pop()
    state.raid = None
    seed = turn_up(state, owner, plot, named)
    leaves = state.plant(owner, plot).leaves
    if defs.seeds[seed].ripe(leaves):
        result = "stolen" if won else "kept"
    elif won:
        result = "exploded" if defs.is_mine(seed) else "spoiled"
    else:
        result = "stays"
    state.tell("raided", raider, owner=owner, plot=plot, seed=seed, leaves=leaves, won=won, result=result)
    if result in ("stolen", "kept"):
        win(state, raider if won else owner, owner, plot)
    elif won:
        bury(state, owner, plot)
    else:
        draw(state, owner, defs.defence_draw, "defence")
    if result == "exploded":
        draw(state, owner, defs.mine_draw, "mine")
        state.blown_up[raider] = True
        state.step = "blast"
