"""Zhaicai at a table: the commands."""

from collections.abc import Callable
from functools import cached_property

from rich.text import Text

from garden_print.companion.companion import Spectator
from garden_print.companion.mode import Play, X
from garden_print.companion.names import colour
from garden_print.engine.actions import Action
from garden_print.games.zhaicai.modes.table import Endure, ZhaicaiTable
from garden_print.games.zhaicai.rules import moves
from garden_print.games.zhaicai.rules.definitions import Definitions, Kind
from garden_print.games.zhaicai.rules.legal import TOOLS
from garden_print.games.zhaicai.rules.moves import Move
from garden_print.games.zhaicai.rules.state import State, hand_limit, planted
from garden_print.games.zhaicai.rules.view import View
from garden_print.games.zhaicai.ui import board
from garden_print.games.zhaicai.ui.coming import coming
from garden_print.games.zhaicai.ui.phrases import Phrases
from garden_print.games.zhaicai.ui.pointing import VOCABULARY, Pointing, Words, descriptions, has_played, keywords
from garden_print.games.zhaicai.ui.raid_phrases import RaidPhrases
from garden_print.language.messages import say
from garden_print.terminal.prompt import Prompt
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import AnySlot, Form, Said, Term, Unreadable, one_too_many
from garden_print.terminal.reading.slots import Places
from garden_print.terminal.screen import Printable

_MOST_TIMES = 9


def _times(said: Said) -> int:
    """As in "fertilises twice" and "with two fertilisers"."""
    counts = [said.how_many(verb) for verb in said.of(said.verb.slot)] if said.verb else []
    return min(max([1 + bool(said.of(keywords("twice"))), *counts]), _MOST_TIMES)


def _counts_cards(said: Said, number: Term) -> bool:
    """As in "draws 2", but not in "a seed on 3, and draws"."""
    before = said.beside(number, -1)
    return (
        vocabulary.is_cardinal(number.text)
        or bool(before and said.verb and before.slot is said.verb.slot)
        or (said.mentions(keywords("cards")) and not (before and vocabulary.is_cue(before.text, "placing")))
    )


