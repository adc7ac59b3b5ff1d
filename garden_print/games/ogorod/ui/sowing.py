"""Reads who sows what where, in any order: `Ann 1 carrot + 2 beet`, `carrots on 1 and 2 for Ann`."""

from bisect import bisect
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import cast

from garden_print.engine.actions import Action
from garden_print.games.ogorod.rules.moves import Grow
from garden_print.games.ogorod.rules.pests import at_risk
from garden_print.games.ogorod.ui.bed_pairs import plays
from garden_print.games.ogorod.ui.landmarks import landmarks, relations
from garden_print.games.ogorod.ui.scene import Scene, among
from garden_print.games.ogorod.ui.unsaid import as_the_model, only_sower, picked_from_the_refused
from garden_print.games.ogorod.ui.words import BEFORE_GROWTH, is_recalled, keywords, no_bed
from garden_print.terminal.reading.forms import Aside, Said, Term, TooEarly, Unreadable, missing, one_too_many
from garden_print.terminal.reading.slots import Fit, is_among


def read_sowing(scene: Scene, said: Said) -> list[Action]:
    """Several players may share a line if each name leads its own part."""
    actions = list[Action]()
    if picked := picked_from_the_refused(scene, said):
        return picked
    said = _without_the_pest(scene, said)
    _check_counts(scene, said)
    unfed = [one for one, card in pairwise(said.terms) if one.value == "without" and card.slot is scene.fertiliser]
    said = said.without([term for term in said.words if term in unfed or said.beside(term, -1) in unfed])
    said, but = as_the_model(scene, said), said.of(keywords("except"))
    named = said.of(scene.players)
    if group := said.of(keywords("all_players", "without")):
        two_of_more = is_among(group[0].text, keywords("both")) and len(scene.state.order()) - len(named) > 2
        if bool(named) != bool(but) or group[0].value == "without" or two_of_more:
            raise one_too_many(group[0])
        everyone = [seat for seat in scene.state.order() if seat not in said.all(scene.players)]
        said = said.without([*group, *but, *named])
        named = [group[0]._replace(slot=scene.players, value=seat) for seat in everyone]
        said = Said([*named, *said.words], keywords(), said.lead)
    elif but:
        raise one_too_many(but[0])
    terms = _played(scene, said, [term for term in said.terms if term.slot in scene.slots])
    cards = [term for term in terms if term.slot in (scene.vegetables, scene.greenhouse, scene.fertiliser)]
    verbs = said.of(said.verb.slot) if said.verb else []
    if min(len(verbs), len(said.of(scene.number))) > max(len(cards), 1):  # "sows it on 1, and sows beet on 2"
        raise missing(scene.vegetables)
    if named[1:] and terms[-len(named) :] == named:  # "beets on 1 for Mum and Tom"
        terms = [*named, *terms[: -len(named)]]
    if len(named) > 1 and terms[0] != named[0]:
        raise one_too_many(named[1])
    subject = said.lead.subject if named or said.lead.subject is not None else only_sower(scene, said)
    if not named and subject is None and len(terms) > 1:
        raise missing(scene.players)
    # A name that is said again goes on with its part, and "Mum and Tom" share one.
    leaders = [term for before, term in pairwise(named) if term.value != before.value]
    starts = [0, *map(terms.index, leaders), len(terms)]
    parts = [[one for one in terms[start:end] if one.slot is not scene.players] for start, end in pairwise(starts)]
    seats = [cast(int | None, term.value) for term in (*named[:1], *leaders)]
    parts = parts if said.is_clipped else _shared(scene, said, parts)
    for seat, part in zip(seats or [subject], parts, strict=True):
        if seat is None or seat < 0:
            raise missing(scene.players)
        if part and not actions:
            _check_growth(scene, said, seat, part)
        for group in _groups(scene, said, part):
            actions += plays(scene, said, seat, group, alone=not leaders)
    return actions


def _without_the_pest(scene: Scene, said: Said) -> Said:
    """The one of "after the frost" or "where the mole ate her beet" has been entered already."""
    pests, harm = said.of(scene.pests), said.of(keywords("harming"))
    if any(word.shortened for word in (*pests, *harm)) or not all(is_recalled(said, one) for one in pests or harm):
        raise Unreadable("typing.no_command")
    if not pests:
        return said.without(harm) if harm else said
    if not (said.verb or said.of(scene.number) or said.of(scene.where)):  # 她的甜菜被鼹鼠毁了
        raise Unreadable("typing.no_command")
    clause = said.clause_of(pests[0])
    eaten = [word for word in clause if word.slot is scene.vegetables and harm and 0 <= word.start - pests[0].end <= 2]
    return said.without([*pests, *harm, *(eaten if said.of(scene.vegetables)[len(eaten) :] else ())])


def _check_counts(scene: Scene, said: Said) -> None:
    """The 2 of "sows 2 cabbages" is no bed, though that of `sow Ann 2 cabbage` is."""
    for verb, number, crop in zip(said.words, said.words[1:], said.words[2:], strict=False):
        told = verb.value == "doing" or (verb == said.verb and verb.text.lower() != verb.label)
        several = crop.slot is scene.vegetables and crop.fit is Fit.INFLECTED and not crop.after_break
        if told and several and number in said.of(scene.number) and number.value != 1 and not scene.scripted:
            raise one_too_many(number)


