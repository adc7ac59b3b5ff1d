"""What a pest card does to one garden. These read no state, so bots and narrators can ask too."""

from collections.abc import Sequence

from garden_print.games.ogorod.definitions import Definitions, Pest
from garden_print.games.ogorod.state import Bed


def doomed(defs: Definitions, pest: Pest, garden: Sequence[Bed]) -> list[int]:
    """The beds whose vegetable the card removes, if nobody defends."""
    if pest.kind == "insect":
        return [spot for spot, bed in enumerate(garden) if bed.vegetable == pest.vegetable]
    if pest.kind == "mole":
        return [pest.bed] if garden[pest.bed].vegetable else []
    return _exposed(defs, pest.shielded, pest.removes, garden)


def held(defs: Definitions, pest: Pest, garden: Sequence[Bed]) -> list[int]:
    """The beds whose vegetable does not grow this round, if nobody defends."""
    if pest.kind == "weed":
        near = [n + side for n, bed in enumerate(garden) if bed.vegetable == pest.vegetable for side in (-1, 0, 1)]
        return [spot for spot, bed in enumerate(garden) if spot in near and bed.vegetable] if near else []
    return _exposed(defs, pest.shielded, pest.holds, garden)


def sheltered(defs: Definitions, pest: Pest, garden: Sequence[Bed]) -> list[int]:
    """The beds that only a greenhouse saves from this weather."""
    if not pest.shielded:
        return []
    bare = _exposed(defs, False, pest.removes + pest.holds, garden)
    return [spot for spot in bare if garden[spot].greenhouse]


def _exposed(defs: Definitions, shielded: bool, positions: tuple[int, ...], garden: Sequence[Bed]) -> list[int]:
    if not positions:
        return []
    steps = () if shielded else [defs.greenhouse_steps[position - 1] for position in positions]
    return [spot for spot, bed in enumerate(garden) if bed.position in (steps if bed.greenhouse else positions)]
