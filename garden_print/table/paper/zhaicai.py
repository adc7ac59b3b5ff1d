"""Zhaicai at a table with the Monkey.

Its tiles are real and lie face down, so the companion asks for one when it is turned up. Since the Monkey acts on a
person's answer at once, a raid is fought play by play here, and a greenhouse is asked for before the harm is done.
"""

from collections.abc import Iterable
from dataclasses import replace

from rich.text import Text

from garden_print.bots.paper.zhaicai import MonkeyDeck
from garden_print.engine.events import NOBODY, Event
from garden_print.engine.protocol import Move, check_range
from garden_print.errors import Refusal
from garden_print.games import AnyRules
from garden_print.games.zhaicai.declarations import MAX_STRENGTH
from garden_print.games.zhaicai.raids import current, needed
from garden_print.games.zhaicai.state import State
from garden_print.games.zhaicai.view import View
from garden_print.language.messages import entry, say
from garden_print.saves.format import Setup
from garden_print.table.mode import Command, Play
from garden_print.table.paper.mode import PaperMode, PaperNews
from garden_print.table.screen import Line
from garden_print.table.words import Choices, Words
from garden_print.table.zhaicai.board import ZhaicaiDisplay
from garden_print.table.zhaicai.news import ZhaicaiNews
from garden_print.table.zhaicai.strength import colour_choices
from garden_print.table.zhaicai.table import ZhaicaiTable

DOMAIN = "paper_zhaicai"
_ANSWERS = {
    "tile": (),
    "open": ("fight",),
    "fight": ("fight", "next"),
    "threat": ("greenhouse", "next"),
    "wait": ("next",),
}
"""The commands that answer each question."""
_AT_ANY_TIME = ("reveal", "strength", "fix")


class MonkeyNews(PaperNews, ZhaicaiNews):
    paper_domain = DOMAIN

    def tell(self, events: Iterable[Event], viewer: int = NOBODY) -> list[Text]:
        return super().tell((one for one in events if one.kind != "drew" or one.seat not in self.seats), viewer)

    def sentence(self, events: list[Event]) -> Text | None:
        event = events[0]
        if event.facts.get("tool") == "fairy" and event.facts["target"] in self.seats:
            return self.say("fairy_wasted", event, tool=self.names.of_kind("fairy"))
        if event.kind == "paper_threat" and event.facts["greenhouse"]:
            return None  # the greenhouse has its own line
        return super().sentence(events)


class MonkeyDisplay(ZhaicaiDisplay):
    def board(self, seen: View) -> list[Text]:
        """A plant that has been turned up stays so. The board names plants only in a view that has a seat."""
        return super().board(replace(seen, seat=seen.turn))


