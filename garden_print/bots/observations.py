"""What the simulator notes of one game."""

from collections.abc import Iterator, Sequence

from garden_print.bots.playout import Playout
from garden_print.bots.tally import Key, Observation
from garden_print.engine.events import NOBODY
from garden_print.engine.scores import winners
from garden_print.games import AnyRules

UNFINISHED: Key = ("unfinished", "")
ROUNDS: Key = ("rounds", "")
WINNING_SCORE: Key = ("winning_score", "")
SCORE: Key = ("score", "")
ONCE_A_GAME = ("rounds", "winning_score", "score", "seat", "harvest")
"""Every finished game gives one value for each key of these, so two versions can be compared game by game."""


def observe(rules: AnyRules, game: Playout) -> Iterator[Observation]:
    """A game that was cut off has no winner, so it is only counted."""
    yield UNFINISHED, not game.finished
    if not game.finished:
        return
    state, scores = game.state, rules.scores(game.state)
    totals, best = [score.total for score in scores], winners(scores)
    wins = [(seat in best) / len(best) for seat in range(len(totals))]
    yield ROUNDS, state.round
    yield WINNING_SCORE, max(totals)
    yield SCORE, sum(totals) / len(totals)
    yield ("event", "shared_win"), len(best) > 1
    yield from ((("seat", str(seat + 1)), win) for seat, win in enumerate(wins))
    if rules.engine == "ogorod":
        yield from ((("task", card), win) for tasks, win in zip(state.tasks, wins, strict=True) for card in tasks)
        yield from _crops(crops(rules), state.cellars, wins)
    else:
        yield from _crops(crops(rules), state.won, wins)
        yield from _zhaicai_events(game, wins)


def subjects(rules: AnyRules, players: int) -> dict[str, list[str]]:
    """The seats, cards and events of each measure, in the order of the game's files."""
    ogorod = rules.engine == "ogorod"
    return {
        "seat": [str(seat + 1) for seat in range(players)],
        "task": [card for card, copies in rules.defs.task_copies.items() if copies] if ogorod else [],
        "crop": crops(rules),
        "harvest": crops(rules),
        "event": ["shared_win", *(() if ogorod else ("raid_won", "seeds_short", "no_bonus", "bonus_wins"))],
    }


def crops(rules: AnyRules) -> list[str]:
    defs = rules.defs
    names = defs.vegetables if rules.engine == "ogorod" else (name for name in defs.seeds if not defs.is_mine(name))
    return [name for name in names if defs.seed_copies[name]]


def _crops(names: Sequence[str], harvests: Sequence[Sequence[str]], wins: Sequence[float]) -> Iterator[Observation]:
    """A crop wins with whoever harvested the most of it; players who are level count in equal parts."""
    for name in names:
        counts = [harvest.count(name) for harvest in harvests]
        yield ("harvest", name), sum(counts)
        if most := max(counts):
            leaders = [win for win, count in zip(wins, counts, strict=True) if count == most]
            yield ("crop", name), sum(leaders) / len(leaders)


def _zhaicai_events(game: Playout, wins: Sequence[float]) -> Iterator[Observation]:
    yield from ((("event", "raid_won"), event.facts["won"]) for event in game.events if event.kind == "raided")
    yield ("event", "seeds_short"), game.state.sowing_over
    yield ("event", "no_bonus"), game.state.bonus == NOBODY
    if game.state.bonus != NOBODY:
        yield ("event", "bonus_wins"), wins[game.state.bonus]
