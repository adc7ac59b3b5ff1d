"""A small file for each game played, so that the last game and the wins are found wherever the saves lie."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from garden_print.engine.plain import from_plain, to_plain
from garden_print.errors import Refusal
from garden_print.saves.format import Setup
from garden_print.storage import home_folder, write_atomically

FORMAT = 1


@dataclass(frozen=True)
class Record:
    format: int
    file: str
    played: str
    mode: str
    game: str
    titles: dict[str, str]
    players: list[str]
    totals: list[int]
    winners: list[int]
    """Both empty until the game is over."""

    def title(self, lang: str) -> str:
        return self.titles.get(lang, self.game)


def note(path: Path, setup: Setup, totals: list[int], winners: list[int]) -> None:
    now = datetime.now(UTC).isoformat(timespec="microseconds")
    titles = setup.glossary.titles
    record = Record(FORMAT, str(path), now, setup.mode, setup.game, titles, setup.players, totals, winners)
    folder = home_folder() / "history"
    folder.mkdir(parents=True, exist_ok=True)
    name = "".join(filter(str.isalnum, setup.id))
    write_atomically(folder / f"{name}.json", json.dumps(to_plain(record)).encode("ascii"))


def records() -> tuple[list[Record], list[Path]]:
    """Every game, the latest last, and the files that cannot be read."""
    found, unread = [], []
    for path in sorted((home_folder() / "history").glob("*.json")):
        with suppress(OSError, ValueError, RecursionError, Refusal):
            record = from_plain(Record, json.loads(path.read_bytes()))
            datetime.fromisoformat(record.played)
            whole = len(record.totals) == len(record.players) and {*record.winners} <= {*range(len(record.players))}
            if record.format == FORMAT and (whole or not record.winners):
                found.append(record)
                continue
        unread.append(path)
    return sorted(found, key=lambda record: record.played), unread


def last_game() -> Record | None:
    """The latest game whose save is still there; an unfinished one, if there is any."""
    kept = (record for record in records()[0] if Path(record.file).is_file())
    return max(kept, key=lambda record: (not record.winners, record.played), default=None)
