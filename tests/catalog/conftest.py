from textwrap import dedent, indent

import pytest

from garden_print.catalog.loading import read_game
from garden_print.catalog.problems import Problems


class Reading:
    """A game as far as it could be read, and what was said of it."""

    def __init__(self, path, allow=()):
        problems = Problems()
        self.game = read_game(path, problems, allow)
        self.problems = list(problems)
        self.messages = [str(problem) for problem in problems]
        self.errors, self.warnings = (
            [(p.cause.key.partition(".")[2], p.place.cell or p.place.line) for p in problems if p.warning == warning]
            for warning in (False, True)
        )

    @property
    def cards(self):
        assert not self.errors, self.messages
        return [card for deck in self.game.decks for card in deck.cards]

    @property
    def decks(self):
        assert not self.errors, self.messages
        return {deck.id: deck.pile() for deck in self.game.decks}


@pytest.fixture
def write(tmp_path):
    """Write a file into the game's folder."""

    def write(name, content):
        path = tmp_path / "game" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def read(write):
    return lambda name, content, allow=(): Reading(write(name, content), allow)


@pytest.fixture
def read_cards(read):
    """A game of one deck. Its cards start on line 4."""
    return lambda cards, rest="": read(
        "game.yaml", "decks:\n  - id: main\n    cards:\n" + indent(dedent(cards), " " * 6) + "\n" + rest
    )
