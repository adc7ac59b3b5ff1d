"""`garden-print show`: a save as the shared screen would show it."""

import json
from pathlib import Path
from typing import Any

import click

from garden_print.cli.common import Translated, lang_option
from garden_print.engine.events import NOBODY
from garden_print.saves.format import read
from garden_print.table.frames import table_top
from garden_print.table.mode import Mode
from garden_print.table.modes import mode_of
from garden_print.table.scoreboard import score_data
from garden_print.table.screen import Screen


@click.command("show", cls=Translated)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True)
@lang_option
def command(file: Path, as_json: bool) -> None:
    setup, rules, steps, at = read(file.expanduser())
    mode = mode_of(setup, rules)
    state = mode.shown(rules.load(steps[at].state))
    if as_json:
        click.echo(json.dumps(_summary(mode, state)))
        return
    seen = rules.view(state, NOBODY)
    below = mode.display.board(seen) if state.ending else mode.display.standings(seen)
    Screen().write([*table_top(mode, state, NOBODY), "", *below])


def _summary(mode: Mode, state: Any) -> dict[str, Any]:
    setup, rules, seen = mode.setup, mode.rules, mode.rules.view(state, NOBODY)
    players = [{"name": name, **mode.display.seat_data(seen, seat)} for seat, name in enumerate(setup.players)]
    if state.ending:
        players = [player | score_data(score) for player, score in zip(players, rules.scores(state), strict=True)]
    return {
        "game": setup.game,
        "mode": setup.mode,
        "options": setup.options,
        "round": state.round,
        "finished": bool(state.ending),
        "winners": [setup.players[seat] for seat in rules.winners(state)] if state.ending else [],
        "players": players,
    }
