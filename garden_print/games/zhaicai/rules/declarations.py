"""What a seat without a hand states that no list of moves can hold: a seed's name, a raid's result, a strength."""

from msgspec.structs import replace

from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.games.zhaicai.rules import raids
from garden_print.games.zhaicai.rules.events import Ask
from garden_print.games.zhaicai.rules.legal import could_be, genie_takes, unnamed_seeds
from garden_print.games.zhaicai.rules.moves import Dig, Fight, Genie, Harvest, Move, OnlyMines, Reveal, Sow, Verdict
from garden_print.games.zhaicai.rules.state import Plant, State, planted

MAX_STRENGTH = 999


def as_listed(state: State, move: Move) -> Move:
    if isinstance(move, Fight) and state.raid and state.raid.needed <= move.strength <= MAX_STRENGTH:
        return replace(move, strength=state.raid.needed)
    if isinstance(move, Verdict):
        return Verdict(move.seat, move.won)
    return replace(move, seed="") if isinstance(move, Sow | Dig | Harvest | Genie) else move


def unlisted(state: State, move: Move) -> bool:
    """Whether this is one of the statements that need no turn, and is true as far as the engine knows."""
    if isinstance(move, OnlyMines):
        seeds = [plant.seed for plots in state.fields for plant in plots if plant]
        enough = seeds.count("") <= sum(map(state.defs.is_mine, unnamed_seeds(state)))
        return state.sowing_over and not state.pending and enough and all(map(state.defs.is_mine, filter(None, seeds)))
    if move.seat == NOBODY or state.hands[move.seat] is not None:
        return False
    if isinstance(move, Reveal):
        return move.plot in planted(state.fields[move.seat])
    # Between two seats without hands a raid may be fought with real cards, and only its result entered.
    fought = state.raid and state.hands[state.raid.owner] is None and state.pending[-1].kind is Ask.FIGHT
    return bool(fought) and isinstance(move, Verdict) and move.seat == state.turn


def check_seed(state: State, move: Move) -> None:
    """Refuse an otherwise legal move whose seed is missing or cannot be right."""
    match move:
        case Sow() if move.seed:
            if state.dealing:
                raise Refusal("zhaicai.refused.other_seed")
            check_spare(state, move.seed)
        case Verdict() if move.seed or not move.unripe:
            raid = raids.current(state)
            _check_named(state, state.plant(raid.owner, raid.plot), move.seed)
        case Reveal():
            _check_named(state, state.plant(move.seat, move.plot), move.seed)
        case Dig() | Harvest() | Genie():
            _check_named(state, state.plant(move.seat, move.plot), move.seed)
            if cause := misfit(state, move):
                raise cause


def _check_named(state: State, plant: Plant, seed: str) -> None:
    if not plant.seed:
        check_spare(state, seed)
    elif seed not in ("", plant.seed):
        raise Refusal("zhaicai.refused.named_before")


def check_spare(state: State, seed: str) -> None:
    if seed not in state.defs.seeds:
        raise Refusal("zhaicai.refused.name_seed")
    if seed not in unnamed_seeds(state):
        raise Refusal("zhaicai.refused.none_left", n=state.defs.seed_copies[seed])


def misfit(state: State, move: Dig | Harvest | Genie) -> Refusal | None:
    """Why this plant cannot be dug up or harvested."""
    defs, plant = state.defs, state.plant(move.seat, move.plot)
    seeds = list(could_be(defs, Plant(plant.seed or (move.seed if move.seed in defs.seeds else ""))))
    if isinstance(move, Dig):
        return None if any(seed.mine for seed in seeds) else Refusal("zhaicai.refused.not_mine")
    if all(seed.mine for seed in seeds):
        return Refusal("zhaicai.refused.mine")
    genie = isinstance(move, Genie)
    if any(genie_takes(defs, seed, plant.leaves) if genie else seed.ripe(plant.leaves) for seed in seeds):
        return None
    return Refusal("zhaicai.refused.unripe", has=plant.leaves, needs=min(one.leaves for one in seeds if not one.mine))
