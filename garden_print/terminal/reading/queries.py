"""Tells a question from a move, and finds the command that comes nearest to answering it."""

from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Aside, Said
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.mending import Mender
from garden_print.terminal.reading.readings import Reading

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


def before_the_question(line: Line) -> tuple[str, str]:
    """The two halves of "sow 2. Who is ahead?"; empty unless it is such a line."""
    if not (line.clauses()[1:] and is_question(line)) or line.terms(vocabulary.cues("permission")):
        return "", ""
    clauses = [line.between(*clause) for clause in line.clauses()]
    at = next((at for at, text in enumerate(clauses) if is_question(line.reworded(text, line.forms))), len(clauses) - 1)
    start = line.atoms[line.clauses()[at][0]].start
    return line.text[:start].strip(" ,.;!。"), line.text[start:]


def cards_in(line: Line) -> list[object]:
    """As `rule` takes them. The mole of "mole trap" is none."""
    slots = [form.slots[0] for form in line.forms if form.name == "rule"]
    whole = [term for slot in slots for term in line.terms(slot) if not term.shortened]
    cards = [one for one in whole if not any(len(two.text) > len(one.text) and one.text in two.text for two in whole)]
    return list({card.label: card.value for card in cards}.values())


def nearest_answer(line: Line) -> Reading:
    """The rules of the cards that it names; or else the log, whose turn it is, or the score."""
    forms, names = {form.name: form for form in line.forms}, Mender(line).names()
    somebody, counting = names or line.first_person, line.terms(vocabulary.cues("standing"))

    def answer(command: str, meaning: object = None) -> Reading:
        return Reading(forms[command], Said([], forms[command].verb), meaning)

    if "sow" in forms and (
        line.terms(vocabulary.cues("signs")) or any(sign in line.text.rstrip("?!") for sign in "![")
    ):
        raise Aside(f"{forms['sow'].domain}.legend")
    if line.terms(vocabulary.cues("hand")):
        return answer("limits")
    if line.terms(vocabulary.cues("why")):
        return answer("log", "lately")
    if (cards := cards_in(line)) and not (somebody and counting):
        return answer("rule", cards[:_MOST_RULES])
    if line.terms(vocabulary.cues("turn")) and not counting:
        return answer("whose_turn")
    if counting or line.terms(vocabulary.cues("who")) or (names and not line.move_verbs()):
        return answer("score")
    if line.terms(vocabulary.cues("permission")):
        return answer("limits")
    raise Aside("typing.question")
