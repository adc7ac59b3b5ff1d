"""Where a line may break besides at a space, on paper and on the screen alike."""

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
