"""The rules of each shipped game, found by a game file's `engine`."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from garden_print.engine.plain import from_plain
from garden_print.engine.protocol import Rules
from garden_print.errors import Refusal

if TYPE_CHECKING:
    from garden_print.catalog.definitions import Game

ENGINES = ("ogorod", "zhaicai")

AnyRules = Rules[Any, Any, Any]


def rules_for(game: "Game", options: Mapping[str, str] | None = None) -> AnyRules:
    """The rules with this game's numbers and cards, and the players' changes to its house rules."""
    if game.engine not in ENGINES:
        raise Refusal("rules.no_engine", choices=list(ENGINES)).at(game.fields.place_of_key("engine"))
    # Loaded by name, so that resuming a save imports neither the catalog nor the other game.
    reading = import_module(f"{__name__}.{game.engine}.reading")
    return _rules_type(game.engine)(reading.read_definitions(game, game.settings(options)))


def restore(description: Any) -> AnyRules:
    """The rules that gave this `describe()`."""
    if not isinstance(description, dict) or description.get("engine") not in ENGINES:
        raise Refusal("rules.damaged")
    rules_type = _rules_type(description["engine"])
    definitions_type = vars(rules_type)["definitions_type"]
    return rules_type(from_plain(definitions_type, description.get("definitions")))


def _rules_type(engine: str) -> type[AnyRules]:
    found: type[AnyRules] = getattr(import_module(f"{__name__}.{engine}.rules"), engine.title())
    return found