def _check_growth(scene: Scene, said: Said, seat: int, terms: Sequence[Term]) -> None:
    """A sowing says that the round has grown, unless it may be about what the pest threatens."""
    state, crops = scene.state, {term.value for term in among(terms, scene.vegetables)}
    threatened = {state.beds[seat][bed].vegetable for bed in at_risk(state, seat)}
    about_the_pest = threatened and (not crops or (crops & threatened and not said.verb))
    if crops & threatened and not (said.verb or among(terms, scene.number)):
        raise Aside("ogorod_table.losses_counted")  # "hail, goodbye Tom's beet"
    if not said.lead.in_line and [term for term in said.of(scene.same) if term.start <= terms[0].start]:
        return  # "Mum also sows a beet" belongs to the sowing before
    if state.phase in BEFORE_GROWTH and (crops or among(terms, scene.greenhouse)) and not about_the_pest:
        raise TooEarly([Grow()], f"ogorod.refused.now.{state.phase}")


def _played(scene: Scene, said: Said, terms: list[Term]) -> list[Term]:
    """The beet of "a carrot where the beet was" is not sown, and "greenhouse + beet" has no fertiliser."""
    gone = [
        crop
        for word, crop in pairwise(terms)
        if word.value == "instead" and crop.slot is scene.vegetables and _are_together(said, word, crop)
    ]
    gone += [crop for word in said.of(relations()) for crop in landmarks(said, word, scene.vegetables)]
    gone = gone if len(gone) < len(said.of(scene.vegetables)) else []
    gone += [
        plus
        for before, plus, after in zip(terms, terms[1:], terms[2:], strict=False)
        if plus.text == "+" and (before.slot is scene.greenhouse or after.slot in (scene.greenhouse, scene.fertiliser))
    ]
    return [term for term in terms if term not in gone]


def _are_together(said: Said, one: Term, other: Term) -> bool:
    between = [*said.between(one, other), other]
    return not any(word.is_a_joint for word in between)


def _shared(scene: Scene, said: Said, parts: list[list[Term]]) -> list[list[Term]]:
    """In "Mum and Tom sow a beet, on 1 and 2 respectively", each has one bed. "Both with fertiliser" is for each."""
    for one, other in pairwise(said.of(scene.players)):  # "I put Tom's beet on 3"
        between = said.between(one, other)
        if (
            other.fit is Fit.INFLECTED
            and other.value != one.value
            and between
            and all(word.value == "doing" or word == said.verb for word in between)
        ):
            raise one_too_many(other)
    last = Said(said.clauses()[-1] if parts[1:] else (), keywords())
    if last.mentions(keywords("everyone")) and {term.slot for term in last.terms} == {scene.fertiliser}:
        parts = [*([*part, *last.terms] if part else [] for part in parts[:-1]), parts[-1]]
    shared = [next((part for part in parts[place:] if part), []) for place in range(len(parts))]
    beds = among(parts[-1], scene.number)
    if len(beds) == len(parts) > 1 and not any(parts[:-1]) and said.mentions(keywords("respectively")):
        return [[term for term in parts[-1] if term is bed or term not in beds] for bed in beds]
    return shared


def _groups(scene: Scene, said: Said, terms: Sequence[Term]) -> list[list[Term]]:
    """A clause with a vegetable begins a group, if the one before has its cards and its beds."""
    breaks = [term.start for term in said.words if term.after_break]
    groups: list[list[Term]] = [[]]
    for _, run in groupby(terms, lambda term: bisect(breaks, term.start)):
        clause = list(run)
        if about := _crop_in_hand(scene, said, groups[-1], clause):
            extras = [term for term in clause if term.slot is not scene.vegetables]
            groups[-1] += [term._replace(start=about.start + 1, after_break=False) for term in extras]
        elif (
            _is_whole(scene, groups[-1]) and among(clause, scene.vegetables) and not _goes_on(scene, groups[-1], clause)
        ):
            groups.append(clause)
        else:
            groups[-1] += clause
    if groups[1:] and not _is_whole(scene, groups[-1]):
        raise no_bed()  # it is then read as a move of its own
    return groups


def _is_whole(scene: Scene, terms: Sequence[Term]) -> bool:
    return 0 < len(among(terms, scene.vegetables)) <= len(among(terms, scene.number))


def _goes_on(scene: Scene, group: Sequence[Term], clause: Sequence[Term]) -> bool:
    """As the list of "on the first three: carrot, beet, beet" does."""
    beds, crops = among(group, scene.number), among(group, scene.vegetables)
    return len(crops) < len(beds) and beds[-1].start < crops[0].start and not among(clause, scene.number)


def _crop_in_hand(scene: Scene, said: Said, group: Sequence[Term], clause: Sequence[Term]) -> Term | None:
    """The one that "the tomato in a greenhouse" names for the second time."""
    crops, extras = (
        among(clause, scene.vegetables),
        [*among(clause, scene.greenhouse), *among(clause, scene.fertiliser)],
    )
    if len(crops) != 1 or len(clause) != 1 + len(extras) or not extras:
        return None
    earlier = [term for term in among(group, scene.vegetables) if term.value == crops[0].value]
    return earlier[0] if len(earlier) == 1 == said.how_many(earlier[0]) else None
