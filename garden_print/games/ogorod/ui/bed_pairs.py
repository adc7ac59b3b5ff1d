"""Pairs one player's cards with their beds."""

from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile
from typing import cast

from garden_print.engine.actions import Action
from garden_print.errors import Refusal
from garden_print.games.ogorod.modes.table import AddFertiliser
from garden_print.games.ogorod.rules.moves import Cover, Sow
from garden_print.games.ogorod.ui.landmarks import relations
from garden_print.games.ogorod.ui.scene import Scene, among
from garden_print.games.ogorod.ui.unsaid import among_the_free, cards_spoken_of, with_evident_beds
from garden_print.games.ogorod.ui.words import BEFORE_PEST, bed_of, keywords, no_bed
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Said, Term, Unreadable, missing, one_too_many

_Placed = tuple[Term, Term]
"""A card and its bed."""


def plays(scene: Scene, said: Said, seat: int, terms: Sequence[Term], *, alone: bool) -> list[Action]:
    terms = [*terms, *cards_spoken_of(scene, said, terms)] if alone else terms
    feeds, covers, numbers = (among(terms, slot) for slot in (scene.fertiliser, scene.greenhouse, scene.number))
    crops = [crop for crop in among(terms, scene.vegetables) for _ in range(_how_many(scene, said, crop))]
    if any(term.start and term.clipped for term in covers):  # «п» is a vegetable before it is «парник»
        raise missing(scene.vegetables)
    if len(numbers) == 1 and not any(term.clipped for term in feeds):  # "covers it with a greenhouse"
        feeds, covers = feeds[:1], covers[:1]
    numbers = among_the_free(scene, seat, numbers) if crops and not covers else numbers
    if len(crops) > len(numbers) or not numbers:
        crops, numbers = with_evident_beds(scene, said, seat, terms, crops, alone=alone)
    full = scene.state.phase in BEFORE_PEST and all(bed.vegetable for bed in scene.state.beds[seat])
    if feeds and not crops and said.mentions(keywords("both")) and not among(terms, scene.number):
        return [AddFertiliser(seat, one.bed) for one in scene.sown]  # "both with fertiliser"
    if crops and full and not (numbers or covers or said.is_clipped):
        raise Refusal("ogorod.refused.no_free_bed", who=scene.players.labels[seat])
    # A greenhouse has a bed's number of its own, or else shares that of the vegetable beside it.
    tied = any(_is_inside(said, crop, cover) for crop in crops for cover in covers)
    own = covers if not crops or (len(numbers) >= len(crops) + len(covers) and not tied) else []
    items = sorted([*crops, *own], key=lambda term: term.start) or feeds
    if not items or (own and feeds and not crops):
        raise missing(scene.vegetables)
    if not numbers:
        raise no_bed()
    if len(items) == len(numbers) and not said.is_clipped and _splits_a_list(said, items, numbers):
        raise no_bed()
    if among(terms, relations()) and len(numbers) == len(among(terms, scene.number)) and crops[1:]:
        raise no_bed()  # the last of "beets on 2 and 4 and a carrot between" has no number
    placed = _paired(scene, items, numbers)
    fed = [_beside(scene, said, term, placed) for term in feeds if crops]
    glazed = [_beside(scene, said, term, placed) for term in covers if not own]
    if len({(item.start, bed.value) for item, bed in placed}) < len(placed):
        raise one_too_many(numbers[-1])
    if len(set(fed)) < len(fed):
        raise one_too_many(feeds[-1])
    return [action for pair in placed for action in _actions(scene, seat, pair, pair in fed, pair in glazed)]


def _is_inside(said: Said, crop: Term, cover: Term) -> bool:
    """As in "a cucumber in a greenhouse"."""
    between = said.between(crop, cover)
    plain = all(word.filler and not word.after_break for word in between) and not cover.after_break
    return plain and any(vocabulary.is_cue(word.text, cue) for word in between[:1] for cue in ("placing", "leading"))


