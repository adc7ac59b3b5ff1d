"""The game protocol: one state machine for the table, the solo game and the simulator."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from garden_print.engine.chance import Chance
from garden_print.engine.events import NOBODY, Event
from garden_print.engine.memo import remembered
from garden_print.engine.plain import from_plain, to_plain
from garden_print.engine.scores import Score, winners
from garden_print.errors import Refusal

ROUND_LIMIT = 200
"""A game that is still going after this many rounds is cut off."""
MENU = 9
"""A draft with more endings than this asks for the player first."""


class Move(NamedTuple):
    """Seats, beds and plots count from 0. A move leaves the fields that it does not need as they are."""

    kind: str
    seat: int = NOBODY
    card: str = ""
    spot: int = NOBODY
    target: int = NOBODY
    other: int = NOBODY
    cards: tuple[str, ...] = ()
    seed: str = ""
    strength: int = 0
    draft: bool = False
    """The move is only begun: the next decision completes it."""


listed = remembered(Move)
"""A move for a menu."""


@remembered
def turn_order(first: int, players: int) -> tuple[int, ...]:
    return (*range(first, players), *range(first))


class GameState(Protocol):
    round: int
    ending: str
    """Why the game is over; empty until then."""
    hands: list[list[str] | None]
    """None for a seat whose hand the engine does not hold."""
    draft: Move | None
    news: list[Event]

    def copy(self) -> Self: ...


class Definitions(Protocol):
    @property
    def min_players(self) -> int: ...

    @property
    def max_players(self) -> int: ...


D = TypeVar("D", bound=Definitions)
S = TypeVar("S", bound=GameState)
V = TypeVar("V")


class Rules(ABC, Generic[D, S, V]):
    engine: ClassVar[str]
    definitions_type: type[D]
    state_type: type[S]

    def __init__(self, defs: D) -> None:
        self.defs = defs

    def start(self, dealt: Sequence[bool], seed: int, first: int | None = None) -> tuple[S, list[Event]]:
        """A new game. `dealt` says of each seat, in turn order, whether the engine deals and holds its hand."""
        self.check_players(len(dealt))
        state = self._set_up([[] if known else None for known in dealt], Chance(seed), first)
        return state, state.news

    def check_players(self, count: int) -> None:
        if not self.defs.min_players <= count <= self.defs.max_players:
            raise Refusal("rules.players", least=self.defs.min_players, most=self.defs.max_players, n=count)

    @abstractmethod
    def actor(self, state: S) -> int:
        """Who must decide: NOBODY if the step is the whole table's, or the game is over."""

    def moves(self, state: S) -> list[Move]:
        """The actor's next small step: a short list, in which a move that has many targets is one draft."""
        draft = state.draft
        if draft is None:
            return self._openings(state, self.actor(state))
        found = [*self._endings(state, draft)]
        if draft.target != NOBODY:
            return [move for move in found if move.target == draft.target]
        if len(found) > MENU and found[0].target != NOBODY:
            return [draft._replace(target=target) for target in dict.fromkeys(move.target for move in found)]
        return found

    def whole_moves(self, state: S, seat: int | None = None) -> list[Move]:
        """Every complete move that a seat (the actor, by default) can make at this step."""
        openings = self._openings(state, self.actor(state) if seat is None else seat)
        return [move for begun in openings for move in (self._endings(state, begun) if begun.draft else (begun,))]

    def play(self, state: S, move: Move) -> list[Event]:
        """Make a listed move in place, unchecked."""
        state.news = []
        if move.draft:
            state.draft = move
        else:
            state.draft = None
            self._perform(state, move)
        return state.news

    def apply(self, state: S, move: Move) -> tuple[S, list[Event]]:
        """The state after a move, or a refusal. A seat without a hand may move on past its optional steps."""
        if state.ending:
            raise Refusal("rules.over")
        for seat in (move.seat, move.target):
            if seat != NOBODY:
                check_seat(state, seat)
        state, events = state.copy(), []
        move = self._tidy(move)
        while not (move in self.moves(state) if move.draft else self._allows(state, move)):
            skipped = self._skip(state, move)
            if skipped is None:
                raise Refusal("rules.over") if state.ending else self._objection(state, move)
            events += self.play(state, skipped)
        return state, events + self.play(state, move)

    @abstractmethod
    def view(self, state: S, seat: int) -> V:
        """What one seat may know; for NOBODY, what everyone knows."""

    @abstractmethod
    def sample(self, seen: V, chance: Chance) -> S:
        """A full state that would give this view, with all that is hidden dealt at random."""

    @abstractmethod
    def scores(self, state: S) -> list[Score]:
        """Each seat's score as things stand. It counts secret tasks."""

    def winners(self, state: S) -> list[int]:
        return winners(self.scores(state))

    def dump(self, state: S) -> dict[str, Any]:
        data: dict[str, Any] = to_plain(state)
        return data

    def load(self, data: Any) -> S:
        return from_plain(self.state_type, data, defs=self.defs)

    def describe(self) -> dict[str, Any]:
        """These rules as plain data, for `garden_print.games.restore`."""
        return {"engine": self.engine, "definitions": to_plain(self.defs)}

    @abstractmethod
    def _set_up(self, hands: list[list[str] | None], chance: Chance, first: int | None) -> S: ...

    @abstractmethod
    def _openings(self, state: S, seat: int) -> list[Move]:
        """Complete moves, and drafts that have an ending."""

    @abstractmethod
    def _endings(self, state: S, draft: Move) -> Iterable[Move]: ...

    @abstractmethod
    def _perform(self, state: S, move: Move) -> None: ...

    @abstractmethod
    def _skip(self, state: S, move: Move) -> Move | None:
        """The pass that a seat without a hand implies by a move that belongs to a later step."""

    @abstractmethod
    def _objection(self, state: S, move: Move) -> Refusal:
        """Why a move is not allowed."""

    def _tidy(self, move: Move) -> Move:
        """The move as it would be listed, whatever order its parts were given in."""
        return move._replace(cards=tuple(sorted(move.cards)))

    def _allows(self, state: S, move: Move) -> bool:
        return move in self.whole_moves(state, move.seat)


def check_seat(state: GameState, seat: int) -> None:
    if not 0 <= seat < len(state.hands):
        raise Refusal("rules.no_seat", most=len(state.hands))


def open_to_fix(state: S, seat: int) -> S:
    """A copy to correct. Only a seat that plays with real cards can differ from what the engine has."""
    check_seat(state, seat)
    if state.hands[seat] is not None:
        raise Refusal("rules.fix_dealt")
    return state.copy()


def check_range(value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Refusal("rules.range", value=value, least=least, most=most)


def copy_hands(hands: list[list[str] | None]) -> list[list[str] | None]:
    return [None if hand is None else hand[:] for hand in hands]


def hand_sizes(hands: list[list[str] | None]) -> list[int | None]:
    return [None if hand is None else len(hand) for hand in hands]
