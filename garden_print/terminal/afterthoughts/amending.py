"""Finds the step that an afterthought is about, and what is to stand there."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

import msgspec

from garden_print.errors import Refusal
from garden_print.saves.format import Plain
from garden_print.terminal.afterthoughts.noticing import Afterthought, notice
from garden_print.terminal.afterthoughts.past import Amendment, Past, actions_of
from garden_print.terminal.afterthoughts.rewording import (
    Comparison,
    with_numbers_reversed,
    with_one_thing_changed,
    with_other_numbers,
    with_second_thoughts,
    written,
)
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Aside, Unreadable
from garden_print.terminal.reading.mending import Mender
from garden_print.terminal.reading.readings import Line, Reading
from garden_print.terminal.reading.slots import Fit, Numbers

_CORRECTED_STEPS = 4
_FORGOTTEN_STEPS = 8
_RECENT_STEPS = 2
_MOST_RETRIES = 3
_FEW_WORDS = 10


class Amender:
    def __init__(self, past: Past) -> None:
        self.past = past
        self.noticed = False
        """Whether the last line was an afterthought."""

    def read(self, text: str, *, refused: str) -> Amendment | str:
        """A change to the game, or else the line to be read in the usual way. The line before may be `refused`."""
        if (restated := with_second_thoughts(self.past.line(text))) and self.past.move(0, restated):
            self.noticed = False
            return restated
        thought, after_refusal = notice(self.past.line(text)), bool(refused)
        self.noticed = thought is not None
        if late := self._by_the_last_player(thought.core if thought else text):
            return late
        if thought is None:
            return text
        core = thought.core
        if not after_refusal and (withdrawn := self._withdrawn(text, core) or self._reversed(text, core)):
            return withdrawn
        if not _says_anything(self.past.line(core)):
            bare_undo = thought.undoing and not thought.restating
            return _give_up() if thought.late or (thought.sure and not bare_undo) else text
        if thought.late:
            found = self._forgotten(core, _FORGOTTEN_STEPS, earlier=thought.earlier)
            return found or self.supplement(core) or self._fixed(core, by_card=False) or self._refuse_as_it_was(core)
        if refused and (again := self._retried(refused, thought)):
            return again
        if not after_refusal and (taken_back := self._taken_back(core)):
            return taken_back
        move = None if thought.denial else self.past.move(0, core)
        if not (after_refusal or thought.adding or (move and not thought.sure)) and (retold := self._retold(core)):
            return retold
        # A line that follows a refused one corrects that, and so nothing that was entered.
        bare = move and all(isinstance(term.slot, Numbers) for term in move.said.terms)  # "sorry, 1 and 3"
        if move and (thought.adding or after_refusal or not (thought.sure or bare)):
            return core
        if thought.adding and not thought.denial:
            return self._forgotten(core, _RECENT_STEPS) or text
        if thought.adding or after_refusal:
            return (self._fixed(core) if thought.sure else None) or text
        return self._put_right(thought, move) or text

    def added(self, text: str) -> Amendment | None:
        """For a move that the rules refuse now: "Mum also sowed on 3" belongs to the step just made."""
        found = self._just_before(text) if Mender(self.past.line(text)).cues("adding") else None
        return found if found and self.past.is_this_round(found.back - 1) else None

    def supplement(self, text: str) -> Amendment | None:
        """For a few words that are no move: "on Mum" and "with the genie" say more of the last one."""
        line = self.past.line(text)
        if not self.past.backs(1) or len(line.atoms) > _FEW_WORDS or Mender(line).denied():
            return None
        moves = self.past.moves_of(1)
        if not moves or moves[-1].form.idle or moves[-1].form.name == "fix":
            return None
        if any(not (verb.start or verb.shortened) for verb in line.verbs(moves[-1].form)):
            return None
        longer = f"{written(moves[-1].said.words)}, {text}"
        new = self.past.move(1, longer, before=actions_of(moves[:-1]))
        if new is None or new.parts or len(actions_of([new])) != len(actions_of(moves[-1:])):
            return None
        return (
            self.past.replaced(1, moves, len(moves) - 1, longer, alike=False)
            if new.meaning != moves[-1].meaning
            else None
        )

    def _by_the_last_player(self, text: str) -> Amendment | None:
        """After a turn's end, "he also sowed on 4" is not the next player's."""
        past = self.past
        if not (past.backs(1) and (line := past.line(text)).terms(vocabulary.cues("adding"))):
            return None
        mender = Mender(line)
        if mender.names() or not any(not cue.start for cue in mender.cues("pronoun")):
            return None
        move = past.move(0, text)
        return self._just_before(text) if move and actions_of([move])[-1].seat != past.last_seat() else None

    def _withdrawn(self, text: str, core: str) -> Amendment | str | None:
        """As in "scrap that" and "Tom changed his mind, he keeps it": the last step, or this player's part of it."""
        if not (self.past.backs(1) and self.past.line(text).terms(vocabulary.cues("retracting"))):
            return None
        mender, made = Mender(self.past.line(core)), actions_of(self.past.moves_of(1))
        told = [term for term in (*mender.things, *mender.line.move_verbs()) if not (term.slot.names or term.shortened)]
        if not all(any(start <= term.start < end for start, end in mender.denied()) for term in told):
            return None
        theirs = [action for action in made if action.seat in (mender.names() or [action.seat])]
        if not theirs or not mender.names() <= {action.seat for action in made}:
            return None
        rest = [action for action in made if action not in theirs]
        return self.past.fitting(Amendment(text, rest, 1, instead=True)) if rest else "undo"

    def _reversed(self, text: str, core: str) -> Amendment | None:
        """As in "the other way round"."""
        if not (self.past.backs(1) and self.past.line(text).terms(vocabulary.cues("reversing"))):
            return None
        if Mender(self.past.line(core)).things or not (moves := self.past.moves_of(1)):
            return None
        return self.past.replaced(1, moves, len(moves) - 1, with_numbers_reversed(moves[-1].said), alike=True)

    def renumbered(self, refused: str, text: str) -> str:
        """For bare numbers that are no move: the refused line with them, as in "1 and 3, then"."""
        with suppress(Refusal):
            again = with_other_numbers(self.past.line(refused), self.past.line(text))
            return again if again and self.past.move(0, again) else ""
        return ""

    def fits_earlier(self, text: str) -> bool:
        """A line of several moves was hardly forgotten as a whole, and is slow to read again."""
        return not self.past.line(text).clauses()[1:] and self._just_before(text) is not None

    def _just_before(self, text: str) -> Amendment | None:
        return self._forgotten(text, _RECENT_STEPS, now=False)

    def _put_right(self, thought: Afterthought, move: Reading | None) -> Amendment | str | None:
        """By preference a recent step is changed, then the board. Only then is the line a new `move`."""
        if thought.undoing and not thought.wrong and (back := self._steps_back_to(thought.core)):
            return f"undo {back}"
        stated = thought.sure or thought.wrong or (thought.restating and move is None)
        if found := self._corrected(thought) or (stated and self._fixed(self._as_a_statement(thought))):
            return found
        if move is None:
            if thought.has_the_right and not thought.sure:
                _give_up()
            return None if thought.denial else self.supplement(thought.core) or self._just_before(thought.core)
        # "Mum's beet is on 4" is about one that was sown long ago.
        owned = any(term.slot.names and term.fit is Fit.INFLECTED for term in move.said.terms) and not move.said.verb
        restated = thought.has_the_right and thought.restating
        owned |= not move.said.verb and actions_of([move])[-1].seat not in (
            self.past.last_seat(),
            *Mender(self.past.line(thought.core)).names(),
        )
        return _give_up() if owned or restated or self._repeats_the_last_step(move) else thought.core

    def _retried(self, refused: str, thought: Afterthought) -> str:
        """The refused line with one thing changed, if that makes it a move: "sorry, it was corn"."""
        with suppress(Refusal):
            if not (thought.adding or thought.denial):
                texts = with_one_thing_changed(self.past.line(refused), self.past.line(thought.core), thought.wrong)
                moves = [text for text in texts[:_MOST_RETRIES] if self.past.move(0, text)]
                return moves[0] if len(moves) == 1 and not texts[_MOST_RETRIES:] else ""
        return ""

    def _retold(self, core: str) -> Amendment | None:
        """A raid with "no, Tom won" at its end, where the last word counts."""
        mender = Mender(self.past.line(core))
        slots = (slot for form in mender.line.forms for slot in form.results)
        named = {term.label for term in mender.things if not (term.slot.names or vocabulary.is_cardinal(term.text))}
        if not (results := {slot for slot in slots if any(not term.shortened for term in mender.line.terms(slot))}):
            return None
        for back in self.past.backs(_RECENT_STEPS):
            for at, move in enumerate(moves := self.past.moves_of(back)):
                if results.intersection(move.form.slots) and named <= {term.label for term in move.said.terms}:
                    return self.past.replaced(back, moves, at, f"{written(move.said.words)}, {core}", alike=True)
        return None

    def _as_a_statement(self, thought: Afterthought) -> str:
        """The line "she sowed a beet on 2, not a carrot" says what is on 2."""
        line = self.past.line(thought.core)
        verbs = (verb for verb in line.move_verbs() if (thought.wrong or thought.restating) and not verb.shortened)
        return line.without({at for verb in verbs for at in range(verb.start, verb.end)})

    def _fixed(self, core: str, *, by_card: bool = True) -> Amendment | None:
        line = self.past.line(core)
        fix = next((form for form in line.forms if form.name == "fix"), None)
        if not (fix and (reading := self.past.move(0, text := f"{fix.word} {core}"))):
            return None
        if any(part.form.name != fix.name for part in reading.parts or [reading]):
            return None
        things = [term for term in reading.said.terms if term.slot is not fix.verb]
        telling = any(term.slot.wording for term in things)  # such as "leaves" or "cellar"
        named = not all(term.slot.names or isinstance(term.slot, Numbers) for term in things)
        stated = telling or (named and by_card and not line.move_verbs())
        return Amendment(text, actions_of([reading]), 0) if stated else None

    def _forgotten(self, core: str, steps: int, *, earlier: bool = False, now: bool = True) -> Amendment | None:
        """At the latest point where it fits, as the move of a player who is named if it can be.

        With "last round", that is in another round, or before a point where it does not fit.
        """
        past, anyones = self.past, None
        mender = Mender(past.line(core))
        meant = {past.last_seat()} if mender.cues("pronoun") and not mender.names() else None
        named = meant or mender.names()
        for back in (*[0] * now, *past.backs(steps)):
            if back > _RECENT_STEPS and named and past.is_made_by_others(back, named):
                continue
            found = (back and past.within(back, core)) or past.inserted(back, core)
            earlier = earlier and past.is_this_round(back)
            if found and not earlier:
                if not named or any(action.seat in named for action in found.actions):
                    return found
                anyones = anyones or (None if meant else found)
            earlier = earlier and bool(found)
        return anyones

    def _refuse_as_it_was(self, core: str) -> NoReturn:
        """A forgotten move may have been against the rules then, too."""
        for back in self.past.backs(1):
            try:
                self.past.read(back, core, leaping=False)
            except Refusal as refusal:
                if not isinstance(refusal, Unreadable | Aside):
                    raise Aside("typing.late_and_refused", reason=refusal) from None
        _give_up()

    def _repeats_the_last_step(self, move: Reading) -> bool:
        """Then it is meant in place of a part of that step, and not as well."""
        first: Plain = msgspec.to_builtins(actions_of([move])[0])
        last = self.past.step(1).command.actions or []
        return any(all(one.get(key) == first.get(key) for key in ("kind", "seat")) for one in last)

    def _steps_back_to(self, core: str) -> int:
        """As in "undo the raid"; 0 if no recent step is meant."""
        line = self.past.line(core)
        for back in self.past.backs(_CORRECTED_STEPS):
            for move in self.past.moves_of(back):
                seen = Comparison.of(line, move)
                if not seen or seen.new or any(isinstance(term.slot, Numbers) for term in seen.named):
                    continue
                if seen.kept or line.verbs(move.form):
                    return back
        return 0

    def _corrected(self, thought: Afterthought) -> Amendment | None:
        """The latest move that differs from the line in one thing. Only the very last can differ in more."""
        past, passed = self.past, False
        line, last_resort = past.line(thought.core), None
        if (mender := Mender(line)).denied() == mender.clauses:
            return None
        for back in past.backs(_CORRECTED_STEPS):
            if not (moves := past.moves_of(back)):
                break  # such as a step that was made in the browser
            seen = _likest([Comparison.of(line, move, thought.wrong) for move in moves])
            if seen is None or (passed and not (seen.kept or seen.wrong)):  # nothing ties it to a step so far back
                continue
            passed = passed or any(not term.slot.wording for term in seen.old.said.terms)
            at, text = moves.index(seen.old), seen.reworded()
            if found := past.replaced(back, moves, at, seen.restated(), alike=True):
                return found
            renames = any(term.slot.names for term in seen.new)
            if text and not renames and (seen.new or (back == 1 and thought.restating)):
                return past.replaced(back, moves, at, text, alike=False)
            slots = [term.slot for term in seen.old.said.terms]
            single = len(slots) == len(set(slots))  # then the line as a whole may stand for it
            if seen.new and (seen.wrong or back == 1):
                anew = thought.core if single and (seen.wrong or not renames) else ""
                if (found := past.replaced(back, moves, at, text or anew, alike=not text)) and seen.wrong:
                    return found
                last_resort = last_resort or found
            if seen.kept and not seen.new[1:] and not renames:
                break  # it is about this command, though it is unclear how
            named = {term.slot for term in seen.named}
            if not any(slot.names for slot in named) and not named.isdisjoint(slots):
                break  # with no name, it is about the last command that had such a thing
        return last_resort

    def _taken_back(self, core: str) -> Amendment | None:
        """The last step, without the move of "no, Tom didn't use his hoe"."""
        mender = Mender(line := self.past.line(core))
        moves = self.past.moves_of(1) if self.past.backs(1) and mender.denied() == mender.clauses else []
        seen = _likest([Comparison.of(line, move) for move in moves if not move.form.idle])
        if seen is None or any(seen.old.said.of(term.slot) for term in seen.new):
            return None
        theirs = [action for action in actions_of([seen.old]) if action.seat in mender.names()]
        if len(theirs) != 1 or not (line.verbs(seen.old.form) or any(not term.slot.names for term in seen.named)):
            return None
        rest = [action for action in actions_of(moves) if action not in theirs]
        return self.past.fitting(Amendment(core, rest, 1, instead=True))


def _likest(seen: Sequence[Comparison | None]) -> Comparison | None:
    """None if two moves are equally like the line."""
    ranked = sorted(filter(None, seen), key=lambda one: -one.likeness)
    return ranked[0] if ranked and not (ranked[1:] and ranked[1].likeness == ranked[0].likeness) else None


def _says_anything(line: Line) -> bool:
    whole = (term for term in Mender(line).terms if not (term.shortened or term.filler))
    return any(term.slot.what != vocabulary.COMMAND for term in whole) or bool(line.move_verbs())


def _give_up() -> NoReturn:
    raise Aside("typing.late")
