"""The yardstick: a deck and its backs in plain reportlab and svglib, with no checks, guide or box."""

import sys
from importlib.resources import files
from pathlib import Path

import yaml
from reportlab.graphics import renderPDF
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

COLUMNS = [(10.5 + 63 * column) * mm for column in range(4)]
ROWS = [(280.5 - 88 * row) * mm for row in range(4)]


def print_deck(folder: Path, out: str) -> None:
    (deck,) = yaml.load((folder / "game.yaml").read_bytes(), yaml.CSafeLoader)["decks"]
    pdfmetrics.registerFont(ttfonts.TTFont("Fira", str(files("fontpkg_fira_sans") / "files/FiraSans-Regular.ttf")))
    canvas = Canvas(out, invariant=1, initialFontName="Fira")
    for card in [*deck["cards"], deck["cards"][0] | {"id": "back", "name": deck["name"], "text": ""}]:
        canvas.beginForm(card["id"])
        canvas.setStrokeColor(card["color"])
        canvas.rect(3 * mm, 3 * mm, 57 * mm, 82 * mm)
        picture = svg2rlg(folder / card["art"])
        picture.renderScale = 50 * mm / picture.width
        renderPDF.draw(picture, canvas, 6.5 * mm, 32 * mm)
        canvas.setFont("Fira", 10)
        for index, line in enumerate([card["name"], *simpleSplit(card["text"], "Fira", 10, 50 * mm)]):
            canvas.drawString(6.5 * mm, 27 * mm - 12 * index, line)
        canvas.endForm()
    pile = [card["id"] for card in deck["cards"] for _ in range(card["copies"])]
    for start in range(0, len(pile), 9):
        for back in (False, True):
            for place, name in enumerate(pile[start : start + 9]):
                canvas.saveState()
                canvas.translate(COLUMNS[2 - place % 3 if back else place % 3], ROWS[place // 3 + 1])
                canvas.doForm("back" if back else name)
                canvas.restoreState()
            canvas.grid(COLUMNS, ROWS)
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    print_deck(Path(sys.argv[1]), sys.argv[2])
