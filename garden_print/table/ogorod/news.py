"""Ogorod's events in plain words."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import chain, groupby
from typing import Any

from rich.text import Text

from garden_print.engine.events import NOBODY, Event
from garden_print.language.messages import say
from garden_print.table.lists import listed
from garden_print.table.names import Names
from garden_print.table.narration import Narrator

_GROWTH = {"sheltered": 0, "lost": 1, "held": 2, "harvested": 3, "grew": 4}


def beds_by_player(names: Names, beds: Mapping[int, Iterable[int]]) -> str:
    """Such as: Ann 1, 2; Boris 4."""
    parts = (
        say("table_ogorod.beds_of", who=names.players[seat], beds=[bed + 1 for bed in beds[seat]])
        for seat in sorted(beds)
    )
    return say("prompt.semicolon").join(parts)


def by_crop(events: Iterable[Event]) -> Iterator[tuple[Event, dict[str, Any]]]:
    """One event for each vegetable, with the words for all its beds."""
    crops: dict[Hashable, list[Event]] = {}
    for event in events:
        crops.setdefault((event.facts["vegetable"], event.facts.get("fertilised")), []).append(event)
    for same in crops.values():
        yield same[0], {"beds": listed(str(one.facts["bed"] + 1) for one in same), "many": len(same) > 1}


class OgorodNews(Narrator):
    domain = "table_ogorod"
    styles = {
        **dict.fromkeys(("round", "last_round", "over_goal", "over_cut_off"), "bold"),
        **dict.fromkeys(("harvested", "harvested_greenhouse"), "green"),
        **dict.fromkeys(("sheltered", "defended"), "cyan"),
        "lost": "red",
        "held": "yellow",
    }

    def tell(self, events: Iterable[Event], viewer: int = NOBODY) -> list[Text]:
        """Growth is told by what happens, not by player: that is the order in which the cubes are moved."""
        runs = groupby(events, lambda event: event.kind in _GROWTH)
        ordered = (sorted(run, key=lambda event: _GROWTH.get(event.kind, 0)) for _, run in runs)
        return super().tell(chain.from_iterable(ordered), viewer)

    def group(self, event: Event) -> Hashable:
        if event.kind in ("lost", "harvested", "discarded"):
            return event.seat
        if event.kind in ("grew", "held", "sheltered") or (event.kind == "drew" and "cards" not in event.facts):
            return "all", event.facts.get("count")
        return None

    def sentence(self, events: list[Event]) -> Text | None:
        event = events[-1]
        kind, facts = event.kind, event.facts
        if kind in ("grew", "held", "sheltered"):
            beds: dict[int, list[int]] = {}
            for one in events:
                beds.setdefault(one.seat, []).extend(one.facts.get("beds") or [one.facts["bed"]])
            return self.say(kind, event, beds=beds_by_player(self.names, beds))
        if kind == "lost":
            return self.say(kind, event, crops=self.crops("crop_on", events))
        if kind == "harvested":
            covered = [one.facts["bed"] + 1 for one in events if one.facts["greenhouse"]]
            message = "harvested_greenhouse" if covered else kind
            return self.say(message, event, crops=self.crops("crop_from", events), beds=covered, many=len(covered) > 1)
        if kind == "drew" and "cards" not in facts:
            return self.say("drew_unseen", event, seats=[self.names.players[one.seat] for one in events])
        if kind == "discarded":
            return self.say(kind, event, cards=[self.names.label(one.facts["card"]) for one in events])
        if kind == "defended":
            return self.say(kind, event, tool=self.names.card(facts["tool"]))
        if kind == "pest":
            cry = self.say(kind, event).plain
            return Text.assemble((cry, "bold yellow"), say("prompt.space"), self._effect(facts["card"]))
        return self.say(_message(kind, facts), event)

    def crops(self, message: str, events: list[Event]) -> list[str]:
        return [self.say(message, event, **beds).plain for event, beds in by_crop(events)]

    def _effect(self, card: str) -> str:
        pest, keys = self.defs.pests[card], []
        if pest.kind == "weather":
            everywhere = len(set(pest.holds)) == self.defs.positions
            keys += ["removes"] if pest.removes else []
            keys += ["holds_all" if everywhere else "holds"] if pest.holds else []
            keys += ["mild"] if not keys else ["shielded"] if pest.shielded else []
        else:
            keys.append("insect_one" if pest.kind == "insect" and self.defs.insect_takes == "one" else pest.kind)
        values = pest._asdict() | {"bed": pest.bed + 1, "vegetable": pest.vegetable and self.names.card(pest.vegetable)}
        return say("prompt.space").join(say(f"table_ogorod.effect.{key}", **values) for key in keys)


def _message(kind: str, facts: Mapping[str, Any]) -> str:
    if kind == "sown" and facts["fertilised"]:
        return "sown_fertilised_step" if facts["greenhouse"] else "sown_fertilised"
    if kind in ("covered", "fixed_bed") and not facts["vegetable"]:
        return f"{kind}_empty"
    if kind == "reshuffled":
        return f"reshuffled_{facts['pile']}_{facts['source']}"
    return f"over_{facts['ending']}" if kind == "over" else kind
