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
from garden_print.games.ogorod.rules.moves import Move, Pass
from garden_print.games.ogorod.rules.pests import at_risk
from garden_print.games.ogorod.rules.state import Phase, State
from garden_print.games.ogorod.rules.view import View
from garden_print.games.ogorod.ui import board
from garden_print.games.ogorod.ui.corrections import Corrections
from garden_print.games.ogorod.ui.defences import Defences
from garden_print.games.ogorod.ui.news import beds_by_player
from garden_print.games.ogorod.ui.pest_phrases import PestPhrases
from garden_print.games.ogorod.ui.scene import Scene
from garden_print.games.ogorod.ui.sowing import read_sowing
from garden_print.games.ogorod.ui.words import BEFORE_GROWTH, BEFORE_PEST, VOCABULARY, Words
from garden_print.language.messages import say
from garden_print.terminal.prompt import Prompt
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Form, Said, Unreadable, one_too_many
from garden_print.terminal.reading.slots import Places, is_among
from garden_print.terminal.screen import Printable

TablePlay = Play[State, Move, TableMemory]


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
        meanings |= {"ends": [1, beds], "last_but_one": [beds - 1]}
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
        scene = Scene(play, players, words, scripted=self.scripted)
        pest = words.pests, words.vegetables, number, self.places, self.keywords("ours"), self.keywords("drawn")
        read = PestPhrases(play, words, players, scripted=self.scripted)
        defences = Defences(state, self.names, words, players, scripted=self.scripted)
        victims = () if self.scripted else (players, self.keywords("harming"))
        group = self.keywords("everyone"), self.keywords("except")
        defence = players, words.tools, words.pests, words.vegetables, self.keywords("everything"), *group, number
        tasks = players, words.favourites, words.dishes, self.keywords("none"), self.keywords("task_word")
        put_right = Corrections(state, players, words.vegetables)
        bed = players, number, words.vegetables, self.places
        cards = words.vegetables, words.tools, scene.fertiliser, scene.greenhouse
        anything = players, number, *cards, self.places, self.keywords("buying")
        lament = self.query("lament", defences.lament, players, words.vegetables, words.pests, self.keywords("harming"))
        past = () if self.scripted else (words.pests, self.keywords("harming"))
        sow = self.form("sow", partial(read_sowing, scene), *scene.slots, self.places, *past)
        ended = state.phase in (Phase.TASKS, Phase.OVER)
        no_defence = (players, words.tools, words.pests, words.vegetables) if state.phase in BEFORE_GROWTH else None
        return [
            sow._replace(implied=not ended, telling=(scene.fertiliser, scene.same)),
            self.form("greenhouse", partial(read_sowing, scene), players, number, self.places),
            self.form("pest", read.pest, *pest, *victims, implied=True),
            self.form("defend", defences.defend, *defence, implied=True),
            self.form("grow", read.grow, self.keywords("everything")),
            self.form("lose", read.lose, players, number, words.vegetables, implied=state.phase is Phase.LOSE),
            self.form("task", partial(self._task, state), *tasks, implied=ended),
            self.form("fix", put_right.fix, *put_right.slots, self.places, implied=not self.scripted),
            self.form("uproot", put_right.uproot, *bed),
            self.form("transplant", put_right.transplant, *bed),
            self.form("next", read.go_on, players, self.keywords("others"))._replace(denying=no_defence, idle=True),
            self.query("untracked", partial(self._untracked, state), *anything)._replace(remark=True),
            lament._replace(remark=True, chatty=True, implied=state.phase in BEFORE_GROWTH and not self.scripted),
        ]

    def enter(self, play: TablePlay) -> str:
        phase = play.state.phase
        return self.word("pest") if phase in BEFORE_PEST else self.word("grow") if phase in BEFORE_GROWTH else ""

    def to_go(self, seen: View) -> dict[int, int]:
        return {seat: max(self.defs.cellar_goal - len(cellar), 0) for seat, cellar in enumerate(seen.cellars)}

    def limits(self, play: TablePlay) -> str:
        defs = self.defs
        plays = defs.plays if play.state.round else defs.opening_plays
        return say("ogorod_table.limits", draw=defs.draw, hand_limit=defs.hand_limit, plays=plays)

    def in_turn(self, play: TablePlay) -> int | None:
        state = play.state
        threatened = [seat for seat in state.waiting if state.phase is Phase.DEFEND and at_risk(state, seat)]
        return state.waiting[0] if state.phase is Phase.TASKS else threatened[0] if len(threatened) == 1 else None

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
        with_room = (seat for seat in seats if seat in state.waiting and not all(b.vegetable for b in state.beds[seat]))
        sower = next(with_room, seats[0])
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
        elif state.phase in BEFORE_GROWTH:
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
        if state.phase in BEFORE_PEST:
            key = "ogorod_table.coming.real_pest" if play.memory.real_deck else "ogorod_table.coming.our_pest"
            lines.append(Text(say(key, pest=self.examples(play)["pest"]), "bold"))
        return lines

    def _untracked(self, state: State, said: Said) -> list[Printable]:
        traded = said.mentions(self.keywords("trading"))
        discards = any(is_among(word.text, self.verbs("defend")) for word in said.words)
        if state.phase in BEFORE_GROWTH and (discards or (said.of(self.words.tools) and not traded)):  # it is a defence
            raise Unreadable("typing.no_command")
        for number in said.of(vocabulary.numbers()):
            placed = any(word and word.value == "place" for word in (said.beside(number, side) for side in (-1, 1)))
            if not vocabulary.is_cardinal(number.text) and (placed or (said.verb and number.start < said.verb.start)):
                raise one_too_many(number)  # "a beet on 4, from the market"
        if said.lead.in_line and said.of(self.keywords("fert")) and said.lead.subject is not None:
            raise Unreadable("typing.no_command")  # "a beet on 3, with the fertiliser that she bought"
        for word in said.after_a_joint():  # "buys a greenhouse and puts it over the beet"
            placed = word in said.of(vocabulary.numbers()) and (
                is_wide(word.text) or not vocabulary.is_cardinal(word.text)
            )
            if placed or word.value == "doing" or is_among(word.text, self.keywords("covering")):
                raise one_too_many(word)
        return [say("ogorod_table.untracked")]

    def _task(self, state: State, said: Said) -> list[Action]:
        if state.phase not in (Phase.TASKS, Phase.OVER):
            raise Refusal("ogorod.refused.still_secret")
        seat = state.waiting[0] if state.waiting and not said.of(self.players) else said.one(self.players)
        if none := said.of(self.keywords("none")):
            if said.of(self.words.favourites) or said.of(self.words.dishes):
                raise one_too_many(none[0])
            return [Pass(seat)]
        return [NameTasks(seat, said.one(self.words.favourites), said.one(self.words.dishes))]
