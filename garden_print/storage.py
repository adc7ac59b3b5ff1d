"""Where the program keeps the user's things, and how it writes a file without ever leaving half of one."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """Saves and printer profiles."""
    return Path(os.environ.get("GARDEN_PRINT_HOME") or platformdirs.user_data_dir("garden-print", appauthor=False))


def cache_folder() -> Path:
    return Path(os.environ.get("GARDEN_PRINT_CACHE") or platformdirs.user_cache_dir("garden-print", appauthor=False))


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """After a kill or a full disk, the path holds either the old bytes or the new ones."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
