"""The smallest parts of a line: words, numbers, signs, and single Chinese characters, since those have no spaces."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from garden_print.language.spelling import fold, narrow

MINUS = "−"
"""A dash that is the sign of a number."""

_WIDE = "\u2e80-\u2fff\u3040-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_LETTERS = rf"[^\W\d_{_WIDE}]+"
_ORDINAL = rf"(?:-?(?:st|nd|rd|th|ой|ую|ая|ый|ий|ей|ью|го)|-[йяюе])(?!{_LETTERS})"
_ATOM = re.compile(
    rf"""(?P<number>\d+(?:\.\d+)?)(?:{_ORDINAL})?
    |{_LETTERS}(?:['’]{_LETTERS})*
    |(?P<minus>(?<![^\W{_WIDE}])[-−–](?=\d))
    |(?P<score>(?<=\d):(?=\d)|^:$)
    |(?P<hyphen>(?<=[^\W\d])-(?=[^\W\d]))
    |\S""",
    re.VERBOSE | re.IGNORECASE,
)
_QUOTED = re.compile(r"""["“«][^"“”«»]+["”»]|(?<!\w)'[^']+'(?!\w)""")
_BREAKS = ",;:.!?。、"
_UNSAID = frozenset(_BREAKS + "\"'“”‘’«»「」()[]{}【】=_$#…")
_LATIN, _CYRILLIC = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.", "ёйцукенгшщзхъфывапролджэячсмитьбю"
_OTHER_LAYOUT = str.maketrans(_LATIN + _CYRILLIC, _CYRILLIC + _LATIN)

_NOUN_ENDINGS = "а я у ю е и ы о ь й ой ей ом ем ам ям ами ями ах ях ов ев ью ия ии ию ием"
_NAME_ENDINGS = {*f"{_NOUN_ENDINGS} ин ина ину ино ины иной ином иных иным иному иного иные".split()}
_ADJECTIVE_ENDINGS = "ая яя ую юю ое ее ые ие ый ий ой ей ом ем ым им ого его ых их ыми ими ому ему"
_VERB_ENDINGS = """у ю ем им ть ет ит ют ят ут л ла ли ать ять ить еть ает яет аю яю аем яем ают яют ал ала али ил ила
    или ял яла яли ёт ём овать овал овала овали ую ует уем уют ул ула ули нуть нет ться ется ится ются лся лась лись
    юсь усь аюсь яюсь емся аемся аться ается аются ался алась ились ился илась иться"""
_PARTS_OF_SPEECH = [{*endings.split()} for endings in (_NOUN_ENDINGS, _ADJECTIVE_ENDINGS, _VERB_ENDINGS)]


class Atom(NamedTuple):
    text: str
    """Folded, and without apostrophes."""
    start: int
    end: int
    after_break: bool
    """It follows a comma or the like."""
    quote: int
    """Where the quotation that holds it begins, or -1."""


@lru_cache(4096)
def is_wide(text: str) -> bool:
    return bool(re.match(f"[{_WIDE}]", text))


@lru_cache(256)
def atoms_of(line: str) -> Sequence[Atom]:
    """Their places are in the narrow line."""
    line, found, broken = narrow(line), list[Atom](), False
    quotes = [match.span() for match in _QUOTED.finditer(line)]
    for match in _ATOM.finditer(line):
        text = MINUS if match["minus"] else match["number"] or re.sub("(?<=.)['’]", "", fold(match[0]))
        if match["hyphen"] or (text in _UNSAID and not (match["score"] or (text == "?" and not found))):
            broken = broken or text in _BREAKS
            continue
        quote = next((start for start, end in quotes if start < match.start() < end), -1)
        found.append(Atom("-" if text in "—–" else text, *match.span(), broken, quote))
        broken = False
    return found


@lru_cache(4096)
def words_of(spelling: str) -> tuple[str, ...]:
    return tuple(atom.text for atom in atoms_of(spelling))


def in_other_layout(text: str) -> str:
    """What the same keys give on a Russian keyboard if this is Latin, and the other way round."""
    return text.lower().translate(_OTHER_LAYOUT)


@lru_cache(4096)
def is_form_of(typed: str, word: str, name: bool) -> bool:
    """Whether this is a plural, a case or a tense of the word. A name has cases and possessives only."""
    if not typed.isascii():
        return typed[:2] == word[:2] and not _stems(typed, name).isdisjoint(_stems(word, name))
    if len(word) < 3 - name:
        return False
    stems = {word, word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word)}
    endings = () if name else ("es", "ed", "ing")
    if word in (f"{typed}s", f"{typed}es") and typed[3:] and not name:  # "I keep", where "keeps" is listed
        return True
    return typed == f"{word}s" or any(typed == stem + ending for stem in stems for ending in endings)


@lru_cache(4096)
def _stems(word: str, name: bool) -> frozenset[tuple[int, str]]:
    """Each with its part of speech, or «пустое» would be a form of «пусть»."""
    bare = word, re.sub("[ео](?=[цкл]$)", "", word)
    return frozenset(
        (part, stem)
        for part, endings in enumerate([_NAME_ENDINGS] if name else _PARTS_OF_SPEECH)
        for stem in (*bare, *(word[:at] for at in range(len(word)) if word[at:] in endings))
        if len(stem) >= 3 - name
    )
