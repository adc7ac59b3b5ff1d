"""The players, cards and beds that a sowing leaves unsaid, since only one can be meant."""

from bisect import bisect
from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from garden_print.engine.actions import Action
from garden_print.games.ogorod.rules.events import Sown
from garden_print.games.ogorod.rules.moves import Sow
from garden_print.games.ogorod.rules.state import Phase
from garden_print.games.ogorod.ui.landmarks import beds_by, landmarks, relations
from garden_print.games.ogorod.ui.scene import Scene, among
from garden_print.games.ogorod.ui.words import bed_of, keywords
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.atoms import is_wide
from garden_print.terminal.reading.forms import Said, Term, missing
from garden_print.terminal.reading.slots import Fit, is_among


def as_the_model(scene: Scene, said: Said) -> Said:
    """In "on 4, the same as Mum", the name stands for what grows on her 4, or for what she has just sown."""
    for same in (term for term in said.of(scene.same) if term.value == "likewise"):
        later = [name for name in said.of(scene.players) if name.start == same.end and not name.after_break]
        earlier = [name for name in said.of(scene.players) if name.end == same.start and is_wide(same.text)]
        for model in (later or earlier)[:1]:
            before = said.beside(model, -1)
            if earlier and not (before and vocabulary.is_cue(before.text, "and")):
                return said
            if any(crop.start > same.start for crop in said.of(scene.vegetables)):  # it is named as well
                return said.without([model, same])
            beds = [term for term in said.of(scene.number) if term.start < model.start][-1:]
            crop = (
                beds
                and scene.state.beds[cast(int, model.value)][bed_of(scene.state, cast(int, beds[0].value))].vegetable
            )
            if crop:
                words = [one._replace(slot=scene.vegetables, value=crop) if one == model else one for one in said.words]
                return Said(words, keywords(), said.lead).without([same])
            if not (scene.last and scene.last.seat == model.value):
                raise missing(scene.vegetables)
            return said.without([model])
    return said


def only_sower(scene: Scene, said: Said) -> int | None:
    """The one player who may still play and has these beds free."""
    state, beds = scene.state, {number - 1 for number in said.all(scene.number)}
    if state.phase is not Phase.SOW or said.is_clipped or not (beds and said.of(scene.vegetables)) or scene.scripted:
        return None
    free = {seat: {at for at, bed in enumerate(state.beds[seat]) if not bed.vegetable} for seat in state.waiting}
    seats = [seat for seat in free if beds <= free[seat]]
    return seats[0] if len(seats) == 1 else None


def picked_from_the_refused(scene: Scene, said: Said) -> list[Action]:
    """After a line with a card too many: "just the carrot and the beet", "without the tomato"."""
    crops, beds = said.all(scene.vegetables), said.all(scene.number)
    without = "without" in said.all(keywords("all_players", "without"))
    sown = [action for action in said.lead.refused if isinstance(action, Sow)]
    fed = [one for one in sown if one.fertilised]
    if without and fed and said.of(scene.fertiliser) and not (crops or beds):
        return [replace(fed[-1], fertilised=False) if one is fed[-1] else one for one in said.lead.refused]
    if not (without or said.mentions(keywords("only"))) or bool(crops) == bool(beds) or said.of(scene.players):
        return []
    last = [one for one in sown if one.seat == sown[-1].seat]
    named = [one for one in last if one.vegetable in crops or one.bed + 1 in beds]
    if beds[1:] and len({term.start for term in said.of(scene.number)}) == 1:  # "the first two"
        named = last[: len(beds)] if beds[0] == 1 else last[-len(beds) :]
    dropped = named if without else [one for one in last if one not in named]
    return [one for one in said.lead.refused if one not in dropped] if named and dropped else []


