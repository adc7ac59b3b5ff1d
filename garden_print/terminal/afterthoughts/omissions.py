"""Finds the place of a move that was forgotten."""

from typing import NoReturn

from garden_print.errors import Refusal
from garden_print.terminal.afterthoughts.past import CORRECTED_STEPS, RECENT_STEPS, Amendment, Past, actions_of, give_up
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Aside, Unreadable
from garden_print.terminal.reading.mending import Mender

_FEW_WORDS = 14


def forgotten(past: Past, core: str, steps: int, *, earlier: bool = False, now: bool = True) -> Amendment | None:
    """At the latest point where it fits, as the move of a player who is named if it can be.

    With "last round", that is in another round, or before a point where it does not fit.
    """
    anyones = None
    mender = Mender(past.line(core))
    meant = {past.last_seat()} if mender.cues("pronoun") and not mender.names() else None
    if meant == {past.typist}:  # the typist is no "he"
        meant = {*past.companion.mode.people} - meant
    steps = min(steps, CORRECTED_STEPS) if mender.line.atoms[_FEW_WORDS:] else steps  # each step reads it again
    named = meant or mender.names()
    for back in (*[0] * now, *past.backs(steps)):
        if back > RECENT_STEPS and named and past.is_made_by_others(back, named):
            continue
        found = (back and past.within(back, core)) or past.inserted(back, core)
        earlier = earlier and past.is_this_round(back)
        if found and not earlier:
            if not named or any(action.seat in named for action in found.actions):
                return found
            anyones = anyones or (None if meant else found)
        earlier = earlier and bool(found)
    return anyones


def just_before(past: Past, text: str) -> Amendment | None:
    return forgotten(past, text, RECENT_STEPS, now=False)


def added(past: Past, text: str) -> Amendment | None:
    """For a move that the rules refuse now: "Mum also sowed on 3" belongs to the step just made."""
    found = just_before(past, text) if Mender(past.line(text)).cues("adding") else None
    return found if found and past.is_this_round(found.back - 1) else None


def by_the_last_player(past: Past, text: str) -> Amendment | None:
    """After a turn's end, "he also sowed on 4" is not the next player's."""
    if not (past.backs(1) and (line := past.line(text)).terms(vocabulary.cues("adding"))):
        return None
    mender = Mender(line)
    if mender.names() or not any(not cue.start for cue in mender.cues("pronoun")):
        return None
    if not any(last.form.ends_turn for last in past.moves_of(1)[-1:]):
        return None
    move = past.move(0, text)
    return just_before(past, text) if move and actions_of([move])[-1].seat != past.last_seat() else None


def fits_earlier(past: Past, text: str) -> bool:
    """A line of several moves was hardly forgotten as a whole, and is slow to read again."""
    return not past.line(text).clauses()[1:] and just_before(past, text) is not None


def refuse_as_it_was(past: Past, core: str) -> NoReturn:
    """A forgotten move may have been against the rules then, too."""
    for back in past.backs(1):
        try:
            past.read(back, core, leaping=False)
        except Refusal as refusal:
            if not isinstance(refusal, Unreadable | Aside):
                raise Aside("typing.late_and_refused", reason=refusal) from None
    give_up()
