"""A game in one language, laid out as documents. Nothing is written here: this is also the preflight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from garden_print.catalog.definitions import Game
from garden_print.catalog.edition import Edition
from garden_print.catalog.layouts import Layouts, read_layouts
from garden_print.catalog.loading import GAME_FILES, read_game
from garden_print.catalog.problems import Problems
from garden_print.catalog.words import USUAL_FOLDER
from garden_print.errors import Place, Refusal
from garden_print.language.expressions import nearest
from garden_print.language.messages import LANGUAGES, LOCALE, system_language
from garden_print.printing.drawing.pdf import Document
from garden_print.printing.faces.composer import Composer
from garden_print.printing.faces.pictures import Pictures
from garden_print.printing.faces.pieces import Piece, lay_out, names_of, read_wish, select, traits_of
from garden_print.printing.guide import guide
from garden_print.printing.options import Options
from garden_print.printing.sheets.boxes import tuck_boxes
from garden_print.printing.sheets.imposition import impose

FILES = ("cards", "mats", "tokens", "scorepad", "solo")


@dataclass(frozen=True, eq=False)
class Kit:
    composer: Composer
    pieces: list[Piece]
    """All of them, even if the options ask for only some."""
    rules: Document | None

    @property
    def edition(self) -> Edition:
        return self.composer.edition

    @property
    def options(self) -> Options:
        return self.composer.options


def languages_of(game: Game, asked: str | None) -> Sequence[str]:
    """`all` is every language that the game has. With none asked, the system's, else English, else its first."""
    known = game.languages or LANGUAGES
    if asked is None:
        return [next((lang for lang in (system_language(), "en") if lang in known), known[0])]
    if asked == "all":
        return known
    if asked not in (*known, *LANGUAGES) or (game.words and asked not in known):
        raise Refusal("build.no_language", game=game.id, lang=asked, choices=list(known))
    return [asked]


def lay_out_kits(
    games: Iterable[str | Path],
    lang: str | None,
    options: Options,
    problems: Problems,
    allow: Iterable[str | Path] = (),
) -> list[Kit]:
    """Each game in each language. What is wrong in their files goes to `problems`."""
    kits, pictures = [], Pictures()
    ids: dict[str, Path] = {}
    for name in dict.fromkeys(games):
        if (game := read_game(name, problems, allow)) is None or ids.get(game.id.casefold()) == game.path:
            continue
        if ids.setdefault(game.id.casefold(), game.path) != game.path:
            raise Refusal("build.same_id", name=game.id)
        layouts = read_layouts(game, problems)
        for code in (codes := languages_of(game, lang)):
            with (own := problems.in_language(code, codes)).catching(game.place):
                kits.append(_lay_out_kit(Edition(game, code), layouts, pictures, options, own))
    pieces = [piece for kit in kits for piece in kit.pieces] if options.only else []
    known = {name for piece in pieces for name in names_of(piece) | traits_of(piece)}
    for wish in options.only:
        if read_wish(wish)[0] not in known:
            problems.raise_errors()  # a card with a mistake in it is missing from the pieces
            raise Refusal("build.unknown_piece", name=wish, near=nearest(read_wish(wish)[0], sorted(known)))
    return kits


def _lay_out_kit(edition: Edition, layouts: Layouts, pictures: Pictures, options: Options, problems: Problems) -> Kit:
    game, composer = edition.game, Composer(edition, layouts, pictures, options, problems)
    pieces, rules = lay_out(composer), None
    if lacking := edition.left_in_english():
        where = {"words": game.fields.get("words", USUAL_FOLDER), "file": LOCALE / "en" / "kit.yaml"}
        cause = Refusal("files.left_in_english", lang=edition.lang, n=len(lacking), names=lacking[:6], **where)
        if game.path.name.lower() not in GAME_FILES and not game.words:
            cause = Refusal("files.needs_game_file", cause=cause, lang=edition.lang)
        problems.add(cause, Place(game.place.file), warning=True)
    if "rulebook" in game.fields or (game.solo and game.solo.page):
        from garden_print.printing.pages import book  # Markdown is slow to load, and a bare deck needs none

        if entry := game.fields.get("rulebook"):
            with problems.catching(entry.place):
                rules = book.rulebook(entry, composer)
        if game.solo and (page := game.solo.page):
            with problems.catching(page.place):
                pieces.append(Piece.whole_sheet("solo", book.rules_sheet(page, composer), page.place))
    return Kit(composer, pieces, rules)


def documents_of(kit: Kit, changed: Sequence[Piece] = ()) -> list[Document]:
    """The files of a kit. `changed` pieces get a file of their own besides."""
    edition, options = kit.edition, kit.options
    pieces = list(select(kit.pieces, options.only)) if options.only else kit.pieces
    documents = []
    for file in FILES:
        for name, chosen in ((file, pieces), (f"{file}-changed", changed)):
            if own := [piece for piece in chosen if piece.file == file]:
                documents += impose(name, own, edition, options)
    card_boxes, token_boxes = ([], []) if options.only else tuck_boxes(pieces, kit.composer)
    if card_boxes or token_boxes:
        documents += impose("box", card_boxes + token_boxes, edition, options)
    if kit.rules and not options.only:
        from garden_print.printing.pages.book import booklet

        documents += [
            booklet(kit.rules, options.paper, back_cover="back" in edition.game.fields["rulebook"]),
            kit.rules,
        ]
    return [guide(documents, pieces, len(token_boxes), edition, options), *documents] if documents else []
