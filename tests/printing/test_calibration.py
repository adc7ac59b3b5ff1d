"""A faulty printer is simulated, its test sheet is read as a person would read it, and the kit must come out right."""

import cmath
import json
import math
import shutil
from pathlib import Path
from typing import NamedTuple

import pdfplumber
import pytest

from garden_print.printing.options import Correction
from garden_print.printing.profiles import correction_for, profile_path
from tests.printing.sheets import MM, inked_box, pages, rendered, words
from tests.printing.test_backs import LAYOUTS, marks, sheets_of

SAMPLE = Path(__file__).parent.parent / "samples" / "printer-1" / "office.json"


class Printer(NamedTuple):
    """Points are complex numbers, in millimetres right and down, on the paper as its back is read."""

    feed: str
    middle: complex
    drift: complex
    skew: float
    wide: float
    tall: float

    def scaled(self, point):
        return complex((point - self.middle).real * self.wide, (point - self.middle).imag * self.tall)

    def front(self, point):
        printed = self.scaled(point) + (0.4 - 0.3j)  # the front is not quite in the middle either
        return printed.conjugate() if self.feed == "short" else -printed.conjugate()

    def back(self, point):
        return self.scaled(point) * cmath.rect(1, math.radians(self.skew)) + self.drift


def lines_of(page, printed):
    return [tuple(printed(complex(*end) / MM) for end in line["pts"]) for line in page.lines]


def centres_of(page, printed, text, size):
    found = [word for word in page.extract_words(extra_attrs=["size"]) if word["text"] == text]
    found = [word for word in found if round(word["size"]) == size]
    return [printed(complex(word["x0"] + word["x1"], word["top"] + word["bottom"]) / 2 / MM) for word in found]


def nearest(things, spot, where=lambda thing: thing):
    return min(things, key=lambda thing: abs(where(thing) - spot))


def middle_of(line):
    return sum(line) / 2


def read_sheet(path, printer):
    """Knows only what the sheet says: find each letter, its scale, and the line that shows through."""
    with pdfplumber.open(path) as pdf:
        front, back = pdf.pages
        through, ticks = lines_of(front, printer.front), lines_of(back, printer.back)
        readings = []
        for letter in "ABCD":
            (spot,) = centres_of(back, printer.back, letter, 16)
            numerals = (nearest(centres_of(back, printer.back, text, 8), spot) for text in ("0", "20"))
            zero, twenty = (nearest(ticks, numeral, middle_of)[0] for numeral in numerals)
            line = nearest(through, (zero + twenty) / 2, middle_of)
            start, end = ((point - zero) / (twenty - zero) * 20 for point in line)
            assert start.imag * end.imag < 0, "the line must cross the scale"
            readings.append(start.real + (end.real - start.real) * start.imag / (start.imag - end.imag))
        for letter in "EF":
            (spot,) = centres_of(front, printer.front, letter, 16)
            line = nearest([line for line in through if abs(line[0] - line[1]) > 100], spot, middle_of)
            along = (line[1] - line[0]) / abs(line[1] - line[0])
            crossing = [[(point - line[0]) / along for point in other] for other in through]
            stops = [a.real for a, b in crossing if a.imag * b.imag < -1]
            readings.append(max(stops) - min(stops))
    return readings


def worst_errors(shop, printer):
    """How far any back misses its front, and how far any card is from its true size."""
    misses, sizes = [], []
    for front, back in sheets_of(shop.kit, "cards", printer.feed):
        behind = {(patch.color[0], patch.color[2]): printer.back(complex(*patch.centre)) for patch in marks(back, 255)}
        for patch in marks(front, 0):
            misses.append(abs(printer.front(complex(*patch.centre)) - behind[patch.color[0], patch.color[2]]))
            if patch.color[2] == 1:
                short, long = sorted((patch.width * printer.wide / 0.8, patch.height * printer.tall / 0.8))
                sizes += [abs(short - 63), abs(long - 88)]
    assert len(misses) == 2 * 9
    return max(misses), max(sizes)


@pytest.fixture
def nine(shop):
    shop.write("layouts.yaml", LAYOUTS)
    cards = "\n".join(f"- {{name: c{n}, n: {n}, layout: face, back: reverse}}" for n in range(10, 19))
    return shop.cards(cards, "layouts: [layouts.yaml]\nbox: none")


