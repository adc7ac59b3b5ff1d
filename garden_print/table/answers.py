"""The commands of every mode that only answer: help, rule, score and log."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from garden_print.language.messages import say
from garden_print.saves.format import Step
from garden_print.table.frames import final_scores
from garden_print.table.mode import Command, Mode, Play
from garden_print.table.names import Names
from garden_print.table.screen import Line, cell
from garden_print.table.words import Choices, Words


def overview(own: Sequence[Command], shared: Sequence[Command]) -> list[Line]:
    width = max((cell_len(command.usage) for command in own), default=0) + 2
    lines: list[Line] = [Text.assemble(cell(command.usage, width, "bold"), command.text("does")) for command in own]
    return [*lines, Text(say("prompt.listed", items=[command.usage for command in shared]), "bold"), say("prompt.tips")]


def command_help(command: Command) -> list[Line]:
    words = list(dict.fromkeys([*command.spellings(), *command.spellings("en")]))
    also = [Text(say("prompt.also", words=words[1:]), "dim")] if words[1:] else []
    return [Text(command.usage, "bold"), command.text("does"), *command.text("more").splitlines(), *also]


def rule(names: Names, words: Words) -> list[Line]:
    """Cards that share a name, such as the weeds, are found by that name as well as one by one."""
    families: dict[tuple[str, str], list[str]] = {}
    for card, entry in names.glossary.cards.items():
        families.setdefault((entry.kind, names.wording(card).name), []).append(card)
    choices = Choices[tuple[str, ...]]("card")
    for (kind, name), cards in families.items():
        own = kind if len(cards) > 1 else cards[0]
        foreign = [wording.name for wording in names.glossary.cards[cards[0]].words.values()]
        choices.add(tuple(cards), name.lower(), names.wording(cards[0]).object, own.replace("_", " "), in_full=foreign)
    one_by_one = names.choices("card", (card for cards in families.values() if len(cards) > 1 for card in cards))
    whole = [" ".join(token.text for token in words.left)]
    if not choices.exactly(whole) and (found := one_by_one.exactly(whole)):
        words.left = []
    else:
        found = list(words.pick(choices))
    first = names.wording(found[0])
    alike = len(found) > 1 and all(names.wording(card).rule == first.rule for card in found)
    return [Text(first.name if alike else names.label(found[0]), "bold"), first.rule or say("prompt.no_rule")]


def score(mode: Mode, play: Play) -> list[Text]:
    state = mode.shown(play.state)
    return final_scores(mode, state) if state.ending else mode.display.standings(mode.rules.view(state, mode.viewer))


def log(mode: Mode, steps: Sequence[Step]) -> list[Line]:
    told = [line for step in steps for line in mode.display.narrator.tell(step.events, mode.viewer)]
    return [*told] or [say("prompt.no_log")]
