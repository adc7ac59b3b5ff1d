"""A round of Ogorod: its pest, then a sentence for each player."""

from collections.abc import Iterator, Sequence
from typing import Any

from garden_print.engine.events import NOBODY, Event
from garden_print.table.lists import listed
from garden_print.table.ogorod.news import OgorodNews, by_crop
from garden_print.table.solo.cast import YOU
from garden_print.table.solo.story import Clause, Story

_ONLY_YOURS = ("drew", "discarded", "held", "sheltered")
"""For a bot, these are left to the log."""
_ONLY_LOGGED = ("market", "reshuffled", "over")


class OgorodStory(Story):
    domain = "solo_ogorod"
    table_narrator = OgorodNews
    styles = {"round": "bold", "harvested": "green", "lost": "red", "held": "yellow", "defended": "cyan"}

    def paragraphs(self, events: Sequence[Event], *, full: bool) -> Iterator[list[Clause]]:
        heading: list[Clause] = []
        deeds: dict[int, dict[str, list[Event]]] = {}
        for event in events:
            if event.kind in ("round", "last_round"):
                yield from self._round(heading, deeds, full)
                heading, deeds = [], {}
            if event.kind == "round":
                heading.append(self.clause("round", event, NOBODY))
            elif event.seat == NOBODY:
                heading += self.at_table(event) if full or event.kind not in _ONLY_LOGGED or _cut_off(event) else []
            elif event.kind != "grew" and (full or event.seat == YOU or event.kind not in _ONLY_YOURS):
                deeds.setdefault(event.seat, {}).setdefault(event.kind, []).append(event)
        yield from self._round(heading, deeds, full)

    def _round(
        self, heading: list[Clause], deeds: dict[int, dict[str, list[Event]]], full: bool
    ) -> Iterator[list[Clause]]:
        yield heading
        for seat, kinds in deeds.items():
            yield [self._deed(events, full or (seat == YOU and len(events) < 3)) for events in kinds.values()]

    def _deed(self, events: list[Event], detailed: bool) -> Clause:
        """Events of one kind are one clause."""
        event = events[-1]
        if event.kind in ("sown", "lost", "harvested"):
            if detailed and event.kind != "harvested":
                crops = [self._crop("crop_on", one, **beds) for one, beds in by_crop(events)]
            else:
                crops = [self._crop("crop", one) for one in events]
            return self.clause(event.kind, event, crops=listed(crops))
        if event.kind in ("held", "sheltered", "covered"):
            return self.clause(event.kind, event, beds=[one.facts["bed"] + 1 for one in events])
        if event.kind == "defended":
            return self.clause("defended", event, tool=self.names.card(event.facts["tool"]))
        if event.kind == "drew" and not event.facts.get("cards"):
            return self.clause("drew_unseen", event)
        facts = event.facts
        cards = facts.get("cards") or facts.get("gave") or [one.facts["card"] for one in events]
        return self.clause(event.kind, event, cards=listed(self.names.card(card)["object"] for card in cards))

    def _crop(self, message: str, event: Event, **beds: Any) -> str:
        return self.clause(message, event, fed=event.facts.get("fertilised"), **beds).text.plain


def _cut_off(event: Event) -> bool:
    return event.facts.get("ending") == "cut_off"