@pytest.fixture
def office():
    path = profile_path("office")
    path.parent.mkdir(parents=True)
    shutil.copy(SAMPLE, path)
    return path


@pytest.mark.parametrize("feed", ["long", "short", "separate"])
@pytest.mark.parametrize(
    ("paper", "faults"),
    [("a4", (2.7 - 1.6j, 0.6, 0.99, 1.008)), ("letter", (-3.4 + 2.2j, -0.4, 1.01, 0.996))],
)
def test_what_a_person_reads_puts_the_backs_behind_their_fronts(nine, run, tmp_path, feed, paper, faults):
    flags = ("--backs", feed, "--paper", paper)
    assert run("calibrate", *flags, "--out", tmp_path).exit_code == 0
    front = pages(tmp_path / "calibration.pdf")[0]
    printer = Printer(feed, complex(front.width, front.height) / 2, *faults)
    readings = read_sheet(tmp_path / "calibration.pdf", printer)
    nine.build(*flags)
    miss, size = worst_errors(nine, printer)
    assert miss > 3 and size > 0.5
    for step, worst_miss, worst_size in ((0.5, 0.5, 0.15), (0.001, 0.05, 0.01)):
        typed = "".join(f"{round(reading / step) * step:.3f}\n" for reading in readings)
        result = run("calibrate", *flags, "--out", tmp_path, "--printer", "Old Jet", input=typed)
        assert result.exit_code == 0 and not result.stderr
        nine.build(*flags, "--printer", "old jet")
        miss, size = worst_errors(nine, printer)
        assert miss < worst_miss and size < worst_size
    assert "old jet" in words(nine.kit / "guide.pdf")


@pytest.mark.parametrize("printed_as", ["long", "short"])
@pytest.mark.parametrize("feed", ["long", "short"])
def test_the_dot_is_in_the_ring_only_if_the_sheet_was_turned_as_asked(run, tmp_path, feed, printed_as):
    run("calibrate", "--backs", feed, "--out", tmp_path)
    printer = Printer(printed_as, 105 + 148.5j, 4 - 4j, 0.5, 1, 1)
    with pdfplumber.open(tmp_path / "calibration.pdf") as pdf:
        dot = pdf.pages[0].curves[0]
        ring = next(curve for curve in pdf.pages[1].curves if curve["height"] > 20 * MM)
    dot_at, ring_at = (complex(s["x0"] + s["x1"], s["top"] + s["bottom"]) / 2 / MM for s in (dot, ring))
    inside = abs(printer.front(dot_at) - printer.back(ring_at)) < ring["width"] / 2 / MM
    assert inside == (feed == printed_as)


@pytest.mark.parametrize(
    ("lang", "feed", "phrase"), [("en", "long", "long edge"), ("ru", "short", "короткому"), ("zh", "separate", "第2页")]
)
def test_the_sheet_speaks_the_language_and_stays_within_the_margins(run, tmp_path, lang, feed, phrase):
    result = run("calibrate", "--lang", lang, "--backs", feed, "--paper", "205x265", "--out", tmp_path)
    command = result.stdout.splitlines()[-1].strip()
    assert phrase in words(tmp_path / "calibration.pdf") and command in words(tmp_path / "calibration.pdf")
    assert (f"--backs {feed}" in command) == (feed != "long")
    for image in rendered(tmp_path / "calibration.pdf", 25.4):
        left, top, right, bottom = inked_box(image)
        assert min(left, top, image.width - right, image.height - bottom) >= 7


