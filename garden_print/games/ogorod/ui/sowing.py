"""Reads who sows what where, in any order: `Ann 1 carrot + 2 beet`, `carrots on 1 and 2 for Ann`."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import cast

from msgspec.structs import replace

from garden_print.engine.actions import Action, Event
from garden_print.errors import Refusal
from garden_print.games.ogorod.modes.table import AddFertiliser
from garden_print.games.ogorod.rules.events import Covered, Harvested, Lost, Sown
from garden_print.games.ogorod.rules.moves import Cover, Grow, Sow
from garden_print.games.ogorod.rules.pests import at_risk
from garden_print.games.ogorod.rules.state import Phase, State
from garden_print.games.ogorod.ui.landmarks import beds_by, landmarks, relations
from garden_print.games.ogorod.ui.words import BEFORE_GROWTH, BEFORE_PEST, VOCABULARY, bed_of, keywords, no_bed
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import AnySlot, Aside, Said, Term, TooEarly, Unreadable, missing, one_too_many
from garden_print.terminal.reading.slots import Fit, Slot, is_among

_Placed = tuple[Term, Term]
"""A card and its bed."""


def _of(terms: Sequence[Term], slot: AnySlot) -> list[Term]:
    return [term for term in terms if term.slot is slot]


def _splits_a_list(said: Said, cards: Sequence[Term], beds: Sequence[Term]) -> bool:
    """In "carrots on 1 and 2 and a beet", the 2 is not the beet's."""
    for (card, bed), (next_card, next_bed) in pairwise(zip(cards, beds, strict=True)):
        if card.start < bed.start < next_bed.start < next_card.start and next_bed in said.words:
            joints = [*said.between(bed, next_bed)[:1], *said.between(next_bed, next_card)[:1]]
            if len(joints) == 2 and all(vocabulary.is_cue(word.text, "and") for word in joints):
                return True
    return False


