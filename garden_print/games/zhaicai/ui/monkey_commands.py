"""Zhaicai at a table with the Monkey: the answers to its questions."""

from functools import partial

from rich.text import Text

from garden_print.engine.actions import Action
from garden_print.engine.rules import check_range
from garden_print.errors import Refusal
from garden_print.games.zhaicai.modes.paper import GoOn, MonkeyMemory, MonkeyPlay, MonkeyTable, Question
from garden_print.games.zhaicai.rules import moves
from garden_print.games.zhaicai.rules.declarations import MAX_STRENGTH
from garden_print.games.zhaicai.rules.state import Step, Used
from garden_print.games.zhaicai.rules.view import View
from garden_print.games.zhaicai.ui import board
from garden_print.games.zhaicai.ui.commands import ZhaicaiPrompt
from garden_print.games.zhaicai.ui.phrases import Phrases
from garden_print.games.zhaicai.ui.raid_phrases import RaidPhrases
from garden_print.games.zhaicai.ui.raid_results import outcomes
from garden_print.language.messages import say
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Form, Said, Unreadable
from garden_print.terminal.screen import Printable

_PASSABLE = (Question.FIGHT, Question.THREAT, Question.WAIT)


class MonkeyPrompt(ZhaicaiPrompt[MonkeyMemory]):
    table: MonkeyTable

    def board(self, seen: View) -> list[Text]:
        return board.fields(self.names, seen, face_up=True)

    def enter(self, play: MonkeyPlay) -> str:
        question = self.table.question(play)
        return super().enter(play) if not question else self.word("next") if question in _PASSABLE else ""

    def usual(self, play: MonkeyPlay) -> str:
        question = self.table.question(play)
        usual = {Question.TILE: "reveal", Question.OPEN: "fight", Question.FIGHT: "fight"}
        return usual.get(question, "next") if question else super().usual(play)

    def forms(self, play: MonkeyPlay) -> list[Form]:
        """A seed or a strength alone answers the question, and `Monkey 2 3` raids."""
        question, words, number = self.table.question(play), self.words, vocabulary.numbers()
        fighting, cards = (
            question in (Question.OPEN, Question.FIGHT),
            (self.keywords("raid_word"), self.keywords("defence")),
        )
        raid = self.players, number, words.colours, outcomes(), words.seeds, *cards, self.verbs("strength")
        fight = number, words.colours, *cards, self.verbs("strength")
        own = [
            self.form("raid", partial(self._raid, play), *raid, implied=not question),
            self.form(
                "reveal",
                partial(self._reveal, play),
                self.players,
                number,
                words.seeds,
                implied=question is Question.TILE,
            ),
            self.form("fight", partial(self._fight, play), *fight, implied=fighting),
            self.form("next", partial(self._next, play)),
        ]
        forms = {form.name: form._replace(implied=form.implied and not question) for form in super().forms(play)}
        if len(self.table.people) == 1:  # every raid is added up as it is fought
            del forms["strength"]
        if question:  # it shares words with `next`
            forms["end"] = forms["end"]._replace(read=self._not_now)
        return list((forms | {form.name: form._replace(domain="zhaicai_paper") for form in own}).values())

    def _not_now(self, said: Said) -> list[Action]:
        raise Refusal("zhaicai_paper.answer_first")

    def coming(self, play: MonkeyPlay) -> list[Printable]:
        state, players, question = play.state, self.names.players, self.table.question(play)
        if not question:
            may_raid = not state.pending and state.step is not Step.TOOLS and Used.RAID not in state.used
            tip = Text(say("zhaicai_paper.coming.raid", who=players[self.table.bots[0]]), "dim")
            return [*[tip] * may_raid, *super().coming(play)]
        seat, plot = self.table.tile_to_turn_up(play) or (play.rules.actor(state), 0)
        key, raid = str(question), state.raid
        if question is Question.THREAT:
            key, plot = state.pending[-1].kind, state.pending[-1].plot
        elif raid and question is Question.FIGHT:
            key = "bricks" if seat == raid.owner else "picks"
        told = say(f"zhaicai_paper.coming.{key}", who=players[seat], plot=plot + 1, n=raid.needed if raid else 0)
        *context, action = told.splitlines()
        if raid and question is Question.TILE:
            context = [say("zhaicai_paper.coming.decided", attack=raid.attack, defence=raid.defence)]
        return [*context, Text(action, "bold")]

    def _raid(self, play: MonkeyPlay, said: Said) -> list[Action]:
        point, named = self.pointing(play), said.all(self.players)
        if play.state.raid and said.mentions(self.keywords("raid_word")):  # "2 red picks" are its cards
            raise Unreadable("typing.no_command")
        if not any(seat in self.table.bots for seat in named) and (len(self.table.people) > 1 or not said.verb):
            return RaidPhrases(point).raid(said)
        if not (said.verb or said.of(vocabulary.numbers())):
            raise Unreadable("typing.no_command")
        owner = point.target(said, hostile=True) if named else play.state.after(point.turn)
        if not named and play.state.playing > 2:
            said.one(self.players)
        suits = said.all(self.words.colours)
        plot, *strength = said.numbers("zhaicai_typing.what.plot", more=not suits)
        raid = moves.Raid(point.turn, owner, plot - 1)
        return [raid, *(self._picks(point.turn, one) for one in ([self.defs.strength(suits)] if suits else strength))]

    def _fight(self, play: MonkeyPlay, said: Said) -> list[Action]:
        """Beside colours, a number counts the cards of the next one: `2 red`."""
        suits, times = list[str](), 1
        for term in said.terms:
            if isinstance(term.value, int):
                times = min(term.value, MAX_STRENGTH)
            elif term.slot is self.words.colours:
                suits, times = [*suits, *[str(term.value)] * times], 1
        if suits and times > 1:
            raise Unreadable("typing.left_over", word=str(times))
        strength = self.defs.strength(suits) if suits else said.numbers("zhaicai_typing.what.strength")[0]
        return [self._picks(play.rules.actor(play.state), strength)]

    def _picks(self, seat: int, strength: int) -> Action:
        check_range(strength, 1, MAX_STRENGTH)
        return moves.Fight(seat, strength=strength)

    def _next(self, play: MonkeyPlay, said: Said) -> list[Action]:
        if not (question := self.table.question(play)):
            if (
                self.scripted
                or not said.verb
                or said.verb.text.lower() not in vocabulary.spellings("zhaicai_typing.commands.end")
            ):
                raise Refusal("rules.over" if play.state.ending else "zhaicai_paper.no_question")
            return [moves.EndTurn(play.state.turn)]
        return [GoOn() if question is Question.WAIT else moves.Pass(play.rules.actor(play.state))]

    def _reveal(self, play: MonkeyPlay, said: Said) -> list[Action]:
        tile = self.table.tile_to_turn_up(play)
        if tile and not said.of(vocabulary.numbers()):
            return [moves.Reveal(*tile, said.one(self.words.seeds))]
        return [Phrases(self.pointing(play), scripted=self.scripted).reveal(said)]
