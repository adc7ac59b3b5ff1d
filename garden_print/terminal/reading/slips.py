"""Guesses what a misspelt word was meant to be."""

from collections.abc import Iterator
from functools import cached_property

from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide, words_of
from garden_print.terminal.reading.forms import AnySlot
from garden_print.terminal.reading.mending import Change, Mender
from garden_print.terminal.reading.slots import Numbers, Places

_LONGEST_NAME = 5
_Likeness = tuple[int, str, str]
"""Where it ends, the spelling, and the label of the thing."""


class Speller:
    def __init__(self, mender: Mender) -> None:
        self.mender, self.line, self.unknown = mender, mender.line, mender.unknown

    def slips(self) -> list[Change]:
        found, at = list[Change](), 0
        while self.unknown and at < len(self.line.atoms):
            found += [change] if (change := self._guess(at)) else []
            at = change.end if change else at + 1
        return found

    def _guess(self, at: int) -> Change | None:
        """Only if one thing alone can be meant."""
        if vocabulary.is_cue(self.line.atoms[at].text, "someone"):  # "brother" is no slip for "bother"
            return None
        found = sorted(set(self._miswritten(at) if is_wide(self.line.atoms[at].text) else self._misspelt(at)))
        if 1 not in (len({text for _, text, _ in found}), len({label.lower() for *_, label in found})):
            return None
        end, meant, _ = found[0]
        typed = self.line.between(at, end)
        return Change(at, end, typed, meant) if words_of(meant) != words_of(typed) else None

    def _misspelt(self, at: int) -> Iterator[_Likeness]:
        typed = self.line.atoms[at].text
        # Beside a name with its capital, "luck" is not Lucy.
        capitals = any(one.slot.names and one.text[0].isupper() for one in self.mender.things)
        plain = capitals and self.line.between(at, at + 1).islower() and typed.isascii()
        for slot in self.line.slots if at in self.unknown else ():
            for words, value in slot.entries(typed[0]):
                if any(
                    _is_slip(typed, words[0].removesuffix("e" * (ending[1:] != "")) + ending, slot)
                    for ending in ("", *(one for one in ("s", "ed", "ing") if typed[5:].endswith(one)))
                ) and not (plain and slot.names):
                    yield at + 1, slot.labels[value] if slot.names else words[0], slot.labels[value]

    def _miswritten(self, at: int) -> Iterator[_Likeness]:
        """A Chinese name with one wrong character. Of a name of two, neither may mean anything by itself."""
        atoms = self.line.atoms[at:]
        typed = [atom.text for atom in atoms]
        suspect = typed[1:] and not self.unknown.isdisjoint(range(at, at + _LONGEST_NAME))
        for words, label in self._chinese_names if suspect else ():
            run = tuple(typed[: len(words)])
            if len(run) == len(words) and (words[0] == run[0] or words[1] == run[1]) and self._is_strange(at, run):
                wrong = sum(one != other for one, other in zip(typed, words, strict=False))
                strange = len(self.unknown.intersection(range(at, at + len(words))))
                apart = self.unknown.isdisjoint((at - 1, at + 2))
                if wrong == 1 and (strange == 2 and apart if len(words) == 2 else strange):
                    yield at + len(words), "".join(words), label

    def _is_strange(self, at: int, run: tuple[str, ...]) -> bool:
        """Characters with a space between them, or that begin a longer name, are short forms and no slip."""
        unbroken = self.line.text[self.line.atoms[at].start :].startswith("".join(run))
        whole = any(term.start == at and term.end > at + 1 for term in self.mender.things)  # the 鼹鼠 of 鼹鼠挖
        return unbroken and not whole and not any(words[: len(run)] == run for words, _ in self._chinese_names)

    @cached_property
    def _chinese_names(self) -> list[tuple[tuple[str, ...], str]]:
        rules = [form.slots[0] for form in self.line.forms if form.name == "rule"]  # they have each card's colour too
        slots = (
            slot
            for slot in self.mender.slots
            if not (slot.wording or isinstance(slot, Numbers | Places) or slot in rules)
        )
        entries = ((slot, words, slot.labels[value]) for slot in slots for words, value in slot.entries())
        things = (
            (words, label) for slot, words, label in entries if words[2:] or (slot.names and "".join(words) == label)
        )
        return [(words, label) for words, label in things if words[1:] and is_wide(words[0])] if self.unknown else []


def _is_slip(typed: str, word: str, slot: AnySlot) -> bool:
    """A letter too many, too few, wrong or misplaced; or a pet form, such as Tommy or «бабуля»."""
    shared = next((at for at, letter in enumerate(typed) if letter != word[at : at + 1]), len(typed))
    if slot.names and len(typed) - shared <= 4:
        pet = typed.endswith(("y", "ie")) if typed.isascii() else shared >= 3 or len(typed) == 3
        if shared >= 4 or (pet and shared >= min(3, len(typed) - 1)):
            return True
    if not (slot.wording or typed.isascii()) and shared >= max(4, len(word) - 2):
        return True
    if shared and len(typed) == len(word) == 4 and typed.isascii() and sorted(typed) == sorted(word):
        return True
    shortest = 4 if slot.names else 6 if slot.wording and not typed.isascii() else 5  # «сидит» is not «садит»
    if not shared or len(typed) < shortest or abs(len(typed) - len(word)) > 1:
        return False
    rest, other = typed[shared:], word[shared:]
    return rest[1:] in (other, other[1:]) or rest == other[1:] or rest[1::-1] + rest[2:] == other
