"""The flat shape of a tuck box: its panels, its flaps, and where to cut and fold."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from garden_print.printing.drawing import outlines
from garden_print.printing.drawing.colors import INK
from garden_print.printing.drawing.marks import MM, Box, Shape

TUCK = 14 * MM
GLUE_TAB = 9 * MM
_DUST_FLAP = 16 * MM
_TAPER = 2 * MM  # keeps a flap from catching on its neighbours
_NOTCH = 8 * MM  # for a thumb, under the lid

Point = tuple[float, float]


class Flap(NamedTuple):
    """It stands on the hinge from `start` to `end`, to the left of someone walking that way."""

    start: Point
    end: Point
    reach: float
    taper: float = _TAPER
    glued: bool = False

    @property
    def corners(self) -> list[Point]:
        (x, y), (to_x, to_y), length = self.start, self.end, math.dist(self.start, self.end)
        across, down = (to_x - x) / length, (to_y - y) / length
        out_x, out_y = down * self.reach, -across * self.reach
        in_x, in_y = across * self.taper, down * self.taper
        return [self.start, (x + out_x + in_x, y + out_y + in_y), (to_x + out_x - in_x, to_y + out_y - in_y), self.end]


class Net(NamedTuple):
    """From the left: glue tab, back, side, front, side. The lid hangs on the back, and the floor on the front."""

    width: float
    height: float
    depth: float

    @property
    def size(self) -> tuple[float, float]:
        return GLUE_TAB + 2 * (self.width + self.depth), TUCK + self.height + 2 * self.depth

    @property
    def panels(self) -> dict[str, Box]:
        width, height, depth = self
        back = Box(GLUE_TAB, TUCK + depth, width, height)
        left = Box(back.right, back.y, depth, height)
        front = back._replace(x=left.right)
        return {
            "back": back,
            "left": left,
            "front": front,
            "right": left._replace(x=front.right),
            "lid": Box(back.x, TUCK, width, depth),
            "floor": Box(front.x, front.bottom, width, depth),
        }

    @property
    def flaps(self) -> Iterator[Flap]:
        panels = self.panels
        back, lid = panels["back"], panels["lid"]
        yield Flap((back.x, back.bottom), (back.x, back.y), min(GLUE_TAB, self.depth - MM), 2 * _TAPER, glued=True)
        yield Flap((back.right, back.bottom), (back.x, back.bottom), self.depth - MM, glued=True)
        yield Flap((lid.x, lid.y), (lid.right, lid.y), TUCK, 2 * _TAPER)
        for side in (panels["left"], panels["right"]):
            reach = min(_DUST_FLAP, self.depth, self.width / 2)
            yield Flap((side.x, side.y), (side.right, side.y), reach)
            yield Flap((side.right, side.bottom), (side.x, side.bottom), reach)

    def cuts(self) -> Shape:
        _, _, front, right, lid, floor = self.panels.values()
        middle, notch = front.centre[0], min(_NOTCH, self.width / 4)
        arc = [
            (middle - notch * math.cos(step * math.pi / 16), front.y + notch * 0.7 * math.sin(step * math.pi / 16))
            for step in range(17)
        ]
        lines = [
            *(flap.corners for flap in self.flaps),
            [(front.x, front.y), *arc, (front.right, front.y)],
            [(floor.x, floor.y), (floor.x, floor.bottom), (floor.right, floor.bottom), (floor.right, floor.y)],
            *([(x, box.y), (x, box.bottom)] for x, box in ((lid.x, lid), (lid.right, lid), (right.right, right))),
        ]
        return Shape(" ".join(map(outlines.polyline, lines)), stroke=INK, line=0.6, solid=True)

    def folds(self) -> Shape:
        back, left, front, right, _, floor = self.panels.values()
        lines = [
            *([flap.start, flap.end] for flap in self.flaps),
            *([(box.x, box.y), (box.x, box.bottom)] for box in (left, front, right)),
            *([(box.x, box.y), (box.right, box.y)] for box in (back, floor)),
        ]
        path = " ".join(map(outlines.polyline, lines))
        return Shape(path, stroke=INK, line=0.35, pen=outlines.dashed(3, 3), solid=True)


def deepest(width: float, height: float, area: Box) -> float:
    """The depth of the deepest box whose net fits an area, either way up."""
    flat_width, flat_height = Net(width, height, 0).size
    ways = ((area.width, area.height), (area.height, area.width))
    return max(min(across - flat_width, down - flat_height) for across, down in ways) / 2
