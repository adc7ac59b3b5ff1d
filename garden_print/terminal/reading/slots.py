"""A slot holds the things of one sort that a command can name, such as the players, and their spellings."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from garden_print.language.expressions import nearest
from garden_print.language.spelling import fold
from garden_print.terminal.reading.atoms import Atom, atoms_of, is_form_of, is_wide, words_of

T = TypeVar("T", covariant=True)
K = TypeVar("K")

MAX_LISTED = 12
_NEVER = 99
_SYNONYM_LETTERS = 4
"""So that synonyms take no short beginning away from a thing's own name."""


class Fit(IntEnum):
    """How far the typed words are from a spelling."""

    EXACT = 0
    INFLECTED = 1
    SHORTENED = 2
    LATER_WORD = 3


class _Spelling(NamedTuple, Generic[T]):
    words: tuple[str, ...]
    value: T
    shortest: int
    """The fewest letters that it may be cut to."""
    fit: Fit = Fit.EXACT
    glued: bool = False


class Slot(Generic[K]):
    """`what` is the message that names the sort. `wording` is for verbs and other words that name no thing.

    Unless it is `inflected`, a single Russian word must be typed as it is listed.
    """

    def __init__(self, what: str = "", *, names: bool = False, wording: bool = False, inflected: bool = True) -> None:
        self.what = what
        self._inflected = inflected
        self.names = names
        self.wording = wording
        self.labels: dict[K, str] = {}
        self._by_initial: dict[str, list[_Spelling[K]]] = {}
        self._by_first_word: dict[str, list[_Spelling[K]]] = {}

    def add(
        self, value: K, label: str, *, own: Iterable[str] = (), synonyms: Iterable[str] = (), whole: Iterable[str] = ()
    ) -> "Slot[K]":
        """The label is shown and completed. Any beginning of an `own` spelling will do; a `whole` one has none."""
        self.labels.setdefault(value, label)
        for words in map(words_of, own):
            self._keep(_Spelling(words, value, 1))
            if words[1:] and not is_wide(words[0]):
                self._keep(_Spelling(("".join(words),), value, 1))
                for later in range(1, len(words)):
                    if words[later].isalpha():  # 2 is a place, even beside a Player 2
                        self._keep(_Spelling(words[later:], value, 1, Fit.LATER_WORD))
        for spellings, shortest in ((synonyms, _SYNONYM_LETTERS), (whole, _NEVER)):
            for words in map(words_of, spellings):
                self._keep(_Spelling(words, value, _NEVER if words[1:] else shortest))
        return self

    def add_code(self, value: K, code: str) -> None:
        """Such as p1: typed in full, with no space in it."""
        self._keep(_Spelling(words_of(code), value, _NEVER, glued=True))

    def _keep(self, spelling: _Spelling[K]) -> None:
        self._by_first_word.clear()
        if spelling.words:
            self._by_initial.setdefault(spelling.words[0][0], []).append(spelling)

    def matches(self, line: str, atoms: Sequence[Atom], at: int) -> dict[tuple[int, K], int]:
        """What the atoms from this one on may name: by where the name ends and its value, how well it fits."""
        found: dict[tuple[int, K], int] = {}
        following = atoms[at + 1].text[0] if atoms[at + 1 :] else ""
        for spelling in self._opened_by(atoms[at].text):
            if spelling.shortest == _NEVER and spelling.words[1:] and spelling.words[1][0] != following:
                continue
            for end, fit in self._fits(spelling, atoms, at):
                sure = self._inflected or fit == Fit.EXACT or end > at + 1 or atoms[at].text.isascii()
                if sure and _keeps_quotes(atoms, at, end):
                    found[end, spelling.value] = min(fit, found.get((end, spelling.value), fit))
        return found

    def starts(self, atoms: Sequence[Atom]) -> Iterable[int]:
        """Where it is worth looking."""
        initials = self._by_initial
        return [at for at, atom in enumerate(atoms) if atom.text[0] in initials and self._opened_by(atom.text)]

    def _opened_by(self, word: str) -> list[_Spelling[K]]:
        if (found := self._by_first_word.get(word)) is None:
            alike = (one for one in self._by_initial.get(word[0], ()) if one.words[0][:2].startswith(word[:2]))
            found = self._by_first_word[word] = [
                one for one in alike if one.words[0].startswith(word) or is_form_of(word, one.words[0], self.names)
            ]
        return found

    def _fits(self, spelling: _Spelling[K], atoms: Sequence[Atom], at: int) -> Iterator[tuple[int, Fit]]:
        fit, typed = spelling.fit, 0
        for end, (word, atom) in enumerate(zip(spelling.words, atoms[at:], strict=False), at + 1):
            typed += len(atom.text)
            if end - 1 > at and (atom.after_break or (spelling.glued and atom.start != atoms[end - 2].end)):
                return
            if atom.text == word:
                pass
            elif typed >= spelling.shortest and word.startswith(atom.text) and not atom.text.isdecimal():
                inflected = len(atom.text) > 2 and is_form_of(atom.text, word, self.names)
                fit = max(fit, Fit.INFLECTED if inflected else Fit.SHORTENED)
            elif is_form_of(atom.text, word, self.names):
                fit = max(fit, Fit.INFLECTED)
            else:
                return
            if end - at == len(spelling.words):
                yield end, fit
            elif typed >= spelling.shortest and not _runs_on(atoms, end):
                yield end, max(fit, Fit.SHORTENED)

    def starting(self, begun: str) -> list[str]:
        """For Tab: the labels, or failing those the other spellings that may be shortened, such as English ids."""
        start = fold(begun) + " " * begun.endswith(" ")
        others = (one for spellings in self._by_initial.values() for one in spellings if one.shortest == 1)
        return [label for label in self.labels.values() if label and fold(label).startswith(start)] or [
            text for one in others if one.fit is Fit.EXACT and (text := _joined(one.words)).startswith(start)
        ]

    def listed(self) -> list[str]:
        labels = list(dict.fromkeys(self.labels.values()))
        return labels if len(labels) <= MAX_LISTED else [*labels[:MAX_LISTED], "..."]

    def entries(self, initial: str = "") -> list[tuple[tuple[str, ...], K]]:
        """The spellings with their values: all, or those that begin with this letter."""
        groups = [self._by_initial.get(initial, [])] if initial else self._by_initial.values()
        return [(one.words, one.value) for spellings in groups for one in spellings]


