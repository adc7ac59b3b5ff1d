"""Ogorod's finished PDFs, held against its rules."""

import json
import re
import shutil
from collections import Counter
from contextlib import closing

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import ImageStat

from garden_print.catalog.edition import Edition
from garden_print.catalog.problems import Problems
from garden_print.cli.main import cli
from garden_print.printing.drawing.marks import MM, Group, Shape
from garden_print.printing.kit import lay_out_kits
from garden_print.printing.options import Options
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
CHAPTER_PAGES = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 14, 14, 15, 15, 16]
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


def build(game, out, *flags):
    result = CliRunner().invoke(cli, ["build", str(game), "--lang", "en", "--out", str(out), *flags])
    assert result.exit_code == 0, result.output
    return out / "en" / "ogorod"


def pages(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [" ".join(page.get_textpage().get_text_range().replace("\ufffe", "").split()) for page in pdf]


def card_titles(path, side):
    """The words in the title band of each place on the fronts, or on the name plate of the backs."""
    left, right, top, bottom = [(17, 52, 3, 14.5), (5, 58, 63, 78)][side]
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        for page in list(pdf)[side::2]:
            text, (width, height) = page.get_textpage(), page.get_size()
            for row, column in (divmod(place, 3) for place in range(9)):
                x, y = width / 2 + (column - 1.5) * 63 * MM, height / 2 + (1.5 - row) * 88 * MM
                if words := text.get_text_bounded(x + left * MM, y - bottom * MM, x + right * MM, y - top * MM).split():
                    yield " ".join(words)


def lay_out(game, lang, **options):
    problems = Problems()
    [kit] = lay_out_kits([game], lang, Options(**options), problems)
    assert not list(problems)
    return kit


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return build("ogorod", tmp_path_factory.mktemp("kit"))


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
    assert Counter(card_titles(kit / "cards.pdf", 0)) == COPIES
    backs = Counter(card_titles(kit / "cards.pdf", 1))
    assert backs == {"Seeds": 120, "Pests": 32, "Task 1": 6, "Task 2": 7, "Gardener": 1}
    assert sum(COPIES.values()) == backs.total() == 166


def test_pests_are_shared_evenly_among_vegetables_and_beds(kit):
    fronts = " ".join(pages(kit / "cards.pdf")[::2])
    vegetables = list(COPIES)[:6]
    assert Counter(re.findall(r"Each (\w+) and the", fronts)) == dict.fromkeys(vegetables, 2)
    assert re.findall(r"Eats every (\w+)", fronts) == vegetables
    assert re.findall(r"vegetable on bed (\d)", fronts) == list("12345")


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
    assert {deck.id: deck.count for deck in GAME.all_decks() if deck.file == "tokens"} == {
        "overlays": 4,
        "markers": 1,
        "cubes": 20,
        "figures": 90,
    }
    assert json.loads((kit / "manifest.json").read_text(encoding="utf-8"))["decks"]["seeds"] == 120
    assert max(path.stat().st_size for path in kit.iterdir()) < 2_000_000


def test_changing_the_data_changes_cards_and_rulebook_alike(kit, changed_game, tmp_path):
    changed = build(changed_game, tmp_path)
    for file, old, new in [
        ("cards", "2 more points for each", "7 more points for each"),
        ("rules", "scores 2 more points", "scores 7 more points"),
        ("scorepad", "2 more for each", "7 more for each"),
        ("mats", "10 vegetables", "13 vegetables"),
        ("rules", "reaches 10 vegetables", "reaches 13 vegetables"),
        ("rules", "Mole Trap × 6", "Mole Trap × 8"),
        ("cards", "positions 1, 2", "positions 1, 3"),
        ("rules", "positions 1, 2;", "positions 1, 3;"),
        ("cards", "Eats every", "Eats one"),
        ("rules", "from every bed of yours", "from one bed of your choice"),
        ("cards", "5 or more vegetables", "5 different vegetables that"),
        ("rules", "still on the beds score nothing", "So does each one still on a bed"),
        ("rules", "without limit (this kit)", "holds more than 11, discard the oldest"),
    ]:
        before, after = (" ".join(pages(folder / f"{file}.pdf")) for folder in (kit, changed))
        assert (old in before, new in before, old in after, new in after) == (True, False, False, True), old
    assert Counter(card_titles(changed / "cards.pdf", 0)) == COPIES | {"Mole Trap": 8}
    assert "On the beds" in pages(changed / "scorepad.pdf")[0]


def test_the_rulebook_prints_the_rule_of_every_card(kit):
    edition, book = Edition(GAME, "en"), "".join(pages(kit / "rules.pdf")).replace(" ", "")
    for card in (card for deck in GAME.decks for card in deck.cards):
        assert edition.text(card.id, "rule").replace(" ", "") in book, card.id


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_and_option_has_its_words(lang):
    edition = Edition(GAME, lang)
    for card in (card for deck in GAME.decks for card in deck.cards):
        assert len(edition.text(card.id, "rule")) > 10 and edition.text(card.id, "text")
    assert len({option["name"] for option in edition.root["options"].values()}) == 4


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("changed", [False, True], ids=["as shipped", "mini with every variant"])
def test_all_fits_and_the_page_references_hold(lang, changed, changed_game):
    rules = (lay_out(changed_game, lang, size="mini") if changed else lay_out("ogorod", lang)).rules
    assert len(rules.pages) == 16
    assert [bookmark.page + 1 for bookmark in rules.bookmarks if not bookmark.level] == CHAPTER_PAGES


def test_an_overlay_covers_exactly_one_bed():
    def sizes(marks):
        for mark in marks:
            if isinstance(mark, Group):
                yield from sizes(mark.marks)
            elif isinstance(mark, Shape):
                numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", mark.path)]
                yield tuple(round((max(axis) - min(axis)) / MM, 1) for axis in (numbers[::2], numbers[1::2]))

    faces = {piece.id: piece.front for piece in lay_out("ogorod", "en").pieces}
    overlay = round(faces["overlay"].width / MM, 1), round(faces["overlay"].height / MM, 1)
    assert Counter(sizes(faces["mat_red"].marks))[overlay] == 5


def test_low_ink_takes_under_a_third(tmp_path):
    def ink(folder, file):
        with closing(pypdfium2.PdfDocument(folder / file)) as pdf:
            return sum(765 - sum(ImageStat.Stat(page.render(scale=2).to_pil().convert("RGB")).mean) for page in pdf)

    only = "--only=carrot=3,hoe=1,mole_3,frost,borscht,favourite_beet,gardener,mat_red"
    colour, low = (build("ogorod", tmp_path / mode, only, "--ink", mode) for mode in ("color", "low"))
    for file in ("cards.pdf", "mats.pdf"):
        assert ink(low, file) < ink(colour, file) / 3
