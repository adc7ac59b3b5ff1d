"""One game at the prompt: from a typed line to a saved step or an answer. It reads no input and prints nothing."""

from collections.abc import Sequence
from contextlib import suppress
from typing import cast

from rich.text import Text

from garden_print.companion.companion import Companion
from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.language.messages import explain, say
from garden_print.terminal import answers
from garden_print.terminal.afterthoughts.amending import Amender
from garden_print.terminal.afterthoughts.omissions import fits_earlier
from garden_print.terminal.afterthoughts.past import Amendment, Past
from garden_print.terminal.commands_at import CommandsAt
from garden_print.terminal.menu_prompt import Chosen
from garden_print.terminal.prompt import Answer, Reply
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import words_of
from garden_print.terminal.reading.forms import Aside, Form, Missing, Unreadable
from garden_print.terminal.reading.line import Line
from garden_print.terminal.reading.mending import Mender
from garden_print.terminal.reading.queries import before_the_question
from garden_print.terminal.reading.reader import Reader
from garden_print.terminal.reading.readings import Reading
from garden_print.terminal.reading.typist import Typist
from garden_print.terminal.screen import Printable, dressed
from garden_print.terminal.shared_commands import SharedCommands

_WORDY = 10


class Refused(Exception):
    """A line that changed nothing: why, and what would work."""

    def __init__(self, refusal: Refusal, advice: Sequence[Printable]) -> None:
        self.refusal = refusal
        self.advice = advice


def _players_in(line: Line) -> set[object]:
    """With "I" as one of them, even before it is known who types."""
    return Mender(line).names() | {line.lead.typist for _ in line.first_person}


