"""Zhaicai's moves.

A dealt seat names the `card` or `cards` that it plays. A seat without a hand names none, and gives the `seed` when it
turns up a tile that the engine does not know.
"""

from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY


class Pass(Action, frozen=True):
    pass


class Dig(Action, frozen=True):
    plot: int
    seed: str = ""


class DrawSeeds(Action, frozen=True):
    """A dealt seat's way to begin sowing."""


class Sow(Action, frozen=True):
    plot: int
    seed: str = ""


class Exchange(Action, frozen=True):
    card: str


class Discard(Action, frozen=True):
    card: str


class Harvest(Action, frozen=True):
    plot: int
    cards: tuple[str, ...] = ()
    seed: str = ""


class Genie(Action, frozen=True):
    plot: int
    card: str = ""
    seed: str = ""


class Raid(Action, frozen=True):
    target: int
    plot: int
    card: str = ""
    """The ladder."""


class Fight(Action, frozen=True):
    """Picks or bricks. A seat without a hand gives their strength; only the least that will do is listed."""

    cards: tuple[str, ...] = ()
    strength: int = 0


class Verdict(Action, frozen=True):
    """How a raid went for the raider. Between two seats without hands it may come at any point of the fight."""

    won: bool
    seed: str = ""
    unripe: bool = False
    """A real tile that is neither ripe nor a mine scores nothing, so it need not be named."""


class Greenhouse(Action, frozen=True):
    card: str = ""


class Fertilise(Action, frozen=True, tag="fertiliser"):
    target: int
    plot: int
    other: int = NOBODY
    card: str = ""


class Yank(Action, frozen=True):
    target: int
    plot: int
    card: str = ""


class Hail(Action, frozen=True):
    target: int
    plot: int
    card: str = ""


class Look(Action, frozen=True):
    target: int
    plot: int
    card: str = ""


class Swap(Action, frozen=True):
    target: int
    plot: int
    own: int
    card: str = ""


class Fairy(Action, frozen=True):
    target: int
    card: str = ""


class Scarecrow(Action, frozen=True):
    card: str = ""


class Rabbit(Action, frozen=True):
    plot: int
    card: str = ""


class EndTurn(Action, frozen=True):
    pass


class Reveal(Action, frozen=True):
    """Turns up an own plant at any time, which cuts a mine back. It is never listed."""

    plot: int
    seed: str = ""


class OnlyMines(Action, frozen=True):
    """The table finds only mines left. It is never listed."""

    seat: int = NOBODY


Tool = Fertilise | Yank | Hail | Look | Swap | Fairy | Scarecrow | Rabbit
AtPlant = Raid | Fertilise | Yank | Hail | Look | Swap
"""The moves that have a `target` and a `plot` of theirs."""
Move = (
    Pass
    | Dig
    | DrawSeeds
    | Sow
    | Exchange
    | Discard
    | Harvest
    | Genie
    | Raid
    | Fight
    | Verdict
    | Greenhouse
    | Tool
    | EndTurn
    | Reveal
    | OnlyMines
)

_AIMED = AtPlant | Fairy
_WITH_A_CARD = Raid | Genie | Greenhouse | Exchange | Discard | Tool


def target_of(move: Move) -> int:
    return move.target if isinstance(move, _AIMED) else NOBODY


def cards_paid(move: Move) -> tuple[str, ...]:
    if isinstance(move, _WITH_A_CARD):
        return (move.card,) if move.card else ()
    return move.cards if isinstance(move, (Harvest, Fight)) else ()
