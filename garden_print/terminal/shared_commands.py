"""The commands that every game has: undo, replay, score, help and the rest."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from rich.text import Text

from garden_print.companion.actions import Finish, Leave, Rename
from garden_print.companion.companion import Companion
from garden_print.companion.replaying import still_mending
from garden_print.engine.actions import Action
from garden_print.errors import Refusal
from garden_print.language.messages import explain, say
from garden_print.saves.format import Step
from garden_print.terminal import answers
from garden_print.terminal.prompt import Answer, AnyPrompt, Reply
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import words_of
from garden_print.terminal.reading.forms import AnySlot, Form, Missing, Said, Unreadable, one_too_many
from garden_print.terminal.reading.slots import Fit, Rest, Slot, is_among
from garden_print.terminal.screen import Printable, dressed

T = TypeVar("T")

_TERSE = 15
_LATELY = 2
"""How many steps answer a "why"."""
_NEW_NAME = Rest("typing.what.new_name")
_MOST_TOLD = 6
_GRAVE = ("finish", "again", "leave", "rename", "quit")
_QUESTIONS = ("score", "rule", "help", "log", "whose_turn")


class SharedCommands:
    def __init__(self, companion: Companion, prompt: AnyPrompt, again: Callable[[], Reply]) -> None:
        self.companion, self.prompt, self._again = companion, prompt, again
        self.cards = answers.card_slot(companion.names, prompt.vocabulary)
        self.forms = self._make_forms()

    def news(self) -> list[Printable]:
        companion, save = self.companion, self.companion.save
        lines: list[Printable] = [*map(dressed, companion.news())]
        if still_mending(save.steps, save.bookmark) and not companion.undone:
            lines.append(Text(say("prompt.replay_waits", n=len(companion.to_replay)), "cyan"))
        return [*lines, *([Text(explain(companion.warning), "yellow")] if companion.warning else [])]

    def _make_forms(self) -> list[Form]:
        def form(name: str, read: Callable[[Said], T], run: Callable[[T], object] | None, *slots: AnySlot) -> Form:
            plain = Form.named(name, read, slots, vocabulary.SHARED, "prompt")
            return plain._replace(run=run, lenient=name in _QUESTIONS, grave=name in _GRAVE)

        def nothing(said: Said) -> None:
            """With a name, a command cut short is far likelier to be a move."""
            if said.terms[1:] and said.is_clipped:
                raise Unreadable("typing.too_short")

        def spelled_out(said: Said) -> Said:
            """Two initials are far likelier to be a move."""
            if said.terms[1:] and all(len(term.text) == 1 for term in said.terms):
                raise Unreadable("typing.too_short")
            return said

        def topic(said: Said) -> str | None:
            return spelled_out(said).one(commands) if said.terms[1:] else None

        def count(said: Said) -> int:
            """In "undo, it was a five" the number is none of its business."""
            if said.verb and said.verb.fit != Fit.EXACT and len(said.words) > len(said.terms):
                raise Unreadable("typing.no_command")
            for term in said.of(number):
                beside = [one.slot for side in (-1, 1) if (one := said.beside(term, side))]
                parted = term.after_break or any(word.after_break for word in said.words if word.start == term.end)
                if steps not in beside and (parted or not said.verb or said.verb.slot not in beside):
                    raise one_too_many(term)
            return next(iter(said.numbers(more=1)), 1)

        def cards_or_command(said: Said) -> list[tuple[str, ...]] | str:
            """A raid is no card, but has rules. "What's the score" is no question about a command."""
            for term in said.of(commands):
                if said.of(self.cards) or term.value in _QUESTIONS or is_among(term.text, self.cards):
                    raise one_too_many(term)
            return said.maybe(commands) or [spelled_out(said).one(self.cards)]

        players, number, keyword = self.prompt.players, vocabulary.numbers(), partial(vocabulary.keywords, "typing")
        steps, everything, skip = keyword("steps"), keyword("all"), keyword("skip")
        commands = Slot[str](vocabulary.COMMAND, wording=True)
        whose = [players] * (self.prompt.names_first and not self.prompt.scripted)
        found = [
            form("undo", count, self._undo, number, steps),
            form("redo", count, self._redo, number, steps),
            form("replay", lambda said: bool(said.of(skip)), self._replay, skip),
            form("log", lambda said: said.maybe(everything) or "page", self._log, everything),
            form("score", nothing, lambda _: Answer(answers.score(self.prompt)), *whose),
            form("rule", cards_or_command, self._rule, self.cards, commands),
            form("finish", lambda said: [Finish()], None),
            form("again", nothing, lambda _: self._again()),
            form("help", topic, self._help, commands),
            form("whose_turn", nothing, self._whose_turn),
            form("limits", nothing, lambda _: Answer([self.prompt.limits(self.companion.play)])),
            form("quit", nothing, lambda _: Reply("quit")),
        ]
        if self.prompt.names_first:
            found[6:6] = [
                form("rename", self._rename, None, players, keyword("to"), _NEW_NAME),
                form("leave", lambda said: [Leave(said.one(players))], None, players),
            ]
        for one in (*self.prompt.forms(self.companion.play), *found):
            if one.listed:
                vocabulary.add_entry(commands, one.name, f"{one.vocabulary}.commands.{one.name}")
        return found

    def _rename(self, said: Said) -> list[Action]:
        seat, name = said.one(self.prompt.players), said.maybe(_NEW_NAME)
        joiners = [words_of(word) for word in (*vocabulary.spellings("typing.keywords.to"), "to")]
        if not name or any(words_of(name)[: len(joiner)] == joiner for joiner in joiners):
            raise Missing("typing.missing", what=say(_NEW_NAME.what))
        return [Rename(seat, name)]

    def _undo(self, count: int) -> Reply:
        companion = self.companion
        if count == 1 and self.prompt.go_back(companion):
            return Reply("news", self.news())
        if count == 1 and (title := companion.take_back_amendment()):
            return Reply("news", [Text(say("prompt.undone", command=title), "cyan")])
        steps = companion.save.steps[: companion.save.bookmark.at + 1][-count:]
        told = [self.reminder(step) for step in steps[-_MOST_TOLD:]]
        companion.undo(count)
        lines = [Text(say("prompt.undone", command=command), "cyan") for command in reversed(told)]
        lines += [Text(say("prompt.undone_more", n=count - len(told)), "cyan")] if count > len(told) else []
        return Reply("news", [*lines, *([say("prompt.now_replay")] if len(companion.undone) > 1 else [])])

    def reminder(self, step: Step) -> str:
        """`a 1 c` alone would remind nobody. A solo step is named by its menus."""
        title, told = step.command.title, self.companion.told(step) if self.prompt.names_first else []
        if not told or told[0].text == title or (told[1:] and len(title) > _TERSE):
            return title
        return say("companion.detailed", name=title, detail=told[0].text.splitlines()[0].rstrip(".。:："))

    def _redo(self, count: int) -> Reply:
        titles = self.companion.undone[:count]
        self.companion.redo(count)
        return Reply("news", [Text(say("prompt.redone", command=titles), "cyan"), *self.news()])

    def _replay(self, skip: bool) -> Reply:
        done, stopped_at, refusal = self.companion.replay(skip=skip)
        lines: list[Printable] = [*map(dressed, self.companion.news())] if done else []
        lines += [Text(say("prompt.replayed", commands=done[-_MOST_TOLD:]), "cyan")] if done else []
        if refusal is None:
            return Reply("news", lines)
        stop = Refusal("prompt.replay_stopped", command=stopped_at, reason=refusal, n=len(done))
        if self.prompt.scripted:
            raise stop
        return Reply("news", [*lines, Text(explain(stop), "red"), say("prompt.replay_skip")])

    def _log(self, extent: str) -> Reply:
        game, steps = self.companion, self.companion.save.steps[: self.companion.save.bookmark.at + 1]
        told = [line for step in steps[-_LATELY:] for line in game.told(step)] if extent == "lately" else game.log()
        lines = [*map(dressed, told)]
        return Reply("log" if extent == "page" else "answer", lines or [say("prompt.no_log")])

    def _whose_turn(self, _: None) -> Answer:
        game = self.companion
        seat = None if game.over else self.prompt.in_turn(game.play)
        return Answer([say("prompt.no_turns") if seat is None else say("prompt.turn_of", who=game.names.players[seat])])

    def _rule(self, topic: list[tuple[str, ...]] | str) -> Answer:
        if isinstance(topic, str):
            return self._help(topic)
        return Answer([line for family in topic for line in answers.rule(self.companion.names, family)])

    def _help(self, name: str | None) -> Answer:
        own = [form for form in self.prompt.forms(self.companion.play) if form.listed]
        if form := next((form for form in (*own, *self.forms) if form.name == name), None):
            return Answer(answers.command_help(form, self.examples()))
        return Answer(answers.overview(own, self.forms))

    def examples(self) -> dict[str, object]:
        return {"card": next(iter(self.cards.labels.values()), "")} | self.prompt.examples(self.companion.play)
