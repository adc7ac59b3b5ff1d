"""The shipped games by their titles, and the question which to play."""

from collections.abc import Iterable

from garden_print.catalog.definitions import Game
from garden_print.catalog.edition import Edition
from garden_print.catalog.loading import load_game, shipped_game, shipped_games
from garden_print.cli.spreadsheet_options import wanted
from garden_print.errors import Refusal
from garden_print.language.messages import LANGUAGES, current_language, say
from garden_print.registry import SCORES
from garden_print.terminal.keyboard import Keyboard
from garden_print.terminal.questions import ask, by_number, mentioned, pick
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.slots import Slot
from garden_print.terminal.screen import Screen


def _titles(score_pad: bool, *, shortened: bool) -> Slot[str]:
    """The shipped games, by id."""
    slot = Slot[str]("typing.what.game")
    for name in shipped_games():
        game = load_game(shipped_game(name))
        titles = [Edition(game, lang).title for lang in (current_language(), *LANGUAGES)]
        endings = [title[start:] for title in titles if is_wide(title) for start in range(len(title) - 1)]
        slot.add(name, titles[0], own=[name, *titles] * shortened, whole=[name, *titles, *endings * shortened])
    if score_pad:
        vocabulary.add_entry(slot.add(SCORES, say("table.score_pad")), SCORES, "typing.keywords.score_pad")
    return slot


def titled(title: str, *, score_pad: bool) -> str:
    """The id of the shipped game that has this title in any language."""
    return pick(title, _titles(score_pad, shortened=False))


def ask_game(keyboard: Keyboard, allow: Iterable[str], unanswered: str, *, score_pad: bool = False) -> Game | None:
    slot = _titles(score_pad, shortened=True)
    Screen().write([f"{number}. {title} ({name})" for number, (name, title) in enumerate(slot.labels.items(), 1)])

    def chosen(line: str) -> Game | None:
        try:
            name = by_number(line, list(slot.labels)) if line.strip(".)").isdecimal() or not line else pick(line, slot)
        except Refusal:
            if line.isdecimal():
                raise
            try:
                return load_game(wanted(line), allow)
            except Refusal as refusal:
                if refusal.key != "files.unknown_game" or not (name := mentioned(line, slot) or ""):
                    raise
        return None if name == SCORES else load_game(shipped_game(name))

    return ask(keyboard, say("table.ask_game"), chosen, unanswered)
