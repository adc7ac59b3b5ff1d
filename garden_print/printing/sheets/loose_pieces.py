"""The room that tiles and markers need in a tuck box, where they lie loose and not in a stack."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from garden_print.printing.drawing.marks import MM, Box
from garden_print.printing.faces.pieces import Piece
from garden_print.printing.sheets.box_net import Net, deepest
from garden_print.printing.sheets.packing import most_that_fit

SHALLOWEST = 15 * MM  # for the flaps under the lid to keep small pieces in
MOUNTED = 1.3 * MM  # card glued to thin board
PLAY = 3 * MM  # they are cut by hand
LOOSENESS = 2.5  # a heap takes this many times the room of a stack


def loose_boxes(
    pieces: Sequence[Piece], least: tuple[float, float], area: Box, card_thickness: float
) -> Iterator[tuple[Net, Counter[str]]]:
    """Each box with its pieces by deck. Its front grows from `least` until they lie flat, if its net fits the area."""
    width, height = least
    for short, long in sorted(map(_sides, pieces), key=lambda sides: sides[0] * sides[1]):
        if deepest(max(width, short + PLAY), max(height, long + PLAY), area) >= SHALLOWEST:
            width, height = max(width, short + PLAY), max(height, long + PLAY)
    room = deepest(width, height, area) - PLAY
    share: Counter[str] = Counter()
    depth = 0.0
    for deck, layers in _layers(pieces, Box(0, 0, width - PLAY, height - PLAY)):
        if depth + (needed := layers * max(card_thickness, MOUNTED)) > room:
            yield Net(width, height, max(SHALLOWEST, depth + PLAY)), share
            share, depth = Counter(), 0
        share[deck] += 1
        depth += needed
    if share:
        yield Net(width, height, max(SHALLOWEST, depth + PLAY)), share


def _sides(piece: Piece) -> list[float]:
    return sorted((piece.front.width, piece.front.height))


def _layers(pieces: Iterable[Piece], floor: Box) -> Iterator[tuple[str, float]]:
    """The deck of each copy that lies flat on this floor, and the share of a layer that it takes."""
    for piece in pieces:
        short, long = _sides(piece)
        if side_by_side := most_that_fit((short, long), floor):
            heaped = LOOSENESS * short * long / (floor.width * floor.height)
            yield from [(piece.deck, min(1, max(heaped, 1 / side_by_side)))] * piece.copies
