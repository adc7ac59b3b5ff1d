"""The READMEs and the manual say what the program does."""

import re
import shlex
from pathlib import Path

import pytest

from garden_print.cli.main import cli

ROOT = Path(__file__).parent.parent
READMES = sorted(ROOT.glob("README*.md"))
PAGES = sorted(ROOT.glob("docs/*.md"))


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", READMES, ids=lambda page: page.name)
def test_the_terminal_example_is_what_happens(page, run):
    examples = re.findall(r"^\$ garden-print (.*)\n((?:[^$`].*\n)+)", read(page), re.MULTILINE)
    assert examples
    for command, output in examples:
        assert run(*shlex.split(command)).output == output


@pytest.mark.parametrize("page", READMES + PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", read(page), flags=re.DOTALL)
    for file, heading in re.findall(r"\]\(([^):#]*)(?:#([^)]+))?\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


def test_every_command_shown_has_the_flags_shown():
    shown = re.findall(r"garden-print ([a-z]+) ([^`\n#]*)", "\n".join(map(read, READMES + PAGES)))
    flagged = [(name, flag) for name, rest in shown for flag in re.findall(r"--[a-z-]+", rest)]
    assert len(flagged) > 30
    for name, flag in flagged:
        assert any(flag in option.opts for option in cli.get_command(None, name).params), (name, flag)


def test_the_readme_lists_every_page():
    assert {page.name for page in PAGES} == set(re.findall(r"docs/([\w-]+\.md)", read(ROOT / "README.md")))
