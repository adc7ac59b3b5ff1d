"""Zhaicai's events in plain words."""

from collections.abc import Hashable

from rich.text import Text

from garden_print.engine.events import Event
from garden_print.games.zhaicai.moves import TOOL_MOVES
from garden_print.table.narration import Narrator

_TOOL_CARDS = {move: kind for kind, move in TOOL_MOVES.items()}
_VARIANTS = {"raided": "result", "over": "ending", "blocked": "threat", "discarded": "reason", "fought": "side"}


class ZhaicaiNews(Narrator):
    domain = "table_zhaicai"
    styles = {
        **dict.fromkeys(("turn", "over_goal", "over_mines", "over_idle", "over_cut_off"), "bold"),
        **dict.fromkeys(("harvested", "harvested_paid", "harvested_genie", "raided_stolen", "raided_kept"), "green"),
        **dict.fromkeys(("raided_exploded", "raided_spoiled", "withered", "leaves_hail", "leaves_rabbit"), "red"),
        **dict.fromkeys(("blocked_bite", "blocked_hail", "blocked_look"), "cyan"),
        **dict.fromkeys(("turn_lost", "seeds_short", "seeds_short_nobody", "stunted", "capped"), "yellow"),
    }

    def group(self, event: Event) -> Hashable:
        if event.kind == "leaves" and event.facts["cause"] == "growth":
            return event.seat
        if event.kind == "drew" and event.facts["reason"] == "opening" and "cards" not in event.facts:
            return "all"
        return None

    def sentence(self, events: list[Event]) -> Text | None:
        event = events[-1]
        kind, facts = event.kind, event.facts
        if kind in ("seeds", "received") and not (facts.get("seeds") or facts.get("seed")):
            return None  # an unseen seed adds nothing to the sowing or the swap
        if kind == "hand_limit":
            return None  # it is shown while it matters, with what comes next
        if kind == "leaves":
            cause = facts["cause"]
            plots = self.each("plot_grows", events) if cause == "growth" else []
            bare = "_bare" if cause in ("hail", "rabbit") and not facts["change"] else ""
            return self.say(f"leaves_{cause}{bare}", event, n=abs(facts["change"]), plots=plots)
        if kind == "drew":
            seats = [self.names.players[one.seat] for one in events]
            message = "drew_seen" if facts.get("cards") else f"drew_{facts['reason']}"
            return self.say(message, event, seats=seats) if facts["count"] else None
        if kind == "tool":
            return self.say(f"tool_{facts['tool']}", event, tool=self.names.of_kind(_TOOL_CARDS[facts["tool"]]))
        return self.say(_message(event), event)


def _message(event: Event) -> str:
    kind, facts = event.kind, event.facts
    if kind == "fought" and facts["cards"]:
        return "fought_cards"
    if kind in _VARIANTS:
        return f"{kind}_{facts[_VARIANTS[kind]]}"
    if kind == "harvested":
        return "harvested_genie" if facts["genie"] else "harvested_paid" if facts["cards"] else kind
    if kind == "raid":
        return kind + "_ladder" * bool(facts["ladder"]) + "_scarecrow" * bool(facts["scarecrow"])
    if kind in ("sown", "looked") and facts.get("seed"):
        return f"{kind}_seen"
    if kind == "seeds_short" and not facts["seats"]:
        return "seeds_short_nobody"
    return "turn_lost" if kind == "turn" and facts["lost"] else kind
