"""Ogorod's finished PDFs, held against its rules."""

import json
import re
import shutil
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import cache

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import ImageStat

from garden_print.catalog.edition import Edition
from garden_print.catalog.problems import Problems
from garden_print.cli.main import cli
from garden_print.printing.drawing.marks import MM, Group, Shape
from garden_print.printing.drawing.pdf import write_pdf
from garden_print.printing.exports.editions import composers
from garden_print.printing.faces import pieces
from garden_print.printing.kit import documents_of, lay_out_kits
from garden_print.printing.options import Options
from garden_print.printing.sheets.imposition import impose
from tests.games.scenario import shipped

GAME = shipped("ogorod")
LANGUAGES = ["en", "ru", "zh"]
COPIES = {
    **dict.fromkeys(["Potato", "Carrot", "Cabbage", "Beet", "Tomato", "Cucumber"], 15),
    **{"Mole Trap": 6, "Hoe": 5, "Sprayer": 5, "Greenhouse": 4, "Fertiliser": 10},
    **{"Weed": 12, "Insect": 6, "Mole": 5, "Drought": 2, "Downpour": 2, "Warm": 3, "Frost": 1, "Hail": 1},
    **dict.fromkeys(["Borscht", "Shchi", "Vinaigrette", "Summer Salad", "Ragout", "Svekolnik", "Harvest Fair"], 1),
    **{"Favourite Crop": 6, "Gardener": 1},
}
# The pages that the rulebook's own text refers to, by the order of its chapters.
CHAPTER_PAGES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 14, 15, 15, 16]
CHANGES = {
    "favourite_points: 2": "favourite_points: 7",
    "cellar_goal: 10": "cellar_goal: 13",
    "mole_trap, stops: mole, copies: 6": "mole_trap, stops: mole, copies: 8",
    "removes: [1, 2]": "removes: [1, 3]",
    "{value: none,": "{value: 11,",
    "{value: all,": "{value: one,",
    '{value: "false",': '{value: "true",',
    "{value: any_five,": "{value: five_kinds,",
}


@cache
def read(path):
    """Each page's text, and its titles if it is a sheet of cards. Opening a page is slow, so it is done once."""
    found = []
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        for number, page in enumerate(pdf):
            text = page.get_textpage()
            words = " ".join(text.get_text_range().replace("\ufffe", "").split())
            found.append((words, list(titles_on(text, *page.get_size(), side=number % 2))))
    return found


def titles_on(text, width, height, side):
    """The words in the title band of each place on the fronts, or on the name plate of the backs."""
    left, right, top, bottom = [(17, 52, 3, 14.5), (5, 58, 63, 78)][side]
    for row, column in (divmod(place, 3) for place in range(9)):
        x, y = width / 2 + (column - 1.5) * 63 * MM, height / 2 + (1.5 - row) * 88 * MM
        if words := text.get_text_bounded(x + left * MM, y - bottom * MM, x + right * MM, y - top * MM).split():
            yield " ".join(words)


def pages(path):
    return [words for words, _ in read(path)]


def card_titles(path, side):
    return Counter(title for _, titles in read(path)[side::2] for title in titles)


def lay_out(game, lang, **options):
    problems = Problems()
    [kit] = lay_out_kits([game], lang, Options(**options), problems)
    assert not list(problems)
    return kit


def some_pieces(*ids, **options):
    """A few English pieces, without the cost of the whole kit."""
    [composer] = composers("ogorod", "en", Options(**options), Problems(), ())
    cards = [card for deck in composer.edition.game.all_decks() for card in deck.cards if card.id in ids]
    laid_out = pieces.lay_out(composer, cards)
    assert len(laid_out) == len(ids) and not list(composer.problems)
    return composer, laid_out


def assert_page_references_hold(lang, page_count, chapters):
    """`chapters` are titles with their pages."""
    assert page_count == 16
    assert [page for _, page in chapters] == CHAPTER_PAGES
    listed = Edition(GAME, lang).root["words"]["contents"]
    for entry, number in zip(listed, GAME.figures["contents"]["pages"], strict=True):
        assert any(title.startswith(entry) and page == int(number) for title, page in chapters), entry


