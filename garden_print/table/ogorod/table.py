"""Ogorod played with the printed kit: the commands, and what comes next."""

from rich.text import Text

from garden_print.engine.protocol import Move
from garden_print.errors import Refusal
from garden_print.games.ogorod.fixes import fix_bed, fix_cellar, fix_task
from garden_print.games.ogorod.state import Bed, State
from garden_print.language.messages import entry, say
from garden_print.table.mode import Command, Mode, Play
from garden_print.table.ogorod.board import at_risk
from garden_print.table.ogorod.news import beds_by_player
from garden_print.table.screen import Line
from garden_print.table.words import Choices, Words, keyword_spellings, keywords

DOMAIN = "table_ogorod"
_ENTER = {"sow": "pest", "pest": "pest", "defend": "grow", "grow": "grow"}


class OgorodTable(Mode):
    def commands(self) -> list[Command]:
        moves = (self.sow, self.greenhouse, self.pest, self.defend, self.grow, self.lose, self.task, self.fix)
        return [Command(run.__name__, run, DOMAIN) for run in moves]

    def enter(self, play: Play) -> str:
        name = _ENTER.get(play.state.phase)
        return str(entry(f"{DOMAIN}.commands.{name}.words").split()[0]) if name else ""

    def implied(self, play: Play, words: Words, commanded: bool) -> Command | None:
        """`Ann 2 carrot` sows, `Ann` defends, and at the end `carrot ragout` names the tasks of whoever is asked."""
        asking = play.state.phase == "tasks" and (len(words.left) > 1 or not commanded)
        if asking and words.could_be(self._vegetables()):
            return Command("task", lambda play, words: self._tasks(play, words, play.state.waiting[0]), DOMAIN)
        if not words.could_be(self.names.seats) or (commanded and not words.names_one(self.names.seats)):
            return None
        words.pick(self.names.seats)
        if words.at_number():
            words.number("bed")
            run = self.lose if play.state.phase == "lose" and not words else self.sow
            return Command(run.__name__, run, DOMAIN) if words or not commanded else None
        if play.state.phase in ("defend", "grow") and not commanded:
            return Command("defend", self.defend, DOMAIN)
        return Command("task", self.task, DOMAIN) if asking and words.could_be(self._vegetables()) else None

    def holds_cards(self, seat: int) -> bool:
        return True

    def coming(self, play: Play) -> list[Line]:
        state: State = play.state
        players, defs, vegetables = self.names.players, self.defs, self._vegetables().listed()
        risky = {seat: beds for seat in state.order() if (beds := at_risk(state, seat))}
        values = {
            **{name: getattr(defs, name) for name in ("opening_hand", "opening_plays", "draw", "hand_limit", "plays")},
            "market": len(players) + defs.market_extra,
            "first": players[state.first],
            "who": players[state.waiting[0]] if state.waiting else "",
            "beds": beds_by_player(self.names, risky),
            "vegetable": vegetables[0],
            "other": vegetables[1 % len(vegetables)],
            "dish": self.names.choices("dish", defs.dishes).listed()[0],
        }
        step = state.phase
        if step == "sow" and not state.round:
            step = "set_up"
        elif step in ("defend", "grow"):
            tools = defs.tools_against(state.pest)
            values["tools"] = [self.names.wording(tool).name.lower() for tool in tools]
            step = "safe" if not risky else "defend" if tools and any(map(self.holds_cards, risky)) else "weather"
        *context, action = say(f"{DOMAIN}.coming.{step}", **values).splitlines()
        return [*context, Text(action, "bold")]

    def sow(self, play: Play, words: Words) -> None:
        seat, first = words.pick(self.names.seats), True
        while first or words.at_number():
            bed, vegetable = self._bed(words), words.pick(self._vegetables())
            extras = (self.defs.fertiliser,) if words.maybe(keywords("fert")) else ()
            if extras == ("",):
                raise Refusal(f"{DOMAIN}.no_fertiliser")
            play.move(Move("sow", seat, vegetable, bed, cards=extras))
            first = False

    def greenhouse(self, play: Play, words: Words) -> None:
        play.move(Move("greenhouse", words.pick(self.names.seats), spot=self._bed(words)))

    def pest(self, play: Play, words: Words) -> None:
        play.move(Move("pest", card=words.optional(self.names.choices("pest", self.defs.pests)) or ""))

    def defend(self, play: Play, words: Words) -> None:
        seat: int | None = words.pick(self.names.seats)
        while seat is not None:
            play.move(Move("defend", seat))
            seat = words.optional(self.names.seats)

    def grow(self, play: Play, words: Words) -> None:
        play.move(Move("grow"))

    def lose(self, play: Play, words: Words) -> None:
        play.move(Move("lose", words.pick(self.names.seats), spot=self._bed(words)))

    def task(self, play: Play, words: Words) -> None:
        self._tasks(play, words, words.pick(self.names.seats))

    def fix(self, play: Play, words: Words) -> None:
        seat = words.pick(self.names.seats)
        if words.at_number() or words.says("bed"):
            self._fix_bed(play, words, seat)
            return
        words.says("cellar")
        first = True
        while first or words:
            vegetable, count, first = words.pick(self._vegetables()), words.number("count"), False
            state = fix_cellar(play.state, seat, vegetable, count)
            play.fixed(state, "fixed_cellar", seat, vegetable=vegetable, count=count)

    def _fix_bed(self, play: Play, words: Words, seat: int) -> None:
        spot = self._bed(words)
        bed: Bed = play.state.beds[seat][spot]
        if words.at_number() and bed.vegetable:
            bed = bed._replace(position=words.number("position"))
        else:
            vegetable = words.pick(self._vegetables().add("", *keyword_spellings("empty")))
            position = words.number("position") if vegetable else 0
            bed = Bed(vegetable, position, bool(words.maybe(keywords("greenhouse"))))
        play.fixed(fix_bed(play.state, seat, spot, bed), "fixed_bed", seat, bed=spot, **bed._asdict())

    def _tasks(self, play: Play, words: Words, seat: int) -> None:
        if play.state.phase not in ("tasks", "over"):
            raise Refusal(f"{DOMAIN}.still_secret")
        if words.says("none"):
            play.move(Move("pass", seat))
            return
        cards = {vegetable: card for card, vegetable in self.defs.favourites.items()}
        vegetable = words.pick(self.names.favourites(self.defs.favourites))
        dish = words.pick(self.names.choices("dish", self.defs.dishes))
        play.state = fix_task(play.state, seat, cards[vegetable])
        play.fixed(fix_task(play.state, seat, dish), "tasks", seat, vegetable=vegetable, card=dish)

    def _vegetables(self) -> Choices[str]:
        return self.names.choices("vegetable", self.defs.vegetables)

    def _bed(self, words: Words) -> int:
        return words.spot("bed", self.defs.beds)
