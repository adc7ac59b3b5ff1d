"""What the commands that only answer have to say: help, rule and score."""

from collections.abc import Iterable, Mapping, Sequence

from rich.cells import cell_len
from rich.text import Text

from garden_print.companion.names import Names
from garden_print.language.messages import say
from garden_print.terminal.lists import grid
from garden_print.terminal.prompt import AnyPrompt
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Form
from garden_print.terminal.reading.slots import Slot
from garden_print.terminal.screen import Printable, cell

_MOST_SYNONYMS = 6


def overview(own: Sequence[Form], shared: Sequence[Form]) -> list[Printable]:
    width = max((cell_len(form.usage) for form in own), default=0) + 2
    lines = [Text.assemble(cell(form.usage, width, "bold"), form.text("does")) for form in own]
    return [*lines, Text(say("companion.list", items=[form.word for form in shared]), "bold"), say("prompt.tips")]


def command_help(form: Form, values: Mapping[str, object]) -> list[Printable]:
    key = f"{form.vocabulary}.commands.{form.name}"
    words = list(dict.fromkeys([*vocabulary.spellings(key)[:_MOST_SYNONYMS], vocabulary.spellings(key, "en")[0]]))
    also = [Text(say("prompt.also", words=words[1:]), "dim")] if words[1:] else []
    example = [say("prompt.example", line=line)] if (line := form.text("example", **values)) else []
    return [Text(form.usage, "bold"), form.text("does"), *form.text("more").splitlines(), *example, *also]


def choices(labels: Iterable[str]) -> list[Printable]:
    items = [Text.assemble((f"{number})", "bold cyan"), f" {label}") for number, label in enumerate(labels, 1)]
    return [*grid(items), say("prompt.choose")]


def card_slot(names: Names, domain: str) -> Slot[tuple[str, ...]]:
    """Cards that share a name are found by that name, as well as one by one."""
    slot = vocabulary.families("typing.what.card", names, names.glossary.cards, domain)
    for family in [family for family in slot.labels if family[1:]]:
        for card in family:
            wording = names.wording(card)
            slot.add(
                (card,),
                names.wording(card).name.lower(),
                whole=[f"{wording.name} {wording.detail}"] * bool(wording.detail),
            )
            slot.add((card,), "", whole=[card])
    return slot


def rule(names: Names, family: Sequence[str]) -> list[Printable]:
    first = names.wording(family[0])
    alike = len(family) > 1 and all(names.wording(card).rule == first.rule for card in family)
    return [Text(first.name if alike else names.label(family[0]), "bold"), first.rule or say("prompt.no_rule")]


def score(prompt: AnyPrompt) -> list[Text]:
    sheet = prompt.game.sheet()
    if sheet.verdict:
        return [*prompt.score_sheet(sheet), Text(sheet.verdict, "bold green")]
    to_go = [f"{prompt.names.players[seat]} {n}" for seat, n in prompt.to_go(prompt.game.view()).items()]
    return [*prompt.score_sheet(sheet), *[Text(say("prompt.to_go", players=to_go))] * bool(to_go)]
