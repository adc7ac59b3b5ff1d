"""Puts finished files in place all together, or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from garden_print.catalog.folder import shown
from garden_print.errors import Refusal


class Delivery:
    """Files are drafted beside their places, and take those places only when all have been drafted."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._drafts: dict[Path, Path | None] = {}
        self._new_folders: list[Path] = []

    def add(self, path: Path, data: bytes) -> None:
        try:
            if not path.parent.resolve().is_relative_to(self.root.resolve()):
                raise Refusal("build.link_outside", name=shown(path.parent))
            self._new_folders += reversed([folder for folder in path.parents if not folder.exists()])
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = self._drafts[path] = _beside(path, "new")
            with draft.open("xb") as file:
                file.write(data)
        except OSError as error:
            raise Refusal("build.unwritable", name=shown(path.parent), reason=error.strerror) from None

    def remove(self, path: Path) -> None:
        self._drafts[path] = None

    def commit(self) -> None:
        moves: list[tuple[Path, Path]] = []
        try:
            for path, draft in self._drafts.items():
                if path.is_dir():
                    raise Refusal("build.in_the_way", name=shown(path))
                try:
                    for source, target in (
                        (path if os.path.lexists(path) else None, _beside(path, "old")),
                        (draft, path),
                    ):
                        if source:
                            moves.append((source, target))
                            source.replace(target)
                except OSError:  # Windows will not move a file that a viewer holds open
                    raise Refusal("build.held_open", name=shown(path)) from None
        except BaseException:
            for source, target in reversed(moves):
                if not os.path.lexists(source):
                    with suppress(OSError):
                        target.replace(source)
            raise
        self._new_folders.clear()
        for path in self._drafts:
            with suppress(OSError):
                _beside(path, "old").unlink()

    def discard(self) -> None:
        for draft in filter(None, self._drafts.values()):
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()


def _beside(path: Path, state: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.{state}")


@contextmanager
def delivering(root: Path) -> Iterator[Delivery]:
    """If the block fails or is interrupted, everything under `root` stays as it was."""
    delivery = Delivery(root)
    try:
        yield delivery
        delivery.commit()
    finally:
        delivery.discard()
