"""What an export wrote, so that the next one takes away its stale pictures and nothing else."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from garden_print.catalog.folder import shown
from garden_print.errors import Refusal
from garden_print.printing.exports.raster import File
from garden_print.printing.publishing import Delivery

FORMAT = 1
NAME = ".garden-print-export"


def deliver(files: Iterable[File], folder: Path, delivery: Delivery) -> list[str]:
    """Draft these files in place of the last export's. Gives their names."""
    last, written = _last_export(folder), {}
    for name, data in files:
        if name not in written:
            delivery.add(folder / name, data)
            written[name] = hashlib.sha256(data).hexdigest()
    record = json.dumps({"format": FORMAT, "files": written}, ensure_ascii=False, indent=1) + "\n"
    delivery.add(folder / NAME, record.encode())
    for name in last.keys() - written.keys():
        with suppress(OSError, ValueError):
            path = folder / name
            inside = path.resolve() == folder.resolve() / name and path.resolve().is_relative_to(folder.resolve())
            if inside and path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == last[name]:
                delivery.remove(path)
    return list(written)


def _last_export(folder: Path) -> dict[str, str]:
    """Digests by name. Without a sound record, no file is ours."""
    try:
        stored = json.loads((folder / NAME).read_bytes())
        if stored["format"] > FORMAT:
            raise Refusal("build.newer_manifest", name=shown(folder / NAME))
        return dict(stored["files"].items())
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}
