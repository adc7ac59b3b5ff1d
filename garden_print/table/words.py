"""Reading a typed line word by word. Any unique beginning of a name will do, and a name may be several words."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from garden_print.errors import Refusal
from garden_print.language.expressions import nearest
from garden_print.language.messages import entry, say
from garden_print.language.spelling import fold, letters, narrow

T = TypeVar("T")

MAX_LINE = 500
MAX_NAME_WORDS = 20
MAX_LISTED = 12
_TOKEN = re.compile(r"""["“«]([^"“”«»]+)["”»]|'([^']+)'(?!\w)|([/+]|[^\s,、=/+]+)""")
_NUMBER = re.compile(r"(\d{1,6})(?:号|[.。]$|$|(?=[^\W\d_]))(.*)")


class Unreadable(Refusal):
    """The line was not understood, as opposed to being against the rules."""


class Token(NamedTuple):
    text: str
    quoted: bool = False


def tokens(line: str) -> list[Token]:
    found = _TOKEN.findall(narrow(line))
    return [Token(double or single or bare, not bare) for double, single, bare in found]


@lru_cache(maxsize=2048)
def _parts(spelling: str) -> tuple[str, ...]:
    return tuple(fold(word) for token in tokens(spelling) for word in token.text.split())


class Choices(Generic[T]):
    """The things that may be named at one place in a command. `what` is a key under `prompt.what`."""

    def __init__(self, what: str) -> None:
        self.what = what
        self.labels: dict[T, str] = {}
        self.spellings: list[tuple[tuple[str, ...], T]] = []
        self._in_full: list[tuple[tuple[str, ...], T]] = []

    def add(self, value: T, label: str, *others: str, in_full: Iterable[str] = ()) -> "Choices[T]":
        """The label is shown and completed. The spellings `in_full` cannot be shortened."""
        self.labels.setdefault(value, label)
        self.spellings += [(_parts(spelling), value) for spelling in (label, *others)]
        self._in_full += [(_parts(spelling), value) for spelling in in_full]
        return self

    def exactly(self, typed: Sequence[str]) -> list[T]:
        def alike(words: Sequence[str]) -> bool:
            return len(typed) in (1, len(words)) and letters("".join(words)) == letters("".join(typed))

        return (
            _fitting(self.spellings, lambda words: words == tuple(typed))
            or _fitting(self.spellings, alike)
            or _fitting(self._in_full, alike)
        )

    def matching(self, typed: Sequence[str]) -> list[T]:
        """A whole name comes before the beginning of one, and that before its later words."""
        found = self.exactly(typed) or _fitting(self.spellings, lambda words: _begins(words, typed))
        if found or typed[0].isdecimal():  # 2 is a plot, even beside a Player 2
            return found
        return _fitting(self.spellings, lambda words: any(_begins(words[n:], typed) for n in range(1, len(words))))

    def starting(self, begun: str) -> list[str]:
        """For Tab: the labels, or failing those the other spellings, such as English ids."""
        start = fold(begun) + " " * begun.endswith(" ")
        others = [" ".join(words) for words, _ in self.spellings]
        return [label for label in self.labels.values() if fold(label).startswith(start)] or [
            other for other in others if other.startswith(start)
        ]

    def listed(self, values: Iterable[T] | None = None) -> list[str]:
        labels = [self.labels[value] for value in values or self.labels]
        if len(labels) > MAX_LISTED:  # twelve weeds and insects would crowd out the weather
            heads = [label.partition(" ")[0] for label in labels]
            short = (
                f"{head} ..." if heads.count(head) > 1 else label for head, label in zip(heads, labels, strict=True)
            )
            labels = list(dict.fromkeys(short))
        return labels if len(labels) <= MAX_LISTED else [*labels[:MAX_LISTED], "..."]

    def nearest(self, typed: str) -> str:
        known = {"".join(words): self.labels[value] for words, value in self.spellings}
        return known.get(nearest(fold(typed), known), "")


def _fitting(spellings: Iterable[tuple[tuple[str, ...], T]], fits: Callable[[tuple[str, ...]], bool]) -> list[T]:
    return list(dict.fromkeys(value for words, value in spellings if fits(words)))


def _begins(words: Sequence[str], typed: Sequence[str]) -> bool:
    def begins(word: str, start: str) -> bool:
        return letters(word) == start if start.isdecimal() else letters(word).startswith(letters(start))

    if len(typed) == 1 and begins("".join(words), typed[0]):
        return True
    return len(typed) <= len(words) and all(map(begins, words, typed))


def keyword_spellings(name: str) -> list[str]:
    """A word under `prompt.keywords`, in the table's language and in English."""
    return [word for lang in (None, "en") for word in entry(f"prompt.keywords.{name}", lang).split()]


def keywords(*names: str) -> Choices[str]:
    choices = Choices[str]("keyword")
    for name in names:
        choices.add(name, *keyword_spellings(name))
    return choices