class MonkeyTable(PaperMode, ZhaicaiTable):
    news_type = MonkeyNews

    def __init__(self, setup: Setup, rules: AnyRules) -> None:
        super().__init__(setup, rules)
        narrator, self.display = self.display.narrator, MonkeyDisplay(self.names, self.defs)
        self.display.narrator = narrator

    def shown(self, state: State) -> State:
        return state

    def run_opponents(self, play: Play, deck: MonkeyDeck) -> None:
        """One turn at a time: there are tiles to move, and a screen holds no more."""
        turn = play.state.round, play.state.turn
        while self.opponent.step(play, deck):
            before, turn = turn, (play.state.round, play.state.turn)
            if before != turn and before[1] in self.seats and turn[1] in self.seats:
                return

    def asked(self, play: Play) -> str:
        """The question that holds the game up; empty in a person's ordinary turn, and for a seed to sow."""
        state: State = play.state
        top = state.pending[-1].kind if state.pending else ""
        if self.opponent.to_turn_up(state, self.deck(play)):
            return "tile"
        if state.ending or top == "plant":
            return ""
        if self.rules.actor(state) in self.seats:
            return "wait"
        if state.raid:
            return "fight" if state.raid.attack else "open"
        return "threat" if top else ""

    def commands(self) -> list[Command]:
        runs = {"raid": self.raid, "reveal": self.reveal, "greenhouse": self.greenhouse}
        # With one person, every raid is added up as it is fought.
        table = [one for one in super().commands() if one.name != "strength" or self.seats.start > 1]
        table = [Command(one.name, runs[one.name], DOMAIN) if one.name in runs else one for one in table]
        return list(
            map(self._in_turn, [*table, Command("fight", self.fight, DOMAIN), Command("next", self.next, DOMAIN)])
        )

    def _in_turn(self, command: Command) -> Command:
        """While a question is open it may be the Monkey's turn, in which nobody may move for it."""

        def run(play: Play, words: Words) -> list[Line] | None:
            question = self.asked(play)
            if question and command.name not in (*_ANSWERS[question], *_AT_ANY_TIME):
                raise Refusal(f"{DOMAIN}.answer_first")
            if not question and command.name in ("fight", "next"):
                raise Refusal("rules.over" if play.state.ending else f"{DOMAIN}.no_question")
            answer = command.run(play, words)
            return None if answer is None else list(answer)

        return command._replace(run=run)

    def enter(self, play: Play) -> str:
        if not (question := self.asked(play)):
            return super().enter(play)
        return str(entry(f"{DOMAIN}.commands.next.words").split()[0]) if "next" in _ANSWERS[question] else ""

    def implied(self, play: Play, words: Words, commanded: bool) -> Command | None:
        """A seed or a strength alone answers the question, and `Monkey 2 3` raids."""
        question, after_name = self.asked(play), words.ahead()
        if question == "tile" and (words.names_one(self._seeds()) or not commanded):
            return Command("reveal", self.reveal, DOMAIN)
        if question in ("open", "fight") and (words.names_one(colour_choices(self.defs)) or not commanded):
            return Command("fight", self.fight, DOMAIN)
        named = after_name.maybe(self.names.seats) if words.names_one(self.names.seats) else None
        if named in self.seats and after_name.at_number():
            return self._in_turn(Command("raid", self.raid, DOMAIN))
        command = super().implied(play, words, commanded)
        return command and self._in_turn(command)

    def coming(self, play: Play) -> list[Line]:
        state: State = play.state
        players, question = self.names.players, self.asked(play)
        if not question:
            may_raid = not state.pending and state.step != "tools" and "raid" not in state.used
            tip = [Text(say(f"{DOMAIN}.coming.raid", who=players[self.seats[0]]), "dim")] if may_raid else []
            return [*tip, *super().coming(play)]
        seat, plot, values = self.rules.actor(state), NOBODY, {}
        if question == "tile":
            seat, plot = self.opponent.to_turn_up(state, self.deck(play)) or (seat, plot)
        elif question == "threat":
            question, _, plot = state.pending[-1]
        elif question == "fight":
            raid = current(state)
            question, values = "bricks" if seat == raid.owner else "picks", {"n": needed(raid)}
        *context, action = say(f"{DOMAIN}.coming.{question}", who=players[seat], plot=plot + 1, **values).splitlines()
        if question == "tile" and state.raid:
            context = [say(f"{DOMAIN}.coming.decided", **state.raid._asdict())]
        return [*context, Text(action, "bold")]

    def raid(self, play: Play, words: Words) -> None:
        if words.ahead().maybe(self.names.seats) not in self.seats:
            super().raid(play, words)
            return
        play.move(Move("raid", play.state.turn, target=self._seat(words), spot=self._plot(words)))
        if words:
            self.fight(play, words)

    def fight(self, play: Play, words: Words) -> None:
        colours, suits = colour_choices(self.defs), []
        if words.could_be(colours):
            while suit := words.optional(colours):
                suits.append(suit)
        strength = self.defs.strength(suits) if suits else words.number("strength")
        check_range(strength, 1, MAX_STRENGTH)
        play.move(Move("fight", self.rules.actor(play.state), strength=strength))

    def next(self, play: Play, words: Words) -> None:
        if self.asked(play) != "wait":
            play.move(Move("pass", self.rules.actor(play.state)))

    def greenhouse(self, play: Play, words: Words) -> None:
        play.move(Move("greenhouse", self.rules.actor(play.state)))

    def reveal(self, play: Play, words: Words) -> None:
        tile, after_name = self.opponent.to_turn_up(play.state, self.deck(play)), words.ahead()
        in_full = words.names_one(self.names.seats) and after_name.maybe(self.names.seats) is not None
        if tile and not (in_full and after_name.at_number()):
            play.move(Move("show", tile[0], spot=tile[1], seed=words.pick(self._seeds())))
        else:
            super().reveal(play, words)

    def _seeds(self) -> Choices[str]:
        return self.names.choices("seed", self.defs.seeds)
