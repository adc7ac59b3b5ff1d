"""How much Zhaicai's figures owe to two habits of the `normal` bot: `python -m bench.habits`."""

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


def plain(rules: AnyRules, seen: View, moves: Sequence[Move], chance: Chance) -> Move:
    """As `normal`, but it defends only ripe plants and always sows the dearer seed."""
    seeds, raid = seen.defs.seeds, seen.raid
    if raid and raid.owner == seen.seat:
        plant = seen.fields[seen.seat][raid.plot]
        if plant and not seeds[plant.seed].ripe(plant.leaves):
            return Move("pass", seen.seat)
    if moves[0].kind == "sow":
        most = max(seeds[move.seed].points for move in moves)
        moves = [move for move in moves if seeds[move.seed].points == most]
    return BOTS["normal"](rules, seen, moves, chance)


def main() -> None:
    BOTS["plain"] = plain
    rules = rules_for(load_game("zhaicai"))
    for players in range(rules.defs.min_players, rules.defs.max_players + 1):
        version = simulate([rules], Settings(players, GAMES, 1, "plain")).versions[0]
        for key in (ROUNDS, WINNING_SCORE, ("event", "raid_won"), ("event", "seeds_short")):
            if found := version.estimate(key):
                print(f"{players} players, {key[1] or key[0]}: {found.mean:.3f} ± {found.margin:.3f}", flush=True)


if __name__ == "__main__":
    main()
