"""Adds up a raid that is fought with real cards."""

from rich.text import Text

from garden_print.games.zhaicai.definitions import Definitions
from garden_print.games.zhaicai.raids import needed
from garden_print.games.zhaicai.state import Raid, State
from garden_print.language.messages import say
from garden_print.table.names import Names, colour
from garden_print.table.screen import Line
from garden_print.table.words import Choices, Words
from garden_print.table.zhaicai.coming import DOMAIN


def colour_choices(defs: Definitions) -> Choices[str]:
    colours = Choices[str]("colour")
    for suit in dict.fromkeys(card.suit for card in defs.cards.values()):
        colours.add(suit, colour(suit), suit)
    return colours


def strength(names: Names, state: State, words: Words) -> list[Line]:
    """The owner, then the colours of the picks, the bricks, more picks and so on, with / between them."""
    defs, owner, colours = state.defs, words.pick(names.seats), colour_choices(state.defs)
    plays = [[words.pick(colours)]]
    while words:
        if words.left[0].text == "/":
            words.left = words.left[1:]
            plays.append([])
        else:
            plays[-1].append(words.pick(colours))
    words.maybe(colours)
    picks, bricks = ([defs.strength(suits) for suits in plays[side::2]] or [0] for side in (0, 1))
    guard = 0 if state.scarecrows[owner] is None else defs.scarecrow_strength
    raid = Raid(owner, 0, sum(picks), sum(bricks) + guard)
    values = {"picks": _sum(picks), "bricks": _sum(bricks), "guard": guard, "who": names.players[owner]}
    ahead = "raider" if raid.attack > raid.defence else "owner"
    return [
        say(f"{DOMAIN}.strength.{'guarded' if guard else 'sums'}", **values),
        Text(say(f"{DOMAIN}.strength.{ahead}", attack=raid.attack, defence=raid.defence, n=needed(raid)), "bold"),
    ]


def _sum(parts: list[int]) -> str:
    return " + ".join(map(str, parts))
