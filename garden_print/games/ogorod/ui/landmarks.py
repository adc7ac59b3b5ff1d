"""Beds that are told by their neighbours: "next to her beet", "left of the carrot", "between them"."""

from collections.abc import Sequence
from itertools import takewhile

from garden_print.games.ogorod.rules.state import Bed
from garden_print.games.ogorod.ui.words import VOCABULARY, keywords
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Said, Term, one_too_many
from garden_print.terminal.reading.slots import Slot, is_among

_SIDES = {"beside": (-1, 1), "between": (-1, 1), "left_of": (-1,), "right_of": (1,)}


def relations() -> Slot[str]:
    return keywords(*_SIDES)


def landmarks(said: Said, relation: Term, vegetables: Slot[str]) -> list[Term]:
    """The vegetables that it is measured from, which stand before it in Chinese. None for "next to it"."""
    at, wanted = said.words.index(relation), 1 + (relation.value == "between")

    def passable(word: Term) -> bool:
        small = word.filler and word.value not in ("doing", "place") and not is_among(word.text, keywords("it"))
        return bool(small or word.slot.names or word.slot is vegetables)

    if relation.text.lower() in vocabulary.spellings(f"{VOCABULARY}.keywords.nearby"):
        return []
    follows = is_wide(relation.text) and not is_among(relation.text, keywords("touching"))
    if follows:
        clause = said.clause_of(relation)
        near = takewhile(passable, reversed(clause[: clause.index(relation)]))
    else:
        near = takewhile(lambda word: passable(word) and not word.after_break, said.words[at + 1 :])
    found = [word for word in near if word.slot is vegetables][:wanted]
    if is_wide(relation.text) and len(found) < wanted:  # 左边 and 中间 are places by themselves, too
        raise one_too_many(relation)
    return found


def beds_by(relation: Term, crops: Sequence[Term], garden: Sequence[Bed], last: Sequence[int]) -> set[int]:
    """Their numbers. With no vegetable named, it is measured from the `last` beds that were spoken of."""
    marks = [[at for at, bed in enumerate(garden, 1) if bed.vegetable == crop.value] for crop in crops]
    marks = marks or [[at] for at in last[-1 - (relation.value == "between") :]]
    if relation.value == "between" and len(crops) == 1:  # "between her carrots"
        return {at + 1 for at in marks[0]} & {at - 1 for at in marks[0]}
    sides = _SIDES[str(relation.value)]
    return set(range(1, len(garden) + 1)).intersection(*({at + side for at in one for side in sides} for one in marks))
