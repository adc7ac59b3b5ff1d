"""What a seat without a hand states that no list of moves can hold: a seed's name, a raid's result, a strength."""

from garden_print.engine.events import NOBODY
from garden_print.engine.protocol import Move
from garden_print.errors import Refusal
from garden_print.games.zhaicai import raids
from garden_print.games.zhaicai.moves import fits, unnamed_seeds
from garden_print.games.zhaicai.state import Plant, State, planted

MAX_STRENGTH = 999


def as_listed(state: State, move: Move) -> Move:
    if move.kind == "fight" and state.raid and raids.needed(state.raid) <= move.strength <= MAX_STRENGTH:
        return move._replace(strength=raids.needed(state.raid))
    return move._replace(seed="")


def unlisted(state: State, move: Move) -> bool:
    """Whether this is one of the statements that need no turn, and is true as far as the engine knows."""
    bare = move._replace(seed="")
    if move.kind == "mines":
        seeds = [plant.seed for plots in state.fields for plant in plots if plant]
        spare = sum(map(state.defs.is_mine, unnamed_seeds(state)))
        hidden = seeds.count("")
        return (
            state.sowing_over
            and not state.pending
            and hidden <= spare
            and all(map(state.defs.is_mine, filter(None, seeds)))
        )
    if move.seat == NOBODY or state.hands[move.seat] is not None:
        return False
    if move.kind == "show":
        return bare == Move("show", move.seat, spot=move.spot) and move.spot in planted(state.fields[move.seat])
    # Between two seats without hands a raid may be fought with real cards, and only its result entered.
    fought = state.raid and state.hands[state.raid.owner] is None and state.pending[-1].kind == "fight"
    return bool(fought) and bare in (Move("won", state.turn), Move("lost", state.turn))


def check_seed(state: State, move: Move) -> None:
    """Refuse an otherwise legal move whose seed is missing or cannot be right."""
    if move.kind == "sow":
        if move.seed and state.dealing:
            raise Refusal("rules.zhaicai.other_seed")
        if move.seed:
            check_spare(state, move.seed)
        return
    if move.kind in ("won", "lost"):
        plant = state.plant(*raids.current(state)[:2])
    elif move.kind in ("dig", "harvest", "genie", "show"):
        plant = state.plant(move.seat, move.spot)
    else:
        return
    if not plant.seed:
        check_spare(state, move.seed)
    elif move.seed not in ("", plant.seed):
        raise Refusal("rules.zhaicai.other_seed")
    if move.kind in ("dig", "harvest", "genie") and (cause := misfit(state, move, plant)):
        raise cause


def check_spare(state: State, seed: str) -> None:
    if seed not in state.defs.seeds:
        raise Refusal("rules.zhaicai.name_seed")
    if seed not in unnamed_seeds(state):
        raise Refusal("rules.zhaicai.none_left", n=state.defs.seed_copies[seed])


def misfit(state: State, move: Move, plant: Plant) -> Refusal | None:
    """Why this plant cannot be dug up or harvested."""
    defs = state.defs
    plant = plant._replace(seed=plant.seed or (move.seed if move.seed in defs.seeds else ""))
    if fits(defs, move.kind, plant):
        return None
    if move.kind == "dig":
        return Refusal("rules.zhaicai.not_mine")
    if defs.is_mine(plant.seed):
        return Refusal("rules.zhaicai.mine")
    seeds = [defs.seeds[plant.seed]] if plant.seed else [seed for seed in defs.seeds.values() if not seed.mine]
    return Refusal("rules.zhaicai.unripe", has=plant.leaves, needs=min(seed.leaves for seed in seeds))
