"""The parts of a layout that are text, and the fonts that a game brings for them."""

from collections.abc import Callable, Mapping
from typing import Any

from garden_print.catalog.folder import Folder
from garden_print.errors import Refusal
from garden_print.language.templates import place_of
from garden_print.printing.drawing.colors import INK, readable_over
from garden_print.printing.drawing.fonts import Family, own_font
from garden_print.printing.drawing.marks import Box, Face, Mark
from garden_print.printing.faces.lines import SMALLEST, Style, text_block
from garden_print.printing.faces.part import Part
from garden_print.printing.faces.surface import Surface


class NoRoom(Exception):
    """A text does not fit, and a part around it has another value to try."""


def own_family(files: Mapping[str, str], folder: Folder) -> Family:
    def font(weight: int, *styles: str) -> Any:
        name = next(files[style] for style in (*styles, "regular") if style in files)
        return own_font(folder.find(name), weight)

    return Family((font(400), font(700, "bold"), font(400, "italic"), font(700, "bold_italic", "bold", "italic")))


def draw_text(
    part: Part,
    box: Box,
    surface: Surface,
    families: Mapping[str, Family],
    icons: Callable[[str], Face],
    size_asked: str,
) -> tuple[Mark, ...]:
    if not (text := part.text("text")).strip():
        return ()
    lang = part.scope.edition.lang
    size, ground = part.length("size", 9.5, unit="pt"), part.color("over")
    smallest = min(size, part.length("min", SMALLEST, unit="pt"))
    if not 1 <= smallest <= size <= 1000:
        raise Refusal("layout.bad_font_size")
    style = Style(
        size=max(smallest, round(size * surface.scale * 4) / 4),
        color=(readable_over(ground) if ground else part.color("color")) or INK,
        family=part.choice("font", families, "body"),
        bold=part.flag("bold"),
        italic=part.flag("italic"),
        leading=max(0.5, part.number("leading", 1.3 if lang.startswith("zh") else 1.2)),
        lang=lang,
        solid=part.flag("solid"),
    )
    across, down = part.chosen("align"), part.chosen("valign")
    try:
        return text_block(text, style, box, across=across, down=down, smallest=smallest, icons=icons)
    except Refusal as refusal:
        if surface.trying and refusal.key != "layout.missing_glyph":
            raise NoRoom from None
        if size_asked not in ("", "poker") and surface.scale < 1 and refusal.key != "layout.missing_glyph":
            refusal = Refusal("layout.too_small_a_card", cause=refusal, size=size_asked)
        # A text that the layout only passes on is to be mended where it was typed.
        typed = place_of(text) if place_of(text) != place_of(part.keys["text"]) else part.scope.place
        raise refusal.at(typed or place_of(text)) from None