@pytest.mark.parametrize(
    "typed",
    [
        "11.5,12,9,8.5",
        "11,5;12;9;8,5",
        "11,5 12 9 8,5",
        "11.5, 12, 9, 8.5",
        "１１.５，12，9，8.5",
        "11.5mm 12 MM 9 8.5 мм",
    ],
)
def test_readings_as_people_type_them(run, tmp_path, typed):
    assert run("calibrate", "--printer", "home", "--readings", typed, "--out", tmp_path).exit_code == 0
    assert correction_for("HOME", "long") == Correction(1.75, -1.25, -0.147)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--readings", "10,10,10,10"), "--printer home"),
        (("--printer", "a", "--readings", "10,10,10"), "four or six"),
        (("--printer", "a", "--readings", "10,10,nan,10"), "four or six"),
        (("--printer", "a", "--readings", "10,-2,10,10"), "Scale B runs from 0 to 20"),
        (("--printer", "a", "--readings", "10,10,10,10,15,20"), "in millimetres"),
        (("--printer", "../a", "--readings", "10,10,10,10"), "cannot name a printer"),
        (("--printer", " ", "--readings", "10,10,10,10"), "cannot name a printer"),
        (("--paper", "148x210"), "205x265"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_stored(run, tmp_path, flags, cause):
    result = run("calibrate", *flags, "--out", tmp_path)
    assert result.exit_code == 1 and cause in result.stderr
    assert not profile_path("a").parent.exists()


@pytest.mark.parametrize(("typed", "doubt"), [("13,7,13,7", "different tilt"), ("10,10,10,10,144,192", "Fit to page")])
def test_unlikely_readings_are_stored_with_a_warning(run, typed, doubt):
    result = run("calibrate", "--printer", "home", "--readings", typed)
    assert result.exit_code == 0 and doubt in result.stderr and profile_path("home").exists()


def test_a_slip_at_a_prompt_is_asked_again_and_other_feeds_are_kept(run, tmp_path, office):
    typed = "twelve\n120\n12\n\n12\n9,5\n9,5\n\n\n"
    result = run("calibrate", "--printer", "Office", "--backs", "short", "--out", tmp_path, input=typed)
    assert result.stdout.count("Scale A, at the top") == 3
    assert correction_for("office", "short") == pytest.approx(Correction(2, -0.5, 0, 1, 1.005))
    assert correction_for("office", "long") == Correction(1.75, -1.25, -0.147, 1, 1.005)


@pytest.mark.parametrize(("typed", "code"), [("\n", 0), ("12\n11\n", 1)])
def test_leaving_the_questions_changes_nothing(run, tmp_path, office, typed, code):
    assert run("calibrate", "--printer", "office", "--out", tmp_path, input=typed).exit_code == code
    assert office.read_bytes() == SAMPLE.read_bytes() and (tmp_path / "calibration.pdf").exists()


def test_an_offset_is_added_to_the_profile(nine, office):
    nine.build("--printer", "office", "--backs", "separate", "--offset", "1,1")
    assert "moved -2 mm right and 1.5 mm down" in words(nine.kit / "guide.pdf").replace("−", "-")


def test_a_kit_printed_on_one_side_takes_only_the_scale(office):
    assert correction_for("office", "fold") == Correction(scale_down=1.005)


def test_a_missing_measurement_is_not_guessed(nine, office):
    assert "calibrate --backs short" in nine.refusal("--printer", "office", "--backs", "short")
    assert "Did you mean “office”" in nine.refusal("--printer", "ofice")
    office.unlink()
    assert "calibrate first" in nine.refusal("--printer", "office")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_profile_saved_again_by_notepad_still_reads(office, encoding):
    office.write_text(SAMPLE.read_text("utf-8"), encoding, newline="\r\n")
    assert correction_for("office", "separate") == Correction(-3, 0.5, 0, 1, 1.005)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (b"[1]", "damaged"),
        (b"\xff\x00\x80", "damaged"),
        (SAMPLE.read_bytes()[:60], "damaged"),
        (SAMPLE.read_bytes().replace(b"1.75", b"NaN"), "damaged"),
        (SAMPLE.read_bytes().replace(b"1.005", b"0"), "damaged"),
        (SAMPLE.read_bytes().replace(b"skew", b"skwe"), "damaged"),
        (json.dumps({"format": 2, "trays": []}).encode(), "newer"),
    ],
    ids=range(8),
)
def test_a_damaged_or_newer_profile_is_named_and_kept(nine, run, office, content, cause):
    office.write_bytes(content)
    again = run("calibrate", "--printer", "office", "--readings", "10,10,10,10")
    assert again.exit_code == 1
    for said in (again.stderr, nine.refusal("--printer", "office")):
        assert cause in said and str(office) in said
    assert office.read_bytes() == content
