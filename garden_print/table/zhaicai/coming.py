"""What comes next at a table of Zhaicai."""

from collections.abc import Iterator

from rich.text import Text

from garden_print.engine.protocol import Move
from garden_print.games.zhaicai.declarations import unlisted
from garden_print.games.zhaicai.rules import Zhaicai
from garden_print.games.zhaicai.state import Pending, Plant, State, hand_limit
from garden_print.games.zhaicai.tools import THREATS
from garden_print.language.messages import say
from garden_print.table.names import Names
from garden_print.table.screen import Line

DOMAIN = "table_zhaicai"


def threats(rules: Zhaicai, state: State) -> Iterator[tuple[State, Pending]]:
    """All that a greenhouse can still answer, each with its moment: a rabbit may run on through a lost turn."""
    while state.pending and state.pending[-1].kind in THREATS and not state.ending:
        waiting = state.pending[::-1]
        yield from ((state.copy(), threat) for threat in waiting)
        for threat in waiting:
            state, _ = rules.apply(state, Move("pass", threat.seat))


def coming(names: Names, rules: Zhaicai, unsettled: State) -> list[Line]:
    state, players = rules.settle(unsettled)[0], names.players
    lines: list[Line] = []
    answerable = list(dict.fromkeys(threat for _, threat in threats(rules, unsettled)))
    if answerable:
        forms = [f"{players[threat.seat]} {threat.plot + 1}" for threat in answerable]
        key = "greenhouse" if len(answerable) == 1 else "greenhouses"
        lines.append(Text(say(f"{DOMAIN}.coming.{key}", who=players[answerable[0].seat], forms=forms), "cyan"))
    if state.pending:
        seat, defs = state.pending[-1].seat, state.defs
        if not state.round:
            lines.append(say(f"{DOMAIN}.coming.set_up", drawn=defs.opening_seeds, sown=defs.opening_sown))
        plots = state.free_plots(seat)[: state.pending.count(Pending("plant", seat))]
        example = " ".join(str(plot + 1) for plot in plots)
        return [*lines, Text(say(f"{DOMAIN}.coming.plant", who=players[seat], example=example), "bold")]
    field = state.fields[state.turn]
    yanked = [plot + 1 for plot, plant in enumerate(field) if plant and plant.yanked]
    if yanked and state.step != "tools":
        lines.append(Text(say(f"{DOMAIN}.coming.withering", plots=yanked), "yellow"))
    if unlisted(state, Move("mines")):
        lines.append(say(f"{DOMAIN}.coming.mines"))
    if state.sowing_over and (left := state.defs.idle_rounds * len(players) - state.idle) <= len(players):
        lines.append(Text(say(f"{DOMAIN}.coming.idle", n=left), "yellow"))
    free = state.free_plots(state.turn) if state.seeds and not state.sowing_over else []
    step = "sow" if free and state.step in ("dig", "sow") else "tools" if state.step == "tools" else "act"
    if step == "act" and state.used:
        step = "tools" if {"harvest", "raid"} <= {*state.used} else "raid" if "harvest" in state.used else "harvest"
    values = {
        "who": players[state.turn],
        "limit": hand_limit(state.defs, field),
        "sown": hand_limit(state.defs, [*field, Plant()]),
        "plots": "/".join(str(plot + 1) for plot in free),
    }
    return [*lines, say(f"{DOMAIN}.coming.{step}", **values), Text(say(f"{DOMAIN}.coming.end", **values), "bold")]
