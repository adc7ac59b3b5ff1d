"""One open game: from a typed line to a saved step or an answer. It reads no input and prints nothing."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rich.text import Text

from garden_print.engine.events import NOBODY
from garden_print.errors import Refusal
from garden_print.language.messages import say
from garden_print.language.spelling import fold
from garden_print.saves import records
from garden_print.saves.file import Save
from garden_print.table import answers
from garden_print.table.mode import Command, Mode, Play
from garden_print.table.screen import Line
from garden_print.table.words import Choices, Unreadable, Words, keywords


class Reply(NamedTuple):
    kind: str
    """`news` goes under a fresh board; `answer` and `log` stand alone; `quit`."""
    lines: Sequence[Line] = ()


class Refused(Exception):
    """A line that changed nothing: why, and what would work."""

    def __init__(self, refusal: Refusal, advice: Sequence[Line]) -> None:
        self.refusal = refusal
        self.advice = advice


class Session:
    def __init__(self, save: Save, mode: Mode) -> None:
        self.save = save
        self.mode = mode
        self.own = mode.commands()
        shared = {
            "undo": _nothing,
            "redo": _nothing,
            "log": self._log,
            "score": lambda play, _: answers.score(mode, play),
            "rule": lambda _, words: answers.rule(mode.names, words),
            "help": self._help,
            "quit": _nothing,
        }
        self.shared = [Command(name, run, "prompt") for name, run in shared.items()]
        self.choices = Choices[Command]("command")
        for command in (*self.own, *self.shared):
            # English synonyms work in full, so that they take no short beginning away from a command's own name.
            self.choices.add(command, *_short_spellings(command), in_full=command.spellings("en"))
        self._noted: tuple[list[int], list[int]] | None = None

    def play(self) -> Play:
        return Play(self.save.rules, self.save.state, self.save.step.extra)

    def news(self) -> list[Text]:
        return self.mode.news(self.save.step.events)

    def handle(self, line: str) -> Reply:
        play, command = self.play(), None
        line = line.strip() or self.mode.enter(play)
        if not line:
            return Reply("news", self.news())
        try:
            words = Words(line)
            command = self._command(play, words, words.ahead())
            whole_log = command.name == "log" and bool(words)
            answer = command.run(play, words)
            words.end()
            if answer is not None:
                return Reply("log" if command.name == "log" and not whole_log else "answer", answer)
            return Reply("quit") if command.name == "quit" else Reply("news", self._change(command, line, play))
        except Refusal as refusal:
            raise Refused(refusal, self._advice(refusal, command)) from None

    def completions(self, line: str, begun: str) -> list[str]:
        """What could follow the whole words of `line`, and starts with `begun`."""
        with suppress(Refusal):
            words, play = Words(line), self.play()
            with suppress(Refusal):
                self._command(play, words, Words(line + begun)).run(play, words)
            if not line and self.mode.viewer == NOBODY:  # at a shared table a line may begin with a name
                words.offered.append(self.mode.names.seats)
            return list(dict.fromkeys(word for choices in words.offered for word in choices.starting(begun)))
        return []

    def note(self, *, always: bool = False) -> list[Line]:
        """Keep the history in step with the result. The game goes on if it cannot be written."""
        state, rules = self.mode.shown(self.save.state), self.save.rules
        result = ([score.total for score in rules.scores(state)], rules.winners(state)) if state.ending else ([], [])
        if always or result != self._noted:
            self._noted = result
            try:
                records.note(self.save.path, self.save.setup, *result)
            except OSError as error:
                return [Text(say("saves.no_history", reason=error.strerror), "yellow")]
        return []

    def _command(self, play: Play, words: Words, whole: Words) -> Command:
        """`whole` is the line to judge by: for Tab, it includes the word that is begun."""
        if words and not self.choices.exactly([fold(words.left[0].text)]):
            commanded = words.could_be(self.choices)
            if implied := self.mode.implied(play, whole, commanded):
                return implied
            if not commanded:
                typed = words.left[0].text
                raise Unreadable("prompt.no_command", word=typed, near=self.choices.nearest(typed))
        return words.pick(self.choices)

    def _change(self, command: Command, line: str, play: Play) -> list[Line]:
        save = self.save
        news: list[Line]
        if command.name == "undo":
            undone = save.step.command
            # `a 1 c` alone would remind nobody. A solo step is named by its menus.
            if self.mode.viewer == NOBODY and (told := self.news()):
                undone = say("prompt.detailed", name=undone, detail=told[0].plain.rstrip(".。"))
            save.go_to(save.at - 1)
            news = [Text(say("prompt.undone", command=undone), "cyan")]
        elif command.name == "redo":
            save.go_to(save.at + 1)
            news = [Text(say("prompt.redone", command=save.step.command), "cyan"), *self.news()]
        elif play.draft and play.extra == save.steps[save.at - save.step.draft].extra:
            save.go_to(save.at - save.step.draft)  # back where the decision began, which is no step of its own
            news = [*self.news()]
        else:
            self.mode.advance(play)
            save.add(play.step(line))
            news = [*self.news()]
        return news + self.note()

    def _advice(self, refusal: Refusal, command: Command | None) -> list[Line]:
        if command and isinstance(refusal, Unreadable):
            forms = command.text("more").splitlines() if command.name == "fix" else []
            return [*forms] or [say("prompt.form", usage=command.usage)]
        if refusal.key.startswith("saves."):
            return []
        play = self.play()
        return [say("prompt.over")] if self.mode.shown(play.state).ending else self.mode.coming(play)

    def _help(self, _: Play, words: Words) -> list[Line]:
        command = words.optional(self.choices)
        return answers.command_help(command) if command else answers.overview(self.own, self.shared)

    def _log(self, _: Play, words: Words) -> list[Line]:
        words.maybe(keywords("all"))
        return answers.log(self.mode, self.save.steps[: self.save.at + 1])


def _nothing(play: Play, words: Words) -> None:
    """The session itself acts on this command."""


def _short_spellings(command: Command) -> list[str]:
    own, english = command.spellings(), command.spellings("en")
    return [*(own if own != english else ()), english[0]]
