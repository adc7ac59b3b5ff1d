"""Zhaicai, a paragraph for each turn."""

from collections.abc import Iterator, Sequence
from typing import Any

from garden_print.engine.events import NOBODY, Event
from garden_print.language.messages import say
from garden_print.table.solo.cast import YOU, wording
from garden_print.table.solo.story import Clause, Story
from garden_print.table.zhaicai.news import ZhaicaiNews

_ONLY_YOURS = ("drew", "discarded", "received", "looked")
"""For a bot, these are left to the log."""
_ONLY_LOGGED = ("stunted", "reshuffled", "scarecrow_gone", "rabbit_gone")
_UNTOLD = ("during", "seeds", "rabbit_moved")


class ZhaicaiStory(Story):
    domain = "solo_zhaicai"
    table_narrator = ZhaicaiNews
    styles = {
        **dict.fromkeys(("harvested", "harvested_genie", "raided_stolen", "raided_kept"), "green"),
        **dict.fromkeys(("raided_exploded", "raided_spoiled", "withered", "bitten"), "red"),
        **dict.fromkeys(("blocked_bite", "blocked_hail", "blocked_look"), "cyan"),
        **dict.fromkeys(("turn_lost", "capped"), "yellow"),
        "round": "bold",
    }

    def paragraphs(self, events: Sequence[Event], *, full: bool) -> Iterator[list[Clause]]:
        """`during` says whose turn it was when the player moved."""
        turns: list[tuple[int, list[Event]]] = [(NOBODY, [])]
        for event in events:
            if event.kind in ("turn", "during"):
                turns.append((event.seat, []))
            turns[-1][1].append(event)
        for turn, happened in turns:
            fighting = any(
                event.kind == "during" or (event.kind == "raid" and YOU in (event.seat, event.facts["owner"]))
                for event in happened
            )
            told = (event for event in happened if full or not _minor(event, turn, fighting))
            clauses = [clause for event in told for clause in self._clauses(event, full)]
            began = happened[0] if happened and happened[0].kind == "turn" else None
            if began and not clauses and happened is not turns[-1][1]:
                clauses = [self.clause("idle", began)]
            if began and full and turn == YOU:
                yield [self.clause("round", began, NOBODY)]
            yield clauses

    def _clauses(self, event: Event, full: bool) -> list[Clause]:
        kind, seat, facts = event.kind, event.seat, event.facts
        if kind in _UNTOLD:
            return []
        if kind == "over" and seat != NOBODY:
            return [self.clause("over", event)]
        if seat == NOBODY:
            return self.at_table(event)
        if kind == "turn":
            return [self.clause("turn_lost", event)] if facts["lost"] else []
        if kind == "leaves":
            message = "bitten" if facts["cause"] == "rabbit" else "leaves"
            return [] if facts["cause"] == "growth" else [self._on_plot(message, event)]
        if kind == "raided":
            winner = facts["owner"] if facts["result"] in ("kept", "stays") else seat
            return [self.clause(f"raided_{facts['result']}", event, winner)]
        if kind == "tool":
            return [self._tool(event)]
        if kind in ("raid", "looked"):
            message = "looked_seen" if facts.get("seed") else kind
            return [self.clause(message, event, place=place(facts["owner"], facts["plot"], seat))]
        if kind in ("drew", "received") and not (facts.get("count") or facts.get("seed")):
            return []
        if kind in ("capped", "withered", "stunted"):
            return [self._on_plot(kind, event)]
        return [self.clause(_message(event, full), event)]

    def _on_plot(self, message: str, event: Event) -> Clause:
        """What befalls a plant is nobody's deed."""
        clause = self.clause(message, event, NOBODY, place=place(event.seat, event.facts["plot"]))
        clause.text.plain = clause.text.plain[:1].upper() + clause.text.plain[1:]
        return clause

    def _tool(self, event: Event) -> Clause:
        tool, target, plot, other = (event.facts[name] for name in ("tool", "target", "plot", "other"))
        values: dict[str, Any] = {"card": self.names.card(event.facts["card"])}
        if target != NOBODY:
            plots = (plot, other) if tool == "fertiliser" and other != NOBODY else (plot,)
            values |= {"place": place(target, plots, event.seat), "whom": wording(target), "own": target == event.seat}
        return self.clause(f"tool_{tool}", event, **values)


def place(owner: int, plots: int | tuple[int, ...], subject: int = NOBODY) -> str:
    """Such as: your plot 2; Fox's plots 1, 3."""
    numbers = [plot + 1 for plot in ((plots,) if isinstance(plots, int) else plots)]
    key = "own" if owner == subject else "yours" if owner == YOU else "theirs"
    return say(f"solo_zhaicai.place.{key}", plots=numbers, many=len(numbers) > 1, whose=wording(owner)["whose"])


def _minor(event: Event, turn: int, fighting: bool) -> bool:
    """What the board shows anyway, or only a counter of cards would miss. `fighting`: the player is in the raid."""
    kind, facts = event.kind, event.facts
    if kind in _ONLY_LOGGED or (kind == "drew" and facts["reason"] == "opening"):
        return True
    if kind == "leaves":
        return facts["cause"] != "rabbit" or event.seat != YOU
    if kind == "fought":
        return not fighting
    return event.seat != YOU and (kind in _ONLY_YOURS or (kind == "sown" and event.seat != turn))


def _message(event: Event, full: bool) -> str:
    kind, facts = event.kind, event.facts
    if kind == "harvested":
        return "harvested_genie" if facts["genie"] else "harvested_paid" if full else kind
    if kind == "blocked":
        return f"blocked_{facts['threat']}"
    if kind == "fought" and not full:
        return "fought_briefly"
    return f"{kind}_seen" if (kind == "sown" and facts.get("seed")) or (kind == "drew" and facts.get("cards")) else kind
