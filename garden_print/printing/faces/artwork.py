"""A game's pictures by name, and the parts of a layout that show them."""

import math
from collections.abc import Iterator
from pathlib import Path

from garden_print.catalog.definitions import Game
from garden_print.catalog.problems import Problems
from garden_print.errors import Place, Refusal
from garden_print.language.templates import place_of
from garden_print.printing.drawing import outlines
from garden_print.printing.drawing.marks import Box, Face, Group, Mark
from garden_print.printing.faces.lengths import read_focus
from garden_print.printing.faces.part import Part
from garden_print.printing.faces.pictures import Pictures
from garden_print.printing.faces.surface import Surface

LEAST_DPI = 150


class Artwork:
    def __init__(self, game: Game, pictures: Pictures, problems: Problems) -> None:
        self.game = game
        self.pictures = pictures
        self.problems = problems
        self._paths: dict[tuple[str, str], Path] = {}

    def icon(self, path: str) -> Face:
        return self.pictures[Path(path)].face

    def picture(self, name: str, box: Box, label: str, *, cover: bool = False) -> Face:
        """The picture in a file that the game names. Warns if it will not print well in this box."""
        place: Place = place_of(name) or self.game.place
        if (place.file, name) not in self._paths:
            self._paths[place.file, name] = self.game.folder.find(name, place)
        path = self._paths[place.file, name]
        try:
            face, raster, wrongly = self.pictures[path]
        except Refusal as refusal:
            raise refusal.at(place) from None
        if wrongly:
            self.problems.add(
                Refusal("layout.drawn_wrongly", name=path.name, features=wrongly), place, label, warning=True
            )
        inches = box.fitted(face.width, face.height, cover=cover).width / 72
        if raster and face.width / inches < LEAST_DPI - 0.5:
            blurred = Refusal(
                "layout.low_dpi", name=path.name, dpi=int(face.width / inches), pixels=math.ceil(inches * 300)
            )
            self.problems.add(blurred, place, label, warning=True)
        return face

    def draw(self, part: Part, kind: str, box: Box, radius: float, surface: Surface) -> Iterator[Mark]:
        if not (name := part.text(kind)):
            return
        fit = part.chosen("fit")
        box = surface.bled(box) if fit == "cover" and not radius else box
        face = (
            self.icon(part.scope.icon(name))
            if kind == "icon"
            else self.picture(name, box, surface.label, cover=fit != "contain")
        )
        drawn = box if fit == "stretch" else box.fitted(face.width, face.height, cover=fit == "cover")
        if (focus := part.read("focus", read_focus, None)) is not None:
            across, down = focus
            drawn = drawn._replace(
                x=box.x + (box.width - drawn.width) * across, y=box.y + (box.height - drawn.height) * down
            )
        placed = face.stretched_to(drawn)
        clipped = radius or fit == "cover"
        yield (
            Group((placed,), clip=outlines.rectangle(drawn if fit == "contain" else box, radius)) if clipped else placed
        )
