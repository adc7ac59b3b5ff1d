"""A solo game of Zhaicai at the prompt: its menus, and the player's cards."""

from collections.abc import Sequence

from rich.text import Text

from garden_print.companion.cast import YOU
from garden_print.companion.lines import counted
from garden_print.companion.mode import Play
from garden_print.companion.names import colour
from garden_print.companion.solo import Route, SoloMemory
from garden_print.games.zhaicai.rules.moves import Fight, Move, Pass, Raid
from garden_print.games.zhaicai.rules.state import State, hand_limit
from garden_print.games.zhaicai.rules.view import View, view
from garden_print.games.zhaicai.ui import board
from garden_print.games.zhaicai.ui.choices import Chooser
from garden_print.games.zhaicai.ui.pointing import VOCABULARY
from garden_print.language.messages import say
from garden_print.terminal.lists import grid, headed
from garden_print.terminal.menu_prompt import MenuPrompt
from garden_print.terminal.menus import Path
from garden_print.terminal.screen import Printable

_SUIT_STYLES = {"red": "bold red", "yellow": "bold yellow", "green": "bold green"}


class ZhaicaiMenus(MenuPrompt[State, Move, View, SoloMemory]):
    vocabulary = VOCABULARY

    def status(self, seen: View) -> str:
        return board.status(seen)

    def board(self, seen: View) -> list[Text]:
        return board.fields(self.names, seen)

    def word_routes(self, state: State, routes: Sequence[Route[Move]]) -> list[Path]:
        """A route is some passes, a move, and after a raid its first picks. It is worded at the step of the move."""
        choosers, paths = [Chooser(self.names, view(state, YOU))], []
        mixes = len({route.moves[-1] for route in routes if isinstance(route.moves[-1], Fight)})
        for route in routes:
            *before, last = route.moves
            passes = sum(isinstance(move, Pass) for move in before)
            while len(choosers) <= passes:
                state = self.game.rules.apply(state, Pass(YOU))[0]
                choosers.append(Chooser(self.names, view(state, YOU)))
            chooser, raids = choosers[passes], [move for move in before if isinstance(move, Raid)]
            stages = (
                chooser.fight(last, mixes, opening=bool(raids)) if isinstance(last, Fight) else chooser.stages(last)
            )
            paths.append(Path(route.moves, (*(chooser.stages(raids[0]) if raids else ()), *stages), route.routine))
        return paths

    def panel(self, play: Play[State, Move, SoloMemory]) -> list[Printable]:
        seen = view(play.state, YOU)
        chooser, field = Chooser(self.names, seen), seen.fields[YOU]
        plants = [
            Text(
                chooser.seed(plant.seed, "growing", n=plot + 1, has=plant.leaves),
                "bold green" if seen.defs.seeds[plant.seed].ripe(plant.leaves) else "",
            )
            for plot, plant in enumerate(field)
            if plant
        ]
        heading = say("zhaicai_solo.hand", n=len(seen.hand), limit=hand_limit(seen.defs, field))
        return [*grid(plants), *(headed({heading: self._hand(seen)}) if seen.round else [])]

    def _hand(self, seen: View) -> list[Printable]:
        """By colour, since that is what pays for a harvest and makes a pair."""
        cards, suits = seen.defs.cards, dict[str, list[str]]()
        for card in sorted(seen.hand, key=list(cards).index):
            suits.setdefault(cards[card].suit, []).append(self.names.wording(card).name)
        return [
            Text.assemble(
                (say("zhaicai_solo.suit", colour=colour(suit)), _SUIT_STYLES.get(suit, "bold")),
                say("companion.list", items=counted(suits[suit])),
            )
            for suit in dict.fromkeys(card.suit for card in cards.values())
            if suit in suits
        ] or ["-"]
