"""Computer players, and the simulation that plays them.

A bot keeps nothing between moves: the same view, moves and `Chance` give the same move, so a save needs only the last.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from garden_print.bots.ogorod import planner as ogorod_planner
from garden_print.bots.ogorod.judge import Gardener
from garden_print.bots.ratings import Judge, best
from garden_print.bots.zhaicai import planner as zhaicai_planner
from garden_print.bots.zhaicai.judge import Farmer
from garden_print.engine.chance import Chance
from garden_print.engine.protocol import Move
from garden_print.games import AnyRules

Bot = Callable[[AnyRules, Any, Sequence[Move], Chance], Move]
"""From the rules, one seat's view and that seat's whole moves, to one of those moves."""

_JUDGES: dict[str, Callable[[Any], Judge]] = {"ogorod": Gardener, "zhaicai": Farmer}
_PLANNERS: dict[str, Bot] = {"ogorod": ogorod_planner.plan, "zhaicai": zhaicai_planner.plan}


class Advice(NamedTuple):
    """`say(reason, **values)` is a sentence on why. It does not repeat the move, and its values are all numbers."""

    move: Move
    reason: str
    values: Mapping[str, int]


def advise(rules: AnyRules, seen: Any, moves: Sequence[Move]) -> Advice:
    """A move that `normal` might make, and why."""
    if len(moves) == 1:
        return Advice(moves[0], "advice.only_move", {})
    judge = _JUDGES[rules.engine](seen)
    move = best(judge, moves)[0]
    _, reason, values = judge.rate(move)
    return Advice(move, f"advice.{rules.engine}.{reason}", values)


def _random(rules: AnyRules, seen: Any, moves: Sequence[Move], chance: Chance) -> Move:
    return chance.choice(moves)


def _easy(rules: AnyRules, seen: Any, moves: Sequence[Move], chance: Chance) -> Move:
    """A beginner: one time in three it finds the sound move, and otherwise makes any that does no plain harm."""
    judge = _JUDGES[rules.engine](seen)
    if not chance.below(3):
        return chance.choice(best(judge, moves))
    return chance.choice([move for move in moves if judge.rate(move).worth >= 0] or moves)


def _normal(rules: AnyRules, seen: Any, moves: Sequence[Move], chance: Chance) -> Move:
    return chance.choice(best(_JUDGES[rules.engine](seen), moves))


def _hard(rules: AnyRules, seen: Any, moves: Sequence[Move], chance: Chance) -> Move:
    return _PLANNERS[rules.engine](rules, seen, moves, chance)


BOTS: dict[str, Bot] = {"random": _random, "easy": _easy, "normal": _normal, "hard": _hard}


def decide(level: str, rules: AnyRules, state: Any, chance: Chance) -> Move:
    """The whole move that a bot makes for the seat that must decide. The state stays as it is; `chance` moves on."""
    if level == "random":
        return _through_menus(rules, state, chance)
    moves = rules.whole_moves(state)
    return moves[0] if len(moves) == 1 else BOTS[level](rules, rules.view(state, rules.actor(state)), moves, chance)


def _through_menus(rules: AnyRules, state: Any, chance: Chance) -> Move:
    """Random play picks from each short menu, so that a card with many targets does not crowd out the rest."""
    begun = state.draft
    while True:
        menu = rules.moves(state)
        move = chance.choice(menu) if len(menu) > 1 else menu[0]
        state.draft = move if move.draft else begun  # a draft changes nothing else, so the state needs no copy
        if not move.draft:
            return move
