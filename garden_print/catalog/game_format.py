"""The keys of a game file, format 1. These models check a file and describe it; `definitions` holds the result."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from pydantic_core import CoreSchema
from pydantic_core import core_schema as core

from garden_print.catalog import limits
from garden_print.catalog.checking import Strict, key
from garden_print.errors import Refusal
from garden_print.language.templates import place_of

FORMAT = 1
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8})?")
_MISTAKEN_CODES = {"eng": "en", "rus": "ru", "cn": "zh", "chi": "zh", "chn": "zh", "zho": "zh"}
_ID = re.compile(r"\w([\w .+()-]{0,78}[\w+)-])?")
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def _text(value: Any) -> Any:
    if isinstance(value, dict):
        for code, text in value.items():
            if code in _MISTAKEN_CODES or not LANGUAGE_CODE.fullmatch(code):
                near = _MISTAKEN_CODES.get(code)
                raise ValueError(Refusal("files.not_language", name=code, near=near).at(place_of(code)))
            if not isinstance(text, str):
                raise ValueError(Refusal("files.expected_text", name=code).at(place_of(code)))
    elif not isinstance(value, str):
        raise ValueError(Refusal("files.list_for_text"))
    return value


def is_id(value: str) -> bool:
    """An id names folders and files, on any system."""
    return bool(_ID.fullmatch(value)) and not _RESERVED_ON_WINDOWS.fullmatch(value)


def _copies(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    # `2.0` and `2,00` are 2, but `2.000` is two thousand in half of the world.
    whole = re.fullmatch(r"([+-]?\d{1,18})([.,]00?)?", unicodedata.normalize("NFKC", value))
    if not whole:
        raise ValueError(Refusal("files.expected_whole", name="copies", value=value[:40]))
    return int(whole[1])


def _id(value: str) -> str:
    if not is_id(value):
        raise ValueError(Refusal("files.bad_id", value=value[:80]))
    return value


def _box(value: Any) -> Any:
    if not isinstance(value, dict) and str(value).casefold() != "none":
        raise ValueError(Refusal("files.bad_box"))
    return value


def _icons(value: Any) -> Any:
    if not isinstance(value, dict):
        raise ValueError(Refusal("files.keys_or_file"))
    for name, picture in value.items():
        if not isinstance(picture, str):
            raise ValueError(Refusal("files.expected_text", name=name).at(place_of(name)))
    return value


def _checked_by(check: Callable[[Any], Any], *shapes: CoreSchema) -> CoreSchema:
    """A value that keeps its lines, as `check` passes it on uncopied. The shapes describe it to editors."""
    return core.no_info_plain_validator_function(check, metadata={"shapes": shapes})


def _either(*shapes: CoreSchema) -> CoreSchema:
    """A text, a list or a mapping, as the shapes allow. What is inside is checked later, entry by entry."""
    kinds = tuple({"str": str, "list": list}.get(shape["type"], dict) for shape in shapes)

    def check(value: Any) -> Any:
        if not isinstance(value, kinds):
            raise ValueError(Refusal("files.list_or_file" if list in kinds else "files.keys_or_file"))
        return value

    return _checked_by(check, *shapes)


def mapping_of(values: CoreSchema) -> CoreSchema:
    return core.dict_schema(values_schema=values)


WORD = core.str_schema()
FIELDS = mapping_of(core.any_schema())
_WORDS = core.list_schema(WORD)
_NAME = core.no_info_after_validator_function(_id, WORD)
_TEXT = _checked_by(_text, WORD, mapping_of(WORD))
_COPIES = core.no_info_before_validator_function(_copies, core.int_schema(ge=0, le=limits.CARDS))


class CardEntry(Strict):
    """A card, tile, token or mat. Any other key is a field for its layout or its texts."""

    other_keys = "ignore"

    id: str | None = key(_NAME, "Unique in its deck. Made from the name if left out.")
    kind: str | None = key(WORD, "Cards of one kind share their entry in the words files.")
    name: Any = key(_TEXT, "One text, or a text for each language.")
    text: Any = key(_TEXT, "May hold **bold**, ${rules.some_number} and ${icon:name}.")
    art: Any = key(_TEXT, "An SVG, PNG or JPEG file, relative to this file.")
    color: str | None = key(WORD, 'A name, or "#rrggbb" in quotes.')
    copies: int = key(_COPIES, default=1)
    layout: str | None = key(WORD, "Takes the place of the deck's layout.")
    back: str | None = key(WORD, "Takes the place of the deck's back.")


class DeckEntry(Strict):
    """Pieces that belong together."""

    id: str | None = key(_NAME)
    name: Any = key(_TEXT)
    color: str | None = key(WORD, "The colour of the back, and of cards that give none.")
    art: str | None = key(WORD, "The picture on the back.")
    layout: str | None = key(WORD, "The layout of the fronts.")
    back: str | None = key(WORD, "The layout of the backs, or `none`.")
    file: str = key(core.literal_schema(["cards", "tokens"]), "The PDF that a deck is printed in.", default="cards")
    fields: Any = key(
        _either(_WORDS, FIELDS), "Further keys that the cards may have: their names, or names with default values."
    )
    cards: Any = key(
        _either(core.list_schema(CardEntry.shape()), WORD),
        "The cards, or the path of a table (.csv, .tsv, .xlsx, .ods).",
        required=True,
    )


_DECKS = _either(core.list_schema(DeckEntry.shape()))


class OptionEntry(Strict):
    """A house rule."""

    value: str = key(WORD, "The setting that is printed and played.", required=True)
    choices: list[str] = key(_WORDS, default=[])
    numbers: tuple[int, int] | None = key(
        core.tuple_schema([core.int_schema()], variadic_item_index=0, min_length=2, max_length=2),
        "The least and the greatest number it may also be.",
    )


class BookEntry(Strict):
    """Pages typeset from Markdown."""

    source: Any = key(_TEXT, "A Markdown file; its path may hold ${lang}.", required=True)
    cover: str | None = key(WORD, "The layout of the front cover.")
    back: str | None = key(WORD, "The layout of the last page.")
    page: str | None = key(WORD, "The layout drawn behind every page of text.")
    heading: str | None = key(WORD, "The layout of a chapter's heading, which it gets as `title`.")
    art: str | None = key(WORD, "The picture on the cover.")
    color: str | None = key(WORD, "The colour of headings.")
    tint: str | None = key(WORD, "The pale colour of boxes and table rows.")
    heading_font: str | None = key(WORD)


_BOOK = _either(BookEntry.shape(), WORD)


class SoloEntry(Strict):
    """A paper opponent: its cards and its page of rules, printed as solo.pdf."""

    rules: dict[str, Any] = key(FIELDS, default={})
    decks: Any = key(_DECKS, required=True)
    page: Any = key(_BOOK)


class GameEntry(Strict):
    """A garden-print game."""

    format: int = key(core.int_schema(ge=1), "The version of this file's format.", default=FORMAT)
    id: str | None = key(_NAME, "Names the output folder. The folder's or file's name if left out.")
    title: Any = key(_TEXT)
    engine: str | None = key(WORD, "Whose rules `table`, `solo` and `simulate` play it by.")
    words: str | None = key(WORD, "A folder with a folder of YAML files for each language; `words` if left out.")
    layouts: Any = key(_either(_WORDS, WORD), "Layout files: paths, or the names of shipped ones.")
    icons: Any = key(_checked_by(_icons, mapping_of(WORD)), "Pictures for ${icon:name}, by name.")
    rules: dict[str, Any] = key(FIELDS, "Numbers for ${rules.name}, and for the engine.", default={})
    options: dict[str, OptionEntry] = key(mapping_of(OptionEntry.shape()), default={})
    decks: Any = key(_DECKS, required=True)
    tokens: Any = key(_DECKS)
    mats: Any = key(_DECKS)
    scorepad: Any = key(_DECKS)
    rulebook: Any = key(_BOOK)
    box: Any = key(
        _checked_by(_box, FIELDS, core.literal_schema(["none"])),
        "Fields for the tuck box's layouts, such as `art` and `color`; or `none` for no box.",
    )
    figures: Any = key(
        _either(mapping_of(FIELDS), WORD),
        "Diagrams for the rulebook by name, each a `layout` and its fields; or a file of them.",
    )
    solo: Any = key(_either(SoloEntry.shape(), WORD))
