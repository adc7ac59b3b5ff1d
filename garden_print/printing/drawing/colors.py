"""Colours, as red, green and blue from 0 to 255."""

import re
from functools import lru_cache

from PIL import ImageColor

from garden_print.errors import Refusal
from garden_print.language.expressions import nearest
from garden_print.language.messages import LANGUAGES, domain
from garden_print.language.spelling import fold

Color = tuple[int, int, int]

BLACK: Color = (0, 0, 0)
WHITE: Color = (255, 255, 255)
INK: Color = (43, 33, 26)
GREY: Color = (110, 110, 110)

_STRENGTH = re.compile(r"(.+?) +(\d{1,3})%")


@lru_cache(maxsize=1024)
def read_color(typed: str) -> Color | None:
    """A name or a hex code. A percentage after it makes it paler (under 100%) or darker (up to 200%)."""
    text = fold(typed)
    if text in ("", "none"):
        return None
    if match := _STRENGTH.fullmatch(text):
        color, strength = read_color(match[1]), min(int(match[2]), 200) / 100
        return color and (mix(WHITE, color, strength) if strength <= 1 else mix(color, BLACK, strength - 1))
    if not text.isascii():
        names = {fold(name): code for lang in LANGUAGES for code, name in domain("colors", lang).items()}
        text = names.get(text) or names.get(f"{text}色", text)
    try:
        red, green, blue, *_ = ImageColor.getrgb(
            f"#{text}" if re.fullmatch("[0-9a-f]{6}", text) else text.replace(" ", "")
        )
    except ValueError:
        raise Refusal("layout.bad_color", value=typed[:40], near=nearest(text, ImageColor.colormap)) from None
    return min(red, 255), min(green, 255), min(blue, 255)


def mix(base: Color, other: Color, share: float) -> Color:
    red, green, blue = (round(own + (theirs - own) * share) for own, theirs in zip(base, other, strict=True))
    return red, green, blue


def lightness(color: Color) -> float:
    """From 0 to 1, as a grey printer sees it."""
    return (0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]) / 255


def contrast(one: Color, other: Color) -> float:
    """The WCAG ratio, from 1 to 21."""

    def luminance(color: Color) -> float:
        linear = [part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in color]
        return float(0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]) + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


def readable_over(ground: Color) -> Color:
    return next((color for color in (WHITE, INK) if contrast(color, ground) >= 4.5), BLACK)
