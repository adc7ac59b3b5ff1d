"""Where a line may break besides at a space, on paper and on the screen alike."""

from collections.abc import Iterator
from itertools import pairwise

from garden_print.language.templates import ICON_START

CLOSING = frozenset("，。、；：？！）》〉」』】〕］｝”’…—·%％‰～,.;:?!)]}»")
OPENING = frozenset("（《〈「『【〔［｛“‘([{«第")


def wide(char: str) -> bool:
    return "\u2e80" <= char <= "\ud7ff" or "\uf900" <= char <= "\uffef" or char >= "\U00020000"


def may_break(before: str, after: str, length: int) -> bool:
    """Between two characters. `length` is that of the word so far."""
    if after in CLOSING or before in OPENING or "\xa0" in (before, after) or before == ICON_START:
        return False
    if wide(before) or wide(after):
        return not before.isdigit()
    return before in "-/" and after.isalpha() and length > 3


def chinese_breaks(line: str, width: int) -> Iterator[int]:
    """Where a terminal's next line starts, if the line has Chinese. Rich and click would cut it before a full stop."""
    if "\n" in line or not any(map(wide, line)):
        return
    used, start, latest = 0, 0, 0
    for at, (before, char) in enumerate(pairwise(" " + line)):
        if char != " " and (before == " " or may_break(before, char, 0)):
            latest = at
        used += 1 + wide(char)
        if used > width and latest > start and char != " ":
            yield (start := latest)
            used = sum(1 + wide(kept) for kept in line[start : at + 1])
