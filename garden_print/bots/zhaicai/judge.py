"""Rules of thumb for Zhaicai: harvest what is ripe, raid what looks ripe, and keep the colours that will be needed."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from garden_print.bots.ratings import Rating, without
from garden_print.engine.events import NOBODY
from garden_print.engine.protocol import Move
from garden_print.games.zhaicai.definitions import Seed
from garden_print.games.zhaicai.raids import needed
from garden_print.games.zhaicai.state import Plant, Raid
from garden_print.games.zhaicai.tools import THREATS
from garden_print.games.zhaicai.view import View

CARD = 0.4
"""What an ordinary card in hand is worth."""
BLAST = 3.0
"""What a lost turn costs."""
_KEPT = {"pick": CARD, "brick": CARD, "genie": 0.7, "greenhouse": 0.3}
_SPARE = 0.2
_NEEDED_COLOUR = 0.4
_WAIT = 0.8
"""The share of its worth that a plant keeps for each turn until it is ripe."""


class Farmer:
    def __init__(self, seen: View) -> None:
        self.seen, self.defs, self.seat = seen, seen.defs, seen.seat
        self.field = seen.fields[seen.seat]
        self.rivalry = 1 / (len(seen.fields) - 1)
        """How much one opponent's loss is our gain."""
        self._guesses: dict[tuple[int, int], float] = {}

    def rate(self, move: Move) -> Rating:
        worth, reason, values = self.effect(move)
        cards = (move.card,) if move.card else move.cards
        return Rating(worth - self.cost(cards) if cards else worth, reason, values)

    def effect(self, move: Move) -> Rating:
        """What a move does, leaving aside the cards that it uses."""
        defs, target, plot = self.defs, move.target, move.spot
        match move.kind:
            case "sow":
                return self.sow(defs.seeds[move.seed], plot)
            case "seeds":
                return Rating(1, "seeds")
            case "dig":
                return Rating(defs.fertility[plot] - 0.5, "dig")
            case "exchange":
                return Rating(CARD + 0.05, "exchange")
            case "discard":
                return Rating(0, "discard")
            case "harvest" | "genie":
                return self.harvest(plot, genie=move.kind == "genie")
            case "raid":
                return self.raid(target, plot)
            case "fight":
                return self.fight(move.cards)
            case "greenhouse":
                return self.shelter()
            case "fertiliser":
                gain = sum(self.leaves(target, one, defs.fertiliser_leaves) for one in (plot, move.other))
                return Rating(gain, "fertiliser", {"n": defs.fertiliser_leaves})
            case "hail":
                return Rating(self.leaves(target, plot, -defs.hail_leaves), "hail", {"n": defs.hail_leaves})
            case "yank":
                return self.yank(target, plot)
            case "swap":
                return self.swap(move.other, target, plot)
            case "rabbit":
                return Rating(sum(self.bite(seat, plot) for seat in range(len(self.seen.fields))), "rabbit")
            case "scarecrow":
                return Rating(0.3 * sum(self.own(one, 1) for one in self.ripe_soon()), "scarecrow")
            case "look":
                plant = self.plant(target, plot)
                return Rating(0 if plant.seed else min(plant.leaves, 6) / 20, "look")
            case "fairy":
                return self.fairy(move.card, target)
        top = self.seen.pending[-1].kind if self.seen.pending else self.seen.step
        return Rating(0, "pass_threat" if top in THREATS else f"pass_{top}")

    def plant(self, seat: int, plot: int) -> Plant:
        plant = self.seen.fields[seat][plot]
        assert plant is not None
        return plant

    def prize(self, seed: Seed) -> float:
        """A plant won: its points, and a step towards the goal."""
        return seed.points + 0.5

    def promise(self, seed: Seed, plot: int, leaves: int) -> float:
        """A plant in a field: the longer it has to grow, the less it is worth."""
        if seed.mine:
            return 0
        missing, fertility = max(0, seed.leaves - leaves), self.defs.fertility[plot]
        return float(self.prize(seed) * _WAIT ** (-(-missing // fertility) if fertility else 2 * missing))

    @cached_property
    def odds(self) -> Mapping[str, float]:
        """How likely a face-down plant is to be each seed: here, simply as the box has them."""
        total = sum(self.defs.seed_copies.values())
        return {name: copies / total for name, copies in self.defs.seed_copies.items()}

    def maybe(self, plant: Plant) -> list[tuple[Seed, float]]:
        seeds = self.defs.seeds
        return [(seeds[plant.seed], 1)] if plant.seed else [(seeds[name], odds) for name, odds in self.odds.items()]

    def worth(self, plant: Plant, plot: int, leaves: int) -> float:
        if plant.seed:
            return self.promise(self.defs.seeds[plant.seed], plot, leaves)
        if (plot, leaves) not in self._guesses:
            self._guesses[plot, leaves] = sum(self.promise(seed, plot, leaves) * p for seed, p in self.maybe(plant))
        return self._guesses[plot, leaves]

    def own(self, plot: int, turns: int = 0) -> float:
        plant = self.plant(self.seat, plot)
        return self.worth(plant, plot, plant.leaves + turns * self.defs.fertility[plot])

    def leaves(self, seat: int, plot: int, change: int) -> float:
        """What we gain when a plant gains or loses leaves."""
        plant = None if plot == NOBODY else self.seen.fields[seat][plot]
        if plant is None:
            return 0
        growth = self.defs.fertility[plot] if seat == self.seat == self.seen.turn else 0
        before, after = (self.worth(plant, plot, max(0, plant.leaves + by) + growth) for by in (0, change))
        return (after - before) * (1 if seat == self.seat else -self.rivalry)

    def bite(self, seat: int, plot: int) -> float:
        return self.leaves(seat, plot, -self.defs.rabbit_leaves - self.defs.fertility[plot])

    def ripe_soon(self) -> list[int]:
        """Our plots that will be ripe after this turn's growth."""
        seeds, fertility = self.defs.seeds, self.defs.fertility
        plants = enumerate(self.field)
        return [plot for plot, plant in plants if plant and seeds[plant.seed].ripe(plant.leaves + fertility[plot])]

    @cached_property
    def colours(self) -> tuple[str, ...]:
        """The colours that our next harvest needs."""
        plots = self.ripe_soon()
        return self.defs.seeds[self.plant(self.seat, max(plots, key=self.own)).seed].needs if plots else ()

    def suits(self, cards: Sequence[str]) -> list[str]:
        return [self.defs.cards[card].suit for card in cards]

    def cost(self, cards: Sequence[str]) -> float:
        worth = sum(_KEPT.get(self.defs.cards[card].kind, _SPARE) for card in cards)
        if not self.colours:
            return worth
        before, after = self.suits(self.seen.hand), self.suits(without(self.seen.hand, cards))
        return worth + _NEEDED_COLOUR * (lacking(self.colours, after) - lacking(self.colours, before))

    def sow(self, seed: Seed, plot: int) -> Rating:
        fertility = self.defs.fertility[plot]
        if seed.mine:
            return Rating(0.7 - fertility / 4, "sow_mine")
        if not fertility:
            return Rating(self.promise(seed, plot, 0), "sow_barren")
        return Rating(self.promise(seed, plot, 0), "sow", {"n": seed.points, "turns": -(-seed.leaves // fertility)})

    def harvest(self, plot: int, *, genie: bool) -> Rating:
        plant = self.plant(self.seat, plot)
        seed = self.defs.seeds[plant.seed]
        worth = self.prize(seed) + 1 + (0 if genie else seed.draw * CARD)
        if plant.yanked:
            return Rating(2 * worth, "harvest_yanked", {"n": seed.points})
        return Rating(worth, "genie" if genie else "harvest", {"n": seed.points})

    def stakes(self, owner: int, plot: int) -> tuple[float, float]:
        """What a raider gains by winning a raid on this plant, and by losing it."""
        plant, won, lost = self.plant(owner, plot), 0.0, 0.0
        for seed, odds in self.maybe(plant):
            if seed.ripe(plant.leaves):
                won += odds * self.prize(seed) * (1 + self.rivalry)
                lost -= odds * len(seed.needs) * CARD * self.rivalry
            else:
                won += odds * (-BLAST if seed.mine else self.promise(seed, plot, plant.leaves) * self.rivalry)
                lost -= odds * self.defs.defence_draw * CARD * self.rivalry
        return won, lost

    def of_kind(self, kind: str) -> list[str]:
        return [card for card in self.seen.hand if self.defs.cards[card].kind == kind]

    def raid(self, owner: int, plot: int) -> Rating:
        picks, plant = self.of_kind("pick"), self.plant(owner, plot)
        strength = self.defs.strength_of(picks)
        lead = strength - (0 if self.seen.scarecrows[owner] is None else self.defs.scarecrow_strength)
        odds = max(0, lead) / (abs(lead) + 2)
        won, lost = self.stakes(owner, plot)
        worth = odds * won + (1 - odds) * lost - self.cost(picks)
        if not plant.seed:
            return Rating(worth, "raid_hidden", {"n": plant.leaves, "strength": strength})
        ripe = self.defs.seeds[plant.seed].ripe(plant.leaves)
        return Rating(worth, "raid_ripe" if ripe else "raid_spoil", {"strength": strength})

    def fight(self, cards: Sequence[str]) -> Rating:
        raid = self.seen.raid
        assert raid is not None
        won, lost = self.stakes(raid.owner, raid.plot)
        strength = self.defs.strength_of(cards)
        if raid.owner == self.seat:
            ripe = self.defs.seeds[self.plant(raid.owner, raid.plot).seed].ripe(self.plant(*raid[:2]).leaves)
            return Rating(won - lost + _margin(raid, strength), "defend_ripe" if ripe else "defend")
        return Rating(won - lost + _margin(raid, strength), "attack", {"strength": strength})

    def shelter(self) -> Rating:
        kind, _, plot = self.seen.pending[-1]
        if kind == "look":
            return Rating(0, "shelter")
        harm = self.bite(self.seat, plot) if kind == "bite" else self.leaves(self.seat, plot, -self.defs.hail_leaves)
        return Rating(-harm, "shelter")

    def yank(self, owner: int, plot: int) -> Rating:
        plant = self.plant(owner, plot)
        if plant.yanked:
            return Rating(0, "yank_own")
        if owner != self.seat:
            leaves = plant.leaves + self.defs.yank_leaves
            withers = sum(odds for seed, odds in self.maybe(plant) if not seed.ripe(leaves))
            harm = withers * self.worth(plant, plot, plant.leaves) * self.rivalry
            return Rating(harm + (1 - withers) * self.leaves(owner, plot, self.defs.yank_leaves), "yank_theirs")
        seed = self.defs.seeds[plant.seed]
        ripens = seed.ripe(plant.leaves + self.defs.yank_leaves + self.defs.fertility[plot])
        if not ripens or self.ripe_soon() or lacking(seed.needs, self.suits(self.seen.hand)):
            return Rating(-self.own(plot), "yank_own")
        return Rating(self.leaves(owner, plot, self.defs.yank_leaves), "yank_own")

    def swap(self, ours: int, owner: int, plot: int) -> Rating:
        given, taken = self.plant(self.seat, ours), self.plant(owner, plot)
        gain = self.worth(taken, ours, given.leaves + self.defs.fertility[ours]) - self.own(ours, 1)
        harm = self.worth(taken, plot, taken.leaves) - self.worth(given, plot, taken.leaves)
        return Rating(gain + harm * self.rivalry, "swap_mine" if self.defs.is_mine(given.seed) else "swap")

    def fairy(self, card: str, target: int) -> Rating:
        if target != self.seat or "fairy" in self.seen.used:  # in a deck rich in fairies the turn would never end
            return Rating(0, "fairy")
        rest = without(self.seen.hand, [card])
        return Rating(CARD * len(self.seen.hand) - self.cost(rest), "fairy")


def lacking(needs: Sequence[str], suits: Sequence[str]) -> int:
    return sum(max(0, needs.count(suit) - suits.count(suit)) for suit in set(needs))


def _margin(raid: Raid, strength: int) -> float:
    """Strength beyond what is needed makes the other side pay more."""
    return (strength - needed(raid)) * CARD * 0.7
