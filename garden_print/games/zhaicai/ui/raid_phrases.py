"""Reads a raid as it is told: `raid Bob 2 won corn`, "two red picks against one brick, and it's corn"."""

from collections.abc import Sequence

from rich.text import Text

from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.games.zhaicai.rules import moves
from garden_print.games.zhaicai.rules.legal import unnamed_seeds
from garden_print.games.zhaicai.rules.state import OpenRaid, State
from garden_print.games.zhaicai.ui.pointing import VOCABULARY, Pointing, descriptions, keywords
from garden_print.games.zhaicai.ui.raid_cards import score_in
from garden_print.games.zhaicai.ui.raid_results import RaidStory, outcomes, with_lacks_as_results
from garden_print.language.messages import say
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import AnySlot, Missing, Said, Term, Unreadable, missing, one_too_many
from garden_print.terminal.reading.slots import Slot, is_among
from garden_print.terminal.screen import Printable


def mine_on(state: State, seat: int, plot: int) -> str:
    plant, defs = state.fields[seat][plot], state.defs
    return (plant.seed if plant else "") or next(filter(defs.is_mine, [*unnamed_seeds(state), *defs.seeds]), "")


def check_cards(said: Said, colours: Slot[str]) -> None:
    """The cards that were played may be told, but only in full: `y` is a yam."""
    for term in (*said.of(colours), *said.of(keywords("raid_word")), *said.of(keywords("defence"))):
        if term.shortened:
            raise one_too_many(term)
    for verb in said.of(said.verb.slot) if said.verb else ():  # "two picks" are cards
        before = said.beside(verb, -1)
        if before and (before.counts or before.slot is colours) and is_among(verb.text, keywords("raid_word")):
            raise one_too_many(verb)
    for term in said.of(outcomes()):  # in a sentence, «получил» is not short for «получилось»
        if term.shortened and term.value != "stole" and len(said.words) > len(said.terms) + 1:
            raise one_too_many(term)


def _may_be_a_harvest(term: Term) -> bool:
    own = vocabulary.verbs(VOCABULARY, "harvest"), keywords("taking")
    return term.value == "stole" and any(is_among(term.text, slot) for slot in own)


def check_seed_is_the_moves(said: Said, seeds: Slot[str]) -> None:
    """In "gets her corn and raids Tom" it is not."""
    stolen = said.all(outcomes()) == ["stole", "won"]  # «забираю горох, набег удался»
    for seed in said.of(seeds)[:1] if said.verb and not stolen else ():
        between = [term for term in said.words if said.verb and seed.start < term.start <= said.verb.start]
        if any(term.is_a_joint for term in between):
            raise one_too_many(seed)


