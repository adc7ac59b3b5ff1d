"""An SVG file as plain data for the cache. This is the slow part of a build, so only a cache miss imports it."""

import base64
import io
import logging
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from lxml import etree
from reportlab import rl_config

rl_config.shapeChecking = 0  # read once, by the next import; the checks take a tenth of the time

from reportlab.graphics import shapes  # noqa: E402
from svglib import svglib  # noqa: E402

from garden_print.errors import Refusal  # noqa: E402
from garden_print.printing.drawing import outlines  # noqa: E402
from garden_print.printing.drawing.colors import Color, lightness  # noqa: E402
from garden_print.printing.drawing.marks import STILL, Box, Shape  # noqa: E402

MAX_ELEMENTS = 50_000
_SEGMENTS = ("%.6g %.6g m", "%.6g %.6g l", "%.6g %.6g %.6g %.6g %.6g %.6g c", "h")
_EVEN_ODD = 0  # reportlab's number for that fill rule
_DRAWN_WRONGLY = {"mask", "filter", "pattern", "foreignObject", "marker", "flowRoot"}

logging.getLogger("svglib").addHandler(logging.NullHandler())


def convert(data: bytes, name: str) -> dict[str, Any]:
    """The picture's `size`, its `marks` as lists that start with their kind, and the features it draws `wrongly`."""
    try:
        # Illustrator names its namespaces with entities; only those defined in the file itself are read.
        root = etree.fromstring(
            data, etree.XMLParser(remove_comments=True, remove_pis=True, resolve_entities="internal")
        )
    except etree.XMLSyntaxError as error:
        raise Refusal("layout.bad_svg", name=name, line=error.lineno) from None
    elements = list(islice(root.iter(etree.Element), MAX_ELEMENTS + 1))
    if _tag(root) != "svg":
        raise Refusal("layout.bad_picture", name=name)
    if len(elements) > MAX_ELEMENTS:
        raise Refusal("layout.too_many_shapes", name=name, limit=MAX_ELEMENTS)
    wrongly = sorted({feature for element in elements for feature in _unsupported(element, name)})
    try:
        drawing = svglib.SvgRenderer(io.BytesIO()).render(root)  # with no path, it opens no other file
        width, height = float(drawing.width), float(drawing.height)
        marks = [["group", list(_contents(drawing.contents, width * height)), (1, 0, 0, -1, 0, height), "", False]]
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise Refusal("layout.bad_picture", name=name) from None
    if not (0 < width < 1e7 and 0 < height < 1e7):
        raise Refusal("layout.svg_size", name=name)
    return {"size": (width, height), "marks": marks, "wrongly": wrongly}


