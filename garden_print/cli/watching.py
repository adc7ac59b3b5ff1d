"""`build --watch`. It watches only what the build looked at, so a table may lie in a crowded home folder,
and neither the output nor an editor's temporary files wake it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import sleep, strftime

import click

from garden_print.catalog.folder import as_spelled, noting, shown
from garden_print.catalog.words import WORDS_FILES
from garden_print.errors import Refusal
from garden_print.language.messages import printable, report, say

PAUSE = 0.15


def watch(build: Callable[[], object]) -> None:
    """Build now and after every save, until Ctrl-C."""
    stamps: dict[Path, object] = {}

    def note(path: Path) -> None:
        if path not in stamps:
            stamps[path] = _stamp(path)  # before it is read, so that a save during the build counts

    with suppress(KeyboardInterrupt):
        while True:
            try:
                with noting(note):
                    build()
            except Refusal as refusal:
                if not stamps:
                    raise  # there is no such game, and so nothing to watch
                click.echo(printable(report(refusal)), err=True)
            click.echo(say("build.watching"))
            saved = _next_save(stamps)
            click.echo(printable("\n" + say("build.saved", time=strftime("%H:%M:%S"), name=shown(saved))))
    click.echo()


def _next_save(stamps: dict[Path, object]) -> Path:
    """Wait until a file has changed and all have come to rest: a save may take several steps."""
    saved = None
    while True:
        sleep(PAUSE)
        changed = {path: stamp for path, old in stamps.items() if (stamp := _stamp(path)) != old}
        if saved and not changed:
            return saved
        stamps.update(changed)
        saved = saved or next(iter(changed), None)


def _stamp(path: Path) -> object:
    try:
        path = as_spelled(path)
        if path.is_dir():
            return {*path.glob(f"*/{WORDS_FILES}")}
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
