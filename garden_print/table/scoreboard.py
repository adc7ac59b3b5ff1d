"""Scores, line by line."""

from collections.abc import Sequence
from typing import Any

from rich.text import Text

from garden_print.engine.scores import Score, winners
from garden_print.language.messages import say
from garden_print.table.names import Names
from garden_print.table.screen import WIDTH, side_by_side, spread


def score_rows(names: Names, score: Score) -> list[tuple[str, str]]:
    """What each line is for, and its points."""
    return [
        (say(f"score.lines.{kind}", card=card and names.label(card), n=times), str(points))
        for kind, card, times, points in score.lines
    ]


def score_data(score: Score) -> dict[str, Any]:
    lines = [
        {"kind": kind, "card": card or None, "count": n, "points": points} for kind, card, n, points in score.lines
    ]
    return {"lines": lines, "total": score.total}


def scoreboard(names: Names, scores: Sequence[Score]) -> list[Text]:
    across, gap = (2, 5) if len(scores) <= 4 else (3, 2)
    width = (WIDTH - gap * (across - 1)) // across
    blocks = []
    for seat, score in enumerate(scores):
        head = spread(names.players[seat], say("score.points", n=score.total), width)
        head.stylize(f"{names.seat_style(seat)} underline")
        blocks.append([head, *(spread(f"  {label}", points, width) for label, points in score_rows(names, score))])
    return side_by_side(blocks, across, width, gap)


def verdict(names: Names, scores: Sequence[Score], domain: str) -> Text:
    """Who has won, and how a tie was settled."""
    best = winners(scores)
    total = scores[best[0]].total
    level = sum(score.total == total for score in scores)
    key = "shared" if len(best) > 1 else "tie_broken" if level > 1 else "wins"
    return Text(say(f"{domain}.verdict.{key}", who=[names.players[seat] for seat in best], n=total), "bold green")
