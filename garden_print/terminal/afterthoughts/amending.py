"""Decides what an afterthought does: it adds a move, takes one back, or puts one right."""

from contextlib import suppress

import msgspec

from garden_print.errors import Refusal
from garden_print.saves.format import Plain
from garden_print.terminal.afterthoughts.corrections import (
    corrected,
    fixed,
    retold,
    supplement,
    turned_round,
)
from garden_print.terminal.afterthoughts.noticing import Afterthought, notice
from garden_print.terminal.afterthoughts.omissions import (
    added,
    by_the_last_player,
    forgotten,
    just_before,
    refuse_as_it_was,
)
from garden_print.terminal.afterthoughts.past import RECENT_STEPS, Amendment, Past, actions_of, give_up
from garden_print.terminal.afterthoughts.retractions import steps_back_to, taken_back, withdrawn
from garden_print.terminal.afterthoughts.rewording import (
    with_one_thing_changed,
    with_other_numbers,
    with_second_thoughts,
)
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Aside, Unreadable
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.mending import Mender
from garden_print.terminal.reading.readings import Reading
from garden_print.terminal.reading.slots import Fit, Numbers

_FORGOTTEN_STEPS = 8
_MOST_RETRIES = 3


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
        if late := by_the_last_player(self.past, thought.core if thought else text):
            return late
        if thought is None or text.endswith(("?", "？")):
            return text
        core = thought.core
        if not after_refusal and (found := withdrawn(self.past, text, core) or turned_round(self.past, text, core)):
            return found
        if not _says_anything(self.past.line(core)):
            bare_undo = thought.undoing and not thought.restating
            return give_up() if thought.late or (thought.sure and not bare_undo) else text
        mender = Mender(self.past.line(core))
        if thought.undoing and not (thought.late or mender.things) and mender.denied() == mender.clauses:
            return "undo"  # "we haven't sown yet, go back"
        if thought.late:
            found = forgotten(self.past, core, _FORGOTTEN_STEPS, earlier=thought.earlier)
            return (
                found
                or supplement(self.past, core)
                or fixed(self.past, core, by_card=False)
                or refuse_as_it_was(self.past, core)
            )
        if refused and (again := self._retried(refused, thought)):
            return again
        if not after_refusal and (found := taken_back(self.past, core)):
            return found
        move = None if thought.denial else self.past.move(0, core)
        if not (after_refusal or thought.adding or (move and not thought.sure)) and (found := retold(self.past, core)):
            return found
        # A line that follows a refused one corrects that, and so nothing that was entered.
        bare = move and all(isinstance(term.slot, Numbers) for term in move.said.terms)  # "sorry, 1 and 3"
        contradicts = thought.restating and self.past.line(text).opens_with(vocabulary.cues("negation"))
        if move and (thought.adding or after_refusal or not (thought.sure or bare or contradicts)):
            return core
        if thought.adding and not thought.denial:
            return forgotten(self.past, core, RECENT_STEPS) or text
        if thought.adding or after_refusal:
            return (fixed(self.past, core) if thought.sure else None) or text
        return self._put_right(text, thought, move) or text

    def after_refusal(self, text: str, refusal: Refusal, *, refused: str, fresh: bool) -> Amendment | str | None:
        """For a line that is no move now. It is `fresh` if it follows no question, and raises none to choose from."""
        if not isinstance(refusal, Unreadable | Aside) and (
            found := added(self.past, text) or self._renumbered(refused, text)
        ):
            return found
        return supplement(self.past, text) if fresh and not (refused or isinstance(refusal, Aside)) else None

    def _renumbered(self, refused: str, text: str) -> str:
        """For bare numbers that are no move: the refused line with them, as in "1 and 3, then"."""
        with suppress(Refusal):
            again = with_other_numbers(self.past.line(refused), self.past.line(text))
            return again if again and self.past.move(0, again) else ""
        return ""

    def _put_right(self, text: str, thought: Afterthought, move: Reading | None) -> Amendment | str | None:
        """By preference a recent step is changed, then the board. Only then is the line a new `move`."""
        only_undoing = thought.undoing and not (thought.wrong or thought.restating)
        if only_undoing and (back := steps_back_to(self.past, thought.core)):
            return f"undo {back}"
        if move and move.parts[1:] and not thought.wrong and not self._repeats_the_last_step(move):
            return thought.core  # "my 2 is actually a mine, I dig it up and sow 1"
        stated = thought.sure or thought.wrong or (thought.restating and move is None)
        if found := corrected(self.past, thought) or (stated and fixed(self.past, self._as_a_statement(thought))):
            return found
        if (move is None or move.form.idle or not actions_of([move])) and (
            gone := withdrawn(self.past, text, thought.core, surely=True)
        ):
            return gone
        if move is None:
            if thought.has_the_right and not thought.sure:
                give_up()
            return (
                None if thought.denial else supplement(self.past, thought.core) or just_before(self.past, thought.core)
            )
        # "Mum's beet is on 4" is about one that was sown long ago.
        owned = any(term.slot.names and term.fit is Fit.INFLECTED for term in move.said.terms) and not move.said.verb
        restated = thought.has_the_right and thought.restating
        owned |= not move.said.verb and actions_of([move])[-1].seat not in (
            self.past.last_seat(),
            *Mender(self.past.line(thought.core)).names(),
        )
        return give_up() if owned or restated or self._repeats_the_last_step(move) else thought.core

    def _retried(self, refused: str, thought: Afterthought) -> str:
        """The refused line with one thing changed, if that makes it a move: "sorry, it was corn"."""
        with suppress(Refusal):
            if not (thought.adding or thought.denial):
                texts = with_one_thing_changed(self.past.line(refused), self.past.line(thought.core), thought.wrong)
                moves = [text for text in texts[:_MOST_RETRIES] if self.past.move(0, text)]
                return moves[0] if len(moves) == 1 and not texts[_MOST_RETRIES:] else ""
        return ""

    def _as_a_statement(self, thought: Afterthought) -> str:
        """The line "she sowed a beet on 2, not a carrot" says what is on 2."""
        line = self.past.line(thought.core)
        verbs = (verb for verb in line.move_verbs() if (thought.wrong or thought.restating) and not verb.shortened)
        return line.without({at for verb in verbs for at in range(verb.start, verb.end)})

    def _repeats_the_last_step(self, move: Reading) -> bool:
        """Then it is meant in place of a part of that step, and not as well."""
        first: Plain = msgspec.to_builtins(actions_of([move])[0])
        last = self.past.step(1).command.actions or []
        return any(all(one.get(key) == first.get(key) for key in ("kind", "seat")) for one in last)


def _says_anything(line: Line) -> bool:
    whole = (term for term in Mender(line).terms if not (term.shortened or term.filler))
    return any(term.slot.what != vocabulary.COMMAND for term in whole) or bool(line.move_verbs())
