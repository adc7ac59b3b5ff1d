"""The simulator's speed and memory, over 10,000 two-player games of random play: `python -m bench.simulation`."""

import multiprocessing
import resource
import sys
import time

from garden_print.bots.simulation import Settings, simulate
from garden_print.catalog.loading import load_game
from garden_print.games import ENGINES, rules_for

CHECKPOINTS = (1000, 10_000)
_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # the units of ru_maxrss


def measure() -> dict[str, float]:
    figures: dict[str, float] = {}
    for game in ENGINES:
        # A spawned process would inherit this one's peak memory; one from the fork server starts afresh.
        with multiprocessing.get_context("forkserver").Pool(1) as pool:
            figures |= pool.apply(_measure, (game,))
    return figures


def _measure(game: str) -> dict[str, float]:
    rules, figures = rules_for(load_game(game)), {}

    def note_memory(played: int) -> None:
        if played in CHECKPOINTS:
            figures[f"{game}_peak_mb_{played}_games"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _MEGABYTE

    began = time.process_time()
    results = simulate([rules], Settings(2, max(CHECKPOINTS), 1, "random"), progress=note_memory)
    return {f"{game}_decisions_per_second": results.versions[0].decisions / (time.process_time() - began), **figures}


if __name__ == "__main__":
    for name, value in measure().items():
        print(f"{name}: {value:.1f}")
