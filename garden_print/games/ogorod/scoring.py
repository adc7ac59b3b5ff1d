"""What a Cellar is worth."""

from collections import Counter
from collections.abc import Mapping

from garden_print.engine.scores import Line, Score
from garden_print.games.ogorod.definitions import Definitions, Dish


def score(
    defs: Definitions, cellar: Mapping[str, int], favourite: str = "", dish: str = "", unharvested: int = 0
) -> Score:
    """`favourite` is a vegetable and `dish` a card id; one left empty gives no line."""
    grown = sum(cellar.values())
    lines = [Line("cellar", "", grown, grown * defs.vegetable_points)]
    if defs.score_unharvested:
        lines.append(Line("unharvested", "", unharvested, unharvested * defs.vegetable_points))
    if favourite:
        count = cellar.get(favourite, 0)
        lines.append(Line("favourite", favourite, count, count * defs.favourite_points))
    if dish:
        count = sets(defs.dishes[dish], cellar)
        lines.append(Line("dish", dish, count, count * defs.dishes[dish].points))
    others = [count for vegetable, count in cellar.items() if count and vegetable != favourite]
    if defs.gardener_needs == "five_kinds":
        count, needed = len(others), min(defs.gardener_count, len(defs.vegetables) - 1)
    else:
        count, needed = sum(others), defs.gardener_count
    lines.append(Line("gardener", "", count, defs.gardener_points if count >= needed else 0))
    return Score(tuple(lines), grown)


def sets(dish: Dish, cellar: Mapping[str, int]) -> int:
    if dish.needs:
        return min(cellar.get(vegetable, 0) // count for vegetable, count in Counter(dish.needs).items())
    # However the `spare` largest heaps are used, the rest must fill the other places of every set.
    heaps = sorted(cellar.values(), reverse=True)
    return min(sum(heaps[spare:]) // (dish.different - spare) for spare in range(dish.different))
