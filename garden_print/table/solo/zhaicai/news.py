"""Zhaicai, a paragraph for each turn."""

from collections.abc import Iterator, Sequence
from typing import Any

from garden_print.engine.events import NOBODY, Event
from garden_print.language.messages import say
from garden_print.table.screen import WIDTH
from garden_print.table.solo.cast import YOU, wording
from garden_print.table.solo.story import Clause, Story
from garden_print.table.zhaicai.news import ZhaicaiNews

_ONLY_YOURS = ("drew", "discarded", "received", "looked")
"""For a bot, these are left to the log."""
_ONLY_LOGGED = ("stunted", "reshuffled", "scarecrow_gone", "rabbit_gone")
_LOGGED, _ROUTINE, _BETWEEN_BOTS, _WEIGHTY = range(4)
_LONGEST_TURN = 2 * WIDTH - 12
"""Two lines, less what wrapping wastes."""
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
            began = happened[0] if happened and happened[0].kind == "turn" else None
            if began and full and turn == YOU:
                yield [self.clause("round", began, NOBODY)]
            clauses = self._told(happened, full=True) if full else self._shortened(happened, turn)
            if began and happened is not turns[-1][1] and not any(map(_chosen, happened)):
                clauses.append(self.clause("idle", began))
            yield clauses

    def _shortened(self, happened: list[Event], turn: int) -> list[Clause]:
        """A bot's turn loses its least weighty events until it fits."""
        mine = any(
            event.kind == "during" or (event.kind == "raid" and YOU in (event.seat, event.facts["owner"]))
            for event in happened
        )
        weighed = [(_weight(event, turn, mine), event) for event in happened]
        for least in (_ROUTINE, _BETWEEN_BOTS, _WEIGHTY):
            clauses = self._told([event for weight, event in weighed if weight >= least], full=False)
            if self.paragraph(clauses).cell_len <= _LONGEST_TURN:
                break
        return clauses

    def _told(self, events: list[Event], *, full: bool) -> list[Clause]:
        return [clause for event in events for clause in self._clauses(event, full)]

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


def _chosen(event: Event) -> bool:
    """Whether it shows that the turn was played, or why it was not."""
    return event.kind in ("sown", "dug", "harvested", "raid", "tool") or bool(event.facts.get("lost"))


def _weight(event: Event, turn: int, mine: bool) -> int:
    """`mine`: the player has taken part in this turn, or been raided in it."""
    kind, facts = event.kind, event.facts
    if kind in _ONLY_LOGGED or (kind == "drew" and facts["reason"] == "opening"):
        return _LOGGED
    if kind == "leaves":
        return _WEIGHTY if facts["cause"] == "rabbit" and event.seat == YOU else _LOGGED
    if kind == "fought":
        return _WEIGHTY if turn == YOU else _BETWEEN_BOTS if mine else _LOGGED
    if YOU in (event.seat, facts.get("target")):
        return _WEIGHTY
    if kind in _ONLY_YOURS or (kind == "sown" and event.seat != turn):
        return _LOGGED
    if kind == "sown" or (kind == "tool" and facts["target"] == event.seat):
        return _ROUTINE
    if kind == "blocked" and turn == YOU:
        return _WEIGHTY
    aimed = kind == "tool" and facts["tool"] != "rabbit"  # a rabbit comes to the player too
    return _BETWEEN_BOTS if aimed or kind in ("blocked", "withered", "dug") else _WEIGHTY


def _message(event: Event, full: bool) -> str:
    kind, facts = event.kind, event.facts
    if kind == "harvested":
        return "harvested_genie" if facts["genie"] else "harvested_paid" if full else kind
    if kind == "blocked":
        return f"blocked_{facts['threat']}"
    if kind == "fought" and not full:
        return "fought_briefly"
    return f"{kind}_seen" if (kind == "sown" and facts.get("seed")) or (kind == "drew" and facts.get("cards")) else kind
