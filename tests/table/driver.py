"""A table driven as a script drives it: through the command line, with piped input."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from unittest.mock import patch

from click.testing import CliRunner

from garden_print.catalog.loading import load_game
from garden_print.cli.main import cli
from garden_print.games import ENGINES
from garden_print.table.glossary import read_glossary

SAMPLES = Path(__file__).parent.parent / "samples" / "save-1"
_shipped, _glossaries = cache(load_game), {}


def _load_once(source, allow):
    return _shipped(source) if source in ENGINES else load_game(source, allow)


def _glossary_once(game, settings):
    key = (game.path, *settings.values())
    if key not in _glossaries:
        _glossaries[key] = read_glossary(game, settings)
    return _glossaries[key]


def invoke(*args, input=None):
    """Reading a shipped game would be most of a short test's time, so it is read once."""
    with (
        patch("garden_print.cli.table.load_game", _load_once),
        patch("garden_print.table.new_game.read_glossary", _glossary_once),
        patch.multiple("garden_print.cli.score", load_game=_load_once, read_glossary=_glossary_once),
    ):
        return CliRunner().invoke(cli, [str(arg) for arg in args], input=input, catch_exceptions=False)


def spawn(*args, code="", **env):
    """The program in a process of its own, after some `code`."""
    program = f"{code}\nfrom garden_print.cli.main import main\nmain()"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", program, *map(str, args)], env=os.environ | env, **pipes)


def lines(script):
    return "".join(f"{line.strip()}\n" for line in script.split(";"))


class Table:
    """Commands are separated by `;`. `said` is the output of the last run."""

    def __init__(self, path):
        self.path = path

    def start(self, game, script="", *flags, players="Ann,Boris"):
        return self._accepted("table", game, "--players", players, "--save", self.path, *flags, script=script)

    def play(self, script, *flags):
        return self._accepted("resume", self.path, *flags, script=script)

    def refuses(self, line):
        """Why; and the save is as it was."""
        before = self.path.read_bytes()
        result = invoke("resume", self.path, input=lines(line))
        assert (result.exit_code, self.path.read_bytes()) == (1, before), result.output
        return result.stderr

    def shown(self):
        return json.loads(invoke("show", self.path, "--json").stdout)

    def each(self, key):
        return [player[key] for player in self.shown()["players"]]

    def gardens(self):
        return [
            " ".join(f"{bed['vegetable']}:{bed['position']}" if bed else "-" for bed in beds)
            for beds in self.each("beds")
        ]

    def fields(self):
        return [" ".join(str(plot["leaves"]) if plot else "-" for plot in plots) for plots in self.each("plots")]

    @property
    def screen(self):
        """All that followed the last command."""
        return self.said.rpartition("\n\n> ")[2].replace(str(self.path), "")

    def _accepted(self, *args, script):
        result = invoke(*args, input=lines(script))
        assert result.exit_code == 0, result.stderr
        self.said = result.stdout
        return self
