"""One game at the prompt: from a typed line to a saved step or an answer. It reads no input and prints nothing."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple, TypeVar, cast

from rich.text import Text

from garden_print.companion.actions import Finish, Leave, Rename
from garden_print.companion.companion import Companion
from garden_print.companion.replaying import still_mending
from garden_print.engine.actions import Action
from garden_print.errors import Refusal
from garden_print.language.messages import explain, say
from garden_print.saves.format import Step
from garden_print.terminal import answers
from garden_print.terminal.afterthoughts.amending import Amender
from garden_print.terminal.afterthoughts.past import Amendment, Past
from garden_print.terminal.commands_at import CommandsAt
from garden_print.terminal.menu_prompt import Chosen
from garden_print.terminal.prompt import Answer
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import words_of
from garden_print.terminal.reading.forms import AnySlot, Aside, Form, Missing, Said, Unreadable, one_too_many
from garden_print.terminal.reading.reader import Reader
from garden_print.terminal.reading.slots import Rest, Slot
from garden_print.terminal.reading.typist import Typist
from garden_print.terminal.screen import Printable, dressed

T = TypeVar("T")

_NEW_NAME = Rest("typing.what.new_name")
_MOST_TOLD = 6
_WORDY = 10
_GRAVE = ("finish", "again", "leave", "rename", "quit")
_QUESTIONS = ("score", "rule", "help", "log", "whose_turn")


class Reply(NamedTuple):
    kind: Literal["moved", "news", "answer", "log", "quit"]
    """The first two go under a fresh board; the lines of a `log` give way from the top."""
    lines: Sequence[Printable] = ()


class Refused(Exception):
    """A line that changed nothing: why, and what would work."""

    def __init__(self, refusal: Refusal, advice: Sequence[Printable]) -> None:
        self.refusal = refusal
        self.advice = advice


class Session:
    def __init__(self, companion: Companion, *, scripted: bool = False) -> None:
        self.scripted = scripted
        self.typist = Typist(companion.names.players, companion.mode.people)
        self._sit_down(companion)

    def _sit_down(self, companion: Companion) -> None:
        self.companion, self._called = companion, companion.names.players[:]
        self.prompt = companion.spec.prompt(companion)
        self.prompt.scripted = self.scripted
        self.cards = answers.card_slot(companion.names, self.prompt.vocabulary)
        self.shared = self._shared_forms()
        self._commands_at = CommandsAt(companion, lambda play: [*self.prompt.forms(play), *self.shared])
        fillers = vocabulary.fillers(*dict.fromkeys([vocabulary.SHARED, self.prompt.vocabulary]))
        self.reader = Reader(self.forms, fillers, scripted=self.scripted)
        self.amender = Amender(Past(companion, self._commands_at, fillers))
        self._refused = ""
        """The last line, if it was refused."""

    def forms(self, made: Sequence[Action] = ()) -> list[Form]:
        return self._commands_at(made, leaping=not self.scripted)

    def news(self) -> list[Printable]:
        companion, save = self.companion, self.companion.save
        lines: list[Printable] = [*map(dressed, companion.news())]
        if still_mending(save.steps, save.bookmark) and not companion.undone:
            lines.append(Text(say("prompt.replay_waits", n=len(companion.to_replay)), "cyan"))
        return [*lines, *([Text(explain(companion.warning), "yellow")] if companion.warning else [])]

    def handle(self, line: str) -> Reply:
        reader, asked, unfinished = self.reader, self.reader.asking, self.reader.likely
        typist = self.typist.lasting_seat
        try:
            if not line.strip():
                reader.forget()
                if asked:  # Enter drops a question; it must not make a move as well
                    raise Aside("typing.dropped")
                line = self.prompt.enter(self.companion.play)
            reply = self._obey(line.strip()) if line else Reply("news", self.news())
        except Aside as remark:
            return Reply("answer", [Text(explain(remark), "cyan")])
        except Refusal as refusal:
            if not self.amender.noticed or self._refused:
                self._refused = line
            raise Refused(refusal, [*self._mendings(reader), *self._advice(refusal, line)]) from None
        self._refused = ""
        typed_anew = unfinished and reader.likely and unfinished.name == reader.likely.name
        dropped = [Text(say("typing.left_unanswered"), "yellow")] * (asked and not (reader.answered or typed_anew))
        reply = Reply(reply.kind, [*reply.lines, *self._mendings(reader), *dropped * (reply.kind == "moved")])
        if self.typist.lasting_seat not in (None, typist) and reply.kind == "moved":
            reply = Reply(reply.kind, [*reply.lines, Text(explain(self._who_types()), "dim")])
        if self._called != self.companion.names.players:
            self._sit_down(self.companion)
        return reply

    def get_ready(self) -> None:
        """So that the first line does not wait for the vocabulary."""
        self.completions("", "")
        vocabulary.load(self.prompt.vocabulary)

    def completions(self, line: str, begun: str) -> list[str]:
        """What could follow the whole words of `line`, and starts with `begun`."""
        with suppress(Refusal):
            return self.reader.line(line).completions(begun)
        return []

    def _mendings(self, reader: Reader) -> list[Printable]:
        told = [say("typing.taken_as", word=one.typed, meant=one.meant) for one in reader.changes if one.meant]
        skipped = [one.typed for one in reader.changes if not one.meant and (one.known or one.typed[1:])]
        told += [say("typing.passed_over", words=skipped)] if skipped else []
        return [Text(say("companion.space").join(told), "yellow")] if told else []

    @property
    def _forgiving(self) -> bool:
        return self.prompt.names_first and not self.scripted

    def _who_types(self) -> Aside:
        return Aside("typing.typist", who=self.companion.names.players[self.typist.seat or 0])

    def _obey(self, line: str) -> Reply:
        if self._forgiving and not (self.reader.asking and vocabulary.is_cue(line, "cancel")):
            if not (line := self.typist.hear(self.reader, line)):
                raise self._who_types()
            self.amender.past.typist = self.typist.seat
            if isinstance(found := self.amender.read(line, refused=self._refused), Amendment):
                return self._amend(found)
            if found != line:
                self.reader.choices = {}  # "no, …" declines what was offered
            line = found
        asked = self.reader.asking
        try:
            return self._carry_out(line)
        except Refusal as refusal:
            against_rules = not isinstance(refusal, Unreadable | Aside)
            if self._forgiving and against_rules and (added := self.amender.added(line)):
                return self._amend(added)
            if self._forgiving and against_rules and (again := self.amender.renumbered(self._refused, line)):
                return self._carry_out(again)
            fresh = self._forgiving and not (
                asked or self._refused or self.reader.choices or isinstance(refusal, Aside)
            )
            if fresh and (more := self.amender.supplement(line)):
                return self._amend(more)
            raise

    def _carry_out(self, line: str) -> Reply:
        in_turn = self.prompt.in_turn(self.companion.play)
        reading = self.typist.read(self.reader, line, in_turn) if self._forgiving else self.reader.read(line)
        match reading.form.run(reading.meaning) if reading.form.run else cast(list[Action], reading.meaning):
            case Reply() as reply:
                return reply
            case Answer(lines):
                return Reply("answer", lines)
            case Chosen(actions=[], begun=begun):
                self.companion.begin_choice(begun)
                return Reply("news", self.news())
            case Chosen(actions=actions, title=title):
                self.companion.do(*actions, title=title)
            case [] if not self.scripted:
                nobody = reading.form.idle and not reading.said.of(self.prompt.players)
                raise Aside("prompt.noted" if nobody else "typing.as_it_is")
            case list(actions):
                self.companion.do(*actions, title=self.reader.answered or line)
                self.amender.past.remember(reading)
        return Reply("moved", self.news() or [say("prompt.noted")] * self._forgiving)

    def _amend(self, amendment: Amendment) -> Reply:
        companion, (title, actions, back, instead) = self.companion, amendment
        self.reader.forget()
        old = self._reminder(companion.save.steps[len(companion.done) - back + 1]) if back else ""
        companion.amend(actions, back, instead=instead, title=title)
        told: list[Printable] = [Text(say("prompt.undone", command=old), "cyan")] if instead else []
        if later := back - instead:
            told += map(dressed, companion.told(companion.save.steps[len(companion.done) - later]))
            told.append(Text(say("prompt.replayed", n=later, commands=companion.done[-later:]), "cyan"))
        return Reply("moved", [*told, *self.news()])

    def _advice(self, refusal: Refusal, line: str) -> list[Printable]:
        if choices := self.reader.choices:
            return [] if self.scripted else answers.choices(choices)
        if not isinstance(refusal, Unreadable):
            forgotten = self._forgiving and self.amender.fits_earlier(line)
            whole = [say("typing.none_entered")] * (refusal.key == "typing.in_part")
            return [say("prompt.if_forgotten", line=line.strip())] if forgotten else [*whole]
        if self.companion.over and not isinstance(refusal, Missing):
            return []
        play = self.companion.play
        form = self.reader.likely or next((one for one in self.forms() if one.name == self.prompt.usual(play)), None)
        example = form.text("example", **self._examples()) if form else ""
        advice = [say("prompt.go_on")] if isinstance(refusal, Missing) and not self.scripted else []
        wordy = len(words_of(line)) > _WORDY and not (self.scripted or advice)
        advice += [say("prompt.keep_it_short")] * wordy
        forms = form.text("more").splitlines() if form and form.name == "fix" else []
        return [*advice, *forms, say("prompt.example", line=example) if example else say("prompt.see_help")]

    def _examples(self) -> dict[str, object]:
        return {"card": next(iter(self.cards.labels.values()), "")} | self.prompt.examples(self.companion.play)

    def _shared_forms(self) -> list[Form]:
        def form(name: str, read: Callable[[Said], T], run: Callable[[T], object] | None, *slots: AnySlot) -> Form:
            return Form(
                name,
                read,
                slots,
                vocabulary.SHARED,
                "prompt",
                run=run,
                lenient=name in _QUESTIONS,
                grave=name in _GRAVE,
            )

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
            for term in said.of(number):
                beside = [one.slot for side in (-1, 1) if (one := said.beside(term, side))]
                if steps not in beside and (term.after_break or not said.verb or said.verb.slot not in beside):
                    raise one_too_many(term)
            return next(iter(said.numbers(more=1)), 1)

        def cards_or_command(said: Said) -> list[tuple[str, ...]] | str:
            """A raid is no card, but has rules. "What's the score" is no question about a command."""
            for term in said.of(commands):
                if said.of(self.cards) or term.value in _QUESTIONS or self.reader.line(term.text).terms(self.cards):
                    raise one_too_many(term)
            return said.maybe(commands) or [spelled_out(said).one(self.cards)]

        players, number, keyword = self.prompt.players, vocabulary.numbers(), partial(vocabulary.keywords, "typing")
        steps, everything, skip = keyword("steps"), keyword("all"), keyword("skip")
        commands = Slot[str](vocabulary.COMMAND, wording=True)
        whose = [players] * self._forgiving
        found = [
            form("undo", count, self._undo, number, steps),
            form("redo", count, self._redo, number, steps),
            form("replay", lambda said: bool(said.of(skip)), self._replay, skip),
            form("log", lambda said: bool(said.of(everything)), self._log, everything),
            form("score", nothing, lambda _: Answer(answers.score(self.prompt)), *whose),
            form("rule", cards_or_command, self._rule, self.cards, commands),
            form("finish", lambda said: [Finish()], None),
            form("again", nothing, self._again),
            form("help", topic, self._help, commands),
            form("whose_turn", nothing, self._whose_turn),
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
        told = [self._reminder(step) for step in steps[-_MOST_TOLD:]]
        companion.undo(count)
        lines = [Text(say("prompt.undone", command=command), "cyan") for command in reversed(told)]
        lines += [Text(say("prompt.undone_more", n=count - len(told)), "cyan")] if count > len(told) else []
        return Reply("news", [*lines, *([say("prompt.now_replay")] if len(companion.undone) > 1 else [])])

    def _reminder(self, step: Step) -> str:
        """`a 1 c` alone would remind nobody. A solo step is named by its menus."""
        title, told = step.command.title, self.companion.told(step) if self.prompt.names_first else []
        if not told or told[0].text == title or (told[1:] and len(words_of(title)) > _WORDY):
            return title
        return say("companion.detailed", name=title, detail=told[0].text.splitlines()[0].rstrip(".。:："))

    def _redo(self, count: int) -> Reply:
        titles = self.companion.undone[:count]
        self.companion.redo(count)
        return Reply("news", [Text(say("prompt.redone", command=titles), "cyan"), *self.news()])

    def _replay(self, skip: bool) -> Reply:
        done, stopped_at, refusal = self.companion.replay(skip=skip)
        lines: list[Printable] = [*map(dressed, self.companion.news())] if done else []
        lines += [Text(say("prompt.replayed", n=len(done), commands=done[-_MOST_TOLD:]), "cyan")] if done else []
        if refusal is None:
            return Reply("news", lines)
        stop = Refusal("prompt.replay_stopped", command=stopped_at, reason=refusal, n=len(done))
        if self.scripted:
            raise stop
        return Reply("news", [*lines, Text(explain(stop), "red"), say("prompt.replay_skip")])

    def _again(self, _: None) -> Reply:
        self._sit_down(self.companion.again())
        starter = self.companion.names.players[self.companion.setup.first]
        return Reply("news", [Text(say("prompt.rematch", who=starter), "bold"), *self.news()])

    def _log(self, everything: bool) -> Reply:
        return Reply("answer" if everything else "log", [*map(dressed, self.companion.log())] or [say("prompt.no_log")])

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
        if form := next((form for form in (*own, *self.shared) if form.name == name), None):
            return Answer(answers.command_help(form, self._examples()))
        return Answer(answers.overview(own, self.shared))
