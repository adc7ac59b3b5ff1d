"""What a table would type for a game that bots have played with dealt hands. The tests replay these too."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from garden_print.bots import decide
from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY, Event
from garden_print.games import AnyRules
from garden_print.games.zhaicai.state import EVERYONE

Typed = tuple[str | int, ...]
"""A command and its words, in English. A whole number is a seat."""


def transcript(rules: AnyRules, players: int, seed: int, level: str = "normal") -> tuple[list[Typed], Any]:
    """The commands for a table with the same `--seed`, and the dealt game's last state."""
    (state, events), chance = rules.start([True] * players, seed, first=0), Chance(seed)
    events = list(events)
    while not state.ending:
        move = decide(level, rules, state, chance)
        events += [Event("end", move.seat, {})] * (move.kind == "end") + rules.play(state, move)
    return list((_ogorod if rules.engine == "ogorod" else _zhaicai)(events, state)), state


def spelled(commands: Sequence[Typed], names: Sequence[str]) -> list[str]:
    return [" ".join(names[word] if isinstance(word, int) else word for word in command) for command in commands]


def _ogorod(events: list[Event], state: Any) -> Iterator[Typed]:
    growth_due = False
    for kind, seat, facts, _ in events:
        if growth_due and kind in ("sown", "covered", "pest", "over"):
            growth_due = False
            yield ("grow",)
        if kind == "sown":
            yield "sow", seat, str(facts["bed"] + 1), facts["vegetable"], *["fert"] * facts["fertilised"]
        elif kind == "covered":
            yield "greenhouse", seat, str(facts["bed"] + 1)
        elif kind == "defended":
            yield "defend", seat
        elif kind == "round":
            own_deck = facts["number"] <= sum(state.defs.pest_copies.values())  # the same until it is shuffled again
        elif kind == "pest":
            growth_due = True
            yield ("pest",) if own_deck else ("pest", facts["card"])
    for seat in state.order():
        favourite, dish = state.tasks[seat]
        yield "task", seat, state.defs.favourites[favourite], dish


def _zhaicai(events: list[Event], state: Any) -> Iterator[Typed]:
    for (kind, seat, facts, _), following in pairwise(events):
        plot = str(facts.get("plot", 0) + 1)
        if kind in ("sown", "blocked"):
            yield "sow" if kind == "sown" else "greenhouse", seat, plot
        elif kind == "harvested":
            yield "genie" if facts["genie"] else "harvest", plot, facts["seed"]
        elif kind == "raided":
            yield "raid", facts["owner"], plot, "won" if facts["won"] else "lost", facts["seed"]
        elif kind == "capped" and following.kind != "raided":
            yield "reveal", seat, plot, facts["seed"]
        elif kind in ("dug", "end"):
            yield ("dig", plot) if kind == "dug" else ("end",)
        elif kind == "tool" and facts["tool"] != "fairy":
            target, other = facts["target"], str(facts["other"] + 1)
            if facts["tool"] == "swap":
                yield "swap", other, target, plot
            else:
                given = ((target, target), (facts["plot"], plot), (facts["other"], other))
                yield facts["tool"], *(word for fact, word in given if fact != NOBODY)
    if state.ending == "mines" and any(plant and plant.known != EVERYONE for plots in state.fields for plant in plots):
        yield ("mines",)