class RaidPhrases:
    def __init__(self, point: Pointing) -> None:
        self.point, self.words, self.state, self.turn = point, point.words, point.state, point.turn

    @property
    def slots(self) -> Sequence[AnySlot]:
        cards = keywords("raid_word"), self.words.colours, keywords("defence")
        told = keywords("trying"), keywords("lacking"), descriptions(), keywords("own"), keywords("sibling")
        return self.words.players, vocabulary.numbers(), outcomes(), self.words.seeds, *cards, *told

    def raid(self, said: Said) -> list[Action]:
        said = with_lacks_as_results(said)
        bricks = [term for term in said.of(keywords("defence")) if not is_among(term.text, keywords("scarecrow"))]
        picks = [term for term in said.of(keywords("raid_word")) if not is_among(term.text, keywords("ladder"))]
        rival = any(seat != self.turn for seat in said.all(self.words.players)) and not said.is_clipped
        if not (said.verb or said.of(outcomes()) or (picks and (bricks or rival))):
            raise Unreadable("typing.no_command")
        if not (said.verb or rival or bricks or said.of(vocabulary.numbers()) or said.of(self.words.seeds)):
            raise Unreadable("typing.no_command")  # "no picks, so I pass"
        check_cards(said, self.words.colours)
        if scores := [term for term in score_in(said) if not term.counts]:
            raise one_too_many(scores[0])
        check_seed_is_the_moves(said, self.words.seeds)
        if said.terms[0].value == "undefended" and said.verb:  # "has nothing to raid with"
            raise one_too_many(said.terms[0])
        owner = self._owner(said)
        plot = self.point.plant(said, owner, ripe={*said.all(outcomes())} - {"undefended"} == {"stole"})
        named = bool(said.maybe(self.words.seeds))
        boom = "boom" in said.all(outcomes()) and not named
        unripe = "unripe" in said.all(descriptions()) and not (named or boom)
        if (won := RaidStory(said, self.point, owner).won(turned_up=named or unripe)) is None:
            key = "zhaicai_table.who_won" if named or unripe else "zhaicai_table.how_did_it_go"
            raise Missing(key, who=self.point.players[self.turn])
        seed = mine_on(self.state, owner, plot) if boom else "" if unripe else self.point.seed(said, owner, plot)
        self._check_ripeness(said, owner, plot, seed)
        return [moves.Raid(self.turn, owner, plot), moves.Verdict(self.turn, won, seed, unripe)]

    def _owner(self, said: Said) -> int:
        others = {seat for seat in said.all(self.words.players) if seat != self.turn}
        if said.all(outcomes())[:1] == ["held"] and len(others) == 1 and not said.verb:
            return others.pop()  # "Bob fends off Ann"
        if (owner := self.point.other(said)) is not None:
            return owner
        if any(map(_may_be_a_harvest, said.terms)) and not (said.verb or said.of(keywords("defence"))):
            raise Unreadable("typing.no_command")
        if self.state.playing == 2:
            return self.state.after(self.turn)
        if (known := self.point.known_plant(said)) and known.seat != self.turn:
            return known.seat
        if (rival := self.point.evident_rival(said)) is not None:
            return rival
        raise Missing("zhaicai_table.raid_on_whom", who=self.point.players[self.turn], others=self.point.others())

    def _check_ripeness(self, said: Said, owner: int, plot: int, seed: str) -> None:
        """If the table sees it otherwise, its leaves are not those of the board."""
        plant, told = self.state.fields[owner][plot], {"ripe", "unripe"}.intersection(said.all(descriptions()))
        kind = self.state.defs.seeds.get(seed or plant.seed) if plant else None
        if plant and kind and not kind.mine and told == {"unripe" if kind.ripe(plant.leaves) else "ripe"}:
            where = {"who": self.point.players[owner], "plot": plot + 1}
            raise Missing(f"zhaicai_table.not_{told.pop()}", n=plant.leaves, needs=kind.leaves, **where)

    def strength(self, said: Said) -> list[Printable]:
        """The owner, then the colours of the picks, the bricks, more picks and so on, with / between them."""
        defs, owner, plays = self.state.defs, said.one(self.words.players), list[list[str]]([[]])
        if not said.of(self.words.colours):
            raise missing(self.words.colours)
        for term in said.terms:
            if term.slot is keywords("slash"):
                plays.append([])
            elif term.slot is self.words.colours:
                plays[-1].append(str(term.value))
        picks, bricks = ([defs.strength(suits) for suits in plays[side::2]] or [0] for side in (0, 1))
        guard = 0 if self.state.scarecrows[owner] is None else defs.scarecrow_strength
        raid = OpenRaid(owner, NOBODY, sum(picks), sum(bricks) + guard)
        sums = {"picks": " + ".join(map(str, picks)), "bricks": " + ".join(map(str, bricks))}
        ahead = "zhaicai_table.strength.raider" if raid.attack > raid.defence else "zhaicai_table.strength.owner"
        return [
            say("zhaicai_table.strength.guarded" if guard else "zhaicai_table.strength.sums", guard=guard, **sums),
            Text(say(ahead, attack=raid.attack, defence=raid.defence, n=raid.needed), "bold"),
        ]
