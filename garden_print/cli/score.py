"""`garden-print score`: one player's points, line by line."""

import json
from collections.abc import Mapping

import click
from rich.cells import cell_len
from rich.text import Text

from garden_print.catalog.loading import load_game
from garden_print.cli.common import Translated, house_rules, lang_option
from garden_print.engine.scores import Score
from garden_print.errors import Refusal
from garden_print.games import rules_for
from garden_print.games.ogorod import scoring as ogorod
from garden_print.games.zhaicai import scoring as zhaicai
from garden_print.language.messages import say
from garden_print.table.glossary import read_glossary
from garden_print.table.names import Names
from garden_print.table.scoreboard import score_data, score_rows
from garden_print.table.screen import Screen, spread
from garden_print.table.words import Choices, Words


@click.command("score", cls=Translated)
@click.argument("source", metavar="GAME")
@click.argument("counts", metavar="[NAME=COUNT]...", nargs=-1)
@click.option("--favourite", "--favorite", "favourite", metavar="VEGETABLE")
@click.option("--dish", metavar="DISH")
@click.option("--unharvested", type=click.IntRange(0, 99), metavar="N")
@click.option("--bonus", is_flag=True)
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE")
@click.option("--allow", multiple=True, metavar="DIR")
@click.option("--json", "as_json", is_flag=True)
@lang_option
def command(
    source: str,
    counts: list[str],
    favourite: str | None,
    dish: str | None,
    unharvested: int | None,
    bonus: bool,
    options: list[str],
    allow: list[str],
    as_json: bool,
) -> None:
    game, changes = load_game(source, allow), house_rules(options)
    rules, words = rules_for(game, changes), Words(" ".join(counts))
    defs, names = rules.defs, Names(read_glossary(game, game.settings(changes)))
    if rules.engine == "ogorod":
        _refuse_flags(bonus=bonus or None)
        if unharvested and not defs.score_unharvested:
            raise Refusal("score.unharvested_off")
        cellar = _counts(names, words, names.choices("vegetable", defs.vegetables), defs.seed_copies)
        favourite = "" if favourite is None else Words(favourite).only(names.favourites(defs.favourites))
        dish = "" if dish is None else Words(dish).only(names.choices("dish", defs.dishes))
        score = ogorod.score(defs, cellar, favourite, dish, unharvested or 0)
    else:
        _refuse_flags(favourite=favourite, dish=dish, unharvested=unharvested)
        won = _counts(names, words, names.choices("seed", defs.seeds), defs.seed_copies)
        if any(count and defs.is_mine(seed) for seed, count in won.items()):
            raise Refusal("rules.zhaicai.mine")
        score = zhaicai.score(defs, won, bonus)
    if as_json:
        click.echo(json.dumps(score_data(score)))
    else:
        Screen().write(_sum(names, score))


def _refuse_flags(**flags: object) -> None:
    for name, value in flags.items():
        if value is not None:
            raise Refusal("score.other_game", flag=f"--{name}")


def _counts(names: Names, words: Words, choices: Choices[str], copies: Mapping[str, int]) -> dict[str, int]:
    counts: dict[str, int] = {}
    while words:
        card, count = words.pick(choices), words.number("count")
        if card in counts:
            raise Refusal("score.twice", card=names.label(card))
        if count > copies[card]:
            raise Refusal("score.too_many", card=names.label(card), most=copies[card], n=count)
        counts[card] = count
    return counts


def _sum(names: Names, score: Score) -> list[Text]:
    rows = [*score_rows(names, score), (say("score.total"), str(score.total))]
    width = max(cell_len(label + points) for label, points in rows) + 4
    *lines, total = (spread(label, points, width) for label, points in rows)
    total.stylize("bold")
    return [*lines, Text("-" * width, "dim"), total]
