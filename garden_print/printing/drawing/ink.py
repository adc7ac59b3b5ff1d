"""A face as it prints with less ink: in grey, or as line art."""

from collections.abc import Iterator
from dataclasses import replace

from garden_print.printing.drawing.colors import INK, WHITE, Color, lightness, mix
from garden_print.printing.drawing.marks import Face, Gradient, Group, Mark, Placed, Run, Shape
from garden_print.printing.drawing.photos import Photo

_WASH = 0.04  # what is left of a fill: a hint of its colour
_LINE = 0.5  # what is left of a picture's outlines
_TONE = 0.75  # and of their darkness
_THICKEST = 0.7  # points, for the lines of a layout


def inked(face: Face, ink: str) -> tuple[Mark, ...]:
    """The face's own marks in an ink. The faces placed on it are converted when their turn comes."""
    if ink == "color":
        return face.marks
    shapes = list(_shapes(face.marks))
    # Art with outlines keeps just those. Flat art, and a layout's panels, would vanish without new ones.
    outlined = bool(face.source) and sum(bool(shape.stroke) for shape in shapes) * 8 > len(shapes)

    def convert(mark: Mark) -> Mark:
        match mark:
            case Group():
                return mark._replace(marks=tuple(map(convert, mark.marks)))
            case Photo():
                return replace(mark, ink=ink)
            case Gradient():
                return mark._replace(colors=tuple(map(_grey if ink == "grey" else _washed, mark.colors)))
            case Run() if ink == "grey":
                return mark._replace(color=_grey(mark.color))
            case Run():
                return mark if mark.solid or lightness(mark.color) < 0.55 else mark._replace(color=INK)
            case Shape() if ink == "grey":
                return mark._replace(fill=mark.fill and _grey(mark.fill), stroke=mark.stroke and _grey(mark.stroke))
            case Shape():
                return _line_art(mark, bool(face.source), outlined)
            case Placed():
                return mark

    return tuple(map(convert, face.marks))


def _shapes(marks: tuple[Mark, ...]) -> Iterator[Shape]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from _shapes(mark.marks)
        elif isinstance(mark, Shape):
            yield mark


def _grey(color: Color) -> Color:
    level = round(lightness(color) * 255)
    return level, level, level


def _washed(color: Color) -> Color:
    return mix(WHITE, color, _WASH)


def _line_art(shape: Shape, art: bool, outlined: bool) -> Shape:
    if shape.solid and not art:
        return shape
    stroke, line = shape.stroke, shape.line * _LINE if art else min(shape.line, _THICKEST)
    if art and stroke:
        stroke = mix(WHITE, stroke, _TONE)
    if shape.fill is None or shape.solid:
        return shape._replace(stroke=stroke, line=line)
    if stroke is None and not outlined and lightness(shape.fill) < 0.8:
        stroke, line = shape.fill, 0 if art else _THICKEST * 0.7  # 0 is the finest line that the printer has
    return shape._replace(fill=_washed(shape.fill), stroke=stroke, line=line)
