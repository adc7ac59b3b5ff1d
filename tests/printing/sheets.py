"""Reading finished PDFs with libraries that did not write them. Lengths are millimetres from the top left."""

from contextlib import closing
from ctypes import c_float, c_int, c_uint
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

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
    """Read with pdfium: pdfplumber takes several times as long as the build."""
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        found = []
        for page in pdf:
            width, height = page.get_size()
            from_top = pypdfium2.PdfMatrix().scale(1 / MM, -1 / MM).translate(0, height / MM)
            shapes = (raw.FPDFPage_GetObject(page, n) for n in range(raw.FPDFPage_CountObjects(page)))
            found.append(Page(width / MM, height / MM, list(_patches(shapes, from_top))))
        return found


def _patches(shapes, outer):
    for shape in shapes:
        if raw.FPDFPageObj_GetType(shape) == raw.FPDF_PAGEOBJ_FORM:
            inner = (raw.FPDFFormObj_GetObject(shape, n) for n in range(raw.FPDFFormObj_CountObjects(shape)))
            yield from _patches(inner, _matrix(shape).multiply(outer))
        elif _asked(raw.FPDFPath_GetDrawMode, shape, c_int, 2)[0]:
            matrix = _matrix(shape).multiply(outer)
            segments = (raw.FPDFPath_GetPathSegment(shape, n) for n in range(raw.FPDFPath_CountSegments(shape)))
            points = (matrix.on_point(*_asked(raw.FPDFPathSegment_GetPoint, end, c_float, 2)) for end in segments)
            xs, ys = zip(*points, strict=True)
            color = tuple(_asked(raw.FPDFPageObj_GetFillColor, shape, c_uint, 4)[:3])
            yield Patch(color, min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _asked(getter, thing, kind, count):
    """What pdfium writes through pointers; zeros if the thing has none, as a text has no fill mode."""
    answers = [kind() for _ in range(count)]
    getter(thing, *answers)
    return [answer.value for answer in answers]


def _matrix(shape):
    raw.FPDFPageObj_GetMatrix(shape, matrix := raw.FS_MATRIX())
    return pypdfium2.PdfMatrix.from_raw(matrix)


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
