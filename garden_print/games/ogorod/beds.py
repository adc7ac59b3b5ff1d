"""What sowing, a greenhouse and growth make of one bed. These read no state, so bots can ask too."""

from garden_print.engine.memo import remembered
from garden_print.games.ogorod.definitions import Definitions
from garden_print.games.ogorod.state import Bed

_bed = remembered(Bed)


def sown(defs: Definitions, bed: Bed, vegetable: str, fertilised: bool) -> Bed:
    position = min(defs.fertiliser_start, defs.top(bed.greenhouse)) if fertilised else 1
    return _bed(vegetable, position, bed.greenhouse)


def covered(defs: Definitions, bed: Bed) -> Bed:
    return _bed(bed.vegetable, defs.greenhouse_steps[bed.position - 1] if bed.vegetable else 0, True)


def grown(defs: Definitions, bed: Bed) -> Bed:
    """From its last position the vegetable is harvested, which leaves the bed bare of its greenhouse too."""
    vegetable, position, greenhouse = bed
    return _bed(vegetable, position + 1, greenhouse) if position < defs.top(greenhouse) else _bed()