def assert_rulebook_holds(kit):
    chapters = [(bookmark.title, bookmark.page + 1) for bookmark in kit.rules.bookmarks if not bookmark.level]
    assert_page_references_hold(kit.edition.lang, len(kit.rules.pages), chapters)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    out = tmp_path_factory.mktemp("kit")
    result = CliRunner().invoke(cli, ["build", "ogorod", "--lang", "en", "--out", str(out)])
    assert result.exit_code == 0 and not re.search(r"\.(yaml|md|svg)", result.output), result.output  # nor a warning
    return out / "en" / "ogorod"


@pytest.fixture(scope="module")
def changed_game(tmp_path_factory):
    folder = shutil.copytree(GAME.path.parent, tmp_path_factory.mktemp("changed") / "ogorod")
    source = (folder / "game.yaml").read_text(encoding="utf-8")
    for old, new in CHANGES.items():
        assert source.count(old) == 1
        source = source.replace(old, new)
    (folder / "game.yaml").write_text(source, encoding="utf-8")
    return folder


def test_the_pdf_holds_the_166_cards_of_the_rules(kit):
    assert card_titles(kit / "cards.pdf", 0) == COPIES
    backs = card_titles(kit / "cards.pdf", 1)
    assert backs == {"Seeds": 120, "Pests": 32, "Task 1 Favourite Crop": 6, "Task 2 Dish": 7, "Gardener": 1}
    assert sum(COPIES.values()) == backs.total() == 166


def test_pests_are_shared_evenly_among_vegetables_and_beds(kit):
    fronts = " ".join(pages(kit / "cards.pdf")[::2])
    vegetables = [name.lower() for name in COPIES][:6]
    assert Counter(re.findall(r"for any (\w+) or its", fronts)) == dict.fromkeys(vegetables, 2)
    assert re.findall(r"Eats every (\w+)", fronts) == vegetables
    assert re.findall(r"vegetable on bed (\d)", fronts) == list("12345")


def test_every_pest_that_gets_into_a_greenhouse_says_so(kit):
    fronts = " ".join(pages(kit / "cards.pdf")[::2])
    assert fronts.count("even under a greenhouse") == sum(
        COPIES[name] for name in ("Weed", "Insect", "Mole", "Drought")
    )


def test_a_vegetable_names_the_dishes_that_need_it(kit):
    potato = pages(kit / "cards.pdf")[0].split("Potato")[1]
    assert [name for name in COPIES if name in potato] == ["Shchi", "Vinaigrette", "Ragout"]


def test_mats_and_tokens_are_all_there(kit):
    mats = pages(kit / "mats.pdf")
    assert len(mats) == 4
    for mat in mats:
        assert re.findall(r"\d\. (\w+)", mat) == ["Pest", "Defence", "Growth", "Draw", "Market", "Sowing"]
        assert re.findall(r"Bed (\d)", mat) == list("12345")
    tokens = " ".join(pages(kit / "tokens.pdf"))
    assert (tokens.count("Greenhouse"), tokens.count("First trader")) == (4, 1)
    assert re.findall(r"(\d) from ([\d–]+)", tokens) == [("1", "1–2"), ("2", "3–4"), ("3", "5")] * 4
    assert {deck.id: deck.count for deck in GAME.all_decks() if deck.file == "tokens"} == {
        "overlays": 4,
        "markers": 1,
        "cubes": 20,
        "figures": 90,
    }
    assert json.loads((kit / "manifest.json").read_text(encoding="utf-8"))["decks"]["seeds"] == 120
    assert max(path.stat().st_size for path in kit.iterdir()) < 2_000_000


def test_the_third_box_lists_every_token(kit):
    [_, _, box] = pages(kit / "box.pdf")
    assert "Greenhouse overlays × 4 First-trader token × 1 Markers × 20 Vegetable figures × 90" in box


