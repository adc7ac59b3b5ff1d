"""The prompt loop, for every game and mode."""

from collections.abc import Sequence

from rich.text import Text

from garden_print import collector
from garden_print.companion.companion import Companion
from garden_print.errors import Refusal
from garden_print.language.messages import current_language, explain, printable, say, set_language
from garden_print.terminal.frames import fitted, frame, table_top, top_line
from garden_print.terminal.keyboard import Keyboard, Pipe, Terminal
from garden_print.terminal.prompt import Reply
from garden_print.terminal.screen import Printable, Screen, dressed
from garden_print.terminal.session import Refused, Session

_PAUSE, _PAUSE_A_LETTER, _LONGEST_PAUSE = 0.45, 0.015, 1.5
"""Seconds to take in an opponent's move."""


def run(companion: Companion, keyboard: Keyboard) -> None:
    """Play until `quit` or the end of the input, and close the game."""
    set_language(current_language())  # or the system would be asked for every word that is read
    session, screen = Session(companion, scripted=isinstance(keyboard, Pipe)), Screen()
    opening = [Text(say(session.prompt.welcome), "dim"), *session.shared.news()]
    try:
        if isinstance(keyboard, Pipe):
            _follow_script(session, screen, keyboard, opening)
        else:
            _Conversation(session, screen, keyboard).run(opening)
    finally:
        session.companion.close()
    # Unwrapped, so that the path can be copied.
    screen.console.print(Text(printable(say("prompt.saved", file=str(session.companion.path)))), soft_wrap=True)


def _follow_script(session: Session, screen: Screen, pipe: Pipe, opening: Sequence[Printable]) -> None:
    """The first line that is refused stops it."""
    screen.write(frame(screen, session.prompt, opening, None))
    while (line := pipe.read("> ")) is not None:
        screen.write(["", Text(f"> {line[:200]}", "bold")])
        try:
            kind, lines = session.handle(line)
        except Refused as refused:
            game = session.companion
            coming = [say("prompt.over")] if game.over else session.prompt.coming(game.play)
            advice = "".join(f"\n{line}" for line in (*refused.advice, *coming))
            raise Refusal("prompt.line", n=pipe.number, reason=explain(refused.refusal) + advice) from None
        if kind == "quit":
            return
        screen.write(frame(screen, session.prompt, lines, None) if kind in ("moved", "news") else lines)


class _Conversation:
    """The board stays at the top of the screen, whatever is typed."""

    def __init__(self, session: Session, screen: Screen, terminal: Terminal) -> None:
        self.session, self.screen, self.terminal = session, screen, terminal
        self.paged = False
        """A long answer has taken the board's place, and Enter must only bring the board back."""

    @property
    def height(self) -> int:
        return self.screen.console.height - 1

    def run(self, opening: Sequence[Printable]) -> None:
        session = self.session
        for title in session.companion.done:
            self.terminal.history.append_string(title)
        self._draw(frame(self.screen, session.prompt, opening, self.height))
        session.get_ready()
        collector.spare_what_is_loaded()
        while (line := self._next_line()) is not None:
            paged, self.paged = self.paged, False
            try:
                reply = Reply("news", session.shared.news()) if paged and not line.strip() else session.handle(line)
            except Refused as refused:
                self._refuse(line, refused)
                continue
            if reply.kind == "quit":
                return
            if reply.kind == "moved":
                self._follow_opponents()
            self._show(reply)

    def _next_line(self) -> str | None:
        collector.sweep_while_idle()
        return self.terminal.read("> ", self.session.completions)

    def _draw(self, lines: Sequence[Printable]) -> None:
        with self.screen.console:  # in one write, or it flickers
            self.screen.console.clear()
            self.screen.write(lines)

    def _show(self, reply: Reply) -> None:
        prompt, screen = self.session.prompt, self.screen
        if reply.kind in ("moved", "news"):
            self._draw(frame(screen, prompt, reply.lines, self.height))
        elif len(whole := frame(screen, prompt, reply.lines, None)) <= self.height:
            self._draw(whole)
        else:
            page = screen.wrapped(reply.lines)
            if reply.kind == "log" and len(page) >= self.height:
                page = [Text(say("prompt.log_cut"), "dim"), *page[2 - self.height :]]
            self._draw([*page, Text(say("prompt.back"), "dim")])
            self.paged = True

    def _refuse(self, line: str, refused: Refused) -> None:
        """Under the board, in the place of the news. The hand and what comes next give way if they must."""
        prompt, game, screen = self.session.prompt, self.session.companion, self.screen
        typed = [Text(f"> {line[:70]}", "dim")] if line.strip() else []
        told = [*typed, Text(explain(refused.refusal), "red"), *refused.advice]
        top = table_top(prompt, game.view())
        panel, coming = ([], [say("prompt.over")]) if game.over else (prompt.panel(game.play), prompt.coming(game.play))
        coming = [] if self.session.reader.asking else coming
        for above, end in (([*top, *panel], [*told, "", *coming]), (top, [*told, *coming]), (top, told)):
            if len(lines := screen.wrapped([*above, "", *end])) <= self.height:
                break
        self._draw(lines)

    def _follow_opponents(self) -> None:
        """Their moves come one by one, at reading pace, until a key is pressed."""
        prompt, game, shown = self.session.prompt, self.session.companion, 0
        events = []
        for moment in game.frames[:-1]:
            events += moment.events
            news = game.mode.news(events)
            added, shown = (letters := sum(len(line.text) for line in news)) - shown, letters
            if added > 0 and any(event.seat != game.mode.viewer for event in moment.events):
                top = [top_line(prompt, prompt.status(moment.view)), *prompt.board(moment.view)]
                self._draw(
                    fitted(self.screen, top, [*map(dressed, news)], [Text(say("prompt.skip"), "dim")], self.height)
                )
                if not self.terminal.wait(min(_PAUSE + _PAUSE_A_LETTER * added, _LONGEST_PAUSE)):
                    return
