"""Players' names."""

import re
import unicodedata
from collections.abc import Sequence
from functools import reduce

from garden_print.errors import Refusal
from garden_print.language.messages import LANGUAGES, entry, printable
from garden_print.language.spelling import fold

MAX_NAME = 40
_COMMAS = "[,，、;；]"
_WIDE = "[\u3400-\u9fff]"
_MOST_WORDS, _LONGEST_CHINESE_NAME = 3, 4
"""Of a name in the answer to a question. A longer one is given in quotes."""


def player_names(typed: str, *, several: bool = True) -> list[str]:
    """Names between commas. Without any comma, spaces part them, unless one person alone could be playing."""
    parts = re.split(_COMMAS, typed)
    joiners = {word for lang in LANGUAGES for word in entry("companion.joiners", lang).split()}
    if len(parts) == 1 and (several or joiners & {*fold(typed).split()[1:-1]}):
        parts = [quoted or bare for quoted, bare in re.findall(r'["“«]([^"“”«»]+)["”»]|(\S+)', typed)]
        parts = [part for place, part in enumerate(parts) if not (0 < place < len(parts) - 1 and fold(part) in joiners)]
    elif len(parts) > 1:  # Ann, Bob and Kate
        parts[-1:] = re.split(rf"(?i)\s(?:{'|'.join(map(re.escape, joiners))})\s", f" {parts[-1]}")
    if parts:  # Chinese has no spaces around its "and", and a name such as 王和平 is too short to hold one
        wide = "|".join(word for word in joiners if len(word) == 1 and word >= "\u2e80")
        parts[-1:] = re.split(rf"(?<=\S\S)(?:{wide})(?=\S\S)", parts[-1])
    return check_names([part for part in parts if part.strip()])


def names_in_answer(typed: str) -> list[str]:
    """The answer to "Who is playing?" may be a sentence: "just Dad and Ann this time"."""
    before, after = _any_of("before_names"), _any_of("after_names")
    lead_in = rf"^(?:(?:{before})(?:[\s,，:：]+|(?<={_WIDE})|$))+"
    close = rf"(?:(?:[\s,，]+|(?={_WIDE}))(?:{after}))*[.。!]?$"
    if all(len(word) == 1 for word in re.split(rf"{_COMMAS}|\s+", typed) if word):  # «А Б В» has no lead-in
        return player_names(typed)
    unmarked = _without_who_is_who(typed)
    parts = re.split(rf"{_COMMAS}|[:：。]|\s[-–—]\s|(?<=\w{{3}})\.\s", unmarked)
    bare = [re.sub(f"{lead_in}|{close}", "", part.strip(), flags=re.IGNORECASE) for part in parts]
    *others, last = filter(None, bare) if any(bare) else [""]
    names = player_names(",".join(others)) if others and last != parts[-1].strip() else []
    if fold(last) in (folded := [*map(fold, names)]):  # "…, Tom starts"
        return [*names[folded.index(fold(last)) :], *names[: folded.index(fold(last))]]
    names = player_names(",".join([*others, last]))
    for name in names if not re.search('["“«]', typed) else ():
        if _is_a_phrase(name, names, f"{before}|{after}"):
            raise Refusal("companion.no_name", name=name)
    return names


def is_a_plain_list(typed: str, names: Sequence[str]) -> bool:
    """Single words, and nothing else but commas and "and". Anything more may have been misread."""
    joiners = _any_of("joiners").replace(" ", "|")
    rest = reduce(lambda text, name: text.replace(name, " ", 1), names, typed)
    short = all(" " not in name and not re.search(f"{_WIDE}{{4}}", name) for name in names)
    return short and bool(re.fullmatch(rf"(?i)(?:\s|{_COMMAS}|{joiners})*[.。]?", rest))


def _any_of(key: str) -> str:
    """A pattern for the words of every language, the longest first."""
    words = (word for lang in LANGUAGES for word in entry(f"companion.{key}", lang).split(", "))
    return "|".join(sorted(words, key=len, reverse=True))


def _without_who_is_who(typed: str) -> str:
    """As in "Mum (me)", "me, Helen, and my son Toby", and "me and Toby, I'm Helen"."""
    me, joiners = _any_of("me"), _any_of("joiners").replace(" ", "|")
    if called := re.search(rf"(?i)(?:{_COMMAS}|\.)\s*(?:{_any_of('i_am')})(?:\s+|(?={_WIDE}))(\w+)\W*$", typed):
        rest = typed[: called.start()]
        typed = rest if called[1] in rest else re.sub(rf"(?i)\b(?:{me})(?:\b|(?={_WIDE}))", called[1], rest, count=1)
    typed = re.sub(rf"(?i)[(（](?:{me})[)）]|(?<!\w)(?:{me})\s*[(（]([^()（）]+)[)）]", r"\1", typed)
    typed = re.sub(rf"(?i)^(?:{me}),\s*(\w+),\s*(?=(?:{joiners})\s)", r"\1 ", typed)
    before_a_name = rf"\s+(?=[A-ZА-ЯЁ])|(?={_WIDE}{{2}})(?!{joiners})"
    return re.sub(rf"((?:{_COMMAS}|{joiners})\s*)(?:{_any_of('kin')})(?:{before_a_name})", r"\1", typed)


def _is_a_phrase(name: str, names: Sequence[str], small_words: str) -> bool:
    """It has a word such as "first", or holds another player's name and more words."""
    words = fold(name).split()
    repeats = any(other != name and fold(other) in words for other in names) and words[2:]
    wide = not words[1:] and len(name) > _LONGEST_CHINESE_NAME and re.fullmatch(f"{_WIDE}+", name)
    small = words[1:] and any(re.fullmatch(fold(small_words), word) for word in words if word[1:])
    return bool(repeats or wide or small or words[_MOST_WORDS:])


def check_names(typed: Sequence[str]) -> list[str]:
    """Each must be one that a typed command can tell from the others."""
    names, seen = [" ".join(unicodedata.normalize("NFC", name).split()) for name in typed], set()
    for name in names:
        if len(name) > MAX_NAME:
            raise Refusal("companion.long_name", name=name[:MAX_NAME], limit=MAX_NAME)
        words = tuple(re.sub(r"""[,、=/+"“”«»]""", " ", fold(name)).split())
        if not words or printable(name) != name or "Cs" in map(unicodedata.category, name):
            raise Refusal("companion.bad_name", name=name)
        if words in seen:
            raise Refusal("companion.same_name", name=name)
        seen.add(words)
    return names