def _tag(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _unsupported(element: Any, name: str) -> Iterator[str]:
    tag = _tag(element)
    style = {**element.attrib, **dict(re.findall(r"([\w-]+)\s*:\s*([^;]+)", element.get("style", "")))}
    link = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or "#"
    if tag in ("image", "use") and not link.startswith("#") and not re.match("data:image/(png|jpe?g);base64", link):
        raise Refusal("layout.svg_link", name=name, link=link[:60])
    if tag in _DRAWN_WRONGLY or tag == "text":
        yield f"<{tag}>"
    if style.get("stroke", "").startswith("url("):
        yield "stroke: url()"
    if style.get("mix-blend-mode", "normal") != "normal":
        yield "mix-blend-mode"
    for key, applies in (("stop-opacity", tag == "stop"), ("opacity", tag == "g" and len(element) > 1)):
        if applies and not re.fullmatch(r"1(\.0*)?|100%", style.get(key, "1").strip()):
            yield f"<{tag} {key}>"


def _contents(nodes: list[Any], area: float) -> Iterator[Any]:
    """`area` is that of the whole picture, in the units of these nodes."""
    for index, node in enumerate(nodes):
        if getattr(node, "isClipPath", False):  # it clips all that follows it in its group
            yield ["group", list(_contents(nodes[index + 1 :], area)), STILL, _path(node) or "0 0 0 0 re", _odd(node)]
            return
        if isinstance(node, shapes.Group):
            a, b, c, d, *_ = matrix = tuple(node.transform)
            inner = list(_contents(node.contents, area / (abs(a * d - b * c) or 1)))
            yield from inner if matrix == STILL else [["group", inner, matrix, "", False]]
        elif isinstance(node, svglib.LinearGradientShape | svglib.RadialGradientShape):
            yield _gradient(node)
        elif isinstance(node, shapes.String):
            if node.fillColor is not None:
                bold, anchor = "Bold" in node.fontName, {"middle": 0.5, "end": 1}.get(node.textAnchor, 0)
                yield ["text", node.text, node.x, node.y, node.fontSize, _color(node.fillColor), bold, anchor]
        elif isinstance(node, shapes.Image):
            file, image = io.BytesIO(), node.path
            image.save(file, "JPEG" if image.format == "JPEG" else "PNG", quality=95)
            box = (node.x, node.y + node.height, node.width, -node.height)
            yield ["photo", base64.b64encode(file.getvalue()).decode(), box]
        elif path := _path(node):
            yield ["shape", *_shape(node, path, area)]


def _path(node: Any) -> str:
    match node:
        case shapes.Path():
            template = " ".join(_SEGMENTS[int(operator)] for operator in node.operators)
            # PDF has no exponents.
            return re.sub(r"\S+e[+-]\d+", lambda far: outlines.numbers(float(far[0])), template % tuple(node.points))
        case shapes.Rect():
            box = Box(node.x, node.y, node.width, node.height)
            return outlines.rounded(box, node.rx, node.ry) if node.rx and node.ry else outlines.rectangle(box)
        case shapes.Circle() | shapes.Ellipse():
            left, top, right, bottom = node.getBounds()
            return outlines.ellipse(Box(left, top, right - left, bottom - top))
        case shapes.Line():
            return outlines.segment(node.x1, node.y1, node.x2, node.y2)
        case shapes.Polygon() | shapes.PolyLine():
            points = zip(node.points[::2], node.points[1::2], strict=False)
            return outlines.polyline(points, closed=isinstance(node, shapes.Polygon))
    return ""


def _odd(node: Any) -> bool:
    return bool(getattr(node, "fillMode", None) == _EVEN_ODD)


def _color(color: Any) -> Color:
    return round(color.red * 255), round(color.green * 255), round(color.blue * 255)


def _shape(node: Any, path: str, area: float) -> Shape:
    paint = node.getProperties()
    fill, stroke = paint.get("fillColor"), paint.get("strokeColor") if paint.get("strokeWidth") else None
    pen = f"{paint.get('strokeLineCap', 0)} J {paint.get('strokeLineJoin', 0)} j"
    if dashes := paint.get("strokeDashArray"):
        phase, dashes = dashes if isinstance(dashes[-1], list | tuple) else (0, dashes)
        pen += f" [{outlines.numbers(*dashes)}] {outlines.numbers(phase)} d"
    eye = False  # small and nearly black, unlike the shade on a red sleeve: low ink keeps it
    if fill is not None and lightness(_color(fill)) < 0.22 and max(_color(fill)) < 128:
        left, top, right, bottom = node.getBounds()
        eye = (right - left) * (bottom - top) < area / 30
    return Shape(
        path,
        fill=None if fill is None else _color(fill),
        stroke=None if stroke is None else _color(stroke),
        line=paint.get("strokeWidth", 0),
        pen=pen,
        solid=eye,
        even_odd=_odd(node),
        fill_opacity=getattr(fill, "alpha", 1),
        stroke_opacity=getattr(stroke, "alpha", 1),
    )


def _gradient(node: Any) -> list[Any]:
    """svglib keeps a gradient in private attributes; a test compares the result with its own rendering."""
    linear = isinstance(node, svglib.LinearGradientShape)
    geometry = (node._x0, node._y0, node._x1, node._y1) if linear else (node._cx, node._cy, node._r)
    paint = ["gradient", geometry, [_color(color) for color in node._rl_colors], node._positions, node._alpha]
    inner = ["group", [paint], node._transform or STILL, "", False]
    return ["group", [inner], STILL, _path(node._clip_shape) or "0 0 0 0 re", _odd(node._clip_shape)]