class ZhaicaiPrompt(Prompt[State, Move, View, X]):
    domain = "zhaicai_table"
    vocabulary = VOCABULARY

    def __init__(self, game: Spectator) -> None:
        super().__init__(game)
        assert isinstance(game.mode, ZhaicaiTable)
        self.table: ZhaicaiTable[X] = game.mode
        self.defs: Definitions = game.rules.defs

    @cached_property
    def words(self) -> Words:
        suits = {card.suit: colour(card.suit) for card in self.defs.cards.values()}
        seeds = vocabulary.cards("zhaicai_typing.what.seed", self.names, self.defs.seeds, VOCABULARY)
        return Words(self.players, seeds, vocabulary.colours(suits))

    @cached_property
    def places(self) -> Places:
        last, across = len(self.defs.fertility), self.defs.columns
        top, bottom = range(1, across + 1), range(last - across + 1, last + 1)
        corners = {"top_left": top[:1], "top_right": top[-1:], "bottom_left": bottom[:1], "last": [last]}
        sides = {"left": range(1, last + 1, across), "right": range(across, last + 1, across)}
        return vocabulary.places(VOCABULARY, {**sides, "top": top, "bottom": bottom, "first_two": [1, 2], **corners})

    def status(self, seen: View) -> str:
        return board.status(seen)

    def board(self, seen: View) -> list[Text]:
        return board.fields(self.names, seen)

    def coming(self, play: Play[State, Move, X]) -> list[Printable]:
        return coming(self.names.players, self.table.shown(play.state), self.table.threats(play.state))

    def enter(self, play: Play[State, Move, X]) -> str:
        state = self.table.shown(play.state)
        if self.table.threats(play.state) and not has_played(state):  # it must not end a turn that has just begun
            return self.word("endure")
        return "" if state.pending or state.ending else self.word("end")

    def to_go(self, seen: View) -> dict[int, int]:
        return {seat: self.defs.goal(len(seen.won)) - len(won) for seat, won in enumerate(seen.won)}

    def limits(self, play: Play[State, Move, X]) -> str:
        state = self.table.shown(play.state)
        limit = hand_limit(self.defs, state.fields[state.turn])
        return say("zhaicai_table.limits", who=self.names.players[state.turn], limit=limit)

    def in_turn(self, play: Play[State, Move, X]) -> int | None:
        return play.rules.actor(self.table.shown(play.state))

    def pointing(self, play: Play[State, Move, X]) -> Pointing:
        return Pointing(self.words, self.names.players, self.table.shown(play.state), play.events)

    def forms(self, play: Play[State, Move, X]) -> list[Form]:
        point, key, number = self.pointing(play), self.keywords, vocabulary.numbers()
        read, raids, threats = (
            Phrases(point, scripted=self.scripted),
            RaidPhrases(point),
            self.table.threats(play.state),
        )
        who, own, seeds = self.players, key("own"), self.words.seeds

        def tool(name: str, make: Callable[[Said], Action], *slots: AnySlot) -> Form:
            places = [self.places] * (number in slots) + [key("sibling")] * (who in slots)
            form = self.form(name, lambda said: [make(said)] * _times(said), *slots, own, key("twice"), *places)
            return form._replace(telling=(key("twice"),))

        def at_plant(name: str, move: type[moves.Yank | moves.Hail | moves.Look]) -> Form:
            return tool(name, lambda said: read.at_plant(said, move), who, number, described, seeds)

        def greenhouse(said: Said) -> list[Action]:
            return [read.greenhouse(said, threats)]

        def rabbit(said: Said) -> Action:
            if said.of(key("bite")) and play.state.rabbits and not said.has_a_deed:
                raise Unreadable("typing.no_command")
            return moves.Rabbit(point.actor(said), point.plot(said))

        def untracked(said: Said) -> list[Printable]:
            sent = said.has_a_deed or not play.state.rabbits
            rival = any(seat != point.turn for seat in said.all(who)) and said.of(number) and len(said.of(who)) > 1
            for word in (word for word in said.after_a_joint() if word.value == "doing"):
                raise one_too_many(word)  # "draws a card and puts out a scarecrow"
            on_the_field = (
                said.of(self.verbs("rabbit")) or said.of(described) or said.mentions(key("bite", "withering"))
            )
            placed = [term for term in said.of(number) if not on_the_field and not _counts_cards(said, term)]
            if (
                placed
                or (said.of(self.verbs("rabbit")) and sent)
                or rival
                or not (said.verb or point.is_a_comment(said))
            ):
                raise Unreadable("typing.no_command")
            return [say("zhaicai_table.untracked")]

        paid = key("raid_word"), key("defence"), self.words.colours
        described = descriptions()
        fix = who, key("plot", "pile"), number, key("empty", "dug"), seeds, key("hidden"), key("yanked"), key("leaves")
        set_up = (key("same"), key("everyone"), key("menu_verb")) if read.state.pending else ()
        no_greenhouse = (who, self.verbs("greenhouse")) if threats else None
        return [
            self.form("sow", read.sow, who, number, seeds, own, self.places, described, *set_up, implied=True)._replace(
                early=True
            ),
            self.form("harvest", read.harvest, number, seeds, who, own, self.places, *paid, described, implied=True),
            tool("genie", read.genie, number, seeds, who, self.verbs("harvest"), described),
            self.form("raid", raids.raid, *raids.slots, self.places, implied=True)._replace(telling=(described,)),
            self.query("strength", raids.strength, who, self.words.colours, key("slash")),
            tool("fertiliser", read.fertilise, who, number, key("both"), described, seeds),
            at_plant("yank", moves.Yank),
            at_plant("hail", moves.Hail),
            at_plant("look", moves.Look),
            tool("swap", read.swap, number, who, key("handing"), seeds),
            tool("fairy", read.fairy, who, self.verbs("swap")),
            tool("rabbit", rabbit, number, who, key("bite")),
            tool("scarecrow", lambda said: moves.Scarecrow(point.actor(said)), who),
            self.form("greenhouse", greenhouse, who, number, own, self.verbs("hail", "look", "rabbit"), key("bite")),
            tool("dig", read.dig, number, seeds, who, described)._replace(early=True),
            tool("reveal", read.reveal, who, number, seeds),
            self.form("mines", lambda said: [moves.OnlyMines()]),
            self.form("end", read.end, who, own, key("unwilling"))._replace(chatty=True, ends_turn=True),
            self.form("turn_of", read.turn_of, who, self.verbs("end"), key("unwilling"))._replace(
                chatty=True, ends_turn=True
            ),
            self.form("fix", read.fix, *fix, implied=not self.scripted),
            self.form("endure", lambda said: [Endure(read.turn)], who)._replace(denying=no_greenhouse),
            self.query("untracked", untracked, who, number, self.verbs("rabbit"), seeds, described, *paid)._replace(
                remark=True, implied=not self.scripted
            ),
            # A lone name does nothing, but an initial must not be taken for a command without asking.
            self.query("player", lambda said: self._about(play, said), who)._replace(implied=True),
        ]

    def _about(self, play: Play[State, Move, X], said: Said) -> list[Printable]:
        if len(said.words) > 1 and not said.verb:
            raise Unreadable("typing.no_command")
        return [say("zhaicai_table.only_a_name", who=self.names.players[said.one(self.players)])]

    def usual(self, play: Play[State, Move, X]) -> str:
        state = self.table.shown(play.state)
        return (
            "sow"
            if any(isinstance(move, moves.Sow) for move in self.table.offered(play, play.rules.actor(state)))
            else "end"
        )

    def examples(self, play: Play[State, Move, X]) -> dict[str, object]:
        state, players = self.table.shown(play.state), self.names.players
        seat = state.pending[-1].seat if state.pending else state.turn
        rivals = state.order(state.turn)[1:]
        rival = next((other for other in rivals if any(state.fields[other])), rivals[0])
        own = max(planted(state.fields[seat]), key=lambda plot: state.plant(seat, plot).leaves, default=0)
        feedings = TOOLS[Kind.FERTILISER](state, seat, "")
        fed = next((one for one in feedings if isinstance(one, moves.Fertilise) and one.target == seat), None)
        seed = min(self.defs.seeds, key=lambda name: (self.defs.seeds[name].mine, self.defs.seeds[name].leaves))
        return {
            "who": players[seat],
            "free": (state.free_plots(seat) or [0])[0] + 1,
            "own": own + 1,
            "fed": " ".join(str(plot + 1) for plot in ((fed.plot, fed.other) if fed else (own,)) if plot >= 0),
            "rival": players[rival],
            "theirs": (planted(state.fields[rival]) or [0])[0] + 1,
            "seed": self.names.card(seed),
        }
