"""Ogorod at a table: the commands, and what comes next."""

from functools import cached_property, partial

from rich.text import Text

from garden_print.companion.companion import Spectator
from garden_print.companion.mode import Play
from garden_print.companion.sheet import Sheet
from garden_print.engine.actions import Action
from garden_print.errors import Refusal
from garden_print.games.ogorod.modes.paper import NeighbourMemory, NeighbourTable
from garden_print.games.ogorod.modes.table import TableMemory
from garden_print.games.ogorod.rules.definitions import Definitions
from garden_print.games.ogorod.rules.fixes import NameTasks
from garden_print.games.ogorod.rules.moves import Defend, DrawPest, Grow, Lose, Move, Pass
from garden_print.games.ogorod.rules.pests import at_risk
from garden_print.games.ogorod.rules.state import Phase, State
from garden_print.games.ogorod.rules.view import View
from garden_print.games.ogorod.ui import board
from garden_print.games.ogorod.ui.corrections import Corrections
from garden_print.games.ogorod.ui.news import beds_by_player
from garden_print.games.ogorod.ui.sowing import Sowing
from garden_print.games.ogorod.ui.words import BED, VOCABULARY, Words, bed_of, no_bed
from garden_print.language.messages import say
from garden_print.terminal.prompt import Prompt
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Aside, Form, Missing, Said, TooEarly, Unreadable, missing, one_too_many
from garden_print.terminal.reading.slots import Places
from garden_print.terminal.screen import Printable

TablePlay = Play[State, Move, TableMemory]
_BEFORE_GROWTH = (Phase.DEFEND, Phase.GROW)
_ENTER = {Phase.SOW: "pest", Phase.PEST: "pest", Phase.DEFEND: "grow", Phase.GROW: "grow"}


