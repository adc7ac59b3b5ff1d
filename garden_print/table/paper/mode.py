"""What the two tables with paper opponents share."""

from abc import abstractmethod
from typing import Any, ClassVar

from rich.text import Text

from garden_print.bots.paper import OPPONENTS
from garden_print.engine.chance import Chance
from garden_print.engine.events import Event
from garden_print.engine.plain import from_plain, to_plain
from garden_print.games import AnyRules
from garden_print.language.messages import entry, say
from garden_print.saves.format import Setup
from garden_print.table.mode import Mode, Play
from garden_print.table.narration import Narrator


class PaperNews(Narrator):
    """The table's news, but for the messages under `news`, and for a paper seat those under `own_news`."""

    paper_domain: ClassVar[str]
    seats: range

    def say(self, message: str, event: Event, **more: object) -> Text:
        for section in ("own_news", "news") if event.seat in self.seats else ("news",):
            if message in entry(f"{self.paper_domain}.{section}"):
                text = say(f"{self.paper_domain}.{section}.{message}", **self.values(event) | more)
                return Text(text, self.styles.get(message, ""))
        return super().say(message, event, **more)


class PaperMode(Mode):
    """The step's `extra` is the opponents' deck, so undo puts their cards back too."""

    news_type: ClassVar[type[PaperNews]]

    def __init__(self, setup: Setup, rules: AnyRules) -> None:
        super().__init__(setup, rules)
        self.seats = range(len(setup.players))[-setup.config["bots"] :]
        kind = OPPONENTS[rules.engine]
        self.opponent = kind(rules, from_plain(kind.plan_type, setup.config["plan"]), self.seats)
        self.display.narrator = narrator = self.news_type(self.names, self.defs)
        narrator.seats = self.seats

    def begin(self, seed: int) -> Play:
        play = super().begin(seed)
        play.extra = to_plain(self.opponent.begin(play.state, Chance(seed).split()))
        return play

    def deck(self, play: Play) -> Any:
        return from_plain(self.opponent.deck_type, play.extra)

    def advance(self, play: Play) -> None:
        deck = self.deck(play)
        self.run_opponents(play, deck)
        play.extra = to_plain(deck)

    @abstractmethod
    def run_opponents(self, play: Play, deck: Any) -> None:
        """Until a person is needed."""
