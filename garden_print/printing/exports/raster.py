"""Faces become pixels, by way of a PDF, so that a picture is exactly what would print."""

import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice

import pypdfium2
from PIL import Image

from garden_print.printing.drawing.marks import Box, Face
from garden_print.printing.drawing.pdf import Document, write_pdf

Pixels = tuple[int, int]
File = tuple[str, bytes]
"""A path inside the export's folder, with forward slashes, and what goes in it."""

# Pages in one PDF. More would share their fonts and pictures better, and hold more photographs in memory.
_BATCH = 12


def pixels(width: float, height: float, dpi: float) -> Pixels:
    return max(1, round(width * dpi / 72)), max(1, round(height * dpi / 72))


def shot(face: Face, size: Pixels, bleed: float = 0) -> Face:
    """A page measured in pixels, with the face's trimmed edge `bleed` pixels inside its own."""
    return Face(*size, (face.stretched_to(Box(0, 0, *size).grown(-bleed)),))


def rendered(shots: Iterable[Face], ink: str) -> Iterator[Image.Image]:
    """RGB pictures, one at a time."""
    waiting = iter(shots)
    while batch := list(islice(waiting, _BATCH)):
        with closing(pypdfium2.PdfDocument(write_pdf(Document("", batch), "", "en", ink, dpi=72))) as pdf:
            for page in pdf:
                yield page.render().to_pil()
                page.close()


def pasted(size: Pixels, shots: Iterable[Face], corners: Iterable[Pixels], ink: str) -> Image.Image:
    """One white picture with a shot at each corner."""
    sheet = Image.new("RGB", size, "white")
    for picture, corner in zip(rendered(shots, ink), corners, strict=True):
        sheet.paste(picture, corner)
    return sheet


def png(picture: Image.Image, dpi: float | None = None) -> bytes:
    file = io.BytesIO()
    # After PNG's own filter, runs are all that is worth looking for: a fuller search is slower and gains little.
    picture.save(file, "PNG", compress_type=zlib.Z_RLE, dpi=dpi and (dpi, dpi))
    return file.getvalue()
