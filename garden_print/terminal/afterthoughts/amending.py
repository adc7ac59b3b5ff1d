"""Finds the step that an afterthought is about, and what is to stand there."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple, NoReturn, cast

import msgspec

from garden_print.companion.companion import Companion
from garden_print.engine.actions import Action
from garden_print.errors import Refusal
from garden_print.saves.format import Plain
from garden_print.terminal.afterthoughts.noticing import Afterthought, notice
from garden_print.terminal.afterthoughts.rewording import Comparison
from garden_print.terminal.commands_at import CommandsAt
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Aside
from garden_print.terminal.reading.mending import Mender
from garden_print.terminal.reading.reader import Reader
from garden_print.terminal.reading.readings import Line, Reading
from garden_print.terminal.reading.slots import Fit, Numbers, Slot

_CORRECTED_STEPS = 4
_FORGOTTEN_STEPS = 8
_RECENT_STEPS = 2


class Amendment(NamedTuple):
    """A command that goes before the last `back` steps, or `instead` of the first of them."""

    title: str
    actions: list[Action]
    back: int
    instead: bool = False


class Amender:
    def __init__(self, companion: Companion, forms: CommandsAt, fillers: Slot[str]) -> None:
        self.companion, self.forms, self.fillers = companion, forms, fillers
        self.noticed = False
        """Whether the last line was an afterthought."""

    def read(self, text: str, *, after_refusal: bool) -> Amendment | str:
        """A change to the game, or else the line to be read in the usual way."""
        thought = notice(self._reader(0).line(text))
        self.noticed = thought is not None
        if thought is None:
            return text
        core = thought.core
        if not _says_anything(self._reader(0).line(core)):
            bare_undo = thought.undoing and not thought.restating
            return _give_up() if thought.late or (thought.sure and not bare_undo) else text
        if thought.late:
            found = self._forgotten(core, _FORGOTTEN_STEPS, earlier=thought.earlier)
            return found or self._fixed(core, by_card=False) or _give_up()
        move = None if thought.denial else self._move(0, core)
        # A line that follows a refused one corrects that, and so nothing that was entered.
        if move and (thought.adding or after_refusal or not thought.sure):
            return core
        if thought.adding and not thought.denial:
            return self._forgotten(core, _RECENT_STEPS) or text
        if thought.adding or after_refusal:
            return (self._fixed(core) if thought.sure else None) or text
        return self._put_right(thought, move) or text

    def added(self, text: str) -> Amendment | None:
        """For a move that the rules refuse now: "Mum also sowed on 3" belongs to the step just made."""
        if not Mender(self._reader(0).line(text)).cues("adding"):
            return None
        found = self._forgotten(text, _RECENT_STEPS)
        recent = found and self.companion.earlier(found.back - 1).state.round == self.companion.play.state.round
        return found if recent else None

    def fits_earlier(self, text: str) -> bool:
        return self._forgotten(text, _RECENT_STEPS) is not None

    def _put_right(self, thought: Afterthought, move: Reading | None) -> Amendment | str | None:
        """By preference a recent step is changed, then the board. Only then is the line a new `move`."""
        if thought.undoing and not thought.wrong and (back := self._steps_back_to(thought.core)):
            return f"undo {back}"
        stated = thought.sure or thought.wrong or (thought.restating and move is None)
        if found := self._corrected(thought) or (stated and self._fixed(thought.core)):
            return found
        if move is None:
            if thought.has_the_right and not thought.sure:
                _give_up()
            return None if thought.denial else self._forgotten(thought.core, _RECENT_STEPS)
        # "Mum's beet is on 4" is about one that was sown long ago.
        owned = any(term.slot.names and term.fit is Fit.INFLECTED for term in move.said.terms) and not move.said.verb
        restated = thought.has_the_right and thought.restating
        return _give_up() if owned or restated or self._repeats_the_last_step(move) else thought.core

    def _reader(self, back: int, *, leaping: bool = True) -> Reader:
        forms = partial(self.forms, back=back, leaping=leaping)
        return Reader(forms, self.fillers, scripted=False, subject=self._last_seat(back))

    def _last_seat(self, back: int) -> int | None:
        step = self.companion.save.steps[self.companion.save.bookmark.at - back]
        return cast(int | None, (step.command.actions or [{}])[-1].get("seat"))

    def _move(self, back: int, text: str, *, leaping: bool = True) -> Reading | None:
        """What the line meant so many steps ago, if that was a legal move."""
        with suppress(Refusal):
            reading = self._reader(back, leaping=leaping).read(text)
            if reading.form.run is None and not reading.form.grave and reading.meaning:
                self.forms(cast(list[Action], reading.meaning), back=back)
                return reading
        return None

    def _amendment(self, back: int, text: str, *, instead: bool) -> Amendment | None:
        """Only if all that came after it still fits. A forgotten step brings no others with it."""
        if reading := self._move(back, text, leaping=instead):
            actions = cast(list[Action], reading.meaning)
            if self.companion.allows_amendment(actions, back, instead=instead):
                return Amendment(text, actions, back, instead)
        return None

    def _fixed(self, core: str, *, by_card: bool = True) -> Amendment | None:
        fix = next((form for form in self.forms() if form.name == "fix"), None)
        if not (fix and (reading := self._move(0, text := f"{fix.word} {core}"))):
            return None
        things = [term for term in reading.said.terms if term.slot is not fix.verb]
        telling = any(term.slot.wording for term in things)  # such as "leaves" or "cellar"
        named = not all(term.slot.names or isinstance(term.slot, Numbers) for term in things)
        if telling or (named and by_card and not self._reader(0).line(core).move_verbs()):
            return self._amendment(0, text, instead=False)
        return None

    def _forgotten(self, core: str, steps: int, *, earlier: bool = False) -> Amendment | None:
        """At the latest point where it fits, as the move of a player who is named if it can be.

        With "last round", that is in another round, or before a point where it does not fit.
        """
        mender, anyones = Mender(self._reader(0).line(core)), None
        meant = {self._last_seat(0)} if mender.cues("pronoun") and not mender.names() else None
        named = meant or mender.names()
        for back in range(min(steps, len(self.companion.done)) + 1):
            found = self._amendment(back, core, instead=False)
            earlier = earlier and self.companion.earlier(back).state.round == self.companion.play.state.round
            if found and not earlier:
                if not named or found.actions[-1].seat in named:
                    return found
                anyones = anyones or (None if meant else found)
            earlier = earlier and found is not None
        return anyones

    def _repeats_the_last_step(self, move: Reading) -> bool:
        """Then it is meant in place of a part of that step, and not as well."""
        first: Plain = msgspec.to_builtins(cast(list[Action], move.meaning)[0])
        last = self.companion.save.steps[len(self.companion.done)].command.actions or []
        return any(all(one.get(key) == first.get(key) for key in ("kind", "seat")) for one in last)

    def _steps_back_to(self, core: str) -> int:
        """As in "undo the raid"; 0 if no recent step is meant."""
        line = self._reader(0).line(core)
        for back, title in enumerate(self.companion.done[::-1][:_CORRECTED_STEPS], 1):
            seen = Comparison.of(line, old) if (old := self._move(back, title)) else None
            if not seen or seen.new or any(isinstance(term.slot, Numbers) for term in seen.named):
                continue
            if seen.kept or line.verbs(seen.old.form) or (back == 1 and line.move_verbs()):
                return back
        return 0

    def _corrected(self, thought: Afterthought) -> Amendment | None:
        """The latest command that differs from the line in one thing. Only the very last can differ in more."""
        line, passed = self._reader(0).line(thought.core), False
        last_resort: Amendment | None = None
        for back, title in enumerate(self.companion.done[::-1][:_CORRECTED_STEPS], 1):
            if (old := self._move(back, title)) is None:
                break  # such as a step that was made in the browser
            seen = Comparison.of(line, old, thought.wrong)
            if seen is None or (passed and not (seen.kept or seen.wrong)):  # nothing ties it to a step so far back
                continue
            passed = passed or any(not term.slot.wording for term in seen.old.said.terms)
            text, renames = seen.reworded(), any(term.slot.names for term in seen.new)
            if text and not renames and (seen.new or (back == 1 and thought.restating)):
                return self._amendment(back, text, instead=True)
            if seen.wrong and seen.new and (text := text or self._said_anew(back, seen.old, thought.core)):
                return self._amendment(back, text, instead=True)
            if back == 1 and seen.new:
                text = text if renames else text or self._said_anew(1, seen.old, thought.core)
                last_resort = self._amendment(back, text, instead=True) if text else None
            if seen.kept and not seen.new[1:] and not renames:
                break  # it is about this command, though it is unclear how
            slots = {term.slot for term in seen.named}
            if not any(slot.names for slot in slots) and any(map(seen.old.said.of, slots)):
                break  # with no name, it is about the last command that had such a thing
        return last_resort

    def _said_anew(self, back: int, old: Reading, core: str) -> str:
        """The line, if it is the same command as the old one, and that was a single move."""
        slots, anew = [term.slot for term in old.said.terms], self._move(back, core)
        return core if anew and anew.form.name == old.form.name and len(slots) == len(set(slots)) else ""


def _says_anything(line: Line) -> bool:
    whole = (term for term in Mender(line).terms if not (term.shortened or term.filler))
    return any(term.slot.what != vocabulary.COMMAND for term in whole) or bool(line.move_verbs())


def _give_up() -> NoReturn:
    raise Aside("typing.late")
