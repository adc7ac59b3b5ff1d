"""What can go wrong, as message keys and values: the words come from the language files."""

from collections.abc import Sequence
from typing import NamedTuple


class Place(NamedTuple):
    """Where something was typed: a line of a file, or a cell such as `B7`."""

    file: str
    line: int = 0
    cell: str = ""

    def __str__(self) -> str:
        spot = self.cell or self.line
        return f"{self.file}:{spot}" if spot else self.file


class Refusal(Exception):
    """Something that the user can put right. The command line shows it as a sentence, never as a traceback."""

    problems: Sequence[object] = ()

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
        self.place: Place | None = None

    def at(self, place: Place | None) -> "Refusal":
        """Note where it happened. The innermost place is the one to edit, so the first one given stays."""
        self.place = self.place or place
        return self
