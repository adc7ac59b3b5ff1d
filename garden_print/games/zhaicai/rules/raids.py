"""A raid, from the first pick to the plant being turned up."""

from garden_print.games.zhaicai.rules.effects import bury, discard, draw, turn_up, win
from garden_print.games.zhaicai.rules.events import Ask, Fought, RaidBegan, Raided, RaidResult
from garden_print.games.zhaicai.rules.moves import Fight, Raid
from garden_print.games.zhaicai.rules.state import OpenRaid, Pending, State, Step, Used


def current(state: State) -> OpenRaid:
    assert state.raid is not None
    return state.raid


def begin(state: State, move: Raid) -> None:
    ladder = not state.neighbours(move.seat, move.target)
    state.used += (Used.RAID, Used.LADDER) if ladder else (Used.RAID,)
    discard(state, move.seat, (move.card,))
    guard = 0 if state.scarecrows[move.target] is None else state.defs.scarecrow_strength
    state.raid = OpenRaid(move.target, move.plot, 0, guard)
    state.pending.append(Pending(Ask.FIGHT, move.seat))
    state.news.append(RaidBegan(move.seat, move.target, move.plot, ladder, guard))


def fight(state: State, move: Fight) -> None:
    raid = current(state)
    strength, defending = move.strength or state.defs.strength_of(move.cards), move.seat == raid.owner
    attack, defence = (raid.attack, raid.defence + strength) if defending else (raid.attack + strength, raid.defence)
    discard(state, move.seat, move.cards)
    state.raid = OpenRaid(raid.owner, raid.plot, attack, defence)
    state.pending[-1] = Pending(Ask.FIGHT, raid.owner if attack > defence else state.turn)
    state.news.append(Fought(move.seat, "brick" if defending else "pick", move.cards, strength, attack, defence))


def give_up(state: State) -> None:
    raid = current(state)
    if state.plant(raid.owner, raid.plot).seed:
        settle(state, raid.attack > raid.defence, "")
    else:
        state.pending[-1] = Pending(Ask.VERDICT, state.turn)


def settle(state: State, won: bool, named: str) -> None:
    defs, raider, owner, plot = state.defs, state.turn, current(state).owner, current(state).plot
    state.pending.pop()
    state.raid = None
    seed = turn_up(state, owner, plot, named) if named or state.plant(owner, plot).seed else ""
    leaves = state.plant(owner, plot).leaves
    ripe, exploded = bool(seed) and defs.seeds[seed].ripe(leaves), won and defs.is_mine(seed)
    if ripe:
        result = RaidResult.STOLEN if won else RaidResult.KEPT
    else:
        result = RaidResult.EXPLODED if exploded else RaidResult.SPOILED if won else RaidResult.STAYS
    state.news.append(Raided(raider, owner, plot, seed, leaves, won, result))
    if ripe:
        win(state, raider if won else owner, owner, plot)
    elif won:
        bury(state, owner, plot)
    else:
        draw(state, owner, defs.defence_draw, "defence")
    if exploded:
        draw(state, owner, defs.mine_draw, "mine")
        state.blown_up[raider] = True
        state.step = Step.BLAST
