"""Zhaicai's finished PDFs, against its rules."""

import re
import shutil
from collections import Counter
from functools import cache

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import ImageStat

from garden_print.catalog.edition import Edition
from garden_print.cli.main import cli
from garden_print.printing.drawing.marks import MM
from tests.games.scenario import shipped

GAME = shipped("zhaicai")
LANGUAGES = ("en", "ru", "zh")
CARDS = {
    **{"pick": 30, "brick": 30, "genie": 3, "fertiliser": 6, "yank": 4, "hail": 4, "ladder": 6, "earth_god": 3},
    **{"fairy": 3, "scarecrow": 4, "greenhouse": 4, "rabbit": 3, "bonus": 1, "blown_up": 3},
}
SEEDS = {
    **{"radish": 4, "bok_choy": 4, "corn": 4, "chili": 3, "peas": 3, "pumpkin": 3, "yam": 4, "pineapple": 3},
    **{"watermelon": 3, "ginseng": 2, "mine": 3},
}
RULE_PAGES = {
    **{"pick": 10, "brick": 10, "blown_up": 12, "genie": 13, "ladder": 13, "fairy": 13},
    **{"fertiliser": 14, "hail": 14, "yank": 14, "scarecrow": 15, "greenhouse": 15, "earth_god": 15},
}


def build(game, lang, out, *options):
    result = CliRunner().invoke(cli, ["build", str(game), "--lang", lang, "--out", str(out), *options])
    assert result.exit_code == 0, result.output
    return out / lang / "zhaicai"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return cache(lambda lang: build("zhaicai", lang, tmp_path_factory.mktemp("kit")))


@cache
def text_pages(path):
    return [page.get_textpage() for page in pypdfium2.PdfDocument(path.read_bytes())]


def pages(path):
    return [page.get_text_range() for page in text_pages(path)]


def squeezed(text):
    """Without spaces, hyphens and bold, so that line breaks do not matter."""
    return re.sub(r"[\s\-\ufffe*]", "", text)


def headed(path, lang, names):
    """How many pieces carry each name as a line of its own."""
    lines = Counter(line.strip() for page in pages(path) for line in page.splitlines())
    edition = Edition(GAME, lang)
    return {name: lines[edition.text(name)] for name in names}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_sheets_hold_every_card_tile_and_field(kit, lang):
    edition = Edition(GAME, lang)
    assert headed(kit(lang) / "cards.pdf", lang, CARDS) == CARDS and sum(CARDS.values()) == 104
    assert headed(kit(lang) / "tokens.pdf", lang, SEEDS) == SEEDS and sum(SEEDS.values()) == 36
    assert "".join(pages(kit(lang) / "cards.pdf")[1::2]).count(edition.title) == 100
    fields = squeezed("".join(pages(kit(lang) / "mats.pdf")))
    assert [fields.count(squeezed(step["text"])) for step in edition.root["words"]["steps"]] == [6] * 6
    assert max(path.stat().st_size for path in kit(lang).glob("*.pdf")) < 2_000_000


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_second_box_lists_every_tile_and_marker(kit, lang):
    decks, [_, box] = Edition(GAME, lang).decks, pages(kit(lang) / "box.pdf")
    listed = "".join(f"{decks[deck]['name']}×{n}" for deck, n in (("seeds", 36), ("markers", 26), ("leaves", 52)))
    assert squeezed(listed) in squeezed(box)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_rulebook_prints_each_rule_on_the_page_that_its_contents_give(kit, lang):
    edition, book = Edition(GAME, lang), [squeezed(page) for page in pages(kit(lang) / "rules.pdf")]
    misplaced = [
        name for name, page in RULE_PAGES.items() if squeezed(edition.text(name, "rule")) not in book[page - 1]
    ]
    assert len(book) == 20 and not misplaced
    assert [part for part in ("send", "bite", "hop") if squeezed(edition.text("rabbit", part)) not in book[15]] == []
    assert [name for name in SEEDS if squeezed(edition.text(name)) not in book[11 if name == "mine" else 7]] == []
    assert RULE_PAGES.keys() == CARDS.keys() - {"rabbit", "bonus"} and edition.text("bonus") in book[16]
    assert "北京良朋悠邈桌游工作室" in book[18] and "2010" in book[18]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_page_of_the_rulebook_is_headed_and_well_filled(kit, lang):
    source = (GAME.path.parent / "rules" / f"{lang}.md").read_text(encoding="utf-8")
    headings = [re.search("^# (.*)", topic, re.MULTILINE)[1] for topic in source.split("\n---\n")]
    for heading, words in zip(headings, text_pages(kit(lang) / "rules.pdf")[1:-1], strict=True):
        assert squeezed(heading) in squeezed(words.get_text_bounded(bottom=185 * MM))
        assert words.get_text_bounded(bottom=19 * MM, top=50 * MM).strip(), heading
        assert not re.search(r"yaml|genie_needs_ripe|\btrue\b|--", words.get_text_range())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_languages_point_to_the_same_pages(lang):
    source = (GAME.path.parent / "rules" / f"{lang}.md").read_text(encoding="utf-8")
    cited = re.findall(r"(?:pages? |с\. |第(?=[\d–]+页))(\d+)", source)
    assert list(map(int, cited)) == [17, 16, 12, 7, 8, 9, 14, 13, 17, 10, 15, 7]


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """Other numbers and the other house rule, in low ink: one build serves two tests."""
    copy = shutil.copytree(GAME.path.parent, tmp_path_factory.mktemp("changed") / "game")
    text = GAME.path.read_text(encoding="utf-8").replace("hail_leaves: 3", "hail_leaves: 8")
    text = text.replace('value: "true"', 'value: "false"').replace("leaves: 9", "leaves: 11")
    (copy / "game.yaml").write_text(text, encoding="utf-8")
    return build(copy, "en", copy.parent / "out", "--ink", "low")


def test_a_changed_number_or_option_changes_both_card_and_rulebook(kit, changed):
    for file, words in [
        ("cards", "loses 8 leaves (or all"),
        ("rules", "loses 8 leaves, or all"),
        ("cards", "a plant of yours, ripe or not"),
        ("rules", "ripe or not (never a mine)"),
        ("tokens", "Ginseng 11"),
        ("rules", "Ginseng × 2 11"),
        ("rules", "the genie harvests only ripe plants"),
    ]:
        before, after = (squeezed("".join(pages(folder / f"{file}.pdf"))) for folder in (kit("en"), changed))
        assert squeezed(words) in after and squeezed(words) not in before


def test_low_ink_cards_take_under_a_third_of_the_ink(kit, changed):
    def ink(folder):
        sheets = pypdfium2.PdfDocument((folder / "cards.pdf").read_bytes())
        images = [sheets[number].render(scale=1.5).to_pil().convert("RGB") for number in (16, 17)]
        return sum(255 - level for image in images for level in ImageStat.Stat(image).mean)

    assert ink(changed) < ink(kit("en")) / 3


@pytest.mark.parametrize(("size", "lang"), [("bridge", "ru"), ("mini", "all")])
def test_every_text_fits_a_smaller_card(run, size, lang):
    result = run("check", "zhaicai", "--lang", lang, "--size", size)
    assert result.exit_code == 0, result.output
