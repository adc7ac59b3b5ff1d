"""Every back lies behind its own front, measured on the finished PDFs."""

import itertools
import math
import random

import pytest

from tests.printing.sheets import inked_box, pages, rendered

# A piece's number is in its colour. The mark in a front's top left corner must meet the one in its back's top right.
LAYOUTS = """
layouts:
  face:
    size: poker
    parts: &front
      - {shape: rect, box: [10%, 10%, 80%, 80%], fill: "#${n}0001"}
      - {shape: rect, box: [10%, 10%, 10%, 10%], fill: "#${n}0002"}
  tall: {size: [50, 75], parts: *front}
  tile: {size: [30, 24], parts: *front}
  reverse:
    parts:
      - {shape: rect, box: [10%, 10%, 80%, 80%], fill: "#${card.n}ff01"}
      - {shape: rect, box: [80%, 10%, 10%, 10%], fill: "#${card.n}ff02"}
"""
DECKS = [
    ("face", "cards", "reverse"),
    ("tall", "cards", "reverse"),
    ("face", "cards", "none"),
    ("tile", "tokens", "reverse"),
]
MODES = ["long", "short", "separate", "separate --reverse-backs", "fold"]
SIZES = {"poker": (63, 88), "bridge": (57, 89), "mini": (44, 68)}
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "190x240": (190, 240)}


def mixed_game(shop, rng):
    """The number of copies of each piece, by its number and whether it has a back."""
    numbers, lines, copies = itertools.count(10), ["layouts: [layouts.yaml]", "box: none", "decks:"], {}
    for index, (layout, file, back) in enumerate(DECKS):
        lines += [f"- id: d{index}", f"  layout: {layout}", f"  file: {file}", f"  back: {back}", "  cards:"]
        for n in itertools.islice(numbers, rng.randint(2, 5)):
            copies[int(str(n), 16), back != "none"] = count = rng.randint(1, 3)
            lines.append(f"  - {{name: c{n}, n: {n}, copies: {count}}}")
    shop.write("layouts.yaml", LAYOUTS)
    shop.write("game.yaml", "\n".join(lines))
    return copies


def sheets_of(folder, stem, mode):
    """Each sheet's two sides."""
    if mode.startswith("separate"):
        backs = pages(folder / f"{stem}-backs.pdf")
        return zip(pages(folder / f"{stem}-fronts.pdf"), backs[::-1] if "reverse" in mode else backs, strict=True)
    sides = pages(folder / f"{stem}.pdf")
    return zip(sides, sides, strict=True) if mode == "fold" else itertools.zip_longest(sides[::2], sides[1::2])


def marks(page, green):
    return [patch for patch in page.patches if patch.color[1] == green and patch.color[2] in (1, 2)] if page else []


def seen_through(page, patch, mode):
    x, y = patch.centre
    return (x, page.height - y) if mode == "short" else (page.width - x, y)


@pytest.mark.parametrize(("mode", "paper", "size"), list(itertools.product(MODES, PAPERS, SIZES)))
def test_each_back_lies_behind_its_own_front(shop, mode, paper, size):
    rng = random.Random(f"{mode} {paper} {size}")
    copies = mixed_game(shop, rng)
    shop.build("--backs", *mode.split(), "--paper", paper, "--size", size, "--bleed", rng.choice([0, 0, 2, 3]))
    printed, sizes = dict.fromkeys(copies, 0), set()
    for front, back in (*sheets_of(shop.kit, "cards", mode), *sheets_of(shop.kit, "tokens", mode)):
        assert (front.width, front.height) == pytest.approx(PAPERS[paper], abs=0.01)
        waiting = marks(back, 255)
        for patch in marks(front, 0):
            number, _, part = patch.color
            behind = [
                other
                for other in waiting
                if other.color == (number, 255, part) and math.dist(patch.centre, seen_through(back, other, mode)) < 0.1
            ]
            if behind:
                assert behind[0][3:] == pytest.approx(patch[3:], abs=0.01)
                waiting.remove(behind[0])
            if part == 1:
                printed[number, bool(behind)] += 1
                sizes.add(tuple(sorted(round(side / 0.8, 1) for side in patch[3:])))
        assert not waiting
    assert printed == copies
    assert sizes == {SIZES[size], (50, 75), (24, 30)}


@pytest.mark.parametrize("mode", ["long", "short", "separate"])
def test_an_offset_moves_the_backs_right_and_down_as_their_page_is_read(shop, mode):
    mixed_game(shop, random.Random(1))
    shop.build("--backs", mode)
    before = list(sheets_of(shop.kit, "cards", mode))
    shop.build("--backs", mode, "--offset", "1.5,-2")
    for (front, back), (same, moved) in zip(before, sheets_of(shop.kit, "cards", mode), strict=True):
        assert same == front
        for old, new in zip(marks(back, 255), marks(moved, 255), strict=True):
            assert (new.x - old.x, new.y - old.y) == pytest.approx((1.5, -2), abs=0.01)


def test_no_backs_means_none_for_tiles_either(shop):
    mixed_game(shop, random.Random(2))
    shop.build("--backs", "none")
    sides = pages(shop.kit / "cards.pdf") + pages(shop.kit / "tokens.pdf")
    assert all(marks(side, 0) and not marks(side, 255) for side in sides)


@pytest.mark.parametrize(
    ("flags", "to_a_sheet"),
    [
        ("", 9),
        ("--paper letter", 9),
        ("--bleed 2", 8),
        ("--bleed 2 --paper letter", 6),
        ("--backs fold", 4),
        ("--size mini", 16),
        ("--paper a3", 18),
    ],
)
def test_a_sheet_holds_as_many_cards_as_fit(shop, flags, to_a_sheet):
    shop.cards(f"- {{name: Sun, copies: {2 * to_a_sheet}}}")
    assert "2 sheets" in next(line for line in shop.build(*flags.split()).stdout.splitlines() if "cards.pdf" in line)
    shop.cards(f"- {{name: Sun, copies: {2 * to_a_sheet + 1}}}")
    assert "3 sheets" in next(line for line in shop.build(*flags.split()).stdout.splitlines() if "cards.pdf" in line)


@pytest.mark.parametrize("flags", ["", "--paper letter", "--paper letter --bleed 3 --backs fold"])
def test_nothing_is_printed_where_a_home_printer_cannot_reach(run, tmp_path, flags):
    assert run("build", "tests/samples/layout-1", "--out", tmp_path, *flags.split()).exit_code == 0
    for path in tmp_path.rglob("*.pdf"):
        for image in rendered(path, dpi=100) if path.name != "rules.pdf" else ():  # that one is for the screen
            if box := inked_box(image):
                left, top, right, bottom = box
                assert min(left, top, image.width - right, image.height - bottom) >= 24, path.name  # 6.35 mm is 25


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("--paper 60x90", "--paper 76x101"),
        ("--paper 76x101 --bleed 3", "--bleed 0"),
        ("--paper 100x150 --backs fold", "--backs long"),
        ("--offset 30,0", "--offset 6,0"),
        ("--reverse-backs", "--backs separate"),
        ("--paper a9", "a4"),
        ("--offset left", "--offset 1.5,-2"),
        ("--bleed 50", "0 to 10"),
    ],
)
def test_what_cannot_work_is_refused_with_a_setting_that_can(shop, flags, advice):
    shop.cards("- {name: Sun, copies: 9}")
    assert advice in shop.refusal(*flags.split())
    assert not shop.out.exists()
    if advice.startswith("--"):
        shop.build(*flags.split(), *advice.split())
