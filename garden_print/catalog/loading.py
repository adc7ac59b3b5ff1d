"""Finds a game and reads it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from garden_print.catalog.checking import conform
from garden_print.catalog.decks import DeckReader, slug
from garden_print.catalog.definitions import Deck, Game, Option, Solo
from garden_print.catalog.folder import DATA, Folder, shown
from garden_print.catalog.game_format import FORMAT, BookEntry, GameEntry, SoloEntry
from garden_print.catalog.problems import Problems
from garden_print.catalog.words import read_words
from garden_print.catalog.yaml_tree import Items, Keys, read_yaml
from garden_print.errors import Place, Refusal
from garden_print.language.expressions import nearest


def shipped_games() -> list[str]:
    return sorted(path.parent.name for path in (DATA / "cards").glob("*/game.yaml"))


def locate(game: str | Path) -> Path:
    """The file that describes a game, given a shipped game's id, a folder or a file."""
    if isinstance(game, str) and game.casefold() in shipped_games():
        return DATA / "cards" / game.casefold() / "game.yaml"
    path = Path(game).expanduser().resolve()
    if path.is_dir():
        found = [file for file in sorted(path.iterdir()) if file.name.lower() in ("game.yaml", "game.yml")]
        if not found:
            raise Refusal("files.no_game_file", name=str(game))
        return found[0]
    if not path.exists():
        known = shipped_games()
        raise Refusal("files.unknown_game", name=str(game), choices=known, near=nearest(str(game), known))
    return path


def load_game(game: str | Path, allow: Iterable[str | Path] = ()) -> Game:
    """Read a game, or raise `GameError` with every mistake in its files."""
    problems = Problems()
    found = read_game(game, problems, allow)
    problems.raise_errors()
    assert found is not None
    return found


def read_game(game: str | Path, problems: Problems, allow: Iterable[str | Path] = ()) -> Game | None:
    """As much of a game as can be read; what is wrong goes to `problems`."""
    path = locate(game)
    folder = Folder(path.parent, tuple(Path(extra).resolve() for extra in allow))
    with problems.catching(Place(shown(path))):
        tree = read_yaml(folder.find(str(path)), problems)
        if tree is not None:
            refuse_newer(tree, FORMAT)
            return _game(path, tree, folder, problems)
    return None


def refuse_newer(tree: Keys, known: int) -> None:
    version = tree.get("format", "")
    if isinstance(version, str) and version.isdecimal() and int(version[:9]) > known:
        raise Refusal("files.newer_format", found=version, known=known).at(tree.place_of_key("format"))


def _game(path: Path, tree: Keys, folder: Folder, problems: Problems) -> Game | None:
    entry = conform(GameEntry, tree, problems)
    if entry is None:
        return None
    reader = DeckReader(folder, problems)
    decks = reader.decks(entry.decks)
    if not entry.decks:
        problems.add(Refusal("files.too_few", name="decks", limit=1), tree.place_of_key("decks"))
    extras = tuple(deck for file in ("tokens", "mats", "scorepad") for deck in reader.decks(tree.get(file), file))
    words: dict[str, Keys] = {}
    if entry.words:
        with problems.catching(tree.place):
            words = read_words(tree["words"], folder, problems)
    if entry.rulebook and not conform(BookEntry, entry.rulebook, problems):
        del tree["rulebook"]
    return Game(
        id=entry.id or slug(path.parent.name if path.stem.lower() == "game" else path.stem) or "game",
        path=path,
        folder=folder,
        fields=tree,
        engine=entry.engine and entry.engine.casefold(),
        languages=_languages(tree, (*decks, *extras), words),
        words=words,
        rules=tree.get("rules") or Keys(tree.place),
        options=_options(entry, tree, problems),
        decks=decks,
        extras=extras,
        figures=_figures(_section(tree, "figures", folder, problems), problems),
        solo=_solo(_section(tree, "solo", folder, problems), reader, problems),
    )


def _section(tree: Keys, name: str, folder: Folder, problems: Problems) -> Keys | None:
    """A section that may be written in place or kept in a file of its own."""
    section: Any = tree.get(name)
    if not isinstance(section, str):
        return section if isinstance(section, Keys) else None
    with problems.catching(tree.place):
        return read_yaml(folder.find(section), problems)
    return None


def _options(entry: GameEntry, tree: Keys, problems: Problems) -> dict[str, Option]:
    options = {}
    for name, given in entry.options.items():
        choices = tuple(choice.casefold() for choice in given.choices)
        options[name] = Option(given.value, choices, given.numbers)
        with problems.catching(tree["options"][name].place_of_key("value")):
            options[name] = Option(options[name].accept(name, given.value), choices, given.numbers)
    return options


def _figures(tree: Keys | None, problems: Problems) -> dict[str, Keys]:
    figures = {}
    for name, figure in (tree or {}).items():
        if isinstance(figure, Keys) and isinstance(figure.get("layout"), str):
            figures[name] = figure
        else:
            problems.add(Refusal("files.missing_key", name="layout"), figure.place, name)
    return figures


def _solo(tree: Keys | None, reader: DeckReader, problems: Problems) -> Solo | None:
    if tree is None or (entry := conform(SoloEntry, tree, problems)) is None:
        return None
    page = entry.page if entry.page and conform(BookEntry, entry.page, problems) else None
    return Solo(tree.get("rules") or Keys(tree.place), reader.decks(tree.get("decks", Items(tree.place)), "solo"), page)


def _languages(tree: Keys, decks: tuple[Deck, ...], words: dict[str, Keys]) -> tuple[str, ...]:
    owners = [tree, *(deck.fields for deck in decks), *(card.fields for deck in decks for card in deck.cards)]
    texts = (owner.get(key) for owner in owners for key in ("title", "name", "text"))
    return tuple(sorted({*words, *(str(code) for text in texts if isinstance(text, dict) for code in text)}))
