"""`garden-print table`: tracks a game played with the printed kit."""

from pathlib import Path

import click

from garden_print.bots.paper.opponent import LEVELS
from garden_print.catalog.loading import load_game
from garden_print.cli.common import Translated, house_rules, lang_option
from garden_print.cli.resume import resume
from garden_print.errors import Refusal
from garden_print.games import rules_for
from garden_print.saves.file import create
from garden_print.table import loop, questions
from garden_print.table.keyboard import open_keyboard
from garden_print.table.new_game import new_game, player_names
from garden_print.table.paper.seating import check_room, paper_game


@click.command("table", cls=Translated)
@click.argument("source", metavar="[GAME]", required=False)
@click.option("--players", metavar="NAME,NAME")
@click.option("--bots", type=int, default=0, metavar="N")
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False))
@click.option("--save", metavar="FILE", type=click.Path(path_type=Path))
@click.option("--seed", type=int, metavar="N")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE")
@click.option("--allow", multiple=True, metavar="DIR")
@lang_option
def command(
    source: str | None,
    players: str | None,
    bots: int,
    level: str | None,
    save: Path | None,
    seed: int | None,
    options: list[str],
    allow: list[str],
) -> None:
    keyboard, changes = open_keyboard(), house_rules(options)
    if level and not bots:
        raise Refusal("paper.level_alone")
    bare = not (options or bots) and all(given is None for given in (source, players, save, seed))
    if bare and (last := questions.offer_last_game(keyboard)):
        resume(last, keyboard)
        return
    game = load_game(source, allow) if source else questions.ask_game(keyboard)
    rules = rules_for(game, changes)
    if bots and players is None and not 0 < bots < rules.defs.max_players:
        check_room(rules, 1, bots)  # no names could fit, so none are asked for
    names = questions.ask_players(keyboard, rules, bots) if players is None else player_names(players)
    if bots:
        contents = paper_game(game, names, bots, level or "normal", changes, seed)
    else:
        contents = new_game(game, names, changes, seed)
    with create(save and save.expanduser(), contents) as opened:
        loop.run(opened, keyboard)