def _how_many(scene: Scene, said: Said, crop: Term) -> int:
    return min(said.how_many(crop), scene.state.defs.beds + 1) if crop in said.words else 1


def _actions(scene: Scene, seat: int, pair: _Placed, fed: bool, glazed: bool) -> list[Action]:
    item, number = pair[0], bed_of(scene.state, cast(int, pair[1].value))
    if item.slot is not scene.vegetables:
        return [AddFertiliser(seat, number) if item.slot is scene.fertiliser else Cover(seat, number)]
    bed = scene.state.beds[seat][number]
    cover: list[Action] = [Cover(seat, number)] * (glazed and not bed.greenhouse)
    if bed.vegetable == item.value and (cover or (fed and not glazed)):  # "a greenhouse on the cabbage"
        return [*[AddFertiliser(seat, number)] * fed, *cover]
    return [*cover, Sow(seat, cast(str, item.value), number, fed)]


def _paired(scene: Scene, items: Sequence[Term], numbers: Sequence[Term]) -> list[_Placed]:
    """Each card with its bed: one for one, or a card with the run of beds beside it."""
    if len(items) == len(numbers):
        return list(zip(items, numbers, strict=True))
    if len(items) > len(numbers):
        raise no_bed()
    terms = sorted([*items, *numbers], key=lambda term: term.start)
    runs = [list(run) for _, run in groupby(terms, lambda term: term in numbers)]
    if len(runs) % 2:
        raise missing(scene.vegetables)
    pairs: list[_Placed] = []
    for one, other in zip(runs[::2], runs[1::2], strict=True):
        cards, beds = (other, one) if one[0] in numbers else (one, other)
        if len(cards) not in (1, len(beds)):
            raise one_too_many(beds[-1])
        pairs += zip(cards * (len(beds) // len(cards)), beds, strict=True)
    return pairs


def _beside(scene: Scene, said: Said, extra: Term, placed: Sequence[_Placed]) -> _Placed:
    """Fertiliser or a greenhouse goes with the sowing before it, or with the next if it opens a clause."""
    sowings = [pair for pair in placed if pair[0].slot is scene.vegetables]
    listed = sowings[1:] and sowings[-1][1].start < sowings[0][0].start  # "on 1 and 2, a beet and a carrot"
    begun = [pair for pair in sowings if min(term.start for term in pair[: 1 if listed else 2]) < extra.start]
    later = [pair for pair in sowings if pair not in begun]
    pair = later[0] if later and (extra.after_break or not begun or _leads(said, extra, later[0][0])) else begun[-1]
    if sum(other[0] == pair[0] for other in sowings) > 1:
        raise Unreadable("ogorod.refused.which_bed", word=extra.text)
    return pair


def _leads(said: Said, extra: Term, crop: Term) -> bool:
    """As in "and a fertilised beet", but not in "carrot 1 fertiliser beet 2"."""
    if extra not in said.words or said.beside(extra, 1) != crop or crop.after_break:
        return False
    if is_wide(extra.text) and not extra.spaced and (before := said.beside(extra, -1)) and before.spaced:
        return True  # 胡萝卜2 施肥番茄3
    fillers = takewhile(lambda word: word.filler, reversed(said.words[: said.words.index(extra)]))
    return any(
        word.after_break or word.value == "article" or vocabulary.is_cue(word.text, "joining") for word in fillers
    )


def _splits_a_list(said: Said, cards: Sequence[Term], beds: Sequence[Term]) -> bool:
    """In "carrots on 1 and 2 and a beet", the 2 is not the beet's."""
    for (card, bed), (next_card, next_bed) in pairwise(zip(cards, beds, strict=True)):
        if card.start < bed.start < next_bed.start < next_card.start and next_bed in said.words:
            joints = [*said.between(bed, next_bed)[:1], *said.between(next_bed, next_card)[:1]]
            if (
                len(joints) == 2
                and vocabulary.is_cue(joints[0].text, "and")
                and any(vocabulary.is_cue(joints[1].text, cue) for cue in ("joining", "leading"))
            ):
                return True
    return False
