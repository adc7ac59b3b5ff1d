"""`garden-print simulate`: bots play many games, to show what the numbers in a game's files lead to."""

import json
import os
import secrets
import sys
import tempfile
import time
from pathlib import Path

import click

from garden_print.bots import BOTS
from garden_print.bots.simulation import Settings, simulate
from garden_print.catalog.loading import load_game
from garden_print.cli.common import Translated, house_rules, lang_option
from garden_print.cli.simulate.findings import Findings
from garden_print.cli.simulate.output import as_json, as_text
from garden_print.errors import Refusal
from garden_print.games import rules_for
from garden_print.language.messages import printable, say
from garden_print.storage import write_atomically

MAX_GAMES = 1_000_000
MAX_JOBS = 60
_BAR = 20


@click.command("simulate", cls=Translated)
@click.argument("source", metavar="GAME")
@click.option("--players", type=int, metavar="N")
@click.option("--games", "count", type=int, default=1000, metavar="N")
@click.option("--seed", type=int, metavar="N")
@click.option("--level", type=click.Choice(list(BOTS), case_sensitive=False), default="normal")
@click.option("--option", "typed_options", multiple=True, metavar="NAME=VALUE")
@click.option("--against", metavar="OTHER")
@click.option("--report", metavar="FILE.pdf", type=click.Path(dir_okay=False))
@click.option("--jobs", type=int, metavar="N")
@click.option("--allow", multiple=True, metavar="DIR")
@click.option("--json", "wants_json", is_flag=True)
@lang_option
def command(
    source: str,
    players: int | None,
    count: int,
    seed: int | None,
    level: str,
    typed_options: list[str],
    against: str | None,
    report: str | None,
    jobs: int | None,
    allow: list[str],
    wants_json: bool,
) -> None:
    jobs = min(os.cpu_count() or 1, MAX_JOBS) if jobs is None else jobs
    for name, value, most in (("games", count, MAX_GAMES), ("jobs", jobs, MAX_JOBS)):
        if not 1 <= value <= most:
            raise Refusal("simulate.out_of_range", name=name, value=value, least=1, most=most)
    sources = [source] if against is None else [source, against]
    games, changes = [load_game(one, allow) for one in sources], house_rules(typed_options)
    versions = [rules_for(game, changes) for game in games]
    if versions[0].engine != versions[-1].engine:
        raise Refusal("simulate.other_game", one=source, other=against)
    players = max(rules.defs.min_players for rules in versions) if players is None else players
    for rules in versions:
        if not rules.defs.min_players <= players <= rules.defs.max_players:
            raise Refusal("rules.players", least=rules.defs.min_players, most=rules.defs.max_players, n=players)
    target = None if report is None else _report_path(report)

    settings = Settings(players, count, secrets.randbelow(1_000_000) if seed is None else seed, level)
    progress = _Progress(count)
    try:
        results = simulate(versions, settings, jobs, progress.show)
    finally:
        progress.clear()

    findings = Findings(results, games, sources, changes)
    if wants_json:
        click.echo(json.dumps(as_json(results, games, [game.settings(changes) for game in games]), indent=2))
    else:
        click.echo(printable("\n".join(as_text(findings))))
    if target:
        _write_report(findings, target)
        click.echo(printable(say("simulate.written", name=str(target))), err=wants_json)


def _report_path(typed: str) -> Path:
    """Checked before the games are played, since they may take an hour."""
    path = Path(os.path.expanduser(typed))  # noqa: PTH111  Path.expanduser raises on `~nobody`
    if path.suffix.lower() != ".pdf":
        raise Refusal("simulate.not_pdf", name=typed)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise Refusal("simulate.unwritable", name=typed, reason=error.strerror) from None
    return path


def _write_report(findings: Findings, path: Path) -> None:
    from garden_print.cli.simulate.report import draw  # the PDF libraries are slow to load

    data = draw(findings)
    try:
        write_atomically(path, data)
    except OSError as error:
        raise Refusal("simulate.unwritable", name=str(path), reason=error.strerror) from None


class _Progress:
    """On a terminal, a bar that is redrawn. In a log, a line every ten seconds."""

    def __init__(self, total: int) -> None:
        self.total, self.redrawn = total, sys.stderr.isatty()
        self.began = self.shown = time.monotonic()

    def show(self, played: int) -> None:
        now = time.monotonic()
        if now - self.shown < (0.1 if self.redrawn else 10):
            return
        self.shown, filled = now, _BAR * played // self.total
        minutes, seconds = divmod(round((now - self.began) * (self.total - played) / played), 60)
        text = say("simulate.progress", played=played, total=self.total, left=f"{minutes}:{seconds:02}")
        self.clear()
        click.echo(f"[{'#' * filled}{'.' * (_BAR - filled)}] {text}", nl=not self.redrawn, err=True)

    def clear(self) -> None:
        if self.redrawn:
            click.echo(f"\r{' ' * 79}\r", nl=False, err=True)
