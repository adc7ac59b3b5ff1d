"""How much Zhaicai's figures owe to the habits of the `normal` bot: `python -m bench.habits`."""

from collections.abc import Sequence

from garden_print.bots import BOTS
from garden_print.bots.observations import ROUNDS, WINNING_SCORE
from garden_print.bots.simulation import Settings, simulate
from garden_print.catalog.loading import load_game
from garden_print.engine.chance import Chance
from garden_print.engine.protocol import Move
from garden_print.games import AnyRules, rules_for
from garden_print.games.zhaicai.view import View

GAMES = 500
TEMPTING = 5
"""Leaves."""


def careless(rules: AnyRules, seen: View, moves: Sequence[Move], chance: Chance) -> Move:
    """It defends only ripe plants."""
    if (raid := seen.raid) and raid.owner == seen.seat:
        plant = seen.fields[seen.seat][raid.plot]
        if plant and not seen.defs.seeds[plant.seed].ripe(plant.leaves):
            return Move("pass", seen.seat)
    return _greedy(rules, seen, moves, chance)


def patient(rules: AnyRules, seen: View, moves: Sequence[Move], chance: Chance) -> Move:
    """It raids only plants with many leaves."""

    def tempting(move: Move) -> bool:
        plant = seen.fields[move.target][move.spot]
        return plant is not None and plant.leaves >= TEMPTING

    return _greedy(rules, seen, [move for move in moves if move.kind != "raid" or tempting(move)], chance)


def _greedy(rules: AnyRules, seen: View, moves: Sequence[Move], chance: Chance) -> Move:
    """As `normal`, but it always sows the dearer seed."""
    if moves[0].kind == "sow":
        most = max(seen.defs.seeds[move.seed].points for move in moves)
        moves = [move for move in moves if seen.defs.seeds[move.seed].points == most]
    return BOTS["normal"](rules, seen, moves, chance)


def main() -> None:
    rules = rules_for(load_game("zhaicai"))
    for bot in (patient, careless):
        BOTS[name := bot.__name__] = bot
        for players in range(rules.defs.min_players, rules.defs.max_players + 1):
            version = simulate([rules], Settings(players, GAMES, 1, name)).versions[0]
            for key in (ROUNDS, WINNING_SCORE, ("event", "raid_won")):
                if found := version.estimate(key):
                    print(f"{name}, {players}, {key[1] or key[0]}: {found.mean:.3f} ± {found.margin:.3f}", flush=True)


if __name__ == "__main__":
    main()