class Numbers(Slot[int]):
    """Digits, and the words for numbers that are added."""

    def starts(self, atoms: Sequence[Atom]) -> Iterable[int]:
        return [at for at, atom in enumerate(atoms) if atom.text.isdecimal() or self._opened_by(atom.text)]

    def matches(self, line: str, atoms: Sequence[Atom], at: int) -> dict[tuple[int, int], int]:
        text = atoms[at].text
        if text.isdecimal() and len(text) <= 9 and _keeps_quotes(atoms, at, at + 1):
            return {(at + 1, int(text)): Fit.EXACT}
        return super().matches(line, atoms, at)


class Places(Slot[tuple[int, ...]]):
    """Words such as "the middle one" or "1 to 3", which stand for numbers."""

    def __init__(self, numbers: Numbers, up_to: Slot[str]) -> None:
        super().__init__()
        self._numbers, self._up_to = numbers, up_to

    def starts(self, atoms: Sequence[Atom]) -> Iterable[int]:
        return sorted({*super().starts(atoms), *self._numbers.starts(atoms)})

    def matches(self, line: str, atoms: Sequence[Atom], at: int) -> dict[tuple[int, tuple[int, ...]], int]:
        found = super().matches(line, atoms, at)
        for _, first in self._numbers.matches(line, atoms, at) if atoms[at + 2 :] else ():
            for start, _ in self._up_to.matches(line, atoms, at + 1):
                for end, last in self._numbers.matches(line, atoms, start) if atoms[start:] else ():
                    if 1 < last - first < MAX_LISTED:
                        found[end, tuple(range(first, last + 1))] = Fit.EXACT
        return found


class Rest(Slot[str]):
    """Whatever is left of the line, as it was typed."""

    def starts(self, atoms: Sequence[Atom]) -> Iterable[int]:
        return range(len(atoms))

    def matches(self, line: str, atoms: Sequence[Atom], at: int) -> dict[tuple[int, str], int]:
        return {(len(atoms), line[atoms[at - 1].end :].strip(' ,:="“”«»')): Fit.EXACT} if at else {}


@lru_cache(1024)
def is_among(text: str, slot: Slot[Any]) -> bool:
    """Whether the text has a whole word of the slot, in any form."""
    atoms = atoms_of(text)
    return any(fit < Fit.SHORTENED for at in slot.starts(atoms) for fit in slot.matches(text, atoms, at).values())


def nearest_label(typed: str, slots: Iterable[Slot[K]]) -> str:
    """A slip seldom touches the first letters, and guesses that ignore them are wild."""
    typed, known = fold(typed), dict[str, str]()
    for slot in slots if typed[2:] else ():
        for words, value in slot.entries(typed[0]):
            if slot.labels[value] and ((text := _joined(words))[:2] == typed[:2] or sorted(text) == sorted(typed)):
                known[text] = slot.labels[value]
    near = nearest(typed, known)
    # A loose match with a synonym would suggest a word that looks nothing like the one typed.
    return known[near] if near and (near == fold(known[near]) or len(set(near) ^ set(typed)) <= 1) else ""


def _joined(words: Sequence[str]) -> str:
    return ("" if is_wide(words[0]) else " ").join(words)


def _runs_on(atoms: Sequence[Atom], end: int) -> bool:
    """A Chinese name may be cut short only where the typing pauses, or chance would find names everywhere."""
    return end < len(atoms) and atoms[end].start == atoms[end - 1].end and is_wide(atoms[end].text)


def _keeps_quotes(atoms: Sequence[Atom], at: int, end: int) -> bool:
    """What is in quotes is one name, and all of it."""
    quote = atoms[at].quote
    beside = [atom.quote for atom in (*atoms[max(at - 1, 0) : at], *atoms[end : end + 1])]
    return atoms[end - 1].quote == quote and (quote < 0 or quote not in beside)
