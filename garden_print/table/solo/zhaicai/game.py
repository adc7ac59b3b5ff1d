"""Zhaicai's decisions, lessons and the player's cards."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.text import Text

from garden_print.engine.protocol import Move
from garden_print.games.zhaicai.moves import TOOL_MOVES
from garden_print.games.zhaicai.state import State, hand_limit
from garden_print.games.zhaicai.view import View
from garden_print.language.messages import say
from garden_print.table.lists import counted, grid, headed
from garden_print.table.mode import Play
from garden_print.table.names import colour
from garden_print.table.screen import Line
from garden_print.table.solo.cast import YOU
from garden_print.table.solo.menus import Route
from garden_print.table.solo.mode import Solo
from garden_print.table.solo.zhaicai.board import ZhaicaiBoard
from garden_print.table.solo.zhaicai.choices import DOMAIN, Chooser
from garden_print.table.solo.zhaicai.news import ZhaicaiStory

_ONE_MENU = {"dig": "sow", "exchange": "act", "act": "tools"}
"""A step, and the next one that its menu takes in: choosing from that one passes this."""
_TOPICS = {
    **dict.fromkeys(("seeds", "sow"), "turn"),
    **dict.fromkeys(("harvest", "genie"), "harvest"),
    **dict.fromkeys(("raid", "fight"), "raid"),
    **dict.fromkeys((*TOOL_MOVES.values(), "end"), "tools"),
    **dict.fromkeys(("exchange", "discard"), "hand"),
    "dig": "mine",
    "greenhouse": "greenhouse",
}
_SUIT_STYLES = {"red": "bold red", "yellow": "bold yellow", "green": "bold green"}


class ZhaicaiSolo(Solo):
    display_type = ZhaicaiBoard
    story_type = ZhaicaiStory
    overview = ("aim", "set_up", "turn", "hand", "harvest", "raid", "defence", "tools")

    def find_routes(self, state: State) -> list[Route]:
        routes = list(self._routes(state, ()))
        kinds = {route.moves[-1].kind for route in routes}
        # Enter sows, as nearly every turn does, and never lets a plant wither.
        acting = not state.pending and state.step in ("exchange", "act")
        usual = ("seeds",) if "seeds" in kinds else ("end",) if acting else ("pass", "end")
        return [route._replace(routine=route.moves[-1].kind in usual) for route in routes]

    def _routes(self, state: State, passed: tuple[Move, ...]) -> Iterator[Route]:
        chooser, moves = Chooser(self.names, self.rules.view(state, YOU)), self.rules.whole_moves(state)
        fights = self._by_strength(moves)
        yield from (Route((move,), chooser.fight(move, fights)) for move in fights)
        for move in moves:
            if move.kind == "raid":  # with its first picks, so that 0 still leads back from them
                picks = self._by_strength(self.rules.whole_moves(self.rules.apply(state, move)[0]))
                aim = chooser.steps(move)
                for pick in picks:
                    yield Route((*passed, move, pick), (*aim, *chooser.fight(pick, picks, opening=True)))
            elif move.kind == "pass" and (later := self._next_step(state)):
                yield from self._routes(later, (*passed, move))
            elif move.kind != "fight":
                yield Route((*passed, move), chooser.steps(move))

    def _next_step(self, state: State) -> State | None:
        """The state after a pass that does nothing else. One that draws or withers must be chosen knowingly."""
        if state.pending or state.step not in _ONE_MENU:
            return None
        later, events = self.rules.apply(state, Move("pass", YOU))
        return later if not events and later.step == _ONE_MENU[state.step] else None

    def _by_strength(self, moves: Sequence[Move]) -> list[Move]:
        fights = (move for move in moves if move.kind == "fight")
        return sorted(fights, key=lambda move: self.defs.strength_of(move.cards))

    def mark(self, play: Play) -> None:
        if play.state.round:
            play.tell("during", play.state.turn)

    def topics(self, state: State, routes: Sequence[Route]) -> list[str]:
        if not state.round:
            return ["aim", "set_up"]
        if state.raid and state.raid.owner == YOU:
            return ["defence"]
        offered = {_TOPICS.get(move.kind) for route in routes for move in route.moves}
        return [topic for topic in dict.fromkeys(_TOPICS.values()) if topic in offered] or ["turn"]

    def lesson_values(self) -> dict[str, Any]:
        return {"goal": self.defs.goal(len(self.names.players))}

    def panel(self, play: Play) -> list[Line]:
        if play.state.ending:
            return []
        seen: View = self.rules.view(play.state, YOU)
        chooser, field = Chooser(self.names, seen), seen.fields[YOU]
        plants = [
            Text(
                chooser.seed(plant.seed, "growing", n=plot + 1, has=plant.leaves),
                "bold green" if self.defs.seeds[plant.seed].ripe(plant.leaves) else "",
            )
            for plot, plant in enumerate(field)
            if plant
        ]
        heading = say(f"{DOMAIN}.hand", n=len(seen.hand), limit=hand_limit(self.defs, field))
        return [*grid(plants), *(headed({heading: self._hand(seen)}) if seen.round else [])]

    def _hand(self, seen: View) -> list[Line]:
        """By colour, since that is what pays for a harvest and makes a pair."""
        suits: dict[str, list[str]] = {}
        for card in sorted(seen.hand, key=list(self.defs.cards).index):
            suits.setdefault(self.defs.cards[card].suit, []).append(self.names.wording(card).name)
        return [
            Text.assemble(
                (say(f"{DOMAIN}.suit", colour=colour(suit)), _SUIT_STYLES.get(suit, "bold")),
                say("prompt.listed", items=counted(suits[suit])),
            )
            for suit in dict.fromkeys(card.suit for card in self.defs.cards.values())
            if suit in suits
        ] or ["-"]
