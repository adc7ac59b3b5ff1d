"""Reads a raid as it is told: `raid Bob 2 won corn`, "two red picks against one brick, and it's corn"."""

from collections.abc import Sequence
from typing import cast

from rich.text import Text

from garden_print.engine.actions import Action
from garden_print.engine.seats import NOBODY
from garden_print.errors import Refusal
from garden_print.games.zhaicai.rules import moves
from garden_print.games.zhaicai.rules.legal import unnamed_seeds
from garden_print.games.zhaicai.rules.state import OpenRaid, State
from garden_print.games.zhaicai.ui.pointing import OUTCOME, VOCABULARY, Pointing, descriptions, keywords
from garden_print.language.messages import say
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import AnySlot, Missing, Said, Term, Unreadable, missing, one_too_many
from garden_print.terminal.reading.slots import Fit, Slot, is_among
from garden_print.terminal.screen import Printable


def outcomes() -> Slot[str]:
    """`won` and `lost` are the raider's, unless they follow the owner's name. Most others can be only one side's."""
    names = "won", "lost", "stole", "held", "undefended", "yields", "boom"
    return vocabulary.keywords(VOCABULARY, *names, what=OUTCOME)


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
    return term.value == "stole" and is_among(term.text, vocabulary.verbs(VOCABULARY, "harvest"))


def _is_a_but(term: Term | None) -> bool:
    return term is not None and vocabulary.is_cue(term.text, "turning")


def _is_somebody(term: Term) -> bool:
    return term.slot.names or vocabulary.is_cue(term.text, "pronoun")


def _clause_before(said: Said, last: Term) -> list[Term]:
    """Backwards, as far as a comma or a "but"."""
    found: list[Term] = []
    while not last.after_break and (word := said.beside(last, -1)) and not _is_a_but(word):
        found.append(last := word)
    return found


def _is_with_bricks(said: Said, result: Term) -> bool:
    """As in "he beats me with two bricks"."""
    for cards in said.of(keywords("defence")):
        clause = _clause_before(said, cards)
        if result in clause and any(is_among(word.text, keywords("using")) for word in clause[: clause.index(result)]):
            return not any(word.slot is keywords("raid_word") for word in clause[: clause.index(result)])
    return False


def _check_seed_is_the_raids(said: Said, seeds: Slot[str]) -> None:
    """In "gets her corn and raids Tom" it is not."""
    for seed in said.of(seeds)[:1] if said.verb else ():
        between = [term for term in said.words if said.verb and seed.start < term.start <= said.verb.start]
        if any(term.after_break or vocabulary.is_cue(term.text, "joining") for term in between):
            raise one_too_many(seed)


def _score(said: Said) -> list[Term]:
    """The two numbers of "4 to 1"."""
    for one, versus, other in zip(said.words, said.words[1:], said.words[2:], strict=False):
        numbers = one.slot is other.slot is vocabulary.numbers()
        if numbers and vocabulary.is_cue(versus.text, "versus") and not versus.after_break:
            return [one, other]
    return []


