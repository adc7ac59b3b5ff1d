"""The speed and memory of `simulate`, in two-player games of random play on one core."""

import json
from tempfile import TemporaryFile

from bench.processes import garden_print

SETTINGS = ("--players", "2", "--seed", "1", "--level", "random", "--jobs", "1", "--json")


def measure() -> dict[str, float]:
    figures = {}
    for game in ("ogorod", "zhaicai"):
        for games in (1000, 10_000):
            with TemporaryFile() as out:
                cost = garden_print("simulate", game, "--games", str(games), *SETTINGS, out=out)
                out.seek(0)
                decisions = json.load(out)["decisions"]
            figures[f"{game}, {games} games: decisions a second"] = decisions / cost.seconds
            figures[f"{game}, {games} games: peak MiB"] = cost.mib
    return figures
