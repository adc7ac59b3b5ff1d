"""How long `build` takes beside the baseline, and what each printing option adds."""

import itertools
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from bench.processes import Cost, garden_print, in_turn, python

OPTIONS = (
    "--backs short", "--backs separate", "--backs fold", "--offset 1,1", "--ink low", "--ink grey", "--bleed 3",
    "--size mini", "--paper a3", "--changed",
)  # fmt: skip


def _cold(work: Path, *args: str | Path) -> Cost:
    return garden_print("build", *args, "--lang", "ru", "--out", work / "out", cache=Path(mkdtemp(dir=work)))


def _figures(name: str, cost: Cost, against: Cost, of: str) -> dict[str, float]:
    return {
        f"{name}: seconds": cost.seconds,
        f"{name}: times {of}": cost.seconds / against.seconds,
        f"{name}: peak MiB": cost.mib,
    }


def measure(deck: Path, large_deck: Path, work: Path, rounds: int) -> dict[str, float]:
    edits, original = itertools.count(), (deck / "game.yaml").read_text(encoding="utf-8")

    def edited() -> Cost:
        (deck / "game.yaml").write_text(original.replace("text: ", f"text: +{next(edits)} ", 1), encoding="utf-8")
        return garden_print("build", deck, "--lang", "ru", "--out", work / "out", cache=work / "warm")

    edited()
    costs = in_turn(
        {
            "baseline": partial(python, "-m", "bench.baseline", deck, work / "baseline.pdf"),
            "both games, cold": partial(_cold, work),
            "deck, cold": partial(_cold, work, deck),
            "deck, one text edited": edited,
            "ten decks": partial(_cold, work, large_deck),
        },
        rounds,
    )
    baseline, large = costs.pop("baseline"), costs.pop("ten decks")
    figures = {"baseline: seconds": baseline.seconds, "baseline: peak MiB": baseline.mib}
    for name, cost in costs.items():
        figures |= _figures(name, cost, baseline, "the baseline")
    figures |= _figures("ten times the deck, cold", large, costs["deck, cold"], "one deck")
    shipped = (path for game in ("ogorod", "zhaicai") for path in (work / "out/ru" / game).glob("*.pdf"))
    return figures | {"largest PDF of both games: MB": max(path.stat().st_size for path in shipped) / 1e6}


def measure_options(work: Path, rounds: int) -> dict[str, float]:
    costs = in_turn({flags: partial(_cold, work, *flags.split()) for flags in ("", *OPTIONS)}, rounds)
    return {f"both games, {flags}: times no option": costs[flags].seconds / costs[""].seconds for flags in OPTIONS}


def measure_start(rounds: int) -> dict[str, float]:
    costs = in_turn(
        {"click": partial(python, "-c", "import click"), "help": partial(garden_print, "--help")}, 5 * rounds
    )
    return _figures("--help", costs["help"], costs["click"], "import click")
