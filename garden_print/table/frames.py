"""A whole screen: the top line, the board or the final scores, the news, and what comes next."""

from collections.abc import Sequence
from typing import Any

from rich.text import Text

from garden_print.language.messages import say
from garden_print.table.mode import Mode, Play
from garden_print.table.scoreboard import scoreboard, verdict
from garden_print.table.screen import WIDTH, Line, Screen, chip, spread


def table_top(mode: Mode, state: Any, viewer: int) -> list[Text]:
    seen = mode.rules.view(state, viewer)
    status = say("prompt.finished", n=state.round) if state.ending else mode.display.status(seen)
    top = Text.assemble(spread(Text(f" {mode.names.title}", "bold"), f"{status} ", WIDTH), style=chip("#2f5d2a"))
    return [top, *(final_scores(mode, state) if state.ending else mode.display.board(seen))]


def final_scores(mode: Mode, state: Any) -> list[Text]:
    scores = mode.rules.scores(state)
    return [*scoreboard(mode.names, scores), verdict(mode.names, scores, mode.display.domain)]


def frame(screen: Screen, mode: Mode, play: Play, news: Sequence[Line], height: int | None) -> list[Line]:
    """On a screen of limited height the oldest news gives way, and `log` has it."""
    state = mode.shown(play.state)
    above = screen.wrapped([*table_top(mode, state, mode.viewer), *mode.panel(play)])
    below = screen.wrapped([say("prompt.over")] if state.ending else mode.coming(play))
    told = screen.wrapped(news)
    room = len(told) + 2 if height is None else max(height - len(above) - len(below), 2)
    if len(told) > room:
        told = [Text(say("prompt.earlier"), "dim"), *told[1 - room :]]
    spare = room - len(told)
    gap_above = [""] if spare > 1 and told and above[-1].plain.strip() else []
    return [*above, *gap_above, *told, *([""] if spare else []), *below]
