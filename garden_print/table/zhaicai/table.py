"""Zhaicai played with the printed kit: the commands.

Hail, a look and a rabbit are shown as done at once, since they mostly are. The saved state still waits for a
greenhouse; any other command settles it first.
"""

from collections.abc import Callable

from garden_print.engine.events import NOBODY
from garden_print.engine.protocol import Move
from garden_print.errors import Refusal
from garden_print.games.zhaicai.moves import unnamed_seeds
from garden_print.games.zhaicai.rules import Zhaicai
from garden_print.games.zhaicai.state import State
from garden_print.language.messages import entry
from garden_print.table.mode import Command, Mode, Play
from garden_print.table.screen import Line
from garden_print.table.words import Words, keywords
from garden_print.table.zhaicai.coming import DOMAIN, coming, threats
from garden_print.table.zhaicai.fixes import fix
from garden_print.table.zhaicai.strength import strength

Run = Callable[[Play, Words], list[Line] | None]
_UNSETTLED = ("greenhouse", "reveal")


class ZhaicaiTable(Mode):
    rules: Zhaicai

    def commands(self) -> list[Command]:
        runs: dict[str, Run] = {
            "sow": self.sow,
            "harvest": self._picking("harvest"),
            "genie": self._picking("genie"),
            "raid": self.raid,
            "strength": lambda play, words: strength(self.names, play.state, words),
            "fertiliser": self.fertiliser,
            "yank": self._aimed("yank"),
            "hail": self._aimed("hail"),
            "look": self._aimed("look"),
            "swap": self.swap,
            "fairy": lambda play, words: play.move(Move("fairy", play.state.turn, target=self._seat(words))),
            "rabbit": lambda play, words: play.move(Move("rabbit", play.state.turn, spot=self._plot(words))),
            "scarecrow": lambda play, _: play.move(Move("scarecrow", play.state.turn)),
            "greenhouse": self.greenhouse,
            "dig": self.dig,
            "reveal": self.reveal,
            "mines": lambda play, _: play.move(Move("mines")),
            "end": lambda play, _: play.move(Move("end", play.state.turn)),
            "fix": lambda play, words: fix(self.names, play, words),
        }
        return [Command(name, run if name in _UNSETTLED else self.settled(run), DOMAIN) for name, run in runs.items()]

    def settled(self, run: Run) -> Run:
        def after_settling(play: Play, words: Words) -> list[Line] | None:
            play.state = self.shown(play.state)  # its events were told with the step before
            return run(play, words)

        return after_settling

    def shown(self, state: State) -> State:
        return self.rules.settle(state)[0]

    def advance(self, play: Play) -> None:
        play.events += self.rules.settle(play.state)[1]

    def enter(self, play: Play) -> str:
        state = self.shown(play.state)
        return "" if state.pending or state.ending else str(entry(f"{DOMAIN}.commands.end.words").split()[0])

    def implied(self, play: Play, words: Words, commanded: bool) -> Command | None:
        """`2` and `Ann 2` sow, `2 yam` harvests, and `Ann 2 won yam` raids."""
        if commanded and not words.names_one(self.names.seats):
            return None
        after_name = words.ahead()
        if after_name.maybe(self.names.seats) is not None and after_name.at_number():
            after_name.number("plot")
            raiding = after_name.could_be(keywords("won", "lost"))
            # `har 1 w` harvests a watermelon even beside a Harry; no command goes on after that.
            if commanded and not (raiding and len(after_name.left) > 1):
                return None
            return Command("raid" if raiding else "sow", self.settled(self.raid if raiding else self.sow), DOMAIN)
        if not words.at_number():
            return None
        words.number("plot")
        if words and not words.at_number():
            return Command("harvest", self.settled(self._picking("harvest")), DOMAIN)
        return Command("sow", self.settled(self._sow_as_asked), DOMAIN)

    def coming(self, play: Play) -> list[Line]:
        return coming(self.names, self.rules, play.state)

    def sow(self, play: Play, words: Words) -> None:
        if words.at_number() and not words.could_be(self.names.seats):
            self._sow_as_asked(play, words)
        else:
            self._sow(play, words, self._seat(words))

    def raid(self, play: Play, words: Words) -> None:
        seat, owner, plot = play.state.turn, self._seat(words), self._plot(words)
        outcome = words.pick(keywords("won", "lost"))
        play.move(Move("raid", seat, spot=plot, target=owner))
        play.move(Move(outcome, seat, seed=self._seed(play, words, owner, plot)))

    def fertiliser(self, play: Play, words: Words) -> None:
        target, plot = self._seat(words), self._plot(words)
        other = self._plot(words) if words else NOBODY
        play.move(Move("fertiliser", play.state.turn, spot=plot, target=target, other=other))

    def swap(self, play: Play, words: Words) -> None:
        own, target, plot = self._plot(words), self._seat(words), self._plot(words)
        play.move(Move("swap", play.state.turn, spot=plot, target=target, other=own))

    def greenhouse(self, play: Play, words: Words) -> None:
        """It answers the first threat, unless a player or a plot names another."""
        bare_plot = words.at_number() and not words.could_be(self.names.seats)
        seat = None if bare_plot else words.optional(self.names.seats)
        plot = self._plot(words) if words else None
        for state, threat in threats(self.rules, play.state):
            if seat in (None, threat.seat) and plot in (None, threat.plot):
                # Rabbits bite in any order, so the others can still be answered afterwards.
                state.pending.remove(threat)
                state.pending.append(threat)
                play.state = state
                play.move(Move("greenhouse", threat.seat))
                return
        raise Refusal("rules.over" if play.state.ending else "rules.zhaicai.no_threat")

    def dig(self, play: Play, words: Words) -> None:
        seat, plot = play.state.turn, self._plot(words)
        play.move(Move("dig", seat, spot=plot, seed=self._mine(play, words, seat, plot)))

    def reveal(self, play: Play, words: Words) -> None:
        seat, plot = self._seat(words), self._plot(words)
        play.move(Move("show", seat, spot=plot, seed=self._seed(play, words, seat, plot)))

    def _picking(self, kind: str) -> Run:
        def run(play: Play, words: Words) -> None:
            seat, plot = play.state.turn, self._plot(words)
            play.move(Move(kind, seat, spot=plot, seed=self._seed(play, words, seat, plot)))

        return run

    def _aimed(self, kind: str) -> Run:
        return lambda play, words: play.move(
            Move(kind, play.state.turn, target=self._seat(words), spot=self._plot(words))
        )

    def _sow_as_asked(self, play: Play, words: Words) -> None:
        self._sow(play, words, self.rules.actor(play.state))

    def _sow(self, play: Play, words: Words, seat: int) -> None:
        play.move(Move("sow", seat, spot=self._plot(words)))
        # Only seeds that were dealt together: the last one of the set-up must not run on into the first turn.
        while words.at_number() and any(pending[:2] == ("plant", seat) for pending in play.state.pending):
            play.move(Move("sow", seat, spot=self._plot(words)))

    def _seat(self, words: Words) -> int:
        return words.pick(self.names.seats)

    def _plot(self, words: Words) -> int:
        return words.spot("plot", len(self.defs.fertility))

    def _seed(self, play: Play, words: Words, seat: int, plot: int) -> str:
        """A plant that has been turned up before need not be named again."""
        plant, seeds = play.state.fields[seat][plot], self.names.choices("seed", self.defs.seeds)
        return words.pick(seeds) if plant and not plant.seed else words.optional(seeds) or ""

    def _mine(self, play: Play, words: Words, seat: int, plot: int) -> str:
        plant, named = play.state.fields[seat][plot], words.optional(self.names.choices("seed", self.defs.seeds))
        mines = filter(self.defs.is_mine, [*unnamed_seeds(play.state), *self.defs.seeds])
        return str(named or (plant and plant.seed) or next(mines, ""))
