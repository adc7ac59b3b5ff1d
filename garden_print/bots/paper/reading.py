"""A paper opponent's cards and numbers at one level, from a game's `solo` key."""

from typing import Any

from garden_print.bots.paper import ogorod, zhaicai
from garden_print.catalog.definitions import Card, Game
from garden_print.catalog.yaml_tree import Keys
from garden_print.engine.reading import Reader
from garden_print.errors import Refusal
from garden_print.games import AnyRules


class _SoloReader(Reader):
    def __init__(self, game: Game, level: str) -> None:
        if game.solo is None or not game.solo.decks:
            raise Refusal("paper.no_opponent").at(game.place)
        super().__init__(game, {})
        self.numbers, self.solo_deck = game.solo.rules, game.solo.decks[0]
        self.cards = self.solo_deck.cards
        self.level = self._section(self._section(self.numbers, "levels"), level)

    def _section(self, keys: Keys, name: str) -> Keys:
        found = keys.get(name)
        if not isinstance(found, Keys):
            raise Refusal("files.missing_key", name=name).at(keys.place)
        return found

    def field(self, card: Card, name: str) -> Any:
        return card.fields.get(name, self.solo_deck.defaults.get(name))

    def setting(self, keys: Keys, name: str, least: int, most: int = 99) -> int:
        return self.whole(keys.get(name), name, keys.place, least, most)

    def amount(self, card: Card, name: str) -> int:
        """A number that a card may leave out."""
        return 0 if self.field(card, name) is None else self.number(card, name)

    def choice(self, card: Card, name: str, choices: Any) -> str:
        value = self.field(card, name)
        return "" if value is None else self.one_of(value, name, card.place, choices)

    def flag(self, card: Card, name: str) -> bool:
        return self.choice(card, name, ("true", "false")) == "true"

    def pile(self) -> tuple[str, ...]:
        """Every paper seat may have a card before it while one more is turned."""
        first, last = (self.setting(self.level, name, 0, 999) for name in ("first", "last"))
        chosen = [card for card in self.cards if first <= self.amount(card, "number") <= last]
        pile = tuple(str(card.id) for card in chosen for _ in range(card.copies))
        if len(pile) < self.max_players:
            self.complain(self.level.place, "paper.few_cards", n=len(pile), least=self.max_players)
        return pile


def read_plan(game: Game, rules: AnyRules, level: str) -> ogorod.Plan | zhaicai.Plan:
    reader = _SoloReader(game, level)
    plan = _neighbour(reader, rules.defs) if rules.engine == "ogorod" else _monkey(reader, rules.defs)
    reader.problems.raise_errors()
    return plan


def _neighbour(reader: _SoloReader, defs: Any) -> ogorod.Plan:
    cards, crops = {}, (*defs.vegetables, ogorod.FAVOURITE)
    for card in reader.cards:
        extra = reader.choice(card, "extra", [name for name in ("fertiliser", "greenhouse") if getattr(defs, name)])
        room = min(defs.plays, ogorod.CARD_PLAYS) - bool(extra)
        sows = reader.listed(reader.field(card, "sows"), "sows", card.place, 1, room)
        cards[str(card.id)] = ogorod.Card(
            number=reader.number(card, "number"),
            sows=tuple(reader.one_of(crop, "sows", card.place, crops) for crop in sows),
            fertiliser=extra == "fertiliser",
            greenhouse=extra == "greenhouse",
            market=reader.flag(card, "market"),
            tool=reader.choice(card, "tool", defs.tools),
        )
    return ogorod.Plan(reader.pile(), reader.setting(reader.level, "opening", 1, defs.opening_plays), cards)


def _monkey(reader: _SoloReader, defs: Any) -> zhaicai.Plan:
    cards = {
        str(card.id): zhaicai.Card(
            number=reader.number(card, "number"),
            rival=reader.one_of(reader.field(card, "rival"), "rival", card.place, zhaicai.RIVALS),
            harvest=reader.amount(card, "harvest"),
            raid=reader.amount(card, "raid"),
            tool=reader.choice(card, "tool", zhaicai.TOOLS),
            answer=reader.amount(card, "answer"),
            greenhouse=reader.flag(card, "greenhouse"),
        )
        for card in reader.cards
    }
    return zhaicai.Plan(
        pile=reader.pile(),
        raid_leaves=reader.setting(reader.numbers, "raid_leaves", 0),
        answers=reader.setting(reader.numbers, "answers", 0),
        rabbit_plot=reader.setting(reader.numbers, "rabbit_plot", 1, len(defs.fertility)) - 1,
        cards=cards,
    )
