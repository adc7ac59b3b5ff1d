"""How much of the colour kit's ink `--ink low` takes, judged by the darkness of the rendered pages."""

from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import ImageStat

from bench.processes import garden_print

DPI = 300


def measure(work: Path) -> dict[str, float]:
    for ink in ("color", "low"):
        garden_print("build", "--lang", "ru", "--ink", ink, "--out", work / ink)
    figures = {}
    for game in ("ogorod", "zhaicai"):
        colour, low = (coverage(work / ink / "ru" / game) for ink in ("color", "low"))
        figures[f"{game}, --ink low: share of the cards' ink"] = low["cards"] / colour["cards"]
        figures[f"{game}, --ink low: share of the kit's ink"] = sum(low.values()) / sum(colour.values())
    return figures


def coverage(kit: Path) -> dict[str, float]:
    """Cyan, magenta and yellow, summed over each file that is printed."""
    inks = {}
    for path in set(kit.glob("*.pdf")) - {kit / "rules.pdf"}:
        with closing(pypdfium2.PdfDocument(path)) as pdf:
            pages = (page.render(scale=DPI / 72).to_pil().convert("RGB") for page in pdf)
            inks[path.stem] = sum(3 * 255 - sum(ImageStat.Stat(page).mean) for page in pages)
    return inks
