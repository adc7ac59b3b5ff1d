"""Whole processes, timed from outside. Peak memory comes from wait4, so this needs Linux or macOS."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from typing import IO, NamedTuple

_BYTES_IN_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    mib: float


def python(*args: str | Path, cache: Path | None = None, out: IO[bytes] | None = None) -> Cost:
    environment = os.environ | ({"GARDEN_PRINT_CACHE": str(cache)} if cache else {})
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *args], env=environment, stdout=out or subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as process:
        assert process.stderr is not None
        said = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{args} failed:\n{said.decode(errors='replace')}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss * _BYTES_IN_UNIT / 2**20)


def garden_print(*args: str | Path, cache: Path | None = None, out: IO[bytes] | None = None) -> Cost:
    return python("-m", "garden_print", *args, cache=cache, out=out)


def in_turn(jobs: Mapping[str, Callable[[], Cost]], rounds: int) -> dict[str, Cost]:
    """Each job's median time and greatest memory. Taking turns spreads a busy moment over all of them."""
    costs = [[job() for job in jobs.values()] for _ in range(rounds)]
    return {
        name: Cost(median(cost.seconds for cost in own), max(cost.mib for cost in own))
        for name, own in zip(jobs, zip(*costs, strict=True), strict=True)
    }
