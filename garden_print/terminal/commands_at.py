"""The commands that there are at some moment of a game: now, some steps ago, or in the middle of a line."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from garden_print.companion.companion import Companion
from garden_print.companion.mode import AnyPlay
from garden_print.engine.actions import Action
from garden_print.terminal.reading.forms import Form, Said, TooEarly


class CommandsAt:
    """Reading one line asks about the same moments many times, so they are kept until the game changes."""

    def __init__(self, companion: Companion, forms: Callable[[AnyPlay], list[Form]]) -> None:
        self._companion, self._forms = companion, forms
        self._revision = companion.revision
        self._plays: dict[tuple[int, tuple[Action, ...]], AnyPlay] = {}
        self._known: dict[tuple[int, tuple[Action, ...], bool], list[Form]] = {}

    def __call__(self, made: Sequence[Action] = (), *, back: int = 0, leaping: bool = False) -> list[Form]:
        """Refuses actions that cannot be made. A `leaping` command makes the steps that it takes for granted."""
        if self._revision != self._companion.revision:
            self._revision, self._plays, self._known = self._companion.revision, {}, {}
        if (key := (back, tuple(made), leaping)) not in self._known:
            self._known[key] = (
                [form._replace(read=partial(self._leap, form, made, back)) for form in self(made, back=back)]
                if leaping
                else self._forms(self._play(back, tuple(made)))
            )
        return self._known[key]

    def _play(self, back: int, made: tuple[Action, ...]) -> AnyPlay:
        if (back, made) not in self._plays:
            companion = self._companion
            self._plays[back, made] = companion.trial(*made, back=back) if made else companion.earlier(back)
        return self._plays[back, made]

    def _leap(self, form: Form, made: Sequence[Action], back: int, said: Said) -> object:
        try:
            return form.read(said)
        except TooEarly as early:
            later = next(one for one in self([*made, *early.steps], back=back) if one.name == form.name)
            return [*early.steps, *cast(list[Action], later.read(said))]
