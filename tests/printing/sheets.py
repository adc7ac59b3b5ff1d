"""Reading finished PDFs with libraries that did not write them. Lengths are millimetres from the top left."""

from contextlib import closing
from typing import NamedTuple

import pdfplumber
import pypdfium2
from PIL import Image, ImageChops, ImageStat

MM = 72 / 25.4


class Patch(NamedTuple):
    color: tuple
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self):
        return self.x + self.width / 2, self.y + self.height / 2


class Page(NamedTuple):
    width: float
    height: float
    patches: list
    """Its filled shapes."""


def pages(path):
    def patch(shape):
        color = tuple(round(part * 255) for part in shape["non_stroking_color"])
        return Patch(color, *(shape[key] / MM for key in ("x0", "top", "width", "height")))

    with pdfplumber.open(path) as pdf:
        return [
            Page(page.width / MM, page.height / MM, [patch(s) for s in page.rects + page.curves if s["fill"]])
            for page in pdf.pages
        ]


def texts(path):
    """Each page's text, as a viewer's search sees it."""
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in pdf]


def words(path):
    return " ".join(" ".join(texts(path)).split())


def rendered(path, dpi=50):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pdf]


def ink(images):
    """The sum over all pixels of how far each is from white."""
    return sum(sum(ImageStat.Stat(ImageChops.invert(image)).sum) for image in images)


def inked_box(image):
    return ImageChops.difference(image, Image.new("RGB", image.size, "white")).getbbox()


def color_at(image, x, y, dpi=50):
    return image.getpixel((round(x / 25.4 * dpi), round(y / 25.4 * dpi)))
