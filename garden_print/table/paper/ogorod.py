"""Ogorod at a table with the Neighbour."""

from collections.abc import Hashable, Sequence

from rich.text import Text

from garden_print.bots.paper.ogorod import NeighbourDeck
from garden_print.engine.events import Event
from garden_print.language.messages import say
from garden_print.table.mode import Play
from garden_print.table.ogorod.news import OgorodNews
from garden_print.table.ogorod.table import OgorodTable
from garden_print.table.paper.mode import PaperMode, PaperNews
from garden_print.table.screen import Line

DOMAIN = "paper_ogorod"


class NeighbourNews(PaperNews, OgorodNews):
    paper_domain = DOMAIN
    styles = {**OgorodNews.styles, "paper_market": "yellow", "paper_favourite": "yellow"}

    def group(self, event: Event) -> Hashable:
        return event.seat if event.kind == "sown" and event.seat in self.seats else super().group(event)

    def sentence(self, events: list[Event]) -> Text | None:
        if events[0].kind == "sown" and events[0].seat in self.seats:
            return self.say("sown", events[0], crops=self.crops("crop", events))
        return super().sentence(events)


class NeighbourTable(PaperMode, OgorodTable):
    news_type = NeighbourNews

    def begin(self, seed: int) -> Play:
        play = super().begin(seed)
        for seat in self.seats:
            play.tell("paper_favourite", seat, vegetable=self.defs.favourites[self.deck(play).favourites[seat]])
        return play

    def holds_cards(self, seat: int) -> bool:
        return seat not in self.seats

    def run_opponents(self, play: Play, deck: NeighbourDeck) -> None:
        while self.opponent.step(play, deck):
            pass
        # The table asks the first seat that waits, and she waits only for the people's tasks.
        play.state.waiting.sort(key=self.seats.__contains__)

    def news(self, events: Sequence[Event]) -> list[Text]:
        """The panel shows her card."""
        return super().news([event for event in events if event.kind != "paper_card"])

    def panel(self, play: Play) -> list[Line]:
        return [] if play.state.ending else [self._about(self.deck(play), seat) for seat in self.seats]

    def _about(self, deck: NeighbourDeck, seat: int) -> Text:
        card = self.opponent.plan.cards[deck.before[seat]]
        stopped = (pest.kind for name, pest in self.defs.pests.items() if card.tool in self.defs.tools_against(name))
        pest = next(stopped, "")
        about = say(
            f"{DOMAIN}.{'guarded' if pest else 'unguarded'}",
            who=self.names.players[seat],
            vegetable=self.names.card(self.defs.favourites[deck.favourites[seat]]),
            number=card.number,
            pest=self.names.of_kind(pest)["name"].lower(),
        )
        return Text(about, "dim")
