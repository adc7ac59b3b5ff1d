"""Tells a question from a move, and finds the command that comes nearest to answering it."""

from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Aside, Said
from garden_print.terminal.reading.mending import Mender
from garden_print.terminal.reading.readings import Line, Reading

_MOST_RULES = 3


def is_question(line: Line) -> bool:
    """A question word that is a part of "nobody" or "does nothing" asks nothing."""
    if line.text.rstrip().endswith("?"):
        return True
    opening = (cue for cue in line.terms(vocabulary.cues("question")) if not cue.start)
    if not (asking := [*opening, *line.terms(vocabulary.cues("asking"))]):
        return False
    phrases = [*line.terms(vocabulary.cues("others")), *(verb for verb in line.move_verbs() if not verb.shortened)]
    return any(not any(one.start <= cue.start and cue.end < one.end for one in phrases) for cue in asking)


def nearest_answer(line: Line) -> Reading:
    """The rules of the cards that it names; or else whose turn it is, or the score."""
    forms, mender = {form.name: form for form in line.forms}, Mender(line)
    somebody = mender.names() or line.first_person
    counting = line.terms(vocabulary.cues("standing"))
    if (rule := forms.get("rule")) and not (somebody and counting):
        whole = [term for term in line.terms(rule.slots[0]) if not term.shortened]
        cards = [
            one for one in whole if not any(len(two.text) > len(one.text) and one.text in two.text for two in whole)
        ]
        if families := list({card.label: card.value for card in cards}.values()):
            return Reading(rule, Said([], rule.verb), families[:_MOST_RULES])
    if line.terms(vocabulary.cues("turn")) and not counting:
        return Reading(forms["whose_turn"], Said([], forms["whose_turn"].verb), None)
    if counting or (mender.names() and not line.move_verbs()):
        return Reading(forms["score"], Said([], forms["score"].verb), None)
    raise Aside("typing.question")
