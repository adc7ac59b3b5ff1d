"""Ogorod's menus, lessons and the player's cards."""

from collections.abc import Iterable, Sequence
from typing import Any

from garden_print.engine.protocol import Move
from garden_print.games.ogorod.state import State
from garden_print.games.ogorod.view import View
from garden_print.language.messages import say
from garden_print.table.lists import counted, headed
from garden_print.table.mode import Play
from garden_print.table.ogorod.board import at_risk
from garden_print.table.screen import Line
from garden_print.table.solo.cast import YOU
from garden_print.table.solo.menus import Option, Route, Step
from garden_print.table.solo.mode import Solo
from garden_print.table.solo.ogorod.board import OgorodBoard
from garden_print.table.solo.ogorod.news import OgorodStory


class OgorodSolo(Solo):
    display_type = OgorodBoard
    story_type = OgorodStory
    overview = ("aim", "set_up", "round", "defend", "discard", "trade", "sow")

    def find_routes(self, state: State) -> list[Route]:
        seen, moves = self.rules.view(state, YOU), self.rules.whole_moves(state)
        question = self._ask(seen)
        order = {card: place for place, card in enumerate(self.defs.seed_copies)}
        moves.sort(key=lambda move: (move.kind == "sow" and bool(move.cards), order.get(move.card, len(order))))
        moves.sort(key=lambda move: move.kind == "pass")
        return [Route((move,), self._steps(seen, move, question), move.kind == "pass") for move in moves]

    def topics(self, state: State, routes: Sequence[Route]) -> list[str]:
        return [
            "round" if state.round else "aim",
            "set_up" if state.phase == "sow" and not state.round else state.phase,
        ]

    def lesson_values(self) -> dict[str, Any]:
        return {"steps": self.defs.top(True), "kinds": self.defs.gardener_needs == "five_kinds"}

    def panel(self, play: Play) -> list[Line]:
        if play.state.ending:
            return []
        seen: View = self.rules.view(play.state, YOU)
        favourite, dish = seen.tasks[YOU]
        needs, different, points = self.defs.dishes[dish]
        crop, parts = self.names.card(self.defs.favourites[favourite]), [self.names.card(one)["plain"] for one in needs]
        recipe = {"dish": self.names.card(dish), "needs": parts, "different": different, "points": points}
        rows = {
            "tasks": [
                self._say("tasks.favourite", vegetable=crop, points=self.defs.favourite_points),
                self._say("tasks.dish" if needs else "tasks.any", **recipe),
            ]
        }
        if cellar := seen.cellars[YOU]:
            rows["cellar"] = [*self._pile(cellar), self._say("worth", n=self.rules.scores(play.state)[YOU].total)]
        if seen.market and seen.phase != "trade":  # the menu of a trade is the market
            rows["market"] = self._pile(seen.market)
        rows["hand"] = self._pile(seen.hand) or ["-"]
        return headed({self._say(f"panel.{name}"): row for name, row in rows.items()})

    def _pile(self, cards: Iterable[str]) -> list[str]:
        return counted(map(self.names.label, sorted(cards, key=list(self.defs.seed_copies).index)))

    def _ask(self, seen: View) -> str:
        return self._say(
            f"ask.{seen.phase}",
            plays=seen.plays[YOU],
            limit=self.defs.hand_limit,
            over=len(seen.hand) - self.defs.hand_limit,
            give=self.defs.trade_give,
            pest=seen.pest and self.names.card(seen.pest),
            beds=[spot + 1 for spot in at_risk(seen, YOU)],
        )

    def _steps(self, seen: View, move: Move, question: str) -> tuple[Step, ...]:
        def card(name: str, ask: str = "") -> Option:
            return Option(self._say(f"ask.{ask}") if ask else question, self.names.label(name), name)

        def given(name: str) -> Option:
            return Option(self._say("ask.give"), self._say("give", card=self.names.card(name)), name, quiet=True)

        if move.kind == "pass":
            return (Option(question, self._say(f"pass.{seen.phase}")),)
        if move.kind == "lose":
            return (self._bed(seen, move.spot, question),)
        if move.kind == "greenhouse":
            return card(self.defs.greenhouse), self._bed(seen, move.spot, self._say("ask.cover"))
        if move.kind == "trade":
            return card(move.card), tuple(map(given, move.cards))
        if move.kind != "sow":
            return (card(move.card),)
        bed = self._bed(seen, move.spot, self._say("ask.bed"))._replace(quiet=True)
        return (card(move.cards[0]), card(move.card, "feed"), bed) if move.cards else (card(move.card), bed)

    def _bed(self, seen: View, spot: int, question: str) -> Option:
        vegetable, position, covered = seen.beds[YOU][spot]
        key = "sown" if vegetable else "covered" if covered else "free"
        label = self._say(f"bed.{key}", n=spot + 1, vegetable=vegetable and self.names.card(vegetable), at=position)
        return Option(question, label, spot=spot + 1)

    def _say(self, key: str, **values: object) -> str:
        return say(f"{self.domain}.{key}", **values)