class OgorodPrompt(Prompt[State, Move, View, TableMemory]):
    domain = "ogorod_table"
    vocabulary = VOCABULARY

    def __init__(self, game: Spectator) -> None:
        super().__init__(game)
        self.defs: Definitions = game.rules.defs

    @cached_property
    def words(self) -> Words:
        return Words(self.names, self.defs)

    @cached_property
    def places(self) -> Places:
        beds = self.defs.beds
        every = list(range(1, beds + 1))
        meanings = {"left": [1], "last": [beds], "middle": [beds // 2 + 1] * (beds % 2), "every": every}
        for count, word in enumerate(("two", "three", "four"), 2):
            meanings |= {f"first_{word}": every[:count], f"last_{word}": every[-count:]}
        return vocabulary.places(VOCABULARY, meanings)

    def status(self, seen: View) -> str:
        return board.status(self.names, seen)

    def board(self, seen: View) -> list[Text]:
        return board.gardens(self.names, seen)

    def score_sheet(self, sheet: Sheet) -> list[Text]:
        return super().score_sheet(sheet) + board.still_secret(sheet)

    def panel(self, play: TablePlay) -> list[Printable]:
        mode, memory = self.game.mode, play.memory
        if not (isinstance(mode, NeighbourTable) and isinstance(memory, NeighbourMemory)):
            return []
        return [board.neighbour(self.names, self.defs, mode.opponent.plan, memory.deck, seat) for seat in mode.bots]

    def forms(self, play: TablePlay) -> list[Form]:
        state, words, players, number = play.state, self.words, self.players, vocabulary.numbers()
        sowing = Sowing(state, play.events, players, words.vegetables)
        pest = words.pests, words.vegetables, number, self.places, self.keywords("ours"), self.keywords("drawn")
        group = self.keywords("everyone"), self.keywords("except")
        defence = players, words.tools, words.pests, words.vegetables, self.keywords("everything"), *group
        tasks = players, words.favourites, words.dishes, self.keywords("none"), self.keywords("task_word")
        put_right = Corrections(state, players, words.vegetables)
        bed = players, number, words.vegetables, self.places
        cards = words.vegetables, words.tools, sowing.fertiliser, sowing.greenhouse
        anything = players, number, *cards, self.keywords("buying")
        ended = state.phase in (Phase.TASKS, Phase.OVER)
        no_defence = (players, words.tools, words.pests, words.vegetables) if state.phase in _BEFORE_GROWTH else None
        return [
            self.form("sow", sowing.read, *sowing.slots, self.places, implied=not ended),
            self.form("greenhouse", sowing.read, players, number, self.places),
            self.form("pest", partial(self._pest, play), *pest, implied=True),
            self.form("defend", partial(self._defend, state), *defence, implied=True),
            self.form("grow", lambda said: [Grow()], self.keywords("everything")),
            self.form(
                "lose", partial(self._lose, state), players, number, words.vegetables, implied=state.phase is Phase.LOSE
            ),
            self.form("task", partial(self._task, state), *tasks, implied=ended),
            self.form("fix", put_right.fix, *put_right.slots, self.places, implied=not self.scripted),
            self.form("uproot", put_right.uproot, *bed),
            self.form("transplant", put_right.transplant, *bed),
            self.form("next", partial(self._next, play), players, self.keywords("others"))._replace(
                denying=no_defence, idle=True
            ),
            self.query("untracked", partial(self._untracked, state), *anything)._replace(remark=True),
        ]

    def enter(self, play: TablePlay) -> str:
        return self.word(_ENTER[play.state.phase]) if play.state.phase in _ENTER else ""

    def usual(self, play: TablePlay) -> str:
        usual = {
            Phase.PEST: "pest",
            Phase.DEFEND: "defend",
            Phase.GROW: "grow",
            Phase.LOSE: "lose",
            Phase.TASKS: "task",
        }
        return usual.get(play.state.phase, "sow")

    def examples(self, play: TablePlay) -> dict[str, object]:
        state, names, people = play.state, self.names, self.game.mode.people
        seats = [seat for seat in (*state.waiting, *state.order()) if seat in people]
        sower = next((seat for seat in seats if not all(bed.vegetable for bed in state.beds[seat])), seats[0])
        seat = sower if state.phase is Phase.SOW else next((one for one in seats if at_risk(state, one)), seats[0])
        free = [number for number, bed in enumerate(state.beds[seat]) if not bed.vegetable]
        taken = {card for tasks in state.tasks for card in tasks.cards}
        crops = [crop for card, crop in self.defs.favourites.items() if card not in taken] or self.defs.vegetables
        bare = [number for number, bed in enumerate(state.beds[seat]) if not bed.greenhouse]
        return {
            "who": names.players[seat],
            "bed": (at_risk(state, seat) or free or bare or [0])[0] + 1,
            "vegetable": names.card(crops[0]),
            "other": names.card(crops[1 % len(crops)]),
            "dish": names.card(min(self.defs.dishes, key=taken.__contains__)),
            "pest": names.label(max(self.defs.pests, key=lambda card: self.defs.pests[card].bed)).lower(),
        }

    def coming(self, play: TablePlay) -> list[Printable]:
        state, players, defs = play.state, self.names.players, self.defs
        risky = {seat: beds for seat in state.order() if (beds := at_risk(state, seat))}
        unasked = [seat for seat in risky if seat in self.game.mode.people and seat in state.waiting]
        step, tools = str(state.phase), defs.tools_against(state.pest) if state.pest else []
        if state.phase is Phase.SOW and not state.round:
            step = "set_up"
        elif state.phase is Phase.SOW and all(bed.vegetable for seat in state.waiting for bed in state.beds[seat]):
            step = "full"
        elif state.phase in _BEFORE_GROWTH:
            step = "safe" if not risky else "weather" if not tools else "defend" if unasked else "undefended"
        *context, action = say(
            f"ogorod_table.coming.{step}",
            **self.examples(play),
            opening_hand=defs.opening_hand,
            opening_plays=defs.opening_plays,
            draw=defs.draw,
            hand_limit=defs.hand_limit,
            plays=defs.plays,
            market=len(players) + defs.market_extra,
            first=players[state.order()[0]],
            beds=beds_by_player(self.names, risky),
            tools=[self.names.wording(tool).name.lower() for tool in tools],
        ).splitlines()
        lines: list[Printable] = [*context, Text(action, "bold")]
        if _ENTER.get(state.phase) == "pest":
            key = "ogorod_table.coming.real_pest" if play.memory.real_deck else "ogorod_table.coming.our_pest"
            lines.append(Text(say(key, pest=self.examples(play)["pest"]), "bold"))
        return lines

    def _pest(self, play: TablePlay, said: Said) -> list[Action]:
        family, vegetable = said.maybe(self.words.pests), said.maybe(self.words.vegetables)
        beds, pests = said.numbers(more=1), self.defs.pests
        if family is None:
            ours, drawn = said.of(self.keywords("ours")), said.of(self.keywords("drawn"))
            if vegetable or beds or not (said.verb or (ours and drawn)):
                raise missing(self.words.pests) if said.verb else Unreadable("typing.no_command")
            return self._our_pest(play, asked=bool(ours))
        if not family[1:] and pests[family[0]].bed < 0 and beds == [1]:  # "the first card is frost"
            beds = []
        cards = [card for card in family if vegetable in (None, pests[card].vegetable)]
        cards = [card for card in cards if beds in ([], [pests[card].bed + 1])]
        if not cards:
            raise Refusal("ogorod.refused.not_pest")
        if cards[1:] and not (vegetable or beds):
            raise missing(self.words.vegetables) if pests[cards[0]].vegetable else no_bed()
        another = said.lead.in_line or said.mentions(self.keywords("following"))
        if another and play.state.phase in _BEFORE_GROWTH:  # a bare card may be meant in place of the last
            raise TooEarly([Grow()], f"ogorod.refused.now.{play.state.phase}")
        return [DrawPest(card=cards[0])]

    def _our_pest(self, play: TablePlay, asked: bool = False) -> list[Action]:
        """A group with the real deck must ask for a card from ours. A script has no stray Enter."""
        if play.memory.real_deck and not (asked or self.scripted) and _ENTER.get(play.state.phase) == "pest":
            raise Missing("ogorod_table.which_pest")
        return [DrawPest()]

    def _defend(self, state: State, said: Said) -> list[Action]:
        seats, tool = said.all(self.players), said.maybe(self.words.tools)
        names_alone = len(said.terms) == len(seats) and len(said.words) <= 2 * len(seats) + 2
        names_alone = names_alone and (state.phase in _BEFORE_GROWTH or len(said.words) == len(seats))
        everyone = state.phase is Phase.DEFEND and said.of(self.keywords("everyone")) and not said.is_clipped
        if not (said.verb or tool or names_alone or (everyone and said.of(self.keywords("except")))):
            raise Unreadable("typing.no_command")
        if said.of(self.keywords("except")) or (said.of(self.keywords("everyone")) and not seats):
            seats = self._everyone(state, said)
        threatened = [seat for seat in state.order() if state.phase is Phase.DEFEND and at_risk(state, seat)]
        if not seats and len(threatened) == 1 and not (said.is_clipped or self.scripted):
            seats = threatened
        if not seats:
            raise missing(self.players)
        if any(term.shortened for term in said.of(self.words.vegetables)):
            raise one_too_many(said.of(self.words.vegetables)[0])
        stoppers = self.defs.tools_against(state.pest) if state.phase is Phase.DEFEND else []
        if tool and stoppers and tool not in stoppers:
            raise Refusal(
                "ogorod.refused.wrong_tool", tool=self.names.card(stoppers[0]), pest=self.names.card(state.pest)
            )
        return [Defend(seat) for seat in dict.fromkeys(seats)]

    def _everyone(self, state: State, said: Said) -> list[int]:
        """All who have a bed at risk, but for those named after "except"."""
        but, named = said.of(self.keywords("except")), said.of(self.players)
        if not said.of(self.keywords("everyone")) or any(term.start < but[0].start for term in named):
            raise one_too_many(but[0])
        return [seat for seat in state.order() if at_risk(state, seat) and seat not in said.all(self.players)]

    def _untracked(self, state: State, said: Said) -> list[Printable]:
        if state.phase in _BEFORE_GROWTH and said.of(self.words.tools):  # to discard a tool now is to defend
            raise Unreadable("typing.no_command")
        return [say("ogorod_table.untracked")]

    def _lose(self, state: State, said: Said) -> list[Action]:
        if state.phase is not Phase.LOSE and not self.scripted:
            raise Aside("ogorod_table.losses_counted")
        seat = said.maybe(self.players)
        seat = state.waiting[0] if seat is None and len(state.waiting) == 1 else said.one(self.players)
        return [Lose(seat, bed_of(state, said.numbers(BED)[0]))]

    def _task(self, state: State, said: Said) -> list[Action]:
        if state.phase not in (Phase.TASKS, Phase.OVER):
            raise Refusal("ogorod.refused.still_secret")
        seat = state.waiting[0] if state.waiting and not said.of(self.players) else said.one(self.players)
        if none := said.of(self.keywords("none")):
            if said.of(self.words.favourites) or said.of(self.words.dishes):
                raise one_too_many(none[0])
            return [Pass(seat)]
        return [NameTasks(seat, said.one(self.words.favourites), said.one(self.words.dishes))]

    def _next(self, play: TablePlay, said: Said) -> list[Action]:
        """With a name, that player does nothing. Alone, it is Enter."""
        state, step = play.state, _ENTER.get(play.state.phase)
        if step is None:
            raise Refusal("rules.over" if state.ending else f"ogorod.refused.now.{state.phase}")
        if seats := said.all(self.players):
            if said.verb and any(one.after_break for one in said.words[1:] if one.start < said.verb.start):
                raise one_too_many(said.verb)  # "Tom has one, Mum doesn't"
            return [Pass(seat) for seat in dict.fromkeys(seats) if seat in state.waiting]
        if state.phase is Phase.GROW and not said.verb:  # "drought, so nothing happens"
            return []
        return [Grow()] if step == "grow" else self._our_pest(play)
