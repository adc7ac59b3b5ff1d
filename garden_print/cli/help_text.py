"""Help pages that fit the terminal in Chinese too: click counts characters, and these are two cells wide."""

from collections.abc import Iterable
from itertools import pairwise

import click

from garden_print.language.breaks import chinese_breaks
from garden_print.language.messages import say


class _Formatter(click.HelpFormatter):
    def write_heading(self, heading: str) -> None:
        self.write(say("cli.heading", name=heading) + "\n")

    def write_text(self, text: str) -> None:
        super().write_text(_broken(text, self.width - self.current_indent))

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        rows = list(rows)
        room = self.width - self.current_indent - min(max(len(term) for term, _ in rows), col_max) - col_spacing
        super().write_dl([(term, _broken(text, room)) for term, text in rows], col_max, col_spacing)


class HelpContext(click.Context):
    formatter_class = _Formatter


def _broken(text: str, width: int) -> str:
    """Click leaves the lines of a paragraph alone if it starts with a backspace."""
    paragraphs = []
    for paragraph in text.split("\n\n"):
        cuts = [0, *chinese_breaks(paragraph, width), len(paragraph)]
        lines = [paragraph[start:end].rstrip() for start, end in pairwise(cuts)]
        paragraphs.append("\n".join(["\b", *lines]) if lines[1:] else paragraph)
    return "\n\n".join(paragraphs)
