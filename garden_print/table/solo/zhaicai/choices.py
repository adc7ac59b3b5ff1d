"""Zhaicai's moves as the steps of a menu."""

from collections.abc import Sequence
from functools import cached_property

from garden_print.engine.events import NOBODY
from garden_print.engine.protocol import Move
from garden_print.games.zhaicai.raids import needed
from garden_print.games.zhaicai.state import hand_limit
from garden_print.games.zhaicai.view import View
from garden_print.language.messages import say
from garden_print.table.lists import counted
from garden_print.table.names import Names, colour
from garden_print.table.solo.cast import YOU, wording
from garden_print.table.solo.menus import Option, Step

DOMAIN = "solo_zhaicai"
_FEW_MIXES = 6
"""More ways to fight than this are chosen by their strength first."""


class Chooser:
    """Words the moves of one decision, from the player's view."""

    def __init__(self, names: Names, seen: View) -> None:
        self.names = names
        self.seen = seen
        self.defs = seen.defs

    def steps(self, move: Move) -> tuple[Step, ...]:
        kind, seen = move.kind, self.seen
        if kind in ("pass", "end"):
            return (self._first(self._passing(move)),)
        if kind == "seeds":
            return (self._first(self._say("do.seeds", n=min(self.defs.sowing_draw, seen.seeds_left))),)
        if kind == "sow":
            plot = self._say("free_plot", n=move.spot + 1, fertility=self.defs.fertility[move.spot])
            return self._first(self.seed(move.seed), move.seed), self._option("plot", plot, spot=move.spot + 1)
        if kind == "dig":
            return (self._first(self._say("do.dig", n=move.spot + 1)),)
        if kind == "exchange":
            return self._first(self._say("do.exchange")), self._card("exchange", move.card)
        if kind == "harvest":
            plant = seen.fields[YOU][move.spot]
            assert plant is not None
            crop = self._first(self._say("do.harvest", seed=self.names.card(plant.seed), n=move.spot + 1))
            return (crop, tuple(self._card("pay", card) for card in move.cards)) if move.cards else (crop,)
        if kind == "raid":
            ladder = (self._card("ladder", move.card),) if move.card else ()
            return self._first(self._say("do.raid")), *self._aim(move), *ladder
        if kind == "scarecrow":
            label = self._say("do.scarecrow", card=self.names.label(move.card), n=self.defs.scarecrow_strength)
            return (self._first(label, move.card),)
        return self._first(self.names.label(move.card), move.card), *self._targets(move)

    def fight(self, move: Move, rivals: Sequence[Move], *, opening: bool = False) -> tuple[Step, ...]:
        """`rivals` are all the ways to fight now. The `opening` one is chosen with the raid itself."""
        question = self._ask("picks") if opening else self.question
        strength = self.defs.strength_of(move.cards)
        colours = counted(colour(self.defs.cards[card].suit) for card in move.cards)
        if len(rivals) <= _FEW_MIXES:
            return (Option(question, self._say("mix", colours=colours, n=strength), move.cards),)
        mix = Option(self._ask("mix"), say("prompt.listed", items=colours), move.cards)
        return Option(question, self._say("strength", n=strength)), mix

    def seed(self, seed: str, key: str = "seed", **more: object) -> str:
        """All that is printed on its tile."""
        tile = self.defs.seeds[seed]
        colours = "+".join(colour(suit, f"{DOMAIN}.suits") for suit in tile.needs)
        values = tile._asdict() | {"seed": self.names.card(seed), "colours": colours} | more
        return self._say(f"{key}.{'mine' if tile.mine else 'plant'}", **values)

    @cached_property
    def question(self) -> str:
        seen, raid = self.seen, self.seen.raid
        if raid:
            side, foe = ("defend", seen.turn) if raid.owner == YOU else ("attack", raid.owner)
            plant = self._plant(raid.owner, raid.plot)
            return self._ask(
                side, foe=wording(foe), plant=plant, attack=raid.attack, defence=raid.defence, n=needed(raid)
            )
        if seen.pending:
            kind, _, plot = seen.pending[-1]
            return self._ask(kind, foe=wording(seen.turn), plant="" if plot == NOBODY else self._plant(YOU, plot))
        if seen.step == "discard":
            return self._ask("discard", limit=hand_limit(self.defs, seen.fields[YOU]))
        return self._ask({"dig": "start", "sow": "start", "tools": "tools"}.get(seen.step, "act"))

    def _passing(self, move: Move) -> str:
        seen = self.seen
        if seen.raid or seen.pending:
            return self._say("pass.raid" if seen.raid else "pass.threat")
        if move.kind == "end":
            return self._say("pass.end")
        return self._say("pass.wither", plots=yanked(seen)) if seen.step == "act" else self._say(f"pass.{seen.step}")

    def _targets(self, move: Move) -> tuple[Step, ...]:
        if move.kind == "genie":
            return (self._option("genie", self._plant(YOU, move.spot), spot=move.spot + 1),)
        if move.kind == "rabbit":
            return (self._option("rabbit", self._say("plot", n=move.spot + 1), spot=move.spot + 1),)
        if move.kind == "swap":
            return self._option("swap_own", self._plant(YOU, move.other), spot=move.other + 1), *self._aim(move)
        return () if move.target == NOBODY else self._aim(move)

    def _aim(self, move: Move) -> tuple[Step, ...]:
        """A player, then a plant. Either question may be the first that is asked, so both say what the card does."""
        effect, name = self._say(f"effect.{move.kind}", **self._numbers), self.names.players[move.target]
        by_ladder = move.kind == "raid" and move.card
        whom = Option(self._ask("whom", effect=effect), self._say("by_ladder", who=name) if by_ladder else name)
        if move.spot == NOBODY:
            return (whom,)
        question = self._ask("which", effect=effect)
        if move.kind == "fertiliser" and move.other != NOBODY:
            return whom, Option(question, self._say("plots", one=move.spot + 1, other=move.other + 1))
        spot = 0 if move.kind == "fertiliser" else move.spot + 1
        return whom, Option(question, self._plant(move.target, move.spot), spot=spot)

    def _plant(self, seat: int, plot: int) -> str:
        plant = self.seen.fields[seat][plot]
        assert plant is not None
        seed = plant.seed and self.names.card(plant.seed)
        return self._say("plant_seen" if seed else "plant", n=plot + 1, seed=seed, leaves=plant.leaves)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        names = ("fertiliser_leaves", "yank_leaves", "hail_leaves", "rabbit_leaves", "pair_strength")
        return {name: getattr(self.defs, name) for name in names}

    def _first(self, label: str, key: object = None) -> Option:
        return Option(self.question, label, key)

    def _card(self, ask: str, card: str) -> Option:
        return Option(self._ask(ask), self.names.label(card), card)

    def _option(self, ask: str, label: str, spot: int) -> Option:
        return Option(self._ask(ask), label, spot=spot)

    def _ask(self, key: str, **values: object) -> str:
        return self._say(f"ask.{key}", **self._numbers, **values)

    def _say(self, key: str, **values: object) -> str:
        return say(f"{DOMAIN}.{key}", **values)


def yanked(seen: View) -> list[int]:
    return [plot + 1 for plot, plant in enumerate(seen.fields[YOU]) if plant and plant.yanked]
