"""A game's words: `<words>/<language>/*.yaml`, merged into one tree for each language."""

from typing import Any

from garden_print.catalog.checking import Strict, conform, key
from garden_print.catalog.folder import Folder, shown
from garden_print.catalog.game_format import FIELDS, LANGUAGE_CODE, WORD, mapping_of
from garden_print.catalog.problems import Problems
from garden_print.catalog.yaml_tree import Keys, read_yaml
from garden_print.errors import Place, Refusal
from garden_print.language.templates import place_of

WORDS_FILES = "[!.]*.y*ml"


class WordsEntry(Strict):
    """One language of a game."""

    title: str | None = key(WORD)
    plural: str | None = key(WORD)
    nouns: dict[str, Any] = key(FIELDS)
    decks: dict[str, dict[str, Any]] = key(mapping_of(FIELDS))
    cards: dict[str, dict[str, Any]] = key(mapping_of(FIELDS))
    options: dict[str, dict[str, Any]] = key(mapping_of(FIELDS))
    words: dict[str, Any] = key(FIELDS)
    kit: dict[str, Any] = key(FIELDS)


def read_words(name: str, folder: Folder, problems: Problems) -> dict[str, Keys]:
    root = folder.find(name)
    if not root.is_dir():
        raise Refusal("files.not_a_folder", name=name).at(place_of(name))
    words = {}
    for language in sorted(root.iterdir()):
        if language.is_dir() and LANGUAGE_CODE.fullmatch(language.name.lower()):
            merged = words[language.name.lower()] = Keys(Place(shown(language)))
            for path in sorted(language.glob(WORDS_FILES)):
                tree = read_yaml(folder.find(str(path), place_of(name)), problems)
                if tree is not None and conform(WordsEntry, tree, problems):
                    _merge(merged, tree, problems)
        elif not language.name.startswith(".") and (language.is_dir() or language.suffix in (".yaml", ".yml")):
            problems.add(Refusal("files.stray_words", name=language.name), Place(shown(language)), warning=True)
    return words


def _merge(into: Keys, more: Keys, problems: Problems) -> None:
    for name, value in more.items():
        if name not in into:
            into[name] = value
        elif isinstance(value, Keys) and isinstance(into[name], Keys):
            _merge(into[name], value, problems)
        else:
            first = str(into.place_of_key(name))
            problems.add(Refusal("files.repeated_id", name=name, first=first), more.place_of_key(name))
