"""Finds the word that keeps a line from being understood."""

import re

from garden_print.terminal.reading.atoms import MINUS, is_wide
from garden_print.terminal.reading.forms import Form, Unreadable
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.readings import NotUnderstood
from garden_print.terminal.reading.slots import Rest, nearest_label


def diagnosis(line: Line) -> NotUnderstood:
    """Which words are at fault, where no command knows them all."""
    covered = {form.name: _covered(line, form) for form in line.forms}
    likely = [form for form in line.forms if form.implied or line.verbs(form)]
    form = max(likely, key=lambda one: (_named(line, one), len(covered[one.name])), default=None)
    every = set(range(len(line.atoms)))
    unknown = every.difference(*covered.values())
    if not (left := sorted(unknown or every - covered.get(form.name if form else "", set()))):
        return NotUnderstood(Unreadable("typing.no_command"), None)
    start, end = left[0], left[0] + 1
    while end in left and line.atoms[end].start == line.atoms[end - 1].end and is_wide(line.atoms[end].text):
        end += 1
    word = line.between(start, end)
    if not unknown:
        return NotUnderstood(Unreadable("typing.left_over", word=word), form)
    if re.fullmatch(rf"{MINUS}|\d+\.\d+|\d{{10,}}", line.atoms[start].text):
        return NotUnderstood(Unreadable("typing.not_whole"), form)
    form = form if form and (_named(line, form) or any(not term.filler for term in line.candidates(form))) else None
    slots = form.slots if form and _named(line, form) else [s for one in line.forms for s in (one.verb, *one.slots)]
    near = nearest_label(word, dict.fromkeys(slots))
    return NotUnderstood(Unreadable("typing.unknown", word=word, near=near), form)


def _named(line: Line, form: Form) -> bool:
    return any(not term.clipped for term in line.verbs(form))


def _covered(line: Line, form: Form) -> set[int]:
    terms = (term for term in line.candidates(form) if line.verbs(form) or not isinstance(term.slot, Rest))
    return {at for term in terms for at in range(term.start, term.end)}
