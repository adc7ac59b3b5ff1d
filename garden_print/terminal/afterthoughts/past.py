"""The steps that have been made, as moves that can be read again, replaced or added to."""

from collections import deque
from collections.abc import Container, Sequence
from contextlib import suppress
from typing import NamedTuple, NoReturn, cast

import msgspec

from garden_print.companion.companion import Companion
from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.saves.format import Plain, Step
from garden_print.terminal.afterthoughts.rewording import written
from garden_print.terminal.commands_at import CommandsAt
from garden_print.terminal.reading.forms import Aside, Form, Said, Term
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.reader import Reader
from garden_print.terminal.reading.readings import Reading
from garden_print.terminal.reading.slots import Fit, Slot

RECENT_STEPS = 2
CORRECTED_STEPS = 4
_REMEMBERED_STEPS = 8
_TELLING = ("kind", "seat", "target")


class Amendment(NamedTuple):
    """A command that goes before the last `back` steps, or `instead` of the first of them."""

    title: str
    actions: list[Action]
    back: int
    instead: bool = False


def actions_of(moves: Sequence[Reading]) -> list[Action]:
    return [action for move in moves for action in cast(list[Action], move.meaning)]


def _is_step(reading: Reading, step: Step) -> bool:
    """A title with "my" in it may read otherwise today."""
    read: list[Plain] = msgspec.to_builtins(actions_of([reading]))
    made = step.command.actions or read
    return [[one.get(key) for key in _TELLING] for one in read] == [[one.get(key) for key in _TELLING] for one in made]


class Past:
    """`back` counts steps from now. An amendment is given only if all that came after it still fits."""

    def __init__(self, companion: Companion, forms: CommandsAt, fillers: Slot[str]) -> None:
        self.companion, self._forms, self._fillers = companion, forms, fillers
        self.typist: int | None = None
        self._entered = deque[tuple[Step, Reading]](maxlen=_REMEMBERED_STEPS)

    def remember(self, reading: Reading) -> None:
        """How the step just made was read. Its title alone may not say so much."""
        if not (reading.form.run or reading.form.grave):
            self._entered.append((self.step(1), reading))

    def step(self, back: int) -> Step:
        return self.companion.save.steps[self.companion.save.bookmark.at + 1 - back]

    def backs(self, most: int) -> range:
        return range(1, min(most, len(self.companion.done)) + 1)

    def last_seat(self, back: int = 0) -> int | None:
        return cast(int | None, (self.step(back + 1).command.actions or [{}])[-1].get("seat"))

    def is_made_by_others(self, back: int, seats: Container[object]) -> bool:
        """Then these players could move no better before it than after it."""
        made = [action.get("seat") for action in self.step(back).command.actions or [{}]]
        return not any(seat in (None, NOBODY) or seat in seats for seat in made)

    def is_this_round(self, back: int) -> bool:
        return bool(self.companion.earlier(back).state.round == self.companion.play.state.round)

    def line(self, text: str) -> Line:
        return self._reader(0).line(text)

    def read(self, back: int, text: str, *, before: Sequence[Action] = (), leaping: bool = True) -> Reading | None:
        """What the line meant then, after these actions. None if that is no move; refused if not allowed."""
        reading = self._reader(back, before, leaping=leaping).read(text)
        return reading if reading.form.run is None and not reading.form.grave and reading.meaning else None

    def move(self, back: int, text: str, *, before: Sequence[Action] = (), leaping: bool = True) -> Reading | None:
        with suppress(Refusal):
            return self.read(back, text, before=before, leaping=leaping)
        return None

    def moves_of(self, back: int) -> list[Reading]:
        """Those of one step. Each names a player."""
        step = self.step(back)
        kept = next((reading for known, reading in self._entered if known is step), None)
        whole = kept or self.move(back, step.command.title)
        if whole is None or not (kept or _is_step(whole, step)):
            return []
        self._entered.extend([] if kept else [(step, whole)])
        moves = list[Reading]()
        for move in whole.parts or [whole]:
            seat, players = actions_of([move])[-1].seat, [slot for slot in move.form.slots if slot.names]
            named = seat == NOBODY or any(term.slot.names for term in move.said.terms)
            actor = [Term(slot, seat, slot.labels[seat], Fit.EXACT, -1, -1, False) for slot in players if not named]
            moves.append(move._replace(said=Said([*actor, *move.said.words], move.form.verb)))
        return moves

    def inserted(self, back: int, text: str) -> Amendment | None:
        """It brings no step with it that was left unsaid."""
        reading = self.move(back, text, leaping=False)
        # A fix states the board as it is now, and a pass would change nothing.
        timeless = reading and back and (reading.form.name == "fix" or reading.form.idle)
        return self.fitting(Amendment(text, actions_of([reading]), back)) if reading and not timeless else None

    def within(self, back: int, text: str) -> Amendment | None:
        """Before the last move of a line of several, such as the end of a turn; or after a step left unsaid."""
        made = actions_of(moves := self.moves_of(back) if (self.step(back).command.actions or [])[1:] else [])
        unsaid = made[1:] and made[0].seat != made[1].seat
        for at in dict.fromkeys(filter(None, [len(actions_of(moves[:-1])), int(bool(unsaid))])):
            if (new := self.move(back, text, before=made[:at], leaping=False)) and not new.form.idle:
                title, actions = (
                    f"{self.step(back).command.title}, {text}",
                    [*made[:at], *actions_of([new]), *made[at:]],
                )
                if found := self.fitting(Amendment(title, actions, back, instead=True)):
                    return found
        return None

    def replaced(self, back: int, moves: Sequence[Reading], at: int, text: str, *, alike: bool) -> Amendment | None:
        """With this text for one of the step's moves. `alike` says that it must be the same command."""
        new = self.move(back, text, before=actions_of(moves[:at])) if text else None
        if new is None or (alike and new.form.name != moves[at].form.name):
            return None
        seats = {action.seat for action in actions_of([moves[at]])} | {
            one.value for one in new.said.terms if one.slot.names
        }
        if actions_of([new])[-1].seat not in seats:
            return None
        if new.parts[1:]:
            return None
        if set(actions_of([new])) == set(actions_of([moves[at]])):
            raise Aside("typing.as_it_is")
        title = ", ".join(text if place == at else written(move.said.words) for place, move in enumerate(moves))
        return self.fitting(Amendment(title, actions_of([*moves[:at], new, *moves[at + 1 :]]), back, instead=True))

    def fitting(self, amendment: Amendment) -> Amendment | None:
        _, actions, back, instead = amendment
        return amendment if self.companion.allows_amendment(actions, back, instead=instead) else None

    def _reader(self, back: int, before: Sequence[Action] = (), *, leaping: bool = True) -> Reader:
        def forms_after(made: Sequence[Action]) -> list[Form]:
            return self._forms([*before, *made], back=back, leaping=leaping)

        reader = Reader(forms_after, self._fillers, scripted=False, subject=self.last_seat(back))
        reader.typist, reader.named = self.typist, self.last_seat() if self.last_seat() != NOBODY else None
        return reader


def give_up() -> NoReturn:
    raise Aside("typing.late")
