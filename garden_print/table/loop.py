"""The prompt loop, for every mode."""

import gc
from collections.abc import Sequence

from rich.text import Text

from garden_print.errors import Refusal
from garden_print.language.messages import explain, printable, say
from garden_print.saves.file import Save
from garden_print.table.frames import frame
from garden_print.table.keyboard import Keyboard, Pipe, Terminal
from garden_print.table.modes import mode_of
from garden_print.table.screen import Line, Screen
from garden_print.table.session import Refused, Session


def run(save: Save, keyboard: Keyboard) -> None:
    """Play until `quit` or the end of the input. A pipe is also stopped by the first line that is refused."""
    session, screen = Session(save, mode_of(save.setup, save.rules)), Screen()
    if isinstance(keyboard, Terminal):
        gc.freeze()  # a sweep through all that is loaded would take longer than any command
        for step in save.steps[1 : save.at + 1]:
            keyboard.history.append_string(step.command)

    def height() -> int | None:
        return screen.console.height - 1 if isinstance(keyboard, Terminal) else None

    def draw(news: Sequence[Line]) -> None:
        lines = frame(screen, session.mode, session.play(), news, height())
        if height():
            screen.console.clear()
        screen.write(lines)

    def answer(lines: Sequence[Line], whole: bool) -> bool:
        """Under the board if there is room. Otherwise as a page, and then Enter must not make a move."""
        rows = height()
        if rows is None:
            screen.write(lines)
        elif len(frame(screen, session.mode, session.play(), lines, None)) <= rows:
            draw(lines)
        else:
            screen.console.clear()
            page = screen.wrapped(lines)
            screen.write([*(page if whole else _latest(page, rows - 1)), Text(say("prompt.back"), "dim")])
            return True
        return False

    paged = False
    draw([Text(say("prompt.welcome"), "dim"), *session.news(), *session.note()])
    while (line := keyboard.read("> ", session.completions)) is not None:
        if isinstance(keyboard, Pipe):
            screen.write(["", Text(f"> {line[:200]}", "bold")])
        try:
            kind, lines = ("news", session.news()) if paged and not line.strip() else session.handle(line)
        except Refused as refused:
            if isinstance(keyboard, Pipe):
                advice = "".join(f"\n{line}" for line in refused.advice)
                raise Refusal("prompt.line", n=keyboard.number, reason=explain(refused.refusal) + advice) from None
            paged = False  # the advice may say what Enter does
            screen.write([Text(explain(refused.refusal), "red"), *refused.advice])
            continue
        if kind == "quit":
            break
        if kind == "news":
            draw(lines)
        paged = kind != "news" and answer(lines, whole=kind != "log")
    session.note(always=True)
    # Unwrapped, so that the path can be copied.
    screen.console.print(Text(printable(say("prompt.saved", file=str(save.path)))), soft_wrap=True)


def _latest(lines: list[Text], height: int) -> list[Text]:
    if len(lines) <= height:
        return lines
    return [Text(say("prompt.log_cut"), "dim"), *lines[1 - height :]]