def _wide(spellings: Iterable[str]) -> Iterable[str]:
    """Those that are typed with no space after them."""
    return (spelling for spelling in spellings if unicodedata.east_asian_width(spelling[-1]) == "W")


class Words:
    def __init__(self, line: str) -> None:
        if len(line) > MAX_LINE:
            raise Unreadable("prompt.too_long", limit=MAX_LINE)
        self.left = tokens(line)
        self.offered: list[Choices[Any]] = []
        """What could have followed the end of the line, for Tab."""

    def __bool__(self) -> bool:
        return bool(self.left)

    def ahead(self) -> "Words":
        """A copy to look ahead in."""
        return copy(self)

    def pick(self, choices: Choices[T]) -> T:
        value = self.maybe(choices)
        if value is not None:
            return value
        what = say(f"prompt.what.{choices.what}")
        if not self.left:
            raise Unreadable("prompt.missing_choice", what=what, choices=choices.listed())
        typed = self.left[0].text
        raise Unreadable("prompt.unknown", word=typed, what=what, choices=choices.listed(), near=choices.nearest(typed))

    def maybe(self, choices: Choices[T]) -> T | None:
        """The next words, if they name one of the choices."""
        if not self.left:
            self.offered.append(choices)
        found, rest = self._find(choices)
        if len(found) > 1:
            typed = " ".join(token.text for token in self.left[: len(self.left) - len(rest)])
            raise Unreadable("prompt.ambiguous", word=typed, choices=choices.listed(found))
        self.left = rest
        return found[0] if found else None

    def only(self, choices: Choices[T]) -> T:
        """One of the choices, and nothing after it."""
        value = self.pick(choices)
        self.end()
        return value

    def optional(self, choices: Choices[T]) -> T | None:
        """One of the choices, or the end of the line."""
        return self.pick(choices) if self.left else self.maybe(choices)

    def says(self, keyword: str) -> bool:
        """Take a keyword that stands where a name could, and so must not be shortened."""
        choices = keywords(keyword)
        whole = [fold(token.text) for token in self.left[:1]]
        if (
            whole
            and not choices.exactly(whole)
            and not any(map(whole[0].startswith, _wide(keyword_spellings(keyword))))
        ):
            return False
        return self.maybe(choices) is not None

    def names_one(self, choices: Choices[T]) -> bool:
        return len(self._find(choices)[0]) == 1

    def could_be(self, choices: Choices[T]) -> bool:
        return bool(self._find(choices)[0])

    def at_number(self) -> bool:
        return bool(self.left and _NUMBER.fullmatch(self.left[0].text))

    def number(self, what: str) -> int:
        what = say(f"prompt.what.{what}")
        if not self.left:
            raise Unreadable("prompt.missing", what=what)
        match = _NUMBER.fullmatch(self.left[0].text)
        if not match:
            raise Unreadable("prompt.not_number", word=self.left[0].text, what=what)
        self.left = [*tokens(match[2]), *self.left[1:]]
        return int(match[1])

    def spot(self, what: str, most: int) -> int:
        """A bed or a plot, counted from 0."""
        number = self.number(what)
        if not 1 <= number <= most:
            raise Unreadable("rules.ogorod.no_bed" if what == "bed" else "rules.zhaicai.no_plot", most=most)
        return number - 1

    def end(self) -> None:
        if self.left:
            raise Unreadable("prompt.left_over", words=" ".join(token.text for token in self.left))

    def _find(self, choices: Choices[T]) -> tuple[list[T], list[Token]]:
        """What the most words fit, and the words after them."""
        if not self.left:
            return [], []
        for count in range(1 if self.left[0].quoted else min(len(self.left), MAX_NAME_WORDS), 0, -1):
            typed = [fold(word) for token in self.left[:count] for word in token.text.split()]
            if typed and (found := choices.matching(typed)):
                return found, self.left[count:]
        return self._unglue(choices)

    def _unglue(self, choices: Choices[T]) -> tuple[list[T], list[Token]]:
        """Chinese is typed without spaces, and a hurried `a2` means `a 2`, as `m3` means `mole 3`."""
        text = self.left[0].text
        numbered = any(char.isdecimal() for words, _ in choices.spellings for char in "".join(words))
        for cut in range(min(len(text) - 1, 40), 0, -1):
            head, found = [fold(text[:cut])], []
            if text[cut].isdecimal() and text[:cut].isalpha():
                if numbered and (whole := choices.matching([*head, text[cut:]])):
                    return whole, self.left[1:]
                found = [] if numbered else choices.matching(head)
            elif "W" in map(unicodedata.east_asian_width, text[cut - 1 : cut + 1]):
                found = choices.exactly(head)
            if len(found) == 1:
                return found, [Token(text[cut:]), *self.left[1:]]
        return [], self.left
