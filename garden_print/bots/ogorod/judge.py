"""Rules of thumb for Ogorod: keep the beds full, grow what the tasks pay for, and keep a tool of each kind."""

from collections import Counter
from collections.abc import Sequence

from garden_print.bots.ratings import Rating, without
from garden_print.engine.protocol import Move
from garden_print.games.ogorod.beds import covered
from garden_print.games.ogorod.pests import doomed, held
from garden_print.games.ogorod.view import View

BED_ROUND = 0.4
"""What one round of growth on one bed is worth."""
_TOOL, _SPARE_TOOL, _GREENHOUSE, _FERTILISER = 0.6, 0.2, 0.9, 0.35
_LATER = 0.35
"""The share of its worth that a vegetable keeps in hand while no bed is ready for it."""


class Gardener:
    def __init__(self, seen: View) -> None:
        self.seen, self.defs = seen, seen.defs
        self.garden = seen.beds[seen.seat]
        tasks = seen.tasks[seen.seat]
        self.favourite = self.defs.favourites.get(tasks.favourite, "")
        self.dish = self.defs.dishes.get(tasks.dish)
        self.grown = Counter([*seen.cellars[seen.seat], *(bed.vegetable for bed in self.garden if bed.vegetable)])
        self.crops = {vegetable: self.crop(vegetable) for vegetable in self.defs.vegetables}
        self.beds_ready = sum(not bed.vegetable or bed.position == self.defs.top(bed.greenhouse) for bed in self.garden)
        self._changes: dict[tuple[tuple[str, ...], str], float] = {}

    def rate(self, move: Move) -> Rating:
        match move.kind:
            case "trade":
                return self.trade(move)
            case "sow":
                return self.sow(move)
            case "greenhouse":
                return self.cover(move.spot)
            case "defend":
                return self.defend(move.card)
            case "discard":
                return Rating(self.change((move.card,)), "discard")
            case "lose":
                return Rating(-self.garden[move.spot].position, "lose")
        return Rating(0, f"pass_{self.seen.phase}")

    def crop(self, vegetable: str) -> Rating:
        """One more of a vegetable, with its share of the bonuses that it works towards."""
        defs, grown, dish = self.defs, self.grown, self.dish
        worth: float = defs.vegetable_points
        reason, points = "plain", defs.vegetable_points
        if vegetable != self.favourite and defs.gardener_points:
            if defs.gardener_needs == "five_kinds":
                wanted = not grown[vegetable]
            else:
                wanted = grown.total() - grown[self.favourite] < defs.gardener_count
            if wanted:
                worth += defs.gardener_points / max(1, defs.gardener_count) / 2
                reason, points = "gardener", defs.gardener_points
        if dish and dish.points:
            needs = dish.needs or defs.vegetables
            if vegetable in needs and grown[vegetable] == min(grown[one] for one in needs):
                worth += dish.points / (len(dish.needs) or dish.different)
                reason, points = "dish", dish.points
        if vegetable == self.favourite and defs.favourite_points:
            worth += defs.favourite_points
            reason, points = "favourite", defs.vegetable_points + defs.favourite_points
        return Rating(worth, reason, {"n": points})

    def sow(self, move: Move) -> Rating:
        worth, reason, values = self.crops[move.card]
        if move.cards:
            worth += BED_ROUND * (self.defs.fertiliser_start - 1)
            if self.seen.plays[move.seat] == 2 and self._could_sow_another(move.card):
                worth -= 1  # the fertiliser would take the place of a second vegetable
            reason += "_fertilised"
        return Rating(worth + self.garden[move.spot].greenhouse, f"sow_{reason}", values)

    def _could_sow_another(self, card: str) -> bool:
        free = sum(not bed.vegetable for bed in self.garden)
        return free > 1 and any(other in self.crops for other in without(self.seen.hand, [card]))

    def cover(self, spot: int) -> Rating:
        defs, bed = self.defs, self.garden[spot]
        if not bed.vegetable:
            return Rating(0.01, "cover_free")
        saved = defs.positions - bed.position - (defs.top(True) - covered(defs, bed).position)
        if saved < 1:
            return Rating(-_GREENHOUSE, "cover_free")
        return Rating(saved * BED_ROUND + self.crops[bed.vegetable].worth / 10, "cover", {"n": saved})

    def defend(self, tool: str) -> Rating:
        pest = self.defs.pests[self.seen.pest]
        lost, stuck = doomed(self.defs, pest, self.garden), held(self.defs, pest, self.garden)
        if lost:
            return Rating(len(lost), "defend_loss", {"n": len(lost)})
        return Rating(len(stuck) * BED_ROUND + self.change((tool,)), "defend_delay", {"n": len(stuck)})

    def trade(self, move: Move) -> Rating:
        worth = -1 if move.card in move.cards else self.change((), move.card) + self.change(move.cards)
        if crop := self.crops.get(move.card):
            return Rating(worth, f"trade_{crop.reason}", crop.values)
        return Rating(worth, "trade_tool" if move.card in self.defs.tools else "trade_growth")

    def change(self, given: tuple[str, ...], taken: str = "") -> float:
        """What the hand gains by losing some cards, or by taking one."""
        if (given, taken) not in self._changes:
            hand = self.seen.hand
            after = [*hand, taken] if taken else without(hand, given)
            self._changes[given, taken] = self.hand_worth(after) - self.hand_worth(hand)
        return self._changes[given, taken]

    def hand_worth(self, hand: Sequence[str]) -> float:
        crops = sorted((self.crops[card].worth for card in hand if card in self.crops), reverse=True)
        worth = sum(crops[: self.beds_ready]) + _LATER * sum(crops[self.beds_ready :])
        for place, card in enumerate(hand):
            if card in self.defs.tools:
                worth += _SPARE_TOOL if card in hand[:place] else _TOOL
            elif card not in self.crops:
                worth += _GREENHOUSE if card == self.defs.greenhouse else _FERTILISER
        return worth
