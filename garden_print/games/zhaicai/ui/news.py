"""Zhaicai's events and scores in plain words."""

from collections.abc import Hashable, Iterable, Mapping

from msgspec.structs import replace

from garden_print.companion.lines import Line, Tone
from garden_print.companion.narration import Narrator, Row
from garden_print.companion.paper import PaperNarrator
from garden_print.engine.actions import Event
from garden_print.engine.scores import ScoreLine
from garden_print.engine.seats import NOBODY
from garden_print.games.zhaicai.bots.paper import PaperThreat
from garden_print.games.zhaicai.rules import events as happened
from garden_print.games.zhaicai.rules.definitions import Definitions, Kind
from garden_print.games.zhaicai.rules.moves import Fairy, Look, Swap

_CARDS: dict[type, str] = {Look: Kind.LADDER, Swap: Kind.EARTH_GOD}
"""Any other tool has the name of its move."""


class ZhaicaiNews(Narrator[Definitions]):
    chapter = (happened.TurnBegan,)
    place_fields = ("plot", "other", "own")
    seat_fields = ("owner", "target", "to")
    card_fields = ("card", "seed")
    pile_fields = ("cards", "seeds")
    tones = {
        **dict.fromkeys(("turn", *(f"over_{ending}" for ending in happened.Ending)), Tone.HEADING),
        **dict.fromkeys(("harvested", "harvested_paid", "harvested_genie", "raided_stolen", "raided_kept"), Tone.GOOD),
        **dict.fromkeys(("raided_exploded", "raided_spoiled", "raided_spoiled_unnamed"), Tone.BAD),
        **dict.fromkeys(("withered", "leaves_hail", "leaves_rabbit"), Tone.BAD),
        **dict.fromkeys(("blocked_bite", "blocked_hail", "blocked_look"), Tone.SAFE),
        **dict.fromkeys(("turn_lost", "seeds_short", "seeds_short_nobody", "stunted", "capped"), Tone.WARNING),
    }

    def group(self, event: Event) -> Hashable:
        if isinstance(event, happened.LeavesChanged) and event.cause == "growth":
            return event.seat
        return "all" if isinstance(event, happened.Drew) and event.reason == "opening" and not event.cards else None

    def sentence(self, events: list[Event]) -> Line | None:
        match event := events[-1]:
            case happened.SeedsDrawn(seeds=()) | happened.Received(seed="") | happened.Drew(count=0):
                return None  # an unseen seed adds nothing to the sowing or the swap
            case happened.LeavesChanged():
                plots = [self.say("plot_grows", one).text for one in events] if event.cause == "growth" else []
                bare = "_bare" if event.cause in ("hail", "rabbit") and not event.change else ""
                return self.say(f"leaves_{event.cause}{bare}", event, n=abs(event.change), plots=plots)
            case happened.Drew():
                seats = [self.names.players[one.seat] for one in events]
                return self.say("drew_seen" if event.cards else f"drew_{event.reason}", event, seats=seats)
            case happened.ToolPlayed(move=move):
                tool = self.names.of_kind(_CARDS.get(type(move), move.kind))
                return self.say(f"tool_{move.kind}", event, **self.values(move), tool=tool)
        return self.say(_message(event), event)

    def score_row(self, scored: ScoreLine, harvest: Mapping[str, int]) -> Row:
        row = super().score_row(scored, harvest)
        return replace(row, working=f"{scored.times} × {self.defs.seeds[scored.card].points}") if scored.card else row


class MonkeyNews(PaperNarrator[Definitions], ZhaicaiNews):
    def tell(self, events: Iterable[Event], viewer: int = NOBODY) -> list[Line]:
        kept = (one for one in events if not (isinstance(one, happened.Drew) and one.seat in self.opponents))
        return super().tell(kept, viewer)

    def sentence(self, events: list[Event]) -> Line | None:
        match event := events[0]:
            case happened.ToolPlayed(move=Fairy() as move) if move.target in self.opponents:
                return self.say("fairy_wasted", event, **self.values(move), tool=self.names.of_kind(Kind.FAIRY))
            case PaperThreat(greenhouse=True):
                return None  # the greenhouse has its own line
        return super().sentence(events)


def _message(event: Event) -> str:
    match event:
        case happened.Fought():
            return "fought_cards" if event.cards else f"fought_{event.side}"
        case happened.Raided(seed=""):
            return f"raided_{event.result}_unnamed"
        case happened.Raided(result=how) | happened.Over(ending=how) | happened.Blocked(threat=how):
            return f"{event.kind}_{how}"
        case happened.Discarded():
            return f"discarded_{event.reason}"
        case happened.Harvested():
            return "harvested_genie" if event.genie else "harvested_paid" if event.cards else "harvested"
        case happened.RaidBegan():
            return "raid" + "_ladder" * event.ladder + "_scarecrow" * bool(event.scarecrow)
        case happened.Sown() | happened.Looked() if event.seed:
            return f"{event.kind}_seen"
        case happened.SeedsShort(seats=()):
            return "seeds_short_nobody"
        case happened.TurnBegan(lost=True):
            return "turn_lost"
    return event.kind
