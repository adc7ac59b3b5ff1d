"""Comparing what people type, without the differences that they do not mean."""

import unicodedata


def fold(text: str) -> str:
    """Without letter case, ё, full-width forms, № and the spaces around it."""
    return unicodedata.normalize("NFKC", text.replace("№", "")).casefold().replace("ё", "е").strip()


def letters(text: str) -> str:
    """Folded, and without spaces or punctuation either, unless that is all there is."""
    folded = fold(text)
    return "".join(filter(str.isalnum, folded)) or folded
