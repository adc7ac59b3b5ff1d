"""`garden-print table`: tracks a game played with real cards, or keeps score for any game."""

from pathlib import Path
from typing import cast

import click

from garden_print.bots.players import LEVELS
from garden_print.cli.common import Translated, house_rules, lang_option
from garden_print.cli.game_titles import ask_game
from garden_print.cli.games import find_game
from garden_print.cli.resume import resume
from garden_print.cli.spreadsheet_options import spreadsheet_options
from garden_print.companion.players import is_a_plain_list, names_in_answer, player_names
from garden_print.companion.starting import check_room, rules_for, start_table
from garden_print.engine.rules import AnyRules
from garden_print.errors import Refusal
from garden_print.language.messages import current_language, say
from garden_print.saves.records import last_players, unfinished
from garden_print.terminal import loop
from garden_print.terminal.keyboard import Keyboard, Pipe, open_keyboard
from garden_print.terminal.questions import ask, is_yes
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.slots import Slot, is_among
from garden_print.terminal.screen import Screen


@click.command("table", cls=Translated)
@click.argument("source", metavar="[GAME]", required=False)
@click.argument("more_players", metavar="[NAME]...", nargs=-1)
@click.option("--players", metavar="NAME,NAME")
@click.option("--bots", type=int, default=0, metavar="N")
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False))
@click.option("--save", metavar="FILE", type=click.Path(path_type=Path))
@click.option("--seed", type=int, metavar="N")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE")
@click.option("--allow", multiple=True, metavar="DIR")
@spreadsheet_options
@lang_option
def command(
    source: str | None,
    more_players: tuple[str, ...],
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
    if bare and (last := _offer_last_game(keyboard)):
        return resume(last, keyboard)
    game = (
        find_game(source, allow, score_pad=True)
        if source
        else ask_game(keyboard, allow, "table.unanswered", score_pad=True)
    )
    rules = rules_for(game, changes)
    if players is None and not more_players:
        if bots and not 0 < bots < rules.defs.max_players:
            check_room(rules, 1, bots)  # no names could fit, so none are asked for
        names = _ask_players(keyboard, rules, bots)
    else:  # the shell has parted names that were typed with spaces between
        names = player_names(",".join(filter(None, [players, *more_players])), several=not bots)
    path = save and save.expanduser()
    loop.run(
        start_table(game, names, options=changes, bots=bots, level=level or "normal", seed=seed, path=path), keyboard
    )


def _offer_last_game(keyboard: Keyboard) -> Path | None:
    """The save of the latest unfinished game, if the players want it."""
    for last in unfinished()[:1]:
        Screen().write([say("table.offer", title=last.title(current_language()), players=last.players)])
        if ask(keyboard, say("table.ask_resume"), lambda line: not line or is_yes(line), "table.unanswered"):
            return Path(last.file)
    return None


def _are_the_same(line: str) -> bool:
    """As in "the same again", or "the same, but Tom first"."""
    reordered = is_among(line, vocabulary.cues("same_players")) and is_among(line, vocabulary.cues("starting"))
    return reordered or vocabulary.is_cue(line, "same_players") or vocabulary.is_cue(line, "consent")


def _in_order(line: str, last: list[str]) -> list[str]:
    """Those who are named go in that order, and the others follow on round the table."""
    words = Line(line, (), Slot[str]())
    found = sorted(
        (term for term in words.terms(vocabulary.players(last)) if not term.shortened), key=lambda term: term.start
    )
    named = list(dict.fromkeys(cast(int, term.value) for term in found))
    first = named[0] if named else 0
    others = [seat for seat in (*range(first, len(last)), *range(first)) if seat not in named]
    if len(others) == 1 and (mine := words.first_person):
        named.insert(sum(term.start < mine[0].start for term in found), others.pop())
    return [last[seat] for seat in (*named, *others)]


def _ask_players(keyboard: Keyboard, rules: AnyRules, bots: int) -> list[str]:
    last = last_players()
    last = last if rules.defs.min_players <= len(last) + bots <= rules.defs.max_players else []

    def named(line: str) -> tuple[list[str], bool]:
        same = not line or (last and _are_the_same(line))
        names = _in_order(line, last) if same else names_in_answer(line)
        check_room(rules, len(names), bots)
        return names, bool(same) or is_a_plain_list(line, names) or isinstance(keyboard, Pipe)

    question = say("table.ask_same_players", players=last) if last else say("table.ask_players")
    while True:
        last, sure = ask(keyboard, question, named, "table.unanswered")
        if sure:
            return last
        question = say("table.confirm_players", players=last)
