"""A save as data, and as the bytes of a file. It holds snapshots, so a later change of a rule cannot break it."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from garden_print.engine.events import Event
from garden_print.engine.plain import from_plain, to_plain
from garden_print.errors import Refusal
from garden_print.games import AnyRules, restore

FORMAT = 1
MAX_BYTES = 50 * 2**20


class Wording(NamedTuple):
    name: str
    object: str
    """The name as the object of a sentence."""
    detail: str
    """What tells the card from others of its name: a vegetable, a bed or a colour."""
    rule: str


class Entry(NamedTuple):
    kind: str
    color: str
    words: dict[str, Wording]
    """By language."""


class Glossary(NamedTuple):
    titles: dict[str, str]
    cards: dict[str, Entry]


@dataclass(frozen=True)
class Setup:
    """What never changes during a game."""

    id: str
    started: str
    mode: str
    game: str
    players: list[str]
    lang: str
    options: dict[str, str]
    config: dict[str, Any]
    """The mode's own settings."""
    rules: dict[str, Any]
    glossary: Glossary


class Step(NamedTuple):
    """The game after one human command and all that followed from it."""

    command: str
    events: list[Event]
    state: dict[str, Any]
    extra: dict[str, Any]
    """The mode's own data, which rewinds with the state."""
    draft: bool = False
    """Half a decision: the next step takes its place."""


class Contents(NamedTuple):
    setup: Setup
    rules: AnyRules
    steps: list[Step]
    at: int
    """The current step. Those after it have been undone."""


def encode_setup(setup: Setup) -> bytes:
    return _compact(to_plain(setup))


def encode_step(step: Step, before: Step | None) -> bytes:
    """A snapshot leaves out the parts of the state that are as they were."""
    changed = {name: part for name, part in step.state.items() if before is None or before.state[name] != part}
    return _compact(step._replace(state=changed)._asdict())


def assemble(setup: bytes, steps: Sequence[bytes], at: int) -> bytes:
    """The file, from parts that are each encoded only once."""
    head = b'{"format":%d,"checksum":%d,"at":%d,\n' % (FORMAT, _checksum(setup, steps, at), at)
    return b'%s"setup":%s,\n"steps":[\n%s\n]}\n' % (head, setup, b",\n".join(steps))


def read(path: Path) -> Contents:
    try:
        if not path.is_file():
            raise Refusal("saves.missing", name=str(path))
        data = path.read_bytes() if path.stat().st_size <= MAX_BYTES else b""
    except OSError as error:
        raise Refusal("saves.unreadable", name=str(path), reason=error.strerror) from None
    try:
        tree = json.loads(data)
        version = tree["format"]
        if not isinstance(version, int) or version <= FORMAT:
            return _decode(tree)
    except (ValueError, TypeError, LookupError, RecursionError, Refusal):
        raise Refusal("saves.damaged", name=str(path)) from None
    raise Refusal("saves.newer", name=str(path), found=version, known=FORMAT)


def _decode(tree: dict[str, Any]) -> Contents:
    checksum = _checksum(_compact(tree["setup"]), [_compact(step) for step in tree["steps"]], tree["at"])
    if tree["format"] != FORMAT or tree["checksum"] != checksum:
        raise ValueError
    setup = from_plain(Setup, tree["setup"])
    rules, state, steps = restore(setup.rules), dict[str, Any](), []
    for stored in tree["steps"]:
        state = state | stored["state"]
        steps.append(Step(**stored | {"state": state, "events": [Event(*event) for event in stored["events"]]}))
    rules.load(steps[tree["at"]].state)
    return Contents(setup, rules, steps, tree["at"])


def _checksum(setup: bytes, steps: Sequence[bytes], at: int) -> int:
    return zlib.crc32(b"".join([setup, *steps, b"%d" % at]))


def _compact(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "replace")
