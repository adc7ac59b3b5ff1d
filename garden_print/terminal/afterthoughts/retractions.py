"""Finds the move that a player takes back."""

from garden_print.terminal.afterthoughts.past import CORRECTED_STEPS, Amendment, Past, actions_of
from garden_print.terminal.afterthoughts.rewording import (
    Comparison,
    likest,
)
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.mending import Mender
from garden_print.terminal.reading.slots import Numbers


def withdrawn(past: Past, text: str, core: str, *, surely: bool = False) -> Amendment | str | None:
    """As in "scrap that" and "Tom changed his mind, he keeps it": the last step, or this player's part of it."""
    if not (past.backs(1) and past.line(text).terms(vocabulary.cues("retracting"))):
        return None
    mender, made = Mender(past.line(core)), actions_of(past.moves_of(1))
    told = [term for term in (*mender.things, *mender.line.move_verbs()) if not (term.slot.names or term.shortened)]
    if not surely and not all(any(start <= term.start < end for start, end in mender.denied()) for term in told):
        return None
    theirs = [action for action in made if action.seat in (mender.names() or [action.seat])]
    if not theirs or (surely and theirs[1:]) or not mender.names() <= {action.seat for action in made}:
        return None
    rest = [action for action in made if action not in theirs]
    return past.fitting(Amendment(text, rest, 1, instead=True)) if rest else "undo"


def taken_back(past: Past, core: str) -> Amendment | None:
    """The last step, without the move of "no, Tom didn't use his hoe"."""
    mender = Mender(line := past.line(core))
    if mender.clauses[1:] and mender.denied() == mender.clauses[-1:] and len(mender.names()) == 1:
        name = next(term for term in mender.things if term.slot.names)  # "Tom's card was a hoe, he can't spray"
        mender = Mender(line := past.line(f"{name.label} {line.between(*mender.clauses[-1])}"))
    moves = past.moves_of(1) if past.backs(1) and mender.denied() == mender.clauses else []
    seen = likest([Comparison.of(line, move) for move in moves if not move.form.idle])
    if seen is None or any(seen.old.said.of(term.slot) and not term.slot.names for term in seen.new):
        return None
    theirs = [action for action in actions_of([seen.old]) if action.seat in mender.names()]
    several = len({action.seat for action in actions_of([seen.old])}) > 1  # "everyone sprays", "no, Tom didn't"
    if len(theirs) != 1 or not (
        several or line.verbs(seen.old.form) or any(not term.slot.names for term in seen.named)
    ):
        return None
    rest = [action for action in actions_of(moves) if action not in theirs]
    return past.fitting(Amendment(core, rest, 1, instead=True))


def steps_back_to(past: Past, core: str) -> int:
    """As in "undo the raid"; 0 if no recent step is meant."""
    line = past.line(core)
    for back in past.backs(CORRECTED_STEPS):
        for move in past.moves_of(back):
            seen = Comparison.of(line, move)
            if not seen or seen.new or any(isinstance(term.slot, Numbers) for term in seen.named):
                continue
            if seen.kept or line.verbs(move.form):
                return back
    return 0