def test_changing_the_data_changes_cards_and_rulebook_alike(kit, changed_game, tmp_path):
    changed = lay_out(changed_game, "en", size="mini")
    assert_rulebook_holds(changed)
    for document in documents_of(changed):
        if document.name in ("cards", "mats", "scorepad", "rules"):
            shown = replace(document, pages=document.pages[::2]) if document.duplex else document  # backs say nothing
            (tmp_path / document.file).write_bytes(write_pdf(shown, "", "en"))
    for file, old, new in [
        ("cards", "2 more points for each", "7 more points for each"),
        ("rules", "scores 2 more points", "scores 7 more points"),
        ("scorepad", "2 more points for each", "7 more points for each"),
        ("mats", "10 vegetables", "13 vegetables"),
        ("rules", "reaches 10 vegetables", "reaches 13 vegetables"),
        ("rules", "Mole Trap × 6", "Mole Trap × 8"),
        ("cards", "positions 1 and 2", "positions 1 and 3"),
        ("rules", "positions 1 and 2;", "positions 1 and 3;"),
        ("cards", "Eats every", "Eats one"),
        ("rules", "on every bed of yours", "on one bed of your choice"),
        ("cards", "5 or more vegetables", "5 different vegetables besides"),
        ("rules", "still on the beds score nothing", "So does each one still on a bed"),
        ("rules", "it arrived. 6. Sowing", "holds more than 11, discard the oldest"),
        ("rules", "show the standard rules", "Past 11 cards, discard the oldest (this kit)"),
    ]:
        before, after = (" ".join(pages(folder / f"{file}.pdf")) for folder in (kit, tmp_path))
        assert (old in before, new in before, old in after, new in after) == (True, False, False, True), old
    copies = Counter(piece.name for piece in changed.pieces if piece.file == "cards" for _ in range(piece.copies))
    assert copies == COPIES | {"Mole Trap": 8}
    assert " ".join(pages(tmp_path / "cards.pdf")).count("When a Mole") == 8
    assert "On the beds" in pages(tmp_path / "scorepad.pdf")[0]


def test_the_rulebook_prints_the_rule_of_every_card(kit):
    edition, book = Edition(GAME, "en"), "".join(pages(kit / "rules.pdf")).replace(" ", "")
    for card in (card for deck in GAME.decks for card in deck.cards):
        for sentence in edition.text(card.id, "rule").split(". "):  # a long rule is printed in parts
            assert "".join(sentence.split()) in book, card.id


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_and_option_has_its_words(lang):
    edition = Edition(GAME, lang)
    for card in (card for deck in GAME.decks for card in deck.cards):
        assert len(edition.text(card.id, "rule")) > 10 and edition.text(card.id, "text")
    assert len({option["name"] for option in edition.root["options"].values()}) == 4


def test_the_page_references_hold_in_the_pdf(kit):
    with closing(pypdfium2.PdfDocument(kit / "rules.pdf")) as pdf:
        chapters = [(mark.get_title(), mark.get_dest().get_index() + 1) for mark in pdf.get_toc() if not mark.level]
        assert_page_references_hold("en", len(pdf), chapters)


@pytest.mark.parametrize("lang", ["ru", "zh"])  # the tests above lay out both English kits
@pytest.mark.parametrize("changed", [False, True], ids=["as shipped", "mini in low ink with every variant"])
def test_all_fits_and_the_page_references_hold(lang, changed, changed_game):
    assert_rulebook_holds(lay_out(changed_game, lang, size="mini", ink="low") if changed else lay_out("ogorod", lang))


def test_an_overlay_covers_exactly_one_bed():
    def sizes(marks):
        for mark in marks:
            if isinstance(mark, Group):
                yield from sizes(mark.marks)
            elif isinstance(mark, Shape):
                numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", mark.path)]
                yield tuple(round((max(axis) - min(axis)) / MM, 1) for axis in (numbers[::2], numbers[1::2]))

    faces = {piece.id: piece.front for piece in some_pieces("overlay", "mat_red")[1]}
    overlay = round(faces["overlay"].width / MM, 1), round(faces["overlay"].height / MM, 1)
    assert Counter(sizes(faces["mat_red"].marks))[overlay] == 5


@pytest.mark.parametrize(
    "ids",
    [["carrot", "hoe", "mole_3", "frost", "borscht", "favourite_beet", "gardener"], ["mat_red"]],
    ids=["cards", "mat"],
)
def test_low_ink_takes_under_a_third(ids):
    def ink(mode):
        composer, chosen = some_pieces(*ids, ink=mode)
        once = [replace(piece, copies=3 if piece.id == "carrot" else 1) for piece in chosen]
        [document] = impose(once[0].file, once, composer.edition, composer.options)
        with closing(pypdfium2.PdfDocument(write_pdf(document, "", "en", mode))) as pdf:
            return sum(765 - sum(ImageStat.Stat(page.render(scale=2).to_pil().convert("RGB")).mean) for page in pdf)

    assert ink("low") < ink("color") / 3