def cards_spoken_of(scene: Scene, said: Said, terms: Sequence[Term]) -> list[Term]:
    """The "it" of "buys a beet, and sows it on 5", and the vegetable of "Tom too"."""
    traded = [term for term in said.lead.remark if term.slot in (scene.vegetables, scene.fertiliser, scene.greenhouse)]
    buying = [term for term in said.lead.remark if is_among(term.text, keywords("buying"))]
    bought = ([one for one in traded if buying and one.start > buying[0].start] or traded[::-1])[:1]
    spoken_of = said.mentions(keywords("it")) or not among(terms, scene.vegetables)
    if terms and among(bought, scene.greenhouse) and spoken_of and not among(terms, scene.greenhouse):
        return [bought[0]._replace(start=-1, fit=Fit.EXACT, after_break=False)]
    crops, beds = among(terms, scene.vegetables), among(terms, scene.number)
    unnamed = among(bought, scene.vegetables) and all(crop.value != bought[0].value for crop in crops)
    if unnamed and crops and len(beds) > len(crops) and beds[0].start < crops[0].start:  # "it on 1, on 2 a beet"
        return [bought[0]._replace(start=beds[0].start, fit=Fit.EXACT)]
    if crops or not terms:
        used = said.mentions(keywords("with_it")) and not among(terms, scene.fertiliser)
        return [term._replace(start=terms[-1].end) for term in among(bought, scene.fertiliser) if used and terms]
    if among(bought, scene.vegetables) and (said.verb or among(terms, scene.number)):
        return [bought[0]._replace(start=-1, fit=Fit.EXACT)]
    ones = [word._replace(filler=False) for word in said.words if word.counts and word.value == 1]
    if ones and scene.last and beds and len(terms) == len(beds) and said.lead.subject is not None:  # "and one on 3"
        if isinstance(scene.last, Sown):
            return [ones[0]._replace(slot=scene.vegetables, value=scene.last.vegetable)]
        return [ones[0]._replace(slot=scene.greenhouse)]
    if isinstance(scene.last, Sown) and (same := among(terms, scene.same)) and not among(terms, scene.greenhouse):
        if said.mentions(vocabulary.cues("before")):  # "the same as before" is their own, and long gone
            return []
        if same[-1].value == "likewise" and scene.sown[1:] and len(among(terms, scene.number)) != 1:
            return [same[-1]._replace(slot=scene.vegetables, value=one.vegetable) for one in scene.sown]
        crop = same[-1]._replace(slot=scene.vegetables, value=scene.last.vegetable, fit=Fit.EXACT)
        fed = scene.last.fertilised and same[-1].value == "likewise"
        return [crop, *[crop._replace(slot=scene.fertiliser, start=crop.end)] * fed]
    return []


def among_the_free(scene: Scene, seat: int, beds: list[Term]) -> list[Term]:
    """Her "last two beds" may be the two that are still free."""
    free = [at for at, bed in enumerate(scene.state.beds[seat], 1) if not bed.vegetable]
    last = beds[1:] and beds[-1].value == scene.state.defs.beds and len({bed.start for bed in beds}) == 1
    if not (last and len(free) == len(beds) and beds[0].value == len(scene.state.beds[seat]) - len(beds) + 1):
        return beds
    return [bed._replace(value=at) for bed, at in zip(beds, free, strict=True)]


def _is_into_a_greenhouse(scene: Scene, said: Said) -> bool:
    """As in "a carrot in her greenhouse", but not in "a greenhouse on her carrot"."""
    before = (said.words[: said.words.index(cover)][-2:] for cover in said.of(scene.greenhouse))
    inside = any(is_wide(cover.text) and said.mentions(keywords("inside")) for cover in said.of(scene.greenhouse))
    return inside or any(vocabulary.is_cue(word.text, "placing") for words in before for word in words)


