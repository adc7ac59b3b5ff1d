"""Reads corrections of the board: `fix Ann 2 beet 3`, `take the beet off Ann's 2`, `move it from 2 to 4`."""

from collections.abc import Sequence

from msgspec.structs import replace

from garden_print.engine.actions import Action
from garden_print.errors import Refusal
from garden_print.games.ogorod.rules.fixes import FixBed, FixCellar
from garden_print.games.ogorod.rules.state import Bed, State
from garden_print.games.ogorod.ui.words import BED, VOCABULARY, bed_of, keywords, no_bed
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import AnySlot, Said, Unreadable, missing
from garden_print.terminal.reading.slots import Slot


class Corrections:
    def __init__(self, state: State, players: Slot[int], vegetables: Slot[str]) -> None:
        self.state, self.players, self.vegetables = state, players, vegetables
        self.number, self.greenhouse = vocabulary.numbers(), vocabulary.verbs(VOCABULARY, "greenhouse")

    @property
    def slots(self) -> Sequence[AnySlot]:
        ending = keywords("empty"), self.greenhouse, keywords("position"), keywords("more", "fewer")
        return self.players, keywords("bed", "cellar"), self.number, self.vegetables, *ending

    def fix(self, said: Said) -> list[Action]:
        numbers, marker = said.of(self.number), said.of(keywords("position"))
        if not (said.verb or (marker and numbers[1:] and not said.is_clipped)):
            raise Unreadable("typing.no_command")
        known = said.lead.subject is not None and not said.of(self.players)
        if known and said.mentions(vocabulary.cues("pronoun")):
            said = Said(
                [said.words[0]._replace(slot=self.players, value=said.lead.subject, filler=False), *said.words], Slot()
            )
        seat, crops, glazed = said.one(self.players), said.of(self.vegetables), bool(said.of(self.greenhouse))
        if said.maybe(keywords("bed", "cellar")) == "cellar":
            return self._cellar(said, seat)
        if said.of(keywords("more", "fewer")):
            raise missing(keywords("bed", "cellar"))
        if said.of(keywords("empty")) and not crops:
            return [FixBed(seat, bed_of(self.state, said.numbers(BED)[0]), Bed(greenhouse=glazed))]
        if len({crop.value for crop in crops}) == len(crops) == 2 and not numbers[1:]:
            return self._exchange(said.without(crops[1:]), str(crops[1].value))
        if len(numbers) == 1 and (found := self._with_one_number(said, seat)):
            return found
        bed, position = said.numbers(BED, "ogorod_typing.what.position")
        if marker and said.beside(marker[0], 1) == numbers[0]:
            bed, position = position, bed
        old = self.state.beds[seat][bed_of(self.state, bed)]
        if crops or not old.vegetable:
            return [FixBed(seat, bed - 1, Bed(said.one(self.vegetables), position, glazed))]
        return [FixBed(seat, bed - 1, Bed(old.vegetable, position, glazed or old.greenhouse))]

    def uproot(self, said: Said) -> list[Action]:
        seat, bed = self._growing(said, said.numbers(more=1))
        return [FixBed(seat, bed, Bed(greenhouse=self.state.beds[seat][bed].greenhouse))]

    def transplant(self, said: Said) -> list[Action]:
        *start, end = said.numbers(BED, more=1)
        (seat, bed), target = self._growing(said, start), bed_of(self.state, end)
        garden = self.state.beds[seat]
        if garden[target] != Bed():
            raise Refusal("ogorod.refused.bed_taken", bed=end)
        return [FixBed(seat, bed, Bed()), FixBed(seat, target, garden[bed])]

    def _cellar(self, said: Said, seat: int) -> list[Action]:
        if not (crops := said.all(self.vegetables)):
            raise missing(self.vegetables)
        said = Said([term._replace(filler=False) for term in said.words if term.slot in self.slots], Slot())
        if change := said.maybe(keywords("more", "fewer")):
            crop, (by,) = said.one(self.vegetables), said.numbers(more=1) or [1]
            return [FixCellar(seat, crop, self.state.cellars[seat].count(crop) + (by if change == "more" else -by))]
        counts = said.numbers(*["typing.what.count"] * len(crops))
        return [FixCellar(seat, *pair) for pair in zip(crops, counts, strict=True)]

    def _exchange(self, said: Said, crop: str) -> list[Action]:
        """As in "Ann's carrot is a beet"."""
        seat, bed = self._growing(said, said.numbers(more=1))
        return [FixBed(seat, bed, replace(self.state.beds[seat][bed], vegetable=crop))]

    def _with_one_number(self, said: Said, seat: int) -> list[Action]:
        """The position of the player's only such vegetable, or another vegetable in a bed that has one."""
        (number,), crop = said.all(self.number), said.maybe(self.vegetables)
        if crop and said.of(keywords("position")):
            bed = self._growing(said, [])[1]
            return [FixBed(seat, bed, Bed(crop, number, self.state.beds[seat][bed].greenhouse))]
        old = self.state.beds[seat][bed_of(self.state, number)]
        if not crop or old.vegetable in ("", crop):
            return []
        return [FixBed(seat, number - 1, Bed(crop, old.position, old.greenhouse))]

    def _growing(self, said: Said, numbers: Sequence[int]) -> tuple[int, int]:
        """The seat and the bed. The bed need not be named if the vegetable grows in no other."""
        seat, crop = said.one(self.players), said.maybe(self.vegetables)
        beds = [at for at, bed in enumerate(self.state.beds[seat]) if bed.vegetable and crop in (None, bed.vegetable)]
        if not numbers and not (crop and len(beds) == 1):
            raise no_bed()
        if numbers and bed_of(self.state, numbers[0]) not in beds:
            raise Refusal("ogorod.refused.not_growing", bed=numbers[0])
        return seat, numbers[0] - 1 if numbers else beds[0]