class Sowing:
    def __init__(
        self, state: State, events: Sequence[Event], players: Slot[int], vegetables: Slot[str], *, scripted: bool
    ) -> None:
        """The events are the latest, which "too" and "there" point to."""
        self.state, self.players, self.vegetables, self.scripted = state, players, vegetables, scripted
        self.last = next((event for event in reversed(events) if isinstance(event, Sown | Covered)), None)
        self.sown = [one for one in events if isinstance(one, Sown) and self.last and one.seat == self.last.seat]
        self.vacated = [one for one in events if isinstance(one, Lost | Harvested)]
        self.number, self.fertiliser = vocabulary.numbers(), keywords("fert")
        self.greenhouse = vocabulary.verbs(VOCABULARY, "greenhouse")
        self.where, self.same = (
            keywords("free", "in_order", "there", "instead", "first_free", "last_free"),
            keywords("same", "likewise"),
        )

    @property
    def slots(self) -> Sequence[AnySlot]:
        cards = self.vegetables, self.fertiliser, self.greenhouse
        group = keywords("all_players", "without"), keywords("except")
        return self.players, self.number, *cards, self.where, relations(), self.same, *group

    def read(self, said: Said) -> list[Action]:
        """Several players may share a line if each name leads its own part."""
        actions = list[Action]()
        if picked := self._picked_from_the_refused(said):
            return picked
        unfed = [one for one, card in pairwise(said.terms) if one.value == "without" and card.slot is self.fertiliser]
        said = said.without([term for term in said.words if term in unfed or said.beside(term, -1) in unfed])
        said, but = self._as_the_model(said), said.of(keywords("except"))
        named = said.of(self.players)
        if group := said.of(keywords("all_players", "without")):
            two_of_more = is_among(group[0].text, keywords("both")) and len(self.state.order()) - len(named) > 2
            if bool(named) != bool(but) or group[0].value == "without" or two_of_more:
                raise one_too_many(group[0])
            everyone = [seat for seat in self.state.order() if seat not in said.all(self.players)]
            said = said.without([*group, *but, *named])
            named = [group[0]._replace(slot=self.players, value=seat) for seat in everyone]
            said = Said([*named, *said.words], keywords(), said.lead)
        elif but:
            raise one_too_many(but[0])
        terms = self._played(said, [term for term in said.terms if term.slot in self.slots])
        cards = [term for term in terms if term.slot in (self.vegetables, self.greenhouse, self.fertiliser)]
        verbs = said.of(said.verb.slot) if said.verb else []
        if min(len(verbs), len(said.of(self.number))) > max(len(cards), 1):  # "sows it on 1, and sows beet on 2"
            raise missing(self.vegetables)
        if named[1:] and terms[-len(named) :] == named:  # "beets on 1 for Mum and Tom"
            terms = [*named, *terms[: -len(named)]]
        if len(named) > 1 and terms[0] != named[0]:
            raise one_too_many(named[1])
        subject = said.lead.subject if named or said.lead.subject is not None else self._only_sower(said)
        if not named and subject is None and len(terms) > 1:
            raise missing(self.players)
        # A name that is said again goes on with its part, and "Mum and Tom" share one.
        leaders = [term for before, term in pairwise(named) if term.value != before.value]
        starts = [0, *map(terms.index, leaders), len(terms)]
        parts = [[one for one in terms[start:end] if one.slot is not self.players] for start, end in pairwise(starts)]
        seats = [cast(int | None, term.value) for term in (*named[:1], *leaders)]
        parts = parts if said.is_clipped else self._shared(said, parts)
        for seat, part in zip(seats or [subject], parts, strict=True):
            if seat is None or seat < 0:
                raise missing(self.players)
            if part and not actions:
                self._check_growth(said, seat, part)
            for group in self._groups(said, part):
                actions += self._plays(said, seat, group, alone=not leaders)
        return actions

    def _as_the_model(self, said: Said) -> Said:
        """In "on 4, the same as Mum", the name stands for what grows on her 4, or for what she has just sown."""
        for same in (term for term in said.of(self.same) if term.value == "likewise"):
            later = [name for name in said.of(self.players) if name.start == same.end and not name.after_break]
            earlier = [name for name in said.of(self.players) if name.end == same.start and is_wide(same.text)]
            for model in (later or earlier)[:1]:
                before = said.beside(model, -1)
                if earlier and not (before and vocabulary.is_cue(before.text, "and")):
                    return said
                beds = [term for term in said.of(self.number) if term.start < model.start][-1:]
                crop = (
                    beds
                    and self.state.beds[cast(int, model.value)][bed_of(self.state, cast(int, beds[0].value))].vegetable
                )
                if crop:
                    words = [
                        one._replace(slot=self.vegetables, value=crop) if one == model else one for one in said.words
                    ]
                    return Said(words, keywords(), said.lead).without([same])
                if not (self.last and self.last.seat == model.value):
                    raise missing(self.vegetables)
                return said.without([model])
        return said

    def _only_sower(self, said: Said) -> int | None:
        """The one player who may still play and has these beds free."""
        state, beds = self.state, {number - 1 for number in said.all(self.number)}
        if state.phase is not Phase.SOW or said.is_clipped or not (beds and said.of(self.vegetables)) or self.scripted:
            return None
        free = {seat: {at for at, bed in enumerate(state.beds[seat]) if not bed.vegetable} for seat in state.waiting}
        seats = [seat for seat in free if beds <= free[seat]]
        return seats[0] if len(seats) == 1 else None

    def _picked_from_the_refused(self, said: Said) -> list[Action]:
        """After a line with a card too many: "just the carrot and the beet", "without the tomato"."""
        crops, beds = said.all(self.vegetables), said.all(self.number)
        without = "without" in said.all(keywords("all_players", "without"))
        sown = [action for action in said.lead.refused if isinstance(action, Sow)]
        fed = [one for one in sown if one.fertilised]
        if without and fed and said.of(self.fertiliser) and not (crops or beds):
            return [replace(fed[-1], fertilised=False) if one is fed[-1] else one for one in said.lead.refused]
        if not (without or said.mentions(keywords("only"))) or bool(crops) == bool(beds) or said.of(self.players):
            return []
        last = [one for one in sown if one.seat == sown[-1].seat]
        named = [one for one in last if one.vegetable in crops or one.bed + 1 in beds]
        if beds[1:] and len({term.start for term in said.of(self.number)}) == 1:  # "the first two"
            named = last[: len(beds)] if beds[0] == 1 else last[-len(beds) :]
        dropped = named if without else [one for one in last if one not in named]
        return [one for one in said.lead.refused if one not in dropped] if named and dropped else []

    def _check_growth(self, said: Said, seat: int, terms: Sequence[Term]) -> None:
        """A sowing says that the round has grown, unless it may be about what the pest threatens."""
        state, crops = self.state, {term.value for term in _of(terms, self.vegetables)}
        threatened = {state.beds[seat][bed].vegetable for bed in at_risk(state, seat)}
        about_the_pest = threatened and (not crops or (crops & threatened and not said.verb))
        if crops & threatened and not (said.verb or _of(terms, self.number)):
            raise Aside("ogorod_table.losses_counted")  # "hail, goodbye Tom's beet"
        if not said.lead.in_line and [term for term in said.of(self.same) if term.start <= terms[0].start]:
            return  # "Mum also sows a beet" belongs to the sowing before
        if state.phase in BEFORE_GROWTH and (crops or _of(terms, self.greenhouse)) and not about_the_pest:
            raise TooEarly([Grow()], f"ogorod.refused.now.{state.phase}")

    def _played(self, said: Said, terms: list[Term]) -> list[Term]:
        """The beet of "a carrot where the beet was" is not sown, and "greenhouse + beet" has no fertiliser."""
        gone = [
            crop
            for word, crop in pairwise(terms)
            if word.value == "instead" and crop.slot is self.vegetables and not crop.after_break
        ]
        gone += [crop for word in said.of(relations()) for crop in landmarks(said, word, self.vegetables)]
        gone = gone if len(gone) < len(said.of(self.vegetables)) else []
        gone += [
            plus
            for before, plus, after in zip(terms, terms[1:], terms[2:], strict=False)
            if plus.text == "+" and (before.slot is self.greenhouse or after.slot in (self.greenhouse, self.fertiliser))
        ]
        return [term for term in terms if term not in gone]

    def _shared(self, said: Said, parts: list[list[Term]]) -> list[list[Term]]:
        """In "Mum and Tom each sow a beet, on 1 and 2 respectively", each has one of the beds."""
        for one, other in pairwise(said.of(self.players)):  # "I put Tom's beet on 3"
            between = said.between(one, other)
            if (
                other.fit is Fit.INFLECTED
                and other.value != one.value
                and between
                and all(word.value == "doing" or word == said.verb for word in between)
            ):
                raise one_too_many(other)
        shared = [next((part for part in parts[place:] if part), []) for place in range(len(parts))]
        beds = _of(parts[-1], self.number)
        if len(beds) == len(parts) > 1 and not any(parts[:-1]) and said.mentions(keywords("respectively")):
            return [[term for term in parts[-1] if term is bed or term not in beds] for bed in beds]
        return shared

    def _groups(self, said: Said, terms: Sequence[Term]) -> list[list[Term]]:
        """A clause with a vegetable begins a group, if the one before has its cards and its beds."""
        breaks = [term.start for term in said.words if term.after_break]
        groups: list[list[Term]] = [[]]
        for _, run in groupby(terms, lambda term: bisect(breaks, term.start)):
            clause = list(run)
            if about := self._crop_in_hand(said, groups[-1], clause):
                extras = [term for term in clause if term.slot is not self.vegetables]
                groups[-1] += [term._replace(start=about.start + 1, after_break=False) for term in extras]
            elif self._is_whole(groups[-1]) and _of(clause, self.vegetables) and not self._goes_on(groups[-1], clause):
                groups.append(clause)
            else:
                groups[-1] += clause
        if groups[1:] and not self._is_whole(groups[-1]):
            raise no_bed()  # it is then read as a move of its own
        return groups

    def _is_whole(self, terms: Sequence[Term]) -> bool:
        return 0 < len(_of(terms, self.vegetables)) <= len(_of(terms, self.number))

    def _goes_on(self, group: Sequence[Term], clause: Sequence[Term]) -> bool:
        """As the list of "on the first three: carrot, beet, beet" does."""
        beds, crops = _of(group, self.number), _of(group, self.vegetables)
        return len(crops) < len(beds) and beds[-1].start < crops[0].start and not _of(clause, self.number)

    def _crop_in_hand(self, said: Said, group: Sequence[Term], clause: Sequence[Term]) -> Term | None:
        """The one that "the tomato in a greenhouse" names for the second time."""
        crops, extras = _of(clause, self.vegetables), [*_of(clause, self.greenhouse), *_of(clause, self.fertiliser)]
        if len(crops) != 1 or len(clause) != 1 + len(extras) or not extras:
            return None
        earlier = [term for term in _of(group, self.vegetables) if term.value == crops[0].value]
        return earlier[0] if len(earlier) == 1 == said.how_many(earlier[0]) else None

    def _plays(self, said: Said, seat: int, terms: Sequence[Term], *, alone: bool) -> list[Action]:
        terms = [*terms, *self._cards_spoken_of(said, terms)] if alone else terms
        feeds, covers, numbers = (_of(terms, slot) for slot in (self.fertiliser, self.greenhouse, self.number))
        crops = [crop for crop in _of(terms, self.vegetables) for _ in range(self._how_many(said, crop))]
        if any(term.start and term.clipped for term in covers):  # «п» is a vegetable before it is «парник»
            raise missing(self.vegetables)
        if len(numbers) == 1 and not any(term.clipped for term in feeds):  # "covers it with a greenhouse"
            feeds, covers = feeds[:1], covers[:1]
        if len(crops) > len(numbers) or not numbers:
            crops, numbers = self._with_evident_beds(said, seat, terms, crops, alone=alone)
        full = self.state.phase in BEFORE_PEST and all(bed.vegetable for bed in self.state.beds[seat])
        if feeds and not crops and said.mentions(keywords("both")) and not _of(terms, self.number):
            return [AddFertiliser(seat, one.bed) for one in self.sown]  # "both with fertiliser"
        if crops and full and not (numbers or covers or said.is_clipped):
            raise Refusal("ogorod.refused.no_free_bed")
        # A greenhouse has a bed's number of its own, or else shares that of the vegetable beside it.
        tied = any(self._is_inside(said, crop, cover) for crop in crops for cover in covers)
        own = covers if not crops or (len(numbers) >= len(crops) + len(covers) and not tied) else []
        items = sorted([*crops, *own], key=lambda term: term.start) or feeds
        if not items or (own and feeds and not crops):
            raise missing(self.vegetables)
        if not numbers:
            raise no_bed()
        if len(items) == len(numbers) and not said.is_clipped and _splits_a_list(said, items, numbers):
            raise no_bed()
        if _of(terms, relations()) and len(numbers) == len(_of(terms, self.number)) and crops[1:]:
            raise no_bed()  # the last of "beets on 2 and 4 and a carrot between" has no number
        placed = self._paired(items, numbers)
        fed = [self._beside(term, placed) for term in feeds if crops]
        glazed = [self._beside(term, placed) for term in covers if not own]
        if len({(item.start, bed.value) for item, bed in placed}) < len(placed):
            raise one_too_many(numbers[-1])
        if len(set(fed)) < len(fed):
            raise one_too_many(feeds[-1])
        return [action for pair in placed for action in self._actions(seat, pair, pair in fed, pair in glazed)]

    def _is_inside(self, said: Said, crop: Term, cover: Term) -> bool:
        """As in "a cucumber in a greenhouse"."""
        between = said.between(crop, cover)
        plain = all(word.filler and not word.after_break for word in between) and not cover.after_break
        return plain and any(
            vocabulary.is_cue(word.text, cue) for word in between[:1] for cue in ("placing", "leading")
        )

    def _how_many(self, said: Said, crop: Term) -> int:
        return min(said.how_many(crop), self.state.defs.beds + 1) if crop in said.words else 1

    def _actions(self, seat: int, pair: _Placed, fed: bool, glazed: bool) -> list[Action]:
        item, number = pair[0], bed_of(self.state, cast(int, pair[1].value))
        if item.slot is not self.vegetables:
            return [AddFertiliser(seat, number) if item.slot is self.fertiliser else Cover(seat, number)]
        bed = self.state.beds[seat][number]
        cover: list[Action] = [Cover(seat, number)] * (glazed and not bed.greenhouse)
        if bed.vegetable == item.value and (cover or (fed and not glazed)):  # "a greenhouse on the cabbage"
            return cover or [AddFertiliser(seat, number)]
        return [*cover, Sow(seat, cast(str, item.value), number, fed)]

    def _cards_spoken_of(self, said: Said, terms: Sequence[Term]) -> list[Term]:
        """The "it" of "buys a beet, and sows it on 5", and the vegetable of "Tom too"."""
        traded = [term for term in said.lead.remark if term.slot in (self.vegetables, self.fertiliser, self.greenhouse)]
        buying = [term for term in said.lead.remark if is_among(term.text, keywords("buying"))]
        bought = ([one for one in traded if buying and one.start > buying[0].start] or traded[::-1])[:1]
        spoken_of = said.mentions(keywords("it")) or not _of(terms, self.vegetables)
        if terms and _of(bought, self.greenhouse) and spoken_of and not _of(terms, self.greenhouse):
            return [bought[0]._replace(start=-1, fit=Fit.EXACT, after_break=False)]
        crops, beds = _of(terms, self.vegetables), _of(terms, self.number)
        unnamed = _of(bought, self.vegetables) and all(crop.value != bought[0].value for crop in crops)
        if unnamed and crops and len(beds) > len(crops) and beds[0].start < crops[0].start:  # "it on 1, on 2 a beet"
            return [bought[0]._replace(start=beds[0].start, fit=Fit.EXACT)]
        if crops or not terms:
            used = said.mentions(keywords("with_it")) and not _of(terms, self.fertiliser)
            return [term._replace(start=terms[-1].end) for term in _of(bought, self.fertiliser) if used and terms]
        if _of(bought, self.vegetables) and (said.verb or _of(terms, self.number)):
            return [bought[0]._replace(start=-1, fit=Fit.EXACT)]
        ones = [word._replace(filler=False) for word in said.words if word.counts and word.value == 1]
        if ones and self.last and beds and len(terms) == len(beds) and said.lead.subject is not None:  # "and one on 3"
            if isinstance(self.last, Sown):
                return [ones[0]._replace(slot=self.vegetables, value=self.last.vegetable)]
            return [ones[0]._replace(slot=self.greenhouse)]
        if isinstance(self.last, Sown) and (same := _of(terms, self.same)) and not _of(terms, self.greenhouse):
            if same[-1].value == "likewise" and self.sown[1:] and len(_of(terms, self.number)) != 1:
                return [same[-1]._replace(slot=self.vegetables, value=one.vegetable) for one in self.sown]
            crop = same[-1]._replace(slot=self.vegetables, value=self.last.vegetable, fit=Fit.EXACT)
            fed = self.last.fertilised and same[-1].value == "likewise"
            return [crop, *[crop._replace(slot=self.fertiliser, start=crop.end)] * fed]
        return []

    def _with_evident_beds(
        self, said: Said, seat: int, terms: Sequence[Term], crops: list[Term], *, alone: bool
    ) -> tuple[list[Term], list[Term]]:
        """The vegetables and their beds, with those beds that need no number."""
        named, where = _of(terms, self.number), {term.value for term in _of(terms, self.where)}
        where -= {"there"} if "free" in where else set()  # 空着的那块
        extras = [*_of(terms, self.greenhouse), *_of(terms, self.fertiliser)]
        if not (crops or extras) or any(term.clipped for term in (*crops, *extras)):
            return crops, named
        garden, taken = list(enumerate(self.state.beds[seat], 1)), [term.value for term in named]
        beds = [number for number, bed in garden if not (bed.vegetable or number in taken)]
        spoken_of = cast(list[int], taken) or [one.bed + 1 for one in self.sown]
        for word in _of(terms, relations()):
            near = beds_by(word, landmarks(said, word, self.vegetables), self.state.beds[seat], spoken_of)
            beds = [number for number in beds if number in near]
        if "instead" in where:  # "where her beet was"
            crop = next((term.value for term in said.of(self.vegetables) if term not in terms), None)
            beds = [
                one.bed + 1
                for one in self.vacated
                if one.seat == seat and crop in (None, one.vegetable) and one.bed + 1 in beds
            ] or beds
        beds = beds[: max(len(crops), 1)] if "first_free" in where else beds[-1:] if "last_free" in where else beds
        growing = [number for number, bed in garden if len(crops) == 1 and bed.vegetable == crops[0].value]
        verbs = said.of(said.verb.slot) if said.verb and said.verb.slot is not self.greenhouse else []
        sows = any(alone or terms[0].start - 2 <= verb.start <= terms[-1].end for verb in verbs)
        last = self.last if alone and self.last and (self.last.seat == seat or "there" in where) else None
        follows = said.lead.in_line or (said.lead.subject is not None and not _of(terms, self.greenhouse))
        if (
            last
            and not crops[1:]
            and ("there" in where or not (crops or _of(terms, relations()) or where or not follows))
        ):
            beds = [last.bed + 1]
        elif not crops:
            beds = beds if where & {"free", "first_free", "last_free"} else []
        elif growing and extras and not sows and (_of(terms, self.greenhouse) or not beds):
            beds = growing
        elif named and named[-1].start > crops[len(named)].start:
            beds = []
        elif "free" in where and not crops[1:]:  # "beets on her two empty beds"
            count = next((cast(int, term.value) for term in said.words if term.counts), 0)
            several = crops[0].fit is Fit.INFLECTED or said.mentions(keywords("everyone"))
            crops = crops * (count or (len(beds) if several and len(beds) == 2 else 1))
        lacking = max(len(crops) - len(named), 1)
        beds = beds[:lacking] if "in_order" in where else beds
        if len(beds) != lacking and not named and "likewise" in said.all(self.same) and len(self.sown) == lacking:
            beds = [one.bed + 1 for one in self.sown]
        mark = (crops or extras)[-1]
        found = [mark._replace(slot=self.number, value=bed, start=mark.end) for bed in beds]
        return crops, [*named, *found * (len(beds) == lacking)]

    def _paired(self, items: Sequence[Term], numbers: Sequence[Term]) -> list[_Placed]:
        """Each card with its bed: one for one, or a card with the run of beds beside it."""
        if len(items) == len(numbers):
            return list(zip(items, numbers, strict=True))
        if len(items) > len(numbers):
            raise no_bed()
        terms = sorted([*items, *numbers], key=lambda term: term.start)
        runs = [list(run) for _, run in groupby(terms, lambda term: term in numbers)]
        if len(runs) % 2:
            raise missing(self.vegetables)
        pairs: list[_Placed] = []
        for one, other in zip(runs[::2], runs[1::2], strict=True):
            cards, beds = (other, one) if one[0] in numbers else (one, other)
            if len(cards) not in (1, len(beds)):
                raise one_too_many(beds[-1])
            pairs += zip(cards * (len(beds) // len(cards)), beds, strict=True)
        return pairs

    def _beside(self, extra: Term, placed: Sequence[_Placed]) -> _Placed:
        """Fertiliser or a greenhouse goes with the sowing before it, or with the next if it opens a clause."""
        sowings = [pair for pair in placed if pair[0].slot is self.vegetables]
        listed = sowings[1:] and sowings[-1][1].start < sowings[0][0].start  # "on 1 and 2, a beet and a carrot"
        begun = [pair for pair in sowings if min(term.start for term in pair[: 1 if listed else 2]) < extra.start]
        later = [pair for pair in sowings if pair not in begun]
        pair = later[0] if later and (extra.after_break or not begun) else begun[-1]
        if sum(other[0] == pair[0] for other in sowings) > 1:
            raise Unreadable("ogorod.refused.which_bed", word=extra.text)
        return pair
