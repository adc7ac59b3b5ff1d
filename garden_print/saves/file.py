"""A save that is open for play. Nothing changes in memory until it is on the disk."""

import glob
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from garden_print.errors import Refusal
from garden_print.saves.format import Contents, Step, assemble, encode_setup, encode_step, read
from garden_print.storage import home_folder, write_atomically


class Save:
    def __init__(self, path: Path, contents: Contents) -> None:
        self.path = path
        self.setup, self.rules, self.steps, self.at = contents
        self.state: Any = self.rules.load(self.step.state)
        self._setup = encode_setup(self.setup)
        self._encoded = list(map(encode_step, self.steps, [None, *self.steps]))

    @property
    def step(self) -> Step:
        return self.steps[self.at]

    def add(self, step: Step) -> None:
        """Go on from the current step. Whatever was undone is forgotten."""
        kept = self.at if self.step.draft else self.at + 1
        encoded = [*self._encoded[:kept], encode_step(step, self.steps[kept - 1])]
        self._write([*self.steps[:kept], step], encoded, kept)

    def go_to(self, at: int) -> None:
        """Undo or redo."""
        if not 0 <= at < len(self.steps):
            raise Refusal("saves.no_undo" if at < 0 else "saves.no_redo")
        self._write(self.steps, self._encoded, at)

    def _write(self, steps: list[Step], encoded: list[bytes], at: int) -> None:
        state = self.rules.load(steps[at].state)
        with _writing(self.path):
            write_atomically(self.path, assemble(self._setup, encoded, at))
        self.steps, self._encoded, self.at, self.state = steps, encoded, at, state


@contextmanager
def create(path: Path | None, contents: Contents) -> Iterator[Save]:
    """A new save: at `path`, or in the user's folder."""
    setup = contents.setup
    name = f"{setup.rules['engine']}-{datetime.fromisoformat(setup.started):%Y-%m-%d-%H%M}-{setup.id[:6]}.json"
    path = path or home_folder() / "saves" / name
    with _writing(path):
        if path.exists():
            raise Refusal("saves.folder" if path.is_dir() else "saves.exists", name=str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
    with _locked(path) as real:
        if real.exists():  # another program was quicker
            raise Refusal("saves.exists", name=str(path))
        save = Save(real, contents)
        save.go_to(contents.at)
        yield save


@contextmanager
def reopen(path: Path) -> Iterator[Save]:
    read(path)  # nothing is put beside a file that is no save
    with _locked(path) as real:
        yield Save(real, read(path))


@contextmanager
def _locked(path: Path) -> Iterator[Path]:
    """The system holds the lock, so it goes with a program that is killed."""
    real = Path(os.path.realpath(path))
    with ExitStack() as stack:
        with _writing(path):
            try:
                stack.enter_context(FileLock(real.with_name(f".{real.name}.lock"), timeout=0))
            except Timeout:
                raise Refusal("saves.in_use", name=str(path)) from None
            for leftover in real.parent.glob(f".{glob.escape(real.name)}.*.tmp"):
                if leftover.stem.removeprefix(f".{real.name}.").isdecimal():
                    leftover.unlink()
        yield real


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("saves.unwritable", name=str(path), reason=error.strerror) from None
