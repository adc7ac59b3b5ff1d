"""A whole export: check every language, and only then draw."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from garden_print.catalog.edition import Edition
from garden_print.catalog.problems import Problem, Problems
from garden_print.errors import Refusal
from garden_print.printing.drawing.marks import MM
from garden_print.printing.exports.editions import composers
from garden_print.printing.exports.raster import File
from garden_print.printing.exports.record import deliver
from garden_print.printing.exports.singles import (
    SHOP_BLEEDS,
    SHOP_CARDS,
    SHOP_DPI,
    plain_frame,
    shop_frame,
    shop_trim,
    singles,
)
from garden_print.printing.exports.tabletop import SavedObject
from garden_print.printing.faces.composer import Composer
from garden_print.printing.faces.pieces import lay_out
from garden_print.printing.options import Options
from garden_print.printing.publishing import delivering

FORMATS = ("png", *SHOP_BLEEDS, "tts")
_SHOP_BLEED = 3.3  # millimetres: enough for either shop, even on a card that is shrunk to its size


class Target(NamedTuple):
    format: str
    dpi: int = SHOP_DPI
    base_url: str = ""
    """Where the pictures of a saved object will be. If empty, it names them on this computer."""


class Exported(NamedTuple):
    title: str
    folder: Path
    files: list[str]
    left_out: list[str]
    """The decks that a card shop cannot print."""


class _Plan(NamedTuple):
    edition: Edition
    folder: Path
    files: Iterator[File]
    """Each is drawn only when it is asked for."""
    left_out: list[str]


def export(
    game: str | Path,
    lang: str | None,
    out: Path,
    target: Target,
    options: Options,
    allow: Iterable[str | Path] = (),
    progress: Callable[[str], None] = lambda name: None,
) -> tuple[list[Exported], list[Problem]]:
    """What was written, and the warnings."""
    if target.format in SHOP_BLEEDS:
        options = replace(options, bleed=_SHOP_BLEED)
    problems = Problems()
    plans = [_plan(composer, out, target) for composer in composers(game, lang, options, problems, allow)]
    problems.raise_errors()

    def announced(files: Iterable[File]) -> Iterator[File]:
        for file in files:
            progress(file[0])
            yield file

    with delivering(out) as delivery:
        done = [
            Exported(edition.title, folder, deliver(announced(files), folder, delivery), left_out)
            for edition, folder, files, left_out in plans
        ]
    return done, list(problems)


def _plan(composer: Composer, out: Path, target: Target) -> _Plan:
    edition, ink, problems = composer.edition, composer.options.ink, composer.problems
    folder, pieces = out / edition.lang / edition.game.id / target.format, lay_out(composer)
    for_shop = target.format in SHOP_BLEEDS
    wanted = [piece for piece in pieces if piece.is_card or not for_shop]
    if not wanted:
        problems.raise_errors()
        raise Refusal("export.no_cards" if pieces else "build.nothing")
    if target.format == "tts":
        saved = SavedObject(edition, ink, target.base_url or folder.absolute().as_uri() + "/")
        return _Plan(edition, folder, saved.files(pieces), [])
    frames = {
        piece: shop_frame(piece, target.format) if for_shop else plain_frame(piece, target.dpi) for piece in wanted
    }
    for piece in wanted if for_shop else ():
        deck = edition.game.deck(piece.deck)
        if not shop_trim(piece.front):
            size = f"{piece.front.width / MM:.0f} × {piece.front.height / MM:.0f}"
            odd = Refusal("export.odd_size", name=deck.id, size=size, choices=list(SHOP_CARDS))
            problems.add(odd, deck.fields.place, warning=True)
    left_out = list(dict.fromkeys(piece.deck for piece in pieces if piece not in frames))
    return _Plan(edition, folder, singles(frames, ink, target.dpi), left_out)
