"""The page that says what to print on what, for the options that this kit was really built with."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from garden_print.catalog.edition import Edition
from garden_print.printing.drawing.colors import INK
from garden_print.printing.drawing.fonts import FAMILIES
from garden_print.printing.drawing.marks import MM, Box, Face, Group, move
from garden_print.printing.drawing.pdf import Document
from garden_print.printing.faces.lines import SMALLEST, Style, label
from garden_print.printing.faces.pieces import Piece
from garden_print.printing.options import MARGIN, NO_CORRECTION, Options
from garden_print.printing.pages.pagination import fill, paginate
from garden_print.printing.pages.typesetter import Slice, Typesetter
from garden_print.printing.sheets.cut_marks import RULER, ruler
from garden_print.printing.sheets.packing import cell_of, fits
from garden_print.printing.wording import kit_text

_ACCENT, _TINT = (63, 104, 52), (243, 246, 236)
_PLAIN_PAPER = ("rules", "booklet", "scorepad")


def guide(
    documents: Sequence[Document], pieces: Sequence[Piece], token_boxes: int, edition: Edition, options: Options
) -> Document:
    """One page, unless the paper is very small."""
    paper = options.paper
    box = Box(0, 0, paper.width, paper.height).grown(-max(MARGIN + MM, paper.width * 0.075))
    for size in (11 * max(1, paper.width / (216 * MM)), 10.5, 10, 9, SMALLEST):
        style = Style(size, INK, leading=1.45 if edition.lang.startswith("zh") else 1.3, lang=edition.lang)
        setter = Typesetter(box.width, style, _ACCENT, _TINT, FAMILIES["heavy"], hyphens=box.width < 100 * MM)
        columns = paginate(list(_Guide(documents, pieces, token_boxes, edition, options, setter).slices()), box.height)
        if len(columns) == 1:
            break
    return Document(
        "guide",
        [Face(paper.width, paper.height, tuple(fill(column, box)[0])) for column in columns],
        paper_needed=False,
    )


class _Guide:
    def __init__(
        self,
        documents: Sequence[Document],
        pieces: Sequence[Piece],
        token_boxes: int,
        edition: Edition,
        options: Options,
        setter: Typesetter,
    ) -> None:
        self.documents = documents
        self.pieces = pieces
        self.token_boxes = token_boxes
        self.options = options
        self.setter = setter
        self.edition = edition
        self.kinds = {document.name.partition("-")[0] for document in documents}
        self.backs = options.backs if any(piece.back for piece in pieces) else "none"

    def text(self, key: str, **values: object) -> str:
        point, show = kit_text(self.edition, "decimal_point"), self.edition.grammar.show
        fractions = {name: show(value).replace(".", point) for name, value in values.items() if type(value) is float}
        return kit_text(self.edition, key, **values | fractions)

    def slices(self) -> Iterator[Slice]:
        setter, text = self.setter, self.text
        yield from setter.heading(1, text("guide_title"))
        yield from setter.paragraph(
            text("guide_total", n=sum(document.sheets for document in self.documents), paper=self.options.paper.title)
        )
        yield from self._files()
        for heading, steps in (("guide_printer", self._printing()), ("guide_cutting", self._cutting())):
            yield from setter.heading(2, text(heading))
            for number, step in enumerate(steps, 1):
                yield from setter.item(setter.narrowed(setter.indent).paragraph(step), number, first=number == 1)
        if setter.width >= RULER + 4 * setter.padding:
            yield from self._ruler()

    def _files(self) -> Iterator[Slice]:
        text, rows = self.text, []
        for document in self.documents:
            kind, *variants = document.name.split("-")
            sides = "second" if "backs" in variants else document.duplex or "one"
            about = text(f"about_{'changed' if 'changed' in variants else kind}")
            doubled = self.backs == "fold" and kind in ("cards", "solo")
            stock = text("stock_plain" if kind in _PLAIN_PAPER else "stock_light" if doubled else "stock_card")
            how = [text("sides_screen"), ""] if kind == "rules" else [text(f"sides_{sides}"), stock]
            rows.append([f"**{document.file}**", about, str(document.sheets or "–"), *how])
        if self.setter.width > 150 * MM:
            head = [text(f"column_{name}") for name in ("file", "about", "sheets", "sides", "stock")]
            yield from self.setter.table([head, *rows], (0, 0, 0.5, 0, 0))
        else:
            for row in rows:
                yield from self.setter.paragraph(" · ".join(filter(None, row)))

    def _printing(self) -> Iterator[str]:
        text, options = self.text, self.options
        yield text("step_scale", paper=options.paper.title)
        yield text(f"step_ink_{options.ink}")
        yield text(
            "step_backs_reversed" if options.reverse_backs and self.backs != "none" else f"step_backs_{self.backs}"
        )
        if options.correction != NO_CORRECTION:
            right, down, skew, across, tall = (float(value) for value in options.correction)
            profile = (
                text("step_profile", name=options.printer, skew=skew, across=across * 100, down=tall * 100)
                if options.printer
                else ""
            )
            yield text("step_offset", right=right, down=down, profile=profile)
        elif self.backs in ("long", "short", "separate"):
            yield text("step_try_one")

    def _cutting(self) -> Iterator[str]:
        text, options = self.text, self.options
        if self.backs == "fold":
            yield text("step_fold")
        if cards := [piece.front for piece in self.pieces if piece.is_card]:
            sizes = list(dict.fromkeys(f"{face.width / MM:.3g}\xa0×\xa0{face.height / MM:.3g}" for face in cards))
            yield text(
                "step_cut_bleed" if options.bleed else "step_cut", size=", ".join(sizes[:4]), bleed=float(options.bleed)
            )
        if self.kinds & {"tokens", "mats"}:
            yield text("step_tokens")
        if self.backs not in ("none", "fold") and any(piece.back and not piece.is_card for piece in self.pieces):
            yield text("step_two_sided")
        if not all(fits(cell_of(piece), options.paper.printable) for piece in self.pieces):
            yield text("step_tiles")
        if "booklet" in self.kinds:
            yield text("step_booklet")
        if "box" in self.kinds:
            yield text("step_box", thickness=float(options.card_thickness), token_boxes=self.token_boxes)

    def _ruler(self) -> list[Slice]:
        setter = self.setter
        inner, small = setter.narrowed(2 * setter.padding), setter.style._replace(size=SMALLEST)
        numbers = [
            mark for at in range(0, 51, 10) for mark in label(str(at), small, (at + 1) * MM, 2.6 * MM, anchor=0.5)
        ]
        _, _, _, across, _ = self.options.correction
        scale = Face(RULER + 3 * MM, 8 * MM, (*numbers, Group((ruler(0, 7.5 * MM, 4 * MM, step=1),), move(MM, 0))))
        scale = Face(
            scale.width * across, scale.height, (scale.stretched_to(scale.box._replace(width=scale.width * across)),)
        )
        words = self.text("guide_ruler")
        if inner.width > 2 * RULER:
            return setter.panel(replace(inner, hyphens=False).beside(scale, words))
        return setter.panel([Slice(scale.marks, scale.height), *inner.paragraph(words)])
