import gc
from textwrap import dedent, indent

import pytest

SUN = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">'
    '<circle cx="5" cy="5" r="4" fill="#e8a317" stroke="#432" stroke-width=".3"/></svg>'
)


class Shop:
    """A game called `sky` in a folder of its own, and the folder that its kit is built in."""

    def __init__(self, root, run):
        self.folder, self.out, self.run = root / "sky", root / "out", run
        self.kit = self.out / "en" / "sky"
        self.write("sun.svg", SUN)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    def cards(self, cards, rest="", layouts=""):
        """One deck, whose cards start on line 5. `layouts` is what stands under that key of a layout file."""
        if layouts:
            self.write("layouts.yaml", "layouts:\n" + indent(dedent(layouts), "  "))
            rest = dedent(rest) + "\nlayouts: [layouts.yaml]"
        head = "decks:\n  - id: main\n    name: Main deck\n    cards:\n"
        self.write("game.yaml", f"{head}{indent(dedent(cards).strip(), ' ' * 6)}\n{dedent(rest)}")
        return self

    def attempt(self, *flags):
        return self.run("build", self.folder, "--out", self.out, *flags)

    def build(self, *flags):
        result = self.attempt(*flags)
        assert result.exit_code == 0, result.output
        return result

    def refusal(self, *flags):
        result = self.attempt(*flags)
        assert result.exit_code == 1, result.output
        return result.stderr

    def files(self):
        return {path.name: path.read_bytes() for path in self.kit.iterdir()}


@pytest.fixture(scope="module", autouse=True)
def rare_collections():
    """As the command line does. A layout makes a great many small objects, and sweeping through them is slow."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    yield
    gc.set_threshold(*usual)


@pytest.fixture
def shop(tmp_path, run):
    return Shop(tmp_path, run)
