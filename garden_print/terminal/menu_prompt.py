"""Playing from numbered menus: every solo game, and any game that has no commands of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from garden_print.companion.companion import Companion, Spectator
from garden_print.companion.mode import Play, X
from garden_print.companion.solo import Route, Solo
from garden_print.engine.actions import Action
from garden_print.engine.rules import M, S, V
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.language.messages import say
from garden_print.terminal.menus import BACK, Choice, Menu, Option, Path, fold
from garden_print.terminal.prompt import Answer, Prompt
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import AnySlot, Form, Said, Term, Unreadable
from garden_print.terminal.reading.slots import Slot
from garden_print.terminal.screen import Printable, dressed


class Chosen(NamedTuple):
    """A whole move with its title, or else the entries of one that is only begun."""

    actions: Sequence[Action]
    title: str = ""
    begun: tuple[int, ...] = ()


class MenuPrompt(Prompt[S, M, V, X]):
    welcome = "solo.welcome"

    def __init__(self, game: Spectator) -> None:
        super().__init__(game)
        self.solo = game.mode if isinstance(game.mode, Solo) else None
        self.names_first = self.solo is None
        self._decision: tuple[S | None, list[Path], Slot[str]] = None, [], Slot()

    def word_routes(self, state: S, routes: Sequence[Route[M]]) -> list[Path]:
        """Each route with the choices that lead to it. By default, one menu lists them all."""
        seat = self.game.rules.actor(state)
        question = (
            say("solo.move") if self.solo or seat == NOBODY else say("solo.move_of", who=self.names.players[seat])
        )
        label = self.game.mode.narrator.label
        return [
            Path(one.moves, tuple(Option(question, label(move)) for move in one.moves), one.routine) for one in routes
        ]

    def menus(self, play: Play[S, M, X]) -> list[Menu]:
        """The decision's first menu, and those that the player has opened from it."""
        if play.state.ending:
            raise Refusal("rules.over")
        menus = [fold(self._paths(play)[0])]
        for number in self.game.begun:
            menus.append(menus[-1].open(menus[-1].numbered()[number]))
        return menus

    def _paths(self, play: Play[S, M, X]) -> tuple[list[Path], Slot[str]]:
        """With the names that may be typed. Each line needs them several times, and a big hand has hundreds."""
        state = play.state
        if self._decision[0] is not state:
            routes = self.solo.routes(state) if self.solo else [Route((move,)) for move in play.rules.moves(state)]
            paths, slot = self.word_routes(state, routes) if routes else [], Slot[str]("typing.what.entry")
            options = {option: path.routine for path in paths for option in path.options() if not option.place}
            for option, routine in options.items():
                if routine:  # `sow` must not mean "Finish sowing", and in a script `finish` is the command
                    slot.add(option.name, "", whole=[option.name, *option.name.split()[: not self.scripted]])
                    continue
                slot.add(option.name, option.name, own=[option.name])
                if isinstance(option.key, str) and option.key in self.names.glossary.cards:
                    slot.add(option.name, "", own=[self.names.label(option.key)])
                    vocabulary.add_card(slot, option.name, self.names, option.key, self.vocabulary, option.key)
            self._decision = state, paths, slot
        return self._decision[1:]

    def forms(self, play: Play[S, M, X]) -> list[Form]:
        def form(name: str, *slots: AnySlot) -> Form:
            return Form.named(name, lambda said: None, slots, vocabulary.SHARED, "solo")._replace(run=lambda one: one)

        choose = form("choose", vocabulary.numbers(), self._paths(play)[1], self.keywords("menu_verb"))
        everything = vocabulary.keywords(vocabulary.SHARED, "all")
        forms = [
            choose._replace(read=lambda said: self._choose(play, said), implied=True),
            form("back")._replace(read=lambda said: Chosen([], begun=tuple(self.game.begun[:-1]))),
            form("hint")._replace(run=lambda _: self._hint(play)),
            form("explain", everything)._replace(read=lambda said: bool(said.of(everything)), run=self._explain),
        ]
        return forms if self.solo else forms[:2]

    def coming(self, play: Play[S, M, X]) -> list[Printable]:
        menus = self.menus(play)
        return [*menus[-1].lines(back=len(menus) > 1)]

    def enter(self, play: Play[S, M, X]) -> str:
        entries = {} if play.state.ending else self.menus(play)[-1].entries
        return next((str(number) for number, entry in entries.items() if entry.routine), "")

    def usual(self, play: Play[S, M, X]) -> str:
        return "choose"

    def go_back(self, companion: Companion) -> bool:
        if begun := bool(companion.begun):
            companion.begin_choice([])
        return begun

    def _choose(self, play: Play[S, M, X], said: Said) -> Chosen:
        """Several numbers or names go through several menus, but make one move at most."""
        menus, begun = self.menus(play), list(self.game.begun)
        terms = [term for term in said.terms if term.slot in (vocabulary.numbers(), self._paths(play)[1])]
        if not terms:
            raise Unreadable("solo.not_number")
        for place, term in enumerate(terms):
            if term.value == BACK:
                del menus[max(1, len(menus) - 1) :], begun[-1:]
                continue
            number, entry = self._entry(menus[-1], term)
            if entry.final:
                for extra in terms[place + 1 :]:
                    if not entry.implies(extra.value):
                        raise Refusal("solo.one_move", move=menus[-1].title(entry), n=extra.text)
                return Chosen(entry.paths[0].moves, menus[-1].title(entry))
            menus.append(menus[-1].open(entry))
            begun.append(number)
        return Chosen([], begun=tuple(begun))

    def _entry(self, menu: Menu, term: Term) -> tuple[int, Choice]:
        for number, entry in menu.numbered().items():
            if term.value in (number, entry.name):
                return number, entry
        raise Refusal("solo.no_entry", n=term.text, numbers=list(menu.entries))

    def _hint(self, play: Play[S, M, X]) -> Answer:
        """It weighs the whole decision, so it may lead back out of an open menu."""
        assert self.solo
        moves, reasons = self.solo.hint(play.state)
        ways = ((steps_back, menu.way_to(moves)) for steps_back, menu in enumerate(reversed(self.menus(play))))
        steps_back, (numbers, title) = next((steps_back, way) for steps_back, way in ways if way)
        typed = " ".join(map(str, [*[BACK] * steps_back, *numbers]))
        return Answer([Text(say("solo.hint", move=title, numbers=typed), "bold"), say("companion.space").join(reasons)])

    def _explain(self, everything: bool) -> Answer:
        assert self.solo
        return Answer([*map(dressed, self.solo.explain(self.game.shown, everything))] or [say("solo.no_lessons")])
