"""Finds the move that a line puts right or says more of, and what is to stand there."""

from garden_print.engine.seats import NOBODY
from garden_print.terminal.afterthoughts.noticing import Afterthought
from garden_print.terminal.afterthoughts.past import CORRECTED_STEPS, RECENT_STEPS, Amendment, Past, actions_of
from garden_print.terminal.afterthoughts.rewording import (
    Comparison,
    likest,
    with_numbers_reversed,
    written,
)
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.mending import Mender
from garden_print.terminal.reading.slots import Numbers, is_among

_FEW_WORDS = 10


def corrected(past: Past, thought: Afterthought) -> Amendment | None:
    """The latest move that differs from the line in one thing. Only the very last can differ in more."""
    passed = False
    line, last_resort = past.line(thought.core), None
    if (mender := Mender(line)).denied() == mender.clauses:
        return None
    for back in past.backs(CORRECTED_STEPS):
        if not (moves := past.moves_of(back)):
            break  # such as a step that was made in the browser
        seen = likest([Comparison.of(line, move, thought.wrong) for move in moves])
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
            cards = [term for term in seen.kept if not (term.slot.names or isinstance(term.slot, Numbers))]
            same_card = thought.restating and renames and cards and not line.opens_with(seen.new[0].slot)
            anew = thought.core if single and (seen.wrong or same_card or not renames) else ""
            if (found := past.replaced(back, moves, at, text or anew, alike=not text)) and (seen.wrong or same_card):
                return found
            last_resort = last_resort or found
        if seen.kept and not seen.new[1:] and not renames:
            break  # it is about this command, though it is unclear how
        named = {term.slot for term in seen.named}
        if not any(slot.names for slot in named) and not named.isdisjoint(slots):
            break  # with no name, it is about the last command that had such a thing
    return last_resort


def retold(past: Past, core: str) -> Amendment | None:
    """A raid with "no, Tom won" at its end, where the last word counts."""
    mender = Mender(past.line(core))
    slots = (slot for form in mender.line.forms for slot in form.results)
    named = {term.label for term in mender.things if not (term.slot.names or vocabulary.is_cardinal(term.text))}
    if not (results := {slot for slot in slots if any(not term.shortened for term in mender.line.terms(slot))}):
        return None
    for back in past.backs(RECENT_STEPS):
        for at, move in enumerate(moves := past.moves_of(back)):
            if results.intersection(move.form.slots) and named <= {term.label for term in move.said.terms}:
                return past.replaced(back, moves, at, f"{written(move.said.words)}, {core}", alike=True)
    return None


def turned_round(past: Past, text: str, core: str) -> Amendment | None:
    """As in "the other way round"."""
    if not (past.backs(1) and past.line(text).terms(vocabulary.cues("reversing"))):
        return None
    if Mender(past.line(core)).things or not (moves := past.moves_of(1)):
        return None
    return past.replaced(1, moves, len(moves) - 1, with_numbers_reversed(moves[-1].said), alike=True)


def supplement(past: Past, text: str) -> Amendment | None:
    """For a few words that are no move: "on Mum" and "with the genie" say more of the last one."""
    line = past.line(text)
    if not past.backs(1) or len(line.atoms) > _FEW_WORDS or Mender(line).denied():
        return None
    if line.clauses()[1:] and line.terms(vocabulary.numbers()) and line.move_verbs():
        return None  # it tells of moves of its own
    moves = past.moves_of(1)
    if not moves or moves[-1].form.idle or moves[-1].form.name == "fix":
        return None
    if any(not (verb.start or verb.shortened) for verb in line.verbs(moves[-1].form)):
        return None
    longer = f"{written(moves[-1].said.words)}, {text}"
    new = past.move(1, longer, before=actions_of(moves[:-1]))
    if new is None or new.parts or len(actions_of([new])) != len(actions_of(moves[-1:])):
        return None
    return past.replaced(1, moves, len(moves) - 1, longer, alike=False) if new.meaning != moves[-1].meaning else None


def fixed(past: Past, core: str, *, by_card: bool = True) -> Amendment | None:
    line = past.line(core)
    fix = next((form for form in line.forms if form.name == "fix"), None)
    seat = past.last_seat() if past.backs(1) and not Mender(line).names() else None
    whose = "" if seat in (None, NOBODY) else f" {past.companion.names.players[seat or 0]}"
    if not (fix and (reading := past.move(0, text := f"{fix.word}{whose} {core}"))):
        return None
    if any(part.form.name != fix.name for part in reading.parts or [reading]):
        return None
    things = [term for term in reading.said.terms if term.slot is not fix.verb]
    # Such as "leaves" or "cellar", but not "plot". 格 is a position as well as a place.
    telling = any(
        term.slot.wording and (is_wide(term.text) or not is_among(term.text, line.fillers)) for term in things
    )
    named = not all(term.slot.names or isinstance(term.slot, Numbers) for term in things)
    # A second number would be the leaves or the position, which nobody says without that word.
    single = len(reading.said.of(vocabulary.numbers())) < 2 or len(reading.said.words) == len(reading.said.terms)
    stated = telling or (named and single and by_card and not line.move_verbs())
    return Amendment(text, actions_of([reading]), 0) if stated else None
