"""Deck entries become decks: cards are checked, given ids and counted."""

import re
from typing import Any

from garden_print.catalog import limits
from garden_print.catalog.checking import conform
from garden_print.catalog.definitions import Card, Deck
from garden_print.catalog.folder import Folder
from garden_print.catalog.game_format import CardEntry, DeckEntry
from garden_print.catalog.problems import GameError, Problems
from garden_print.catalog.yaml_tree import Keys
from garden_print.errors import Place, Refusal
from garden_print.language.templates import place_of


def first_text(value: Any) -> str:
    """A text in some language, English if it has it."""
    if isinstance(value, dict):
        value = value.get("en") or next(iter(value.values()), "")
    return value if isinstance(value, str) else ""


def slug(name: str) -> str:
    return re.sub(r"\W+", "_", name.casefold()).strip("_")[:60]


class DeckReader:
    def __init__(self, folder: Folder, problems: Problems) -> None:
        self.folder = folder
        self.problems = problems
        self.seen: dict[str, Place] = {}
        self.total = 0

    def decks(self, entries: list[Any] | None, file: str | None = None) -> tuple[Deck, ...]:
        found = (self.deck(entry, file) for entry in self.mappings(entries or [], "decks"))
        return tuple(deck for deck in found if deck)

    def mappings(self, entries: list[Any], name: str) -> list[Keys]:
        for entry in entries:
            if not isinstance(entry, Keys):
                self.problems.add(Refusal("files.expected_entry", name=name), entry.place)
        return [entry for entry in entries if isinstance(entry, Keys)]

    def deck(self, tree: Keys, file: str | None) -> Deck | None:
        entry = conform(DeckEntry, tree, self.problems)
        if entry is None:
            return None
        deck_id = entry.id or slug(first_text(entry.name)) or file or "main"
        self.claim(deck_id, tree.place, self.seen, "")
        declared = entry.fields or {}
        defaults = declared if isinstance(declared, dict) else {str(name).casefold(): None for name in declared}
        cards = self.cards(self.mappings(entry.cards, "cards"))
        if not entry.cards:
            self.problems.add(Refusal("files.empty_deck", name=deck_id), tree.place)
        return Deck(deck_id, file or entry.file, cards, tree, defaults)

    def cards(self, trees: list[Keys]) -> tuple[Card, ...]:
        if len(trees) > limits.CARDS:
            self.count(len(trees), trees[limits.CARDS].place)
        cards, slipped = [], 0 < len(self.problems) < 200
        taken: dict[str, Place] = {}
        given = {first_text(tree.get("id")).casefold() for tree in trees}
        repeats: dict[str, int] = {}
        for tree in trees:
            label = first_text(tree.get("id")) or first_text(tree.get("name"))
            if slipped:
                self.problems.name_card(label, tree.place, tree.last_line)
            entry = conform(CardEntry, tree, self.problems, label)
            if entry is None:
                continue
            card_id = entry.id
            if card_id is None:
                card_id = stem = slug(label) or "card"
                while card_id in taken or card_id in given:
                    repeats[stem] = repeats.get(stem, 1) + 1
                    card_id = f"{stem}_{repeats[stem]}"
            self.claim(card_id, place_of(tree.get("id")) or tree.place, taken, card_id)
            self.count(entry.copies, tree.place)
            cards.append(Card(card_id, entry.kind or card_id, entry.copies, tree))
        return tuple(cards)

    def claim(self, name: str, place: Place, taken: dict[str, Place], card: str) -> None:
        if name.casefold() in taken:
            self.problems.add(Refusal("files.repeated_id", name=name, first=str(taken[name.casefold()])), place, card)
        taken.setdefault(name.casefold(), place)

    def count(self, copies: int, place: Place) -> None:
        self.total += copies
        if self.total > limits.CARDS:
            self.problems.add(Refusal("files.too_many_cards", limit=limits.CARDS), place)
            raise GameError(list(self.problems))
