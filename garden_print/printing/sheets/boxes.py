"""Tuck boxes for a kit's cards: as few as the paper allows, each as deep as its cards."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from garden_print.catalog.edition import Filled
from garden_print.catalog.given import OfBox
from garden_print.errors import Refusal
from garden_print.language.templates import plain
from garden_print.printing.drawing import outlines
from garden_print.printing.drawing.colors import GREY
from garden_print.printing.drawing.marks import MM, Face, Group, Mark, Shape, chain, move, turn
from garden_print.printing.faces.composer import Composer
from garden_print.printing.faces.lines import SMALLEST, Style, label
from garden_print.printing.faces.pieces import Piece
from garden_print.printing.options import MARGIN
from garden_print.printing.sheets.box_net import Net, deepest
from garden_print.printing.sheets.imposition import usable_area
from garden_print.printing.wording import kit_text

PLAY = 1.5 * MM  # between the cards and each pair of walls
SHALLOWEST = 8 * MM  # a thinner box cannot be folded by hand
_GLUE = (236, 236, 236)
# Each panel's layout, and how far it is turned so that it reads upright on the finished box.
_PANELS = {
    "front": ("box_front", 0),
    "back": ("box_back", 0),
    "left": ("box_side", 90),
    "right": ("box_side", 90),
    "lid": ("box_side", 180),
    "floor": ("box_side", 0),
}


def tuck_boxes(pieces: Sequence[Piece], composer: Composer) -> Iterator[Piece]:
    game, options = composer.edition.game, composer.options
    if isinstance(game.fields.get("box"), str):  # `none`
        return
    stacks: dict[tuple[float, float], Counter[str]] = {}
    for piece in pieces:
        if piece.is_card:
            short, long = sorted((piece.front.width + PLAY, piece.front.height + PLAY))
            stacks.setdefault((short, long), Counter())[piece.deck] += piece.copies
    boxes, thickness = [], options.card_thickness * MM
    for (width, height), decks in stacks.items():
        depth = deepest(width, height, usable_area(options.paper, options))
        if depth < SHALLOWEST:
            needed = "x".join(
                str(math.ceil((side + 2 * MARGIN) / MM)) for side in sorted(Net(width, height, SHALLOWEST).size)
            )
            refusal = Refusal("sheets.no_box", name=next(iter(decks)), paper=options.paper.title, needed=needed)
            composer.problems.add(refusal, game.place, warning=True)
            continue
        for share in share_out(decks, int((depth - PLAY) / thickness)):
            boxes.append((Net(width, height, max(SHALLOWEST, share.total() * thickness + PLAY)), share))
    for number, (net, share) in enumerate(boxes, 1):
        yield Piece.whole_sheet("box", _face(net, share, number, len(boxes), composer), game.place)


def share_out(decks: Counter[str], capacity: int) -> list[Counter[str]]:
    """The fewest boxes. Decks stay whole if that takes no more of them; otherwise the boxes are equally full."""
    fewest = math.ceil(decks.total() / capacity)
    shares: list[Counter[str]] = [Counter() for _ in range(fewest)]
    for deck, count in decks.most_common():
        min(shares, key=Counter.total)[deck] = count
    if all(0 < share.total() <= capacity for share in shares):
        return [Counter({deck: count for deck, count in decks.items() if deck in share}) for share in shares]
    cards = list(decks.elements())
    return [Counter(cards[len(cards) * box // fewest : len(cards) * (box + 1) // fewest]) for box in range(fewest)]


def _face(net: Net, share: Counter[str], number: int, boxes: int, composer: Composer) -> Face:
    edition = composer.edition
    first = edition.decks[next(iter(share)).casefold()]
    names = {deck: plain(edition.grammar.show(edition.decks[deck.casefold()].get("name", deck))) for deck in share}
    contents = Filled("\n".join(f"{names[deck]} × {count}" for deck, count in share.items()))
    scope = edition.root.child(
        edition.game.fields.get("box", {}),
        {key: first.raw(key) for key in ("color", "art") if key in first},
        OfBox(contents=contents, count=share.total(), number=number, boxes=boxes),
    )
    marks: list[Mark] = []
    for name, box in net.panels.items():
        layout, degrees = _PANELS[name]
        size = (box.height, box.width) if degrees == 90 else (box.width, box.height)
        face = composer.face(composer.layouts[layout], scope, "box", size=size)
        marks.append(face.centred_on(box, degrees))
    style = Style(size=SMALLEST, color=GREY, lang=edition.lang)
    for flap in net.flaps:
        if flap.glued:
            x, y = (sum(axis) / 4 for axis in zip(*flap.corners, strict=True))
            place = chain(turn(-90 * (flap.start[0] == flap.end[0])), move(x, y))
            word = label(kit_text(edition, "glue"), style, 0, 0.35 * SMALLEST, anchor=0.5)
            marks += [Shape(outlines.polyline(flap.corners, closed=True), _GLUE), Group(word, place)]
    return Face(*net.size, (*marks, net.folds(), net.cuts()))