class RaidPhrases:
    def __init__(self, point: Pointing) -> None:
        self.point, self.words, self.state, self.turn = point, point.words, point.state, point.turn

    @property
    def slots(self) -> Sequence[AnySlot]:
        cards = keywords("raid_word"), self.words.colours, keywords("defence")
        told = keywords("trying"), descriptions(), keywords("own")
        return self.words.players, vocabulary.numbers(), outcomes(), self.words.seeds, *cards, *told

    def raid(self, said: Said) -> list[Action]:
        bricks = [term for term in said.of(keywords("defence")) if not is_among(term.text, keywords("scarecrow"))]
        if not (said.verb or said.of(outcomes()) or (bricks and said.of(keywords("raid_word")))):
            raise Unreadable("typing.no_command")
        check_cards(said, self.words.colours)
        if scores := [term for term in _score(said) if not term.counts]:
            raise one_too_many(scores[0])
        _check_seed_is_the_raids(said, self.words.seeds)
        if said.terms[0].value == "undefended" and said.verb:  # "has nothing to raid with"
            raise one_too_many(said.terms[0])
        owner = self._owner(said)
        plot = self.point.plant(said, owner, ripe={*said.all(outcomes())} - {"undefended"} == {"stole"})
        named = bool(said.maybe(self.words.seeds))
        boom = "boom" in said.all(outcomes()) and not named
        unripe = "unripe" in said.all(descriptions()) and not (named or boom)
        won = self._won(said, owner, turned_up=named or unripe)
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
        raise Missing("zhaicai_table.raid_on_whom", who=self.point.players[self.turn], others=self.point.others())

    def _check_ripeness(self, said: Said, owner: int, plot: int, seed: str) -> None:
        """If the table sees it otherwise, its leaves are not those of the board."""
        plant, told = self.state.fields[owner][plot], {"ripe", "unripe"}.intersection(said.all(descriptions()))
        kind = self.state.defs.seeds.get(seed or plant.seed) if plant else None
        if plant and kind and not kind.mine and told == {"unripe" if kind.ripe(plant.leaves) else "ripe"}:
            where = {"who": self.point.players[owner], "plot": plot + 1}
            raise Refusal(f"zhaicai_table.not_{told.pop()}", n=plant.leaves, needs=kind.leaves, **where)

    def _won(self, said: Said, owner: int, *, turned_up: bool) -> bool:
        """A fight is told in order, so the last word on it counts. Without one, the cards do."""
        results, defended = said.of(outcomes()), said.of(keywords("defence"))
        telling = [term for term in results if term.value != "stole" or self._is_the_owners(said, term, owner)]
        key = "zhaicai_table.who_won" if turned_up else "zhaicai_table.how_did_it_go"
        unclear = Missing(key, who=self.point.players[self.turn])
        if not telling:
            if strengths := self._strengths(said, owner):
                if strengths[0] <= strengths[1] and any(
                    term.start > defended[-1].start for term in results if defended
                ):
                    raise unclear
                return strengths[0] > strengths[1]
            if said.of(keywords("trying")) and defended and any(map(_is_a_but, said.words)):
                return False  # "tries to steal it, but she has a brick"
            if turned_up and not said.mentions(outcomes()) and (sides := self._sides(said)) and any(sides):
                return not sides[-1]  # each answer puts its side ahead
            if not defended and any(map(self.state.defs.is_mine, said.all(self.words.seeds))):
                return True  # "raids Tom's 1, and it's a mine"
            if not results or said.of(keywords("trying")) or defended:
                raise unclear
            return True
        *earlier, last = telling
        together = said.beside(last, -1) in earlier and not last.after_break
        if together and {earlier[-1].value, last.value} == {"won", "lost"}:
            raise one_too_many(last)
        if last.value == "yields":
            return self._has_the_owner_yielded(said, last, owner)
        if last.value == "undefended" and is_among(last.text, keywords("spent")):
            return self._is_the_owner_spent(said, last, owner)
        if last.value == "won" and _is_with_bricks(said, last):
            return False
        if last.value in ("won", "lost", "stole"):
            if self._is_unclear_whose(said, last):
                raise unclear
            return (last.value != "lost") != self._is_the_owners(said, last, owner)
        return last.value != "held"

    def _is_the_owner_spent(self, said: Said, word: Term, owner: int) -> bool:
        """Either side can have "no more cards". Unless it is named, it is the side that is behind."""
        who = next((term for term in _clause_before(said, word) if _is_somebody(term)), None)
        if who and who.slot.names and (who.value == owner or said.of(keywords("defence"))):
            return who.value == owner
        return not (sides := self._sides(said)) or not sides[-1]

    def _has_the_owner_yielded(self, said: Said, word: Term, owner: int) -> bool:
        """After a result, "passes" is the end of the turn."""
        who = next((term for term in _clause_before(said, word) if _is_somebody(term)), None)
        results = [term.value for term in said.of(outcomes()) if term.value not in ("stole", "yields")]
        if who and who.slot.names and (who.value == owner or not results or results == ["held"]):
            return who.value == owner
        if results == ["held"]:
            return False
        if results or not (who or said.of(keywords("defence"))) or not (sides := self._sides(said)):
            raise one_too_many(word)
        return not sides[-1]  # the side that is behind gives up

    def _is_the_owners(self, said: Said, result: Term, owner: int) -> bool:
        """As in "Ann raids Bob, but Bob plays a brick and wins". In `raid Bob 2 won` it is the raider's."""
        clause = _clause_before(said, result)
        name = next((term for term in clause if term.slot is self.words.players), None)
        if name is None or name.value != owner or name.fit is Fit.INFLECTED:
            return False
        before = [term for term in said.terms if term.start < name.start]
        if any(term.slot is self.words.players and term.value == owner for term in before):
            return True
        if name == clause[0] and not said.verb and result.value != "stole":
            raise Unreadable("zhaicai.refused.whose_result", word=result.text, who=self.point.players[owner])
        opens = name.after_break or _is_a_but(said.beside(name, -1))
        return opens and any(term.slot is vocabulary.numbers() for term in before)

    def _is_unclear_whose(self, said: Said, result: Term) -> bool:
        """As in "but she wins", and in "he won" after a brick."""
        who = next((term for term in _clause_before(said, result) if _is_somebody(term)), None)
        if who is None or who.slot is self.words.players:
            return False
        return bool(said.of(keywords("defence")) or _is_a_but(said.beside(who, -1)))

    def _strengths(self, said: Said, owner: int) -> tuple[int, int] | None:
        """The raider's and the owner's, from "4 to 1" or from the cards, if both sides are told."""
        if score := _score(said):
            return cast(int, score[0].value), cast(int, score[1].value)
        sums = [0, 0]
        for play, side in zip(self._plays(said), self._sides(said), strict=True):
            sums[side] += self._strength(play)
        guard = 0 if self.state.scarecrows[owner] is None else self.state.defs.scarecrow_strength
        return (sums[0], sums[1] + guard) if sums[0] and (sums[1] or said.of(keywords("defence"))) else None

    def _sides(self, said: Said) -> list[bool]:
        """For each handful in turn, whether it is the owner's."""
        return [any(term.slot is keywords("defence") for term in play) for play in self._plays(said)]

    def _plays(self, said: Said) -> list[list[Term]]:
        """The words of each handful of cards. It ends at "picks" or "bricks", or with its clause."""
        plays: list[list[Term]] = [[]]
        for word in said.words:
            if word.after_break or vocabulary.is_cue(word.text, "versus"):
                plays.append([])
            card = word.slot is keywords("defence") or word.slot is keywords("raid_word")
            trailing = plays[1:] and said.beside(word, -1) in plays[-2][-1:] and not word.after_break
            if trailing and is_among(word.text, keywords("pair")):
                plays[-2].append(word)  # "a brick pair"
            elif is_among(word.text, keywords("ladder", "scarecrow")):
                plays[-1] = []
            elif card or word.counts or word.slot is self.words.colours or is_among(word.text, keywords("pair")):
                plays[-1].append(word)
                plays += [[]] * card
        return [play for play in plays if not all(word.counts for word in play)]

    def _strength(self, play: Sequence[Term]) -> int:
        """Cards of no stated colour make no pair."""
        suits, times = list[str](), 1
        paired = any(is_among(word.text, keywords("pair")) for word in play)
        for at, word in enumerate(play):
            if word.counts:
                times = min(cast(int, word.value), 9)
            elif word.slot is self.words.colours:
                suits += [str(word.value)] * (times if at and play[at - 1].counts else 1 + paired)
        if suits or paired:
            return self.state.defs.strength(suits or [""] * max(times, 2))
        return times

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
