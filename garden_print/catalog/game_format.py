"""The keys of a game file, format 1. These models check a file and describe it; `definitions` holds the result."""

import re
import unicodedata
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, PlainValidator

from garden_print.catalog import limits
from garden_print.catalog.checking import Strict
from garden_print.errors import Refusal
from garden_print.language.templates import place_of

FORMAT = 1
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8})?")
_ID = re.compile(r"\w([\w .+()-]{0,78}[\w+)-])?")
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def _text(value: Any) -> Any:
    if isinstance(value, dict):
        for code, text in value.items():
            if not LANGUAGE_CODE.fullmatch(code):
                raise ValueError(Refusal("files.not_language", name=code).at(place_of(code)))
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


def _either(*shapes: type, schema: Any) -> PlainValidator:
    def check(value: Any) -> Any:
        if not isinstance(value, shapes):
            raise ValueError(Refusal("files.list_or_file" if list in shapes else "files.keys_or_file"))
        return value

    return PlainValidator(check, json_schema_input_type=schema)


Scalar = str | float | bool
Id = Annotated[str, AfterValidator(_id)]
Text = Annotated[Any, PlainValidator(_text, json_schema_input_type=Scalar | dict[str, Scalar])]


class CardEntry(Strict):
    """A card, tile, token or mat. Any other key is a field for its layout or its texts."""

    model_config = ConfigDict(extra="allow")

    id: Id | None = Field(None, description="Unique in its deck. Made from the name if left out.")
    kind: str | None = Field(None, description="Cards of one kind share their entry in the words files.")
    name: Text = Field(None, description="One text, or a text for each language.")
    text: Text = Field(None, description="May hold **bold**, ${rules.some_number} and ${icon:name}.")
    art: Text = Field(None, description="An SVG, PNG or JPEG file, relative to this file.")
    color: str | None = Field(None, description='A name, or "#rrggbb" in quotes.')
    copies: Annotated[int, Field(ge=0, le=limits.CARDS), BeforeValidator(_copies)] = 1
    layout: str | None = Field(None, description="Takes the place of the deck's layout.")
    back: str | None = Field(None, description="Takes the place of the deck's back.")


class DeckEntry(Strict):
    """Pieces that belong together."""

    id: Id | None = None
    name: Text = None
    color: str | None = Field(None, description="The colour of the back, and of cards that give none.")
    art: str | None = Field(None, description="The picture on the back.")
    layout: str | None = Field(None, description="The layout of the fronts.")
    back: str | None = Field(None, description="The layout of the backs, or `none`.")
    file: Literal["cards", "tokens"] = Field("cards", description="The PDF that a deck is printed in.")
    fields: Annotated[Any, _either(dict, list, schema=list[str] | dict[str, Any])] = Field(
        None, description="Further keys that the cards may have: their names, or names with default values."
    )
    cards: Annotated[Any, _either(list, str, schema=list[CardEntry] | str)] = Field(
        description="The cards, or the path of a table (.csv, .tsv, .xlsx, .ods)."
    )


class OptionEntry(Strict):
    """A house rule."""

    value: str = Field(description="The setting that is printed and played.")
    choices: list[str] = []
    numbers: tuple[int, int] | None = Field(None, description="The least and the greatest number it may also be.")


class BookEntry(Strict):
    """Pages typeset from Markdown."""

    source: Text = Field(description="A Markdown file; its path may hold ${lang}.")
    cover: str | None = Field(None, description="The layout of the front cover.")
    back: str | None = Field(None, description="The layout of the last page.")
    page: str | None = Field(None, description="The layout drawn behind every page of text.")
    color: str | None = Field(None, description="The colour of headings.")
    tint: str | None = Field(None, description="The pale colour of boxes and table rows.")
    heading_font: str | None = None


class SoloEntry(Strict):
    """A paper opponent: its cards and its page of rules, printed as solo.pdf."""

    rules: dict[str, Any] = {}
    decks: Annotated[Any, _either(list, schema=list[DeckEntry])]
    page: Annotated[Any, _either(dict, schema=BookEntry)] = None


Decks = Annotated[Any, _either(list, schema=list[DeckEntry])]


class GameEntry(Strict):
    """A garden-print game."""

    format: int = Field(FORMAT, ge=1, description="The version of this file's format.")
    id: Id | None = Field(None, description="Names the output folder. The folder's or file's name if left out.")
    title: Text = None
    engine: str | None = Field(None, description="Whose rules `table`, `solo` and `simulate` play it by.")
    words: str | None = Field(None, description="A folder with a folder of YAML files for each language.")
    layouts: Annotated[Any, _either(list, str, schema=list[str] | str)] = Field(
        None, description="Layout files: paths, or the names of shipped ones."
    )
    icons: Annotated[Any, _either(dict, schema=dict[str, str])] = Field(
        None, description="Pictures for ${icon:name}, by name."
    )
    rules: dict[str, Any] = Field({}, description="Numbers for ${rules.name}, and for the engine.")
    options: dict[str, OptionEntry] = {}
    decks: Decks
    tokens: Decks = None
    mats: Decks = None
    scorepad: Decks = None
    rulebook: Annotated[Any, _either(dict, schema=BookEntry)] = None
    box: Annotated[Any, _either(dict, schema=dict[str, Any])] = Field(
        None, description="Fields for the tuck box's layouts, such as `art` and `color`."
    )
    figures: Annotated[Any, _either(dict, str, schema=dict[str, dict[str, Any]] | str)] = Field(
        None, description="Diagrams for the rulebook by name, each a `layout` and its fields; or a file of them."
    )
    solo: Annotated[Any, _either(dict, str, schema=SoloEntry | str)] = None
