"""`garden-print solo`: a whole game on the screen, against bots."""

from pathlib import Path

import click

from garden_print.catalog.loading import load_game
from garden_print.cli.common import Translated, house_rules, lang_option
from garden_print.errors import Refusal
from garden_print.games import rules_for
from garden_print.saves.file import create
from garden_print.saves.records import records
from garden_print.table import loop
from garden_print.table.keyboard import open_keyboard
from garden_print.table.new_game import new_game
from garden_print.table.solo.cast import cast


@click.command("solo", cls=Translated)
@click.argument("source", metavar="GAME")
@click.option("--bots", type=int, metavar="N")
@click.option("--level", type=click.Choice(["easy", "normal", "hard"], case_sensitive=False), default="normal")
@click.option("--seed", type=int, metavar="N")
@click.option("--save", metavar="FILE", type=click.Path(path_type=Path))
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE")
@click.option("--explain/--no-explain", "teach", default=None)
@click.option("--allow", multiple=True, metavar="DIR")
@lang_option
def command(
    source: str,
    bots: int | None,
    level: str,
    seed: int | None,
    save: Path | None,
    options: list[str],
    teach: bool | None,
    allow: list[str],
) -> None:
    game, changes = load_game(source, allow), house_rules(options)
    defs = rules_for(game, changes).defs
    least, most = defs.min_players - 1, defs.max_players - 1
    bots = least if bots is None else bots
    if not least <= bots <= most:
        raise Refusal("solo.bots", least=least, most=most, n=bots)
    if teach is None:
        teach = not any(past.mode == "solo" and past.game == game.id and past.winners for past in records()[0])
    contents = new_game(game, cast(bots + 1), changes, seed, "solo", {"level": level, "teach": teach})
    with create(save and save.expanduser(), contents) as opened:
        loop.run(opened, open_keyboard())
