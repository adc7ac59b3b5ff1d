"""What the plants won are worth."""

from collections.abc import Mapping

from garden_print.engine.scores import Line, Score
from garden_print.games.zhaicai.definitions import Definitions


def score(defs: Definitions, won: Mapping[str, int], bonus: bool = False) -> Score:
    lines = [
        Line("plant", name, won[name], won[name] * seed.points) for name, seed in defs.seeds.items() if won.get(name)
    ]
    plants = sum(line.times for line in lines)
    if bonus:
        lines.append(Line("bonus", "", 1, defs.bonus_points))
    return Score(tuple(lines), plants)
