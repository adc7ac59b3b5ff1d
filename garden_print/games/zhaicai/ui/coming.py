"""What comes next at a table of Zhaicai."""

from collections.abc import Sequence

from rich.text import Text

from garden_print.games.zhaicai.rules.declarations import unlisted
from garden_print.games.zhaicai.rules.events import Ask
from garden_print.games.zhaicai.rules.moves import OnlyMines
from garden_print.games.zhaicai.rules.state import Pending, Plant, State, Step, Used, hand_limit
from garden_print.games.zhaicai.ui.pointing import has_played
from garden_print.language.messages import say
from garden_print.terminal.screen import Printable


def coming(players: Sequence[str], state: State, threats: Sequence[Pending]) -> list[Printable]:
    """The state is a settled one, and `threats` are those that a greenhouse can still answer."""
    lines: list[Printable] = []
    if threats:
        forms = [f"{players[threat.seat]} {threat.plot + 1}" for threat in threats]
        key = "zhaicai_table.coming.greenhouses" if threats[1:] else "zhaicai_table.coming.greenhouse"
        lines.append(Text(say(key, who=players[threats[0].seat], forms=forms), "cyan"))
    if state.pending:
        return [*lines, *_planting(players, state)]
    step = "no_greenhouse" if threats and not has_played(state) else "end"
    enter = say(f"zhaicai_table.coming.{step}", who=players[state.turn])
    return [*lines, *_warnings(state), *_turn(players, state), Text(enter, "bold")]


def _planting(players: Sequence[str], state: State) -> list[Printable]:
    seat, defs = state.pending[-1].seat, state.defs
    plots = state.free_plots(seat)[: state.pending.count(Pending(Ask.PLANT, seat))]
    question = say("zhaicai_table.coming.plant", who=players[seat], example=" ".join(str(plot + 1) for plot in plots))
    how = [] if state.round else [say("zhaicai_table.coming.set_up", drawn=defs.opening_seeds, sown=defs.opening_sown)]
    return [*how, Text(question, "bold")]


def _warnings(state: State) -> list[Printable]:
    lines: list[Printable] = []
    yanked = [plot + 1 for plot, plant in enumerate(state.fields[state.turn]) if plant and plant.yanked]
    if yanked and state.step is not Step.TOOLS:
        lines.append(Text(say("zhaicai_table.coming.withering", plots=yanked), "yellow"))
    if unlisted(state, OnlyMines()):
        lines.append(say("zhaicai_table.coming.mines"))
    if state.sowing_over and (left := state.defs.idle_rounds * state.playing - state.idle) <= state.playing:
        lines.append(Text(say("zhaicai_table.coming.idle", n=left), "yellow"))
    return lines


def _turn(players: Sequence[str], state: State) -> list[Printable]:
    seat, field, used = state.turn, state.fields[state.turn], state.used
    free = state.free_plots(seat) if state.seeds and not state.sowing_over else []
    if free and state.step in (Step.DIG, Step.SOW):
        step = "sow"
    elif state.step is Step.TOOLS or (Used.HARVEST in used and Used.RAID in used):
        step = "tools"
    else:
        step = "raid" if Used.HARVEST in used else "harvest" if used else "act"
    limits = {"limit": hand_limit(state.defs, field), "sown": hand_limit(state.defs, [*field, Plant()])}
    plots = free[0] + 1 if free else ""
    lines: list[Printable] = [say(f"zhaicai_table.coming.{step}", who=players[seat], plots=plots, **limits)]
    if state.playing > 3 and step not in ("tools", "harvest"):
        order = state.order(seat)
        lines.append(
            Text(say("zhaicai_table.coming.neighbours", one=players[order[1]], other=players[order[-1]]), "dim")
        )
    return lines
