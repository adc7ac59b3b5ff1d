"""Fonts: which one has a character, how wide a word is, and a subset to embed."""

import hashlib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb

from garden_print.catalog.folder import read_bytes
from garden_print.errors import Refusal

MAX_FONT_BYTES = 50 * 2**20
# Chinese sets these as wide as a character, so they come from the Chinese font.
_WIDE_IN_CHINESE = "“”‘’…—"
# One glyph for each character keeps the text searchable.
_KERNING_ONLY = dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp", "locl", "rvrn"), False)


class Font:
    def __init__(self, name: str, source: Path | bytes, weight: int) -> None:
        self.name = name
        self.source = source
        self.weight = weight
        self._kerning: dict[str, tuple[float, ...]] = {}
        self._advances: dict[str, float] = {}

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def face(self) -> hb.Face:
        return hb.Face(hb.Blob.from_file_path(self.source) if isinstance(self.source, Path) else self.source)

    @cached_property
    def _font(self) -> hb.Font:
        font = hb.Font(self.face)
        font.set_variations({"wght": self.weight})
        return font

    def has(self, char: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(char)))

    def _advance(self, char: str) -> float:
        if char not in self._advances:
            glyph = self._font.get_nominal_glyph(ord(char)) or 0
            self._advances[char] = self._font.get_glyph_h_advance(glyph) / self.face.upem
        return self._advances[char]

    def kerning(self, word: str) -> tuple[float, ...]:
        """What to add after each character, in ems."""
        if word not in self._kerning:
            kerning = (0.0,) * len(word)
            if len(word) > 1 and max(word) < "\u2e80":
                buffer = hb.Buffer()
                buffer.add_str(word)
                buffer.guess_segment_properties()
                hb.shape(self._font, buffer, _KERNING_ONLY)
                if len(shaped := buffer.glyph_positions) == len(word):
                    pairs = zip(shaped, word, strict=True)
                    kerning = tuple(glyph.x_advance / self.face.upem - self._advance(char) for glyph, char in pairs)
            self._kerning[word] = kerning
        return self._kerning[word]

    def width(self, text: str) -> float:
        """In ems."""
        return sum(map(self._advance, text)) + sum(sum(self.kerning(word)) for word in text.split(" "))

    def subset(self, chars: Iterable[str]) -> bytes:
        """A static TrueType file with just these characters. reportlab would embed a variable font as hairlines."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update({ord(char) for char in chars} | {32})
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF"))
        for axis in self.face.axis_infos:
            wanted.pin_axis_location(self.face, axis.tag, self.weight if axis.tag == "wght" else axis.default_value)
        return bytes(hb.subset(self.face, wanted).blob.data)


@dataclass(frozen=True, eq=False)
class Family:
    """Four styles, in the order regular, bold, italic, bold italic, and the Chinese weights that go with them."""

    styles: tuple[Font, Font, Font, Font]
    chinese_weights: tuple[int, int] = (400, 700)


def _shipped(package: str, file: str, name: str, weight: int) -> Font:
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None
    return Font(name, Path(spec.origin).parent / file, weight)


@cache
def _fira(style: str) -> Font:
    return _shipped("fontpkg_fira_sans", f"files/FiraSans-{style}.ttf", f"FiraSans-{style}", 400)


@cache
def _chinese(weight: int) -> Font:
    return _shipped("justmytype_intl_cjk", "fonts/ofl/notosanssc/NotoSansSC[wght].ttf", f"NotoSansSC-{weight}", weight)


_LOBSTER = _shipped("fontpkg_lobster", "files/Lobster-Regular.ttf", "Lobster-Regular", 400)
BODY = Family((_fira("Regular"), _fira("Bold"), _fira("Italic"), _fira("BoldItalic")))
FAMILIES = {
    "body": BODY,
    "heavy": Family((_fira("ExtraBold"),) * 2 + (_fira("ExtraBoldItalic"),) * 2, (900, 900)),
    "display": Family((_LOBSTER,) * 4, (900, 900)),
}


def own_font(path: Path, weight: int) -> Font:
    data = read_bytes(path, MAX_FONT_BYTES)
    font = Font(f"Own-{hashlib.sha256(data).hexdigest()[:10]}-{weight}", data, weight)
    tables = set(font.face.table_tags)
    if not tables >= {"glyf", "loca", "head", "hhea", "hmtx", "maxp", "cmap", "name", "post"}:
        raise Refusal("layout.cff_font" if tables & {"CFF ", "CFF2"} else "layout.bad_font", name=path.name)
    try:
        font.subset("")
    except RuntimeError:
        raise Refusal("layout.bad_font", name=path.name) from None
    return font


@lru_cache(maxsize=65536)
def font_for(char: str, family: Family, bold: bool, italic: bool, chinese: bool) -> Font | None:
    """The first font that can print a character: the family's own, then the shipped ones."""
    if unicodedata.bidirectional(char) in ("R", "AL"):
        return None  # it would come out in the wrong order
    style, fallback = bold + 2 * italic, _chinese(family.chinese_weights[bold])
    fonts = [family.styles[style], BODY.styles[style | (family.chinese_weights[0] > 400)], fallback]
    if chinese and char in _WIDE_IN_CHINESE:
        fonts.insert(0, fallback)
    return next((font for font in fonts if font.has(char)), None)
