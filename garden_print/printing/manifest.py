"""manifest.json: what a build wrote, so that the next one knows what has changed and which files are its own."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from garden_print.errors import Refusal
from garden_print.printing.drawing.pdf import Document
from garden_print.printing.faces.pieces import Piece
from garden_print.printing.kit import Kit

FORMAT = 1
NAME = "manifest.json"


class Printed(NamedTuple):
    """A piece as a build printed it."""

    name: str
    copies: int
    look: str


class Outdated(NamedTuple):
    """Copies of a piece to take out of the deck."""

    deck: str
    id: str
    name: str
    copies: int


@dataclass(frozen=True)
class LastBuild:
    files: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    pieces: Mapping[tuple[str, str], Printed] = field(default_factory=dict)
    """By deck and id."""
    changed: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """The copies of those pieces that its `-changed` files hold."""

    def wrote(self, path: Path) -> bool:
        """Whether this file is still as that build left it."""
        return path.is_file() and _digest(path.read_bytes()) == self.files.get(path.name, {}).get("sha256")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_manifest(folder: Path) -> LastBuild | None:
    """None if there is none, or it is damaged."""
    try:
        stored = json.loads((folder / NAME).read_bytes())
        if stored["format"] > FORMAT:
            raise Refusal("build.newer_manifest", name=str(folder / NAME))
        files = {entry["name"]: entry for entry in stored["files"] if Path(entry["name"]).name == entry["name"]}
        return LastBuild(
            files,
            {
                (deck, card): Printed(str(entry["name"]), int(entry["copies"]), entry["look"])
                for deck, cards in stored["pieces"].items()
                for card, entry in cards.items()
            },
            {(deck, card): int(n) for deck, cards in stored.get("changed", {}).items() for card, n in cards.items()},
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def changes(pieces: Sequence[Piece], last: LastBuild) -> tuple[list[Piece], list[Outdated]]:
    """What to print, and what to take out."""
    found, spare = _matched(pieces, last.pieces)
    new = [replace(piece, copies=piece.copies - n) for piece, n in zip(pieces, found, strict=True) if n < piece.copies]
    return new, [Outdated(*key, last.pieces[key].name, copies) for key, copies in spare.items() if copies]


def changed_before(pieces: Sequence[Piece], last: LastBuild) -> list[Piece]:
    """What the last build's `-changed` files held, as far as the game still has it."""
    held = {key: last.pieces[key]._replace(copies=n) for key, n in last.changed.items() if key in last.pieces}
    found, _ = _matched(pieces, held)
    return [replace(piece, copies=n) for piece, n in zip(pieces, found, strict=True) if n > 0]


def _matched(
    pieces: Sequence[Piece], printed: Mapping[tuple[str, str], Printed]
) -> tuple[list[int], dict[tuple[str, str], int]]:
    """How many copies of each piece are among those printed, and how many of each of those are left over.

    Copies are matched by their deck and look, so a new id alone changes nothing.
    """
    spare = {key: piece.copies for key, piece in printed.items()}
    by_look: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for key, old in printed.items():
        by_look.setdefault((key[0], old.look), []).append(key)
    found = []
    for piece in pieces:
        missing, twins = piece.copies, by_look.get((piece.deck, piece.look), [])
        while missing and twins:
            kept = min(missing, spare[twins[-1]])
            missing -= kept
            spare[twins[-1]] -= kept
            if not spare[twins[-1]]:
                twins.pop()
        found.append(piece.copies - missing)
    return found, spare


def manifest(
    kit: Kit,
    documents: Sequence[Document],
    changed: Sequence[Piece],
    files: Mapping[str, bytes],
    last: LastBuild,
    folder: Path,
) -> bytes:
    """After `--only`, the rest of the folder is still the last build's, and stays listed as it was."""
    game, options = kit.edition.game, kit.options
    entries: list[Mapping[str, Any]] = [
        {
            "name": document.file,
            "pages": len(document.pages),
            "sheets": document.sheets,
            "sha256": _digest(files[document.file]),
        }
        for document in documents
    ]
    printed = {(piece.deck, piece.id): Printed(piece.name, piece.copies, piece.look) for piece in kit.pieces}
    reprinted = {(piece.deck, piece.id): piece.copies for piece in changed}
    if options.only:
        reprinted = dict(last.changed)
        entries += [entry for name, entry in last.files.items() if name not in files and last.wrote(folder / name)]
        printed = dict(last.pieces) or printed
    stored = {
        "format": FORMAT,
        "game": game.id,
        "language": kit.edition.lang,
        "paper": options.paper.name,
        "decks": {deck.id: deck.count for deck in game.decks},
        "files": entries,
        "pieces": _by_deck({key: piece._asdict() for key, piece in printed.items()}),
        **({"changed": _by_deck(reprinted)} if reprinted else {}),
    }
    return (json.dumps(stored, ensure_ascii=False, indent=1) + "\n").encode()


def _by_deck(values: Mapping[tuple[str, str], object]) -> dict[str, dict[str, object]]:
    decks: dict[str, dict[str, object]] = {}
    for (deck, card), value in values.items():
        decks.setdefault(deck, {})[card] = value
    return decks
