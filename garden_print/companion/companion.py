"""One open game. The prompt and the browser are two faces of it."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import replace

from garden_print import registry
from garden_print.companion.actions import Rename
from garden_print.companion.lines import Line
from garden_print.companion.mode import AnyMode, AnyPlay, Play
from garden_print.companion.replaying import waiting_for_replay
from garden_print.companion.sheet import Sheet
from garden_print.engine.actions import Action, Event
from garden_print.errors import Refusal
from garden_print.language.messages import current_language
from garden_print.saves import file, records
from garden_print.saves.format import Bookmark, Command, Contents, Plain, Setup, Step
from garden_print.saves.reading import read


class Stale(Refusal):
    """The request was made of a game that has changed since."""


class Frame(NamedTuple):
    """A moment on the way through one step, with what has happened since the one before."""

    view: object
    events: list[Event]
    lines: list[Line]


class Replayed(NamedTuple):
    done: list[str]
    stopped_at: str = ""
    refusal: Refusal | None = None
    """Why that command no longer fits."""


class _Amendment(NamedTuple):
    revision: int
    title: str
    at: int
    replaced: Sequence[Step]


class Spectator:
    """A saved game to look at. It takes no lock, so the game may be open elsewhere."""

    def __init__(self, path: Path, contents: Contents) -> None:
        self.path, self.setup, self.begun = path, contents.setup, contents.bookmark.begun
        self.spec = registry.spec(self.setup.engine)
        try:
            self.mode = _mode_of(self.setup)
            self.rules, self.names = self.mode.rules, self.mode.names
            self._show(self._load(contents.steps[contents.bookmark.at]))
        except msgspec.ValidationError:
            raise Refusal("saves.damaged", name=str(path)) from None

    @classmethod
    def read(cls, path: Path) -> "Spectator":
        return Spectator(path, read(path))

    @property
    def over(self) -> bool:
        return bool(self.shown.ending)

    def view(self) -> object:
        """What the screen may show."""
        return self.rules.view(self.shown, self.mode.viewer)

    def sheet(self) -> Sheet:
        return self.mode.sheet(self.shown)

    def news(self) -> list[Line]:
        """What the current step brought."""
        return self.mode.news(self.play.events)

    def _show(self, play: AnyPlay) -> None:
        self.play, self.shown, self.names.called = play, self.mode.shown(play.state), play.players

    def _load(self, step: Step) -> AnyPlay:
        memory = msgspec.convert(step.memory, self.mode.memory_type)
        play = Play(self.rules, self.rules.load(step.state), memory, step.players)
        play.events = self._events(step)
        return play

    def _events(self, step: Step) -> list[Event]:
        return [msgspec.convert(event, self.mode.event_type) for event in step.events]


class Companion(Spectator):
    """Whatever changes the game is on the disk before it returns, or is refused and changes nothing.

    `seen` is the revision that the caller was looking at; if the game has changed since, the call is `Stale`.
    """

    def __init__(self, save: file.Save) -> None:
        self.save = save
        self.warning: Refusal | None = None
        """Set while the history cannot be written. The game goes on."""
        self._noted: object = None
        self._amendment: _Amendment | None = None
        try:
            super().__init__(save.path, Contents(save.setup, save.steps, save.bookmark))
        except Refusal:
            save.close()
            raise
        self._note()

    @classmethod
    def open(cls, path: Path) -> "Companion":
        return Companion(file.reopen(path))

    @classmethod
    def start(cls, setup: Setup, seed: int, path: Path | None) -> "Companion":
        mode = _mode_of(setup)
        play = mode.begin(seed)
        mode.advance(play)
        companion = Companion(file.create(path, Contents(setup, [_step(Command(""), play)], Bookmark())))
        companion.play.moments = play.moments
        return companion

    def close(self) -> None:
        self._noted = None
        self._note()
        self.save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def revision(self) -> int:
        return self.save.bookmark.revision

    @property
    def done(self) -> list[str]:
        """The titles of the steps that `undo` can take back, the latest last."""
        return [step.command.title for step in self.save.steps[1 : self.save.bookmark.at + 1]]

    @property
    def undone(self) -> list[str]:
        return [step.command.title for step in self.save.steps[self.save.bookmark.at + 1 :]]

    @property
    def to_replay(self) -> list[str]:
        return [command.title for command in waiting_for_replay(self.save.steps, self.save.bookmark)]

    @property
    def frames(self) -> list[Frame]:
        """How the step just made went, move by move. The last frame is the game as it stands."""
        found, told, viewer = [], 0, self.mode.viewer
        for state, count in [*self.play.moments, (self.shown, len(self.play.events))]:
            if count > told:
                events, told = [event.seen_by(viewer) for event in self.play.events[told:count]], count
                found.append(Frame(self.rules.view(state, viewer), events, self.mode.news(events)))
        return found

    def log(self) -> list[Line]:
        return [line for step in self.save.steps[: self.save.bookmark.at + 1] for line in self.told(step)]

    def told(self, step: Step) -> list[Line]:
        return self.mode.log(self._events(step))

    def offered(self, seat: int) -> list[Action]:
        return [] if self.over else self.mode.offered(self.play, seat)

    def earlier(self, back: int) -> AnyPlay:
        """The game as it was so many steps ago."""
        return self._load(self.save.steps[self.save.bookmark.at - back]) if back else self.play

    def trial(self, *actions: Action, back: int = 0) -> AnyPlay:
        """The game as these actions would leave it, before any bot answers."""
        play = self.earlier(back).going_on()
        for action in actions:
            self.mode.perform(play, action)
        return play

    def allows(self, *actions: Action) -> bool:
        with suppress(Refusal):
            return bool(self.trial(*actions))
        return False

    def do(self, *actions: Action, seen: int | None = None, title: str = "") -> None:
        """One step. Without a title, the first sentence of its news is what undo and replay call it."""
        self._check(seen)
        self.amend(actions, 0, title=title)

    def amend(self, actions: Sequence[Action], back: int, *, instead: bool = False, title: str = "") -> None:
        """A step before the last `back`, or instead of the first of them. The rest are played again, and must fit."""
        play, steps = self._amended(actions, back, instead, title)
        mark = self.save.bookmark
        waiting = waiting_for_replay(self.save.steps, mark)
        since = mark.at if self.undone and waiting != mark.set_aside else mark.set_aside_at
        replaced = self.save.steps[mark.at + 1 - back : mark.at + 1]
        self._write(Bookmark(mark.at - back + len(steps), set_aside=waiting, set_aside_at=since), play, steps)
        self._amendment = _Amendment(self.revision, title, mark.at, replaced) if back else None

    def take_back_amendment(self) -> str:
        """If the last change was to an earlier step, the steps are put back as they were. Gives its title."""
        if not (made := self._amendment) or made.revision != self.revision:
            return ""
        self._write(replace(self.save.bookmark, at=made.at), self._load(made.replaced[-1]), made.replaced)
        return made.title

    def allows_amendment(self, actions: Sequence[Action], back: int, *, instead: bool) -> bool:
        with suppress(Refusal):
            return bool(self._amended(actions, back, instead, ""))
        return False

    def undo(self, n: int = 1, seen: int | None = None) -> None:
        self._check(seen)
        if not 0 < n <= len(self.done):
            raise Refusal("companion.undo_at_most", n=len(self.done)) if self.done else Refusal("companion.no_undo")
        self._go_to(self.save.bookmark.at - n)

    def redo(self, n: int = 1, seen: int | None = None) -> None:
        self._check(seen)
        if not 0 < n <= len(self.undone):
            key = "companion.redo_at_most" if self.undone else "companion.no_redo"
            raise Refusal("companion.replay_instead" if self.to_replay and not self.undone else key, n=len(self.undone))
        self._go_to(self.save.bookmark.at + n)

    def replay(self, seen: int | None = None, skip: bool = False) -> Replayed:
        """Enter the undone commands again, each as a step. One that no longer fits waits, unless it is skipped."""
        self._check(seen)
        waiting = waiting_for_replay(self.save.steps, self.save.bookmark)
        if not waiting:
            raise Refusal("companion.no_replay")
        play, steps, refusal, waiting = self.play, list[Step](), None, waiting[skip:]
        try:
            for command in waiting:
                play, step = self._repeated(play, command)
                steps.append(step)
        except Refusal as error:
            refusal = error
        left, at = waiting[len(steps) :], self.save.bookmark.at + len(steps)
        if steps or skip:
            self._write(Bookmark(at, set_aside=left, set_aside_at=at), play, steps)
        return Replayed([step.command.title for step in steps], left[0].title if left else "", refusal)

    def begin_choice(self, numbers: Sequence[int]) -> None:
        """Keep the menu entries of a move that is not yet whole. It is no step of its own."""
        self._write(replace(self.save.bookmark, begun=list(numbers)), self.play)

    def again(self, seen: int | None = None) -> "Companion":
        """A rematch in a save of its own, which the next player starts. Those who left stay out. This one closes."""
        self._check(seen)
        if not self.over:
            raise Refusal("companion.not_over")
        setup, gone = self.setup, self.shown.gone
        order = list(range(len(setup.players))) if setup.bots else [*self.mode.people[1:], 0]
        players = [self.play.players[seat] for seat in order if seat not in gone]
        first = (setup.first + 1) % len(players) if setup.bots else 0
        setup = replace(setup, id=new_id(), started=now(), players=players, first=first, teach=False)
        rematch = Companion.start(
            replace(setup, lang=current_language()), secrets.randbits(64), file.next_to(self.path)
        )
        self.close()
        return rematch

    def _check(self, seen: int | None) -> None:
        if seen not in (None, self.revision):
            raise Stale("companion.stale")

    def _made(self, before: AnyPlay, actions: Sequence[Action], title: str) -> tuple[AnyPlay, Step]:
        play = before.going_on()
        repeatable: list[Plain] = [msgspec.to_builtins(self.mode.perform(play, action)) for action in actions]
        if not (actions and all(isinstance(action, Rename) for action in actions)):
            self.mode.advance(play)
        title = title or next((told.text for told in self.mode.news(play.events)), "…")
        return play, _step(Command(title, repeatable), play)

    def _repeated(self, before: AnyPlay, command: Command) -> tuple[AnyPlay, Step]:
        if command.actions is None:
            raise Refusal("companion.too_old")
        actions = [msgspec.convert(action, self.mode.action_type) for action in command.actions]
        return self._made(before, actions, command.title)

    def _amended(self, actions: Sequence[Action], back: int, instead: bool, title: str) -> tuple[AnyPlay, list[Step]]:
        play, first = self._made(self.earlier(back), actions, title)
        steps, end = [first], self.save.bookmark.at + 1
        for later in self.save.steps[end - back + instead : end]:
            play, step = self._repeated(play, later.command)
            steps.append(step)
        return play, steps

    def _go_to(self, at: int) -> None:
        self._write(replace(self.save.bookmark, at=at, begun=[]), self._load(self.save.steps[at]))

    def _write(self, bookmark: Bookmark, play: AnyPlay, added: Sequence[Step] | None = None) -> None:
        self.save.write(bookmark, added)
        self.begun = bookmark.begun
        self._show(play)
        self._note()

    def _note(self) -> None:
        """Keep the history in step with the names and the result."""
        state = self.shown
        totals = [score.total for score in self.rules.scores(state)] if state.ending else []
        result = self.play.players, state.round, totals, self.rules.winners(state) if state.ending else []
        if result != self._noted:
            self._noted, self.warning = result, None
            try:
                records.note(self.path, self.setup, *result)
            except OSError as error:
                self.warning = Refusal("saves.no_history", reason=error.strerror)


def new_id() -> str:
    return secrets.token_hex(8)


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _mode_of(setup: Setup) -> AnyMode:
    spec = registry.spec(setup.engine)
    return spec.mode(setup.mode)(setup, spec.restore(setup.definitions))


def _step(command: Command, play: AnyPlay) -> Step:
    events, memory = msgspec.to_builtins(play.events), msgspec.to_builtins(play.memory)
    return Step(command, events, play.rules.dump(play.state), memory, play.players)
