"""Comparing what people type, without the differences that they do not mean."""

import unicodedata


def narrow(text: str) -> str:
    """Without full-width forms and №."""
    return unicodedata.normalize("NFKC", text.replace("№", ""))


def fold(text: str) -> str:
    """Narrow, and without letter case, ё and the spaces around it."""
    return narrow(text).casefold().replace("ё", "е").strip()


def letters(text: str) -> str:
    """Folded, and without spaces or punctuation either, unless that is all there is."""
    folded = fold(text)
    return "".join(filter(str.isalnum, folded)) or folded
