"""Slots filled from the language files.

An entry of a `typing` file reads `own words | synonym, another synonym`. Own words may be cut to any beginning, in the
table's language and in English. The words of the other languages work when they are typed in full.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache, lru_cache

from garden_print.companion.names import Names
from garden_print.language.messages import LANGUAGES, current_language, entry
from garden_print.language.spelling import fold, letters
from garden_print.terminal.reading.atoms import words_of
from garden_print.terminal.reading.slots import K, Numbers, Places, Slot

SHARED = "typing"
COMMAND = "typing.what.command"
KEYWORD = "typing.what.keyword"
_UNINFLECTED = (
    "negation",
    "correcting",
    "before",
    "late",
    "rejecting",
    "hesitating",
    "joining",
    "leading",
    "turning",
    "idiom",
    "reason",
)
"""Or «закончила» would be the denial «закончилась», and «передаю» a form of «перед»."""


def _parts(text: str) -> tuple[list[str], list[str]]:
    own, _, synonyms = text.rpartition("|")
    return own.split(), [synonym.strip() for synonym in synonyms.split(",") if synonym.strip()]


def spellings(key: str, lang: str | None = None) -> list[str]:
    own, synonyms = _parts(entry(key, lang))
    return own + synonyms


def _in_any_language(key: str) -> list[str]:
    return [word for lang in LANGUAGES for word in spellings(key, lang)]


def add_entry(slot: Slot[K], value: K, key: str) -> Slot[K]:
    slot.add(value, next(iter(spellings(key)), ""))
    for lang in LANGUAGES:
        own, synonyms = _parts(entry(key, lang))
        if lang in (current_language(), "en"):
            slot.add(value, "", own=own, synonyms=synonyms)
        else:
            slot.add(value, "", whole=own + synonyms)
    return slot


def keywords(domain: str, *names: str, what: str = KEYWORD) -> Slot[str]:
    return _keywords(current_language(), domain, "keywords", what, *names)


def verbs(domain: str, *names: str) -> Slot[str]:
    return _keywords(current_language(), domain, "commands", COMMAND, *names)


@cache
def _keywords(lang: str, domain: str, section: str, what: str, *names: str) -> Slot[str]:
    slot = Slot[str](what, wording=True)
    for name in names:
        add_entry(slot, name, f"{domain}.{section}.{name}")
    return slot


@cache
def fillers(*domains: str) -> Slot[str]:
    """Words that add nothing. Those with the value `doing`, such as "plays", show who acts."""
    slot = Slot[str](wording=True).add("word", "", whole=_in_any_language("typing.cues.idiom"))
    for domain in domains:
        for sort in entry(f"{domain}.fillers"):
            slot.add(sort, "", whole=_in_any_language(f"{domain}.fillers.{sort}"))
    return slot


@cache
def cues(name: str) -> Slot[str]:
    """Words that say what sort of line it is, such as a denial or a question."""
    return Slot[str](inflected=name not in _UNINFLECTED).add(name, "", whole=_in_any_language(f"typing.cues.{name}"))


@lru_cache(4096)
def is_cue(line: str, name: str) -> bool:
    return (words_of(line), name) in cues(name).entries()


def load(domain: str) -> None:
    """The words that are otherwise gathered when a line first needs them."""
    for name in entry(f"{SHARED}.cues"):
        cues(name)
    for name in entry(domain).get("keywords", ()):
        keywords(domain, name)


def places(domain: str, meanings: Mapping[str, Sequence[int]]) -> Places:
    """Those with no numbers mean nothing at this table."""
    slot = Places(numbers(), cues("up_to"))
    for name, found in meanings.items():
        if found:
            slot.add(tuple(found), "", whole=_in_any_language(f"{domain}.places.{name}"))
    return slot


@cache
def numbers() -> Numbers:
    slot = Numbers("typing.what.number")
    for lang in LANGUAGES:
        for sort in ("cardinals", "ordinals"):
            for number, words in enumerate(entry(f"typing.{sort}", lang).split(","), 1):
                slot.add(number, "", whole=words.split())
    return slot


@lru_cache(1024)
def is_cardinal(word: str) -> bool:
    """Such as "two", which may count things where "2" or "second" would name a place."""
    return any(fold(word) in entry("typing.cardinals", lang).replace(",", " ").split() for lang in LANGUAGES)


def players(names: Sequence[str]) -> Slot[int]:
    slot = Slot[int]("typing.what.player", names=True)
    # p1, p2 and so on spare a switch of keyboard, unless one could be taken for a name and a place.
    coded = not any(word.startswith("p") for name in names for word in map(letters, name.split()))
    children = [name for name in names if not is_an_elder(name)]
    for seat, name in enumerate(names):
        others = {word for other in names if other != name for word in fold(other).split()}
        parts = [word for word in fold(name).split() if word[2:] and word.isalpha() and word not in others]
        called = dict.fromkeys([fold(name), *parts])  # "Grandpa" and "Joe" are whole names of Grandpa Joe
        slot.add(seat, name, own=[name], whole=[*parts, *(one for word in called for one in _nicknames(word, others))])
        if children == [name]:
            slot.add(seat, name, whole=_in_any_language("typing.cues.child"))
        if coded:
            slot.add_code(seat, f"p{seat + 1}")
    return slot


def is_an_elder(name: str) -> bool:
    """Such as Mum, who is nobody's "daughter" or "sister" at a family's table."""
    return any(is_cue(word, "elders") for word in name.split())


def _nicknames(name: str, others: Container[str]) -> list[str]:
    """Such as «Паша» for «Павел», unless one of the other players could be meant."""
    groups = [group.split() for lang in LANGUAGES for group in fold(entry("typing.nicknames", lang)).split(",")]
    theirs = {word for group in groups if any(word in others for word in group) for word in group}
    return [word for group in groups if name in group for word in group if word not in theirs]


def add_card(slot: Slot[K], value: K, names: Names, card: str, domain: str, *ids: str) -> None:
    """By its name, by these ids, and by the everyday words that the game lists under them."""
    wording, everyday = names.wording(card), entry(domain).get("cards", ())
    own = [wording.name, wording.object, *(one.replace("_", " ") for one in ids)]
    foreign = [other.name for other in names.glossary.cards[card].words.values()]
    slot.add(value, wording.name.lower(), own=own, whole=foreign)
    for one in ids:
        if one in everyday:
            add_entry(slot, value, f"{domain}.cards.{one}")


def cards(what: str, names: Names, ids: Iterable[str], domain: str) -> Slot[str]:
    slot = Slot[str](what)
    for card in ids:
        add_card(slot, card, names, card, domain, card)
    return slot


def families(what: str, names: Names, ids: Iterable[str], domain: str) -> Slot[tuple[str, ...]]:
    """Cards that share a name, such as the weeds, are one thing."""
    grouped: dict[tuple[str, str], list[str]] = {}
    for card in ids:
        grouped.setdefault((names.glossary.cards[card].kind, names.wording(card).name), []).append(card)
    slot = Slot[tuple[str, ...]](what)
    for (kind, _), family in grouped.items():
        add_card(slot, tuple(family), names, family[0], domain, kind if family[1:] else family[0])
    return slot


def colours(suits: Mapping[str, str]) -> Slot[str]:
    """From each suit's word."""
    slot = Slot[str]("typing.what.colour")
    for suit, word in suits.items():
        slot.add(suit, word, own=[word, suit])
        if suit in entry("typing.colours"):
            add_entry(slot, suit, f"typing.colours.{suit}")
    return slot
