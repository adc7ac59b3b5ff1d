"""The table companion's speed, the size of its saves, and the keys that a game takes: `python -m bench.table`."""

import io
import os
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import product
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bench.sentences import SENTENCES, SET_UP
from bench.transcripts import Typed, spelled, transcript
from garden_print import collector, registry
from garden_print.bots.players import Bots
from garden_print.catalog.loading import load_game
from garden_print.companion.starting import start_table
from garden_print.errors import Refusal
from garden_print.language.messages import set_language
from garden_print.terminal.frames import frame
from garden_print.terminal.reading.choosing import understood
from garden_print.terminal.reading.readings import Reading
from garden_print.terminal.screen import Screen
from garden_print.terminal.session import Session

PLAYERS = {
    "en": ["Ann", "Boris", "Clara", "Dan", "Eve", "Fred"],
    "ru": ["Анна", "Борис", "Катя", "Дима"],
    "zh": ["小明", "阿红", "老王", "丽丽"],
}
SEEDS = range(1, 6)
LATE = 40
"""How many of a game's last commands are timed."""


def measure() -> dict[str, float]:
    figures: dict[str, float] = {}
    for game, players in (("ogorod", 4), ("zhaicai", 6)):
        times, sizes = zip(*(_timed(game, players, seed) for seed in SEEDS), strict=True)
        late = sorted(ms for game_times in times for ms in game_times[-LATE:])
        figures[f"{game}_command_ms_median"] = statistics.median(late)
        figures[f"{game}_command_ms_slowest"] = late[-1]
        figures[f"{game}_save_kb_largest"] = max(sizes) / 1000
        wordy = [ms for lang in PLAYERS for ms in _timed_sentences(game, lang)]
        figures[f"{game}_sentence_ms_median"] = statistics.median(wordy)
        figures[f"{game}_sentence_ms_slowest"] = max(wordy)
        for lang in PLAYERS:
            figures |= _keystrokes(game, lang)
    return figures


@contextmanager
def _table(game: str, names: list[str], seed: int, lang: str = "en") -> Iterator[tuple[Session, list[Typed]]]:
    """With the commands of a whole game."""
    set_language(lang)
    with (
        TemporaryDirectory() as folder,
        patch.dict(os.environ, GARDEN_PRINT_HOME=folder),
        start_table(load_game(game), names, seed=seed) as companion,
    ):
        commands, dealt = transcript(Bots(companion.rules, registry.spec(game).strategy()), len(names), seed)
        yield Session(companion), commands
        assert companion.rules.scores(companion.shown) == companion.rules.scores(dealt)
    set_language(None)


def _timed(game: str, players: int, seed: int) -> tuple[list[float], int]:
    """From the typed line to the drawn screen, by the clock, so that waiting for the disk counts."""
    names, times, screen = PLAYERS["en"][:players], [], Screen()
    screen.console.file = io.StringIO()
    with _table(game, names, seed) as (session, commands):
        collector.spare_what_is_loaded()  # as the prompt does
        for line in spelled(commands, names):
            times.append(_answer_ms(session, screen, line))
        return times, session.companion.path.stat().st_size


def _timed_sentences(game: str, lang: str) -> list[float]:
    screen = Screen()
    screen.console.file = io.StringIO()
    set_language(lang)
    with (
        TemporaryDirectory() as folder,
        patch.dict(os.environ, GARDEN_PRINT_HOME=folder),
        start_table(load_game(game), PLAYERS[lang][:4], seed=1) as companion,
    ):
        session = Session(companion)
        session.get_ready()  # as the prompt does
        collector.spare_what_is_loaded()
        for line in SET_UP[game]:
            _answer_ms(session, screen, line)
        times = [_answer_ms(session, screen, line) for line in SENTENCES[game, lang]]
    set_language(None)
    return times


def _answer_ms(session: Session, screen: Screen, line: str) -> float:
    collector.sweep_while_idle()  # as the prompt does while a player types
    began = time.perf_counter()
    reply = session.handle(line)
    assert reply.kind == "moved", line
    screen.write(frame(screen, session.prompt, reply.lines, 23))
    return (time.perf_counter() - began) * 1000


def _keystrokes(game: str, lang: str) -> dict[str, float]:
    turns = [keys for seed in SEEDS for keys in keys_a_turn(game, lang, seed)]
    return {f"{game}_{lang}_keys_a_turn_mean": statistics.mean(turns)}


def keys_a_turn(game: str, lang: str, seed: int) -> list[float]:
    """Of one player, in a four-player game. In Ogorod a turn is a quarter of a round."""
    turns, names, keys = list[float](), PLAYERS[lang][:4], 0
    with _table(game, names, seed, lang) as (session, commands):
        for command, whole in zip(commands, spelled(commands, names), strict=True):
            by_enter, playing = command in (("pest",), ("grow",), ("end",)), session.companion.shown.round > 0
            if command == ("end",) and session.prompt.enter(session.companion.play) == session.prompt.word("endure"):
                session.handle("")  # the first Enter only declines a greenhouse
                keys += 1
            session.handle(line := "" if by_enter else shortest(session, whole))
            keys += (len(line) + 1) * playing
            if command[0] in ("pest", "end") and playing:
                turns.append(keys / 4 if game == "ogorod" else keys)
                keys = 0
    return turns


def shortest(session: Session, line: str) -> str:
    """As a practised table types it: in its own language, with each word left out or cut short if that will do."""

    def meaning(words: list[str]) -> object:
        with suppress(Refusal):
            found = understood(session.reader.line(" ".join(words)))
            return found.meaning if isinstance(found, Reading) else None
        return None

    reading = session.reader.read(line)
    words = reading.in_full.split()
    for least, place in product((1, 0), range(len(words))):  # a line that lacks a word may need the rest in full
        word = words[place]
        cuts = (word[:length] for length in range(least if place else 0, len(word)))
        same = (cut for cut in cuts if meaning([*words[:place], cut, *words[place + 1 :]]) == reading.meaning)
        words[place] = next(same, word)
    return " ".join(filter(None, words))


if __name__ == "__main__":
    collector.sweep_rarely()  # as the command does
    for figure, value in measure().items():
        print(f"{figure}: {value:.1f}")