def with_evident_beds(
    scene: Scene, said: Said, seat: int, terms: Sequence[Term], crops: list[Term], *, alone: bool
) -> tuple[list[Term], list[Term]]:
    """The vegetables and their beds, with those beds that need no number."""
    named, where = among(terms, scene.number), {term.value for term in among(terms, scene.where)}
    where -= {"there"} if "free" in where else set()  # 空着的那块
    extras = [*among(terms, scene.greenhouse), *among(terms, scene.fertiliser)]
    if not (crops or extras) or any(term.clipped for term in (*crops, *extras)):
        return crops, named
    garden, taken = list(enumerate(scene.state.beds[seat], 1)), [term.value for term in named]
    beds = [number for number, bed in garden if not (bed.vegetable or number in taken)]
    spoken_of = cast(list[int], taken) or [one.bed + 1 for one in scene.sown]
    for word in among(terms, relations()):
        near = beds_by(word, landmarks(said, word, scene.vegetables), scene.state.beds[seat], spoken_of)
        beds = [number for number in beds if number in near]
    if "instead" in where:  # "where her beet was"
        crop = next((term.value for term in said.of(scene.vegetables) if term not in terms), None)
        vacated = [bed + 1 for owner, bed, gone in scene.vacated if owner == seat and crop in (None, gone)]
        beds = [bed for bed in beds if bed in vacated] or beds
    beds = beds[: max(len(crops), 1)] if "first_free" in where else beds[-1:] if "last_free" in where else beds
    growing = [number for number, bed in garden if len(crops) == 1 and bed.vegetable == crops[0].value]
    verbs = said.of(said.verb.slot) if said.verb and said.verb.slot is not scene.greenhouse else []
    sows = any(alone or terms[0].start - 2 <= verb.start <= terms[-1].end for verb in verbs)
    last = scene.last if alone and scene.last and (scene.last.seat == seat or "there" in where) else None
    follows = said.lead.in_line or (said.lead.subject is not None and not among(terms, scene.greenhouse))
    glazed = [number for number, bed in garden if bed.greenhouse and number in beds]
    if len(glazed) == len(crops) == 1 and _is_into_a_greenhouse(scene, said):
        beds = glazed
    elif (
        last
        and not (crops[1:] or (growing and extras and not sows))
        and ("there" in where or not (crops or among(terms, relations()) or where or not follows))
    ):
        beds = [last.bed + 1]
    elif not crops:
        beds = beds if where & {"free", "first_free", "last_free"} else []
    elif growing and extras and not sows and (among(terms, scene.greenhouse) or not beds):
        beds = growing
    elif named and named[-1].start > crops[len(named)].start:
        beds = []
    elif "free" in where and not crops[1:]:  # "beets on her two empty beds"
        count = next((cast(int, term.value) for term in said.words if term.counts), 0)
        several = crops[0].fit is Fit.INFLECTED or said.mentions(keywords("everyone"))
        crops = crops * (count or (len(beds) if several and len(beds) == 2 else 1))
    lacking = max(len(crops) - len(named), 1)
    gaps = "free" in where or said.mentions(keywords("empty"))  # "from the left: beet, gap, tomato"
    beds = beds[:lacking] if "in_order" in where and not (gaps and crops[1:] and len(beds) > lacking) else beds
    if len(beds) != lacking and not named and "likewise" in said.all(scene.same) and len(scene.sown) == lacking:
        beds = [one.bed + 1 for one in scene.sown]
    mark = (crops or extras)[-1]
    found = [mark._replace(slot=scene.number, value=bed, start=mark.end) for bed in beds]
    at = _first_without_a_bed(said, crops, named) if lacking == 1 else len(named)
    return crops, [*named[:at], *found * (len(beds) == lacking), *named[at:]]


def _first_without_a_bed(said: Said, crops: Sequence[Term], beds: Sequence[Term]) -> int:
    """In "a beet in the gap, and on 4 a cabbage", the 4 is the cabbage's."""
    breaks = [word.start for word in said.words if word.is_a_joint]
    clauses = [[bisect(breaks, term.start) for term in terms] for terms in (crops, beds)]
    bare = [at for at, clause in enumerate(clauses[0]) if clause not in clauses[1]]
    return bare[0] if len(bare) == 1 else len(beds)