class Session:
    def __init__(self, companion: Companion, *, scripted: bool = False) -> None:
        self.scripted = scripted
        self.typist = Typist(companion.names.players, companion.mode.people)
        self._sit_down(companion)

    def _sit_down(self, companion: Companion) -> None:
        self.companion, self._called = companion, companion.names.players[:]
        self.prompt = companion.spec.prompt(companion)
        self.prompt.scripted = self.scripted
        self.shared = SharedCommands(companion, self.prompt, self._again)
        self._commands_at = CommandsAt(companion, lambda play: [*self.prompt.forms(play), *self.shared.forms])
        fillers = vocabulary.fillers(*dict.fromkeys([vocabulary.SHARED, self.prompt.vocabulary]))
        self.reader = Reader(self.forms, fillers, scripted=self.scripted)
        self.amender = Amender(Past(companion, self._commands_at, fillers))
        self._refused = ""
        """The last line, if it was refused."""
        self._handed_over = False

    def forms(self, made: Sequence[Action] = ()) -> list[Form]:
        return self._commands_at(made, leaping=not self.scripted)

    def handle(self, line: str) -> Reply:
        reader, asked, unfinished = self.reader, self.reader.asking, self.reader.likely
        typist, handed_over, self._handed_over = self.typist.lasting_seat, self._handed_over, False
        try:
            if not line.strip():
                reader.forget()
                if asked:  # Enter drops a question; it must not make a move as well
                    raise Aside("typing.dropped")
                if handed_over:  # nor end a second turn, where the line before has ended one in passing
                    raise Aside("prompt.turn_has_passed")
                line = self.prompt.enter(self.companion.play)
            reply = self._obey(line.strip()) if line else Reply("news", self.shared.news())
        except Aside as remark:
            return Reply("answer", [Text(explain(remark), "cyan")])
        except Refusal as refusal:
            if refusal.key != "typing.too_long" and (not self.amender.noticed or self._refused):
                self._refused = line
            raise Refused(refusal, [*self._mendings(reader, moved=False), *self._advice(refusal, line)]) from None
        whose = _players_in(reader.line(self._refused)) if asked else set()
        self._refused = ""
        typed_anew = unfinished and reader.likely and unfinished.name == reader.likely.name
        typed_anew = typed_anew and (not whose or not whose.isdisjoint(_players_in(reader.line(line))))
        dropped = [Text(say("typing.left_unanswered"), "yellow")] * (asked and not (reader.answered or typed_anew))
        mendings = self._mendings(reader, moved=reply.kind == "moved")
        reply = Reply(reply.kind, [*reply.lines, *mendings, *dropped * (reply.kind in ("moved", "answer"))])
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

    def _mendings(self, reader: Reader, *, moved: bool) -> list[Printable]:
        told = [say("typing.taken_as", word=one.typed, meant=one.meant) for one in reader.changes if one.meant]
        skipped = [one.typed for one in reader.changes if one.is_worth_telling]
        told += [say("typing.passed_over", words=skipped)] if skipped and moved else []
        return [Text(say("companion.space").join(told), "cyan")] if told else []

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
            move, question = before_the_question(self.reader.line(line))
            if move and self.amender.past.move(0, move):
                return self._move_and_answer(move, question)
            if isinstance(found := self.amender.read(line, refused=self._refused), Amendment):
                return self._amend(found)
            if found != line:
                self.reader.choices = {}  # "no, …" declines what was offered
            line = found
        asked = self.reader.asking
        try:
            return self._carry_out(line)
        except Refusal as refusal:
            fresh = not (asked or self.reader.choices)
            if not (
                self._forgiving
                and (meant := self.amender.after_refusal(line, refusal, refused=self._refused, fresh=fresh))
            ):
                raise
        return self._amend(meant) if isinstance(meant, Amendment) else self._carry_out(meant)

    def _move_and_answer(self, move: str, question: str) -> Reply:
        reply, changes = self._obey(move), self.reader.changes
        try:
            answer = self._carry_out(question).lines
        except Refusal as refusal:
            answer = [Text(explain(refusal), "cyan")]
        self.reader.forget()
        self.reader.changes = changes
        return Reply(reply.kind, [*reply.lines, *answer])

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
                return Reply("news", self.shared.news())
            case Chosen(actions=actions, title=title):
                self.companion.do(*actions, title=title)
            case [] if not self.scripted:
                nobody = reading.form.idle and not reading.said.of(self.prompt.players)
                raise Aside("prompt.noted" if nobody else "typing.as_it_is")
            case list(actions):
                self.companion.do(*actions, title=self.reader.answered or line)
                self.amender.past.remember(reading)
                self._handed_over = bool(reading.parts[1:]) and reading.parts[-1].form.ends_turn
        seats = dict.fromkeys(action.seat for action in cast(list[Action], reading.meaning) if reading.form.idle)
        idle = [
            self.companion.names.players[seat]
            for seat in seats
            if seat != NOBODY and reading.said.of(self.prompt.players)
        ]
        noted = say("prompt.does_nothing", players=idle) if idle else say("prompt.noted")
        return Reply("moved", self.shared.news() or [noted] * self._forgiving)

    def _amend(self, amendment: Amendment) -> Reply:
        companion, (title, actions, back, instead) = self.companion, amendment
        self.reader.forget()
        old = self.shared.reminder(companion.save.steps[len(companion.done) - back + 1]) if back else ""
        companion.amend(actions, back, instead=instead, title=title)
        told: list[Printable] = (
            [Text(say("prompt.amended" if actions else "prompt.undone", command=old), "cyan")] if instead else []
        )
        if later := back - instead:
            told += map(dressed, companion.told(companion.save.steps[len(companion.done) - later]))
            told.append(Text(say("prompt.kept", commands=companion.done[-later:]), "cyan"))
        return Reply("moved", [*told, *self.shared.news()])

    def _advice(self, refusal: Refusal, line: str) -> list[Printable]:
        if choices := self.reader.choices:
            return [] if self.scripted else self._preview(*choices.values()) or answers.choices(choices)
        if not isinstance(refusal, Unreadable):
            forgotten = self._forgiving and fits_earlier(self.amender.past, line)
            several = refusal.key == "typing.in_part" or (not self.scripted and self.reader.line(line).clauses()[1:])
            whole = [say("typing.none_entered")] * bool(several)
            return [say("prompt.if_forgotten", line=line.strip())] if forgotten else [*whole]
        if self.companion.over and not isinstance(refusal, Missing):
            return []
        play = self.companion.play
        form = self.reader.likely or next((one for one in self.forms() if one.name == self.prompt.usual(play)), None)
        example = form.text("example", **self.shared.examples()) if form else ""
        advice: list[Printable] = [say("prompt.go_on")] if isinstance(refusal, Missing) and not self.scripted else []
        if advice and form and form.results and self.reader.line(line).terms(vocabulary.numbers()):
            return advice  # an example with another plot would look like a misreading
        wordy = len(words_of(line)) > _WORDY and not (self.scripted or advice)
        advice += [say("prompt.keep_it_short")] * wordy
        forms = form.text("more").splitlines() if form and form.name == "fix" else []
        return [*advice, *forms, say("prompt.example", line=example) if example else say("prompt.see_help")]

    def _preview(self, offered: Reading, *others: Reading) -> list[Printable]:
        """A lone offer is told as its news would be. One that names nothing might show a card that is still to draw."""
        moves = offered.parts or [offered]
        if others or offered.form.run or any(all(term.slot.wording for term in one.said.terms) for one in moves):
            return []
        with suppress(Refusal):
            news = self.companion.mode.news(self.companion.trial(*cast(list[Action], offered.meaning)).events)
            return [*(Text(f"  {line.text}") for line in news), say("prompt.confirm")] if news else []
        return []

    def _again(self) -> Reply:
        self._sit_down(self.companion.again())
        starter = self.companion.names.players[self.companion.setup.first]
        return Reply("news", [Text(say("prompt.rematch", who=starter), "bold"), *self.shared.news()])
