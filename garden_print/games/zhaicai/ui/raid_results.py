"""Who has won a raid, from the way it is told."""

from garden_print.games.zhaicai.ui.pointing import OUTCOME, VOCABULARY, Pointing, keywords
from garden_print.games.zhaicai.ui.raid_cards import RaidCards
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Said, Term, Unreadable, one_too_many
from garden_print.terminal.reading.slots import Fit, Slot, is_among

_NEAR = 4
"""How many words may part "no" from its "bricks"."""


def outcomes() -> Slot[str]:
    """`won` and `lost` are the raider's, unless they follow the owner's name. Most others can be only one side's."""
    names = "won", "lost", "stole", "held", "undefended", "yields", "boom"
    return vocabulary.keywords(VOCABULARY, *names, what=OUTCOME)


def with_lacks_as_results(said: Said) -> Said:
    """«Кирпичей у меня нет» leaves the plant undefended, and a scarecrow that is gone is left out."""
    words = list(said.words)
    for no in said.of(keywords("lacking")):
        at = words.index(no)
        after = [word for word in words[at + 1 : at + 1 + _NEAR] if no in _clause_before(said, word)]
        before = _clause_before(said, no)[:_NEAR]
        near = sorted([*before, *after], key=lambda word: abs(words.index(word) - at))
        card = next((word for word in near if word.slot is keywords("defence")), None)
        if card is None:
            raise one_too_many(no)
        words[at] = no._replace(slot=outcomes(), value="undefended", filler=is_among(card.text, keywords("scarecrow")))
        words[words.index(card)] = card._replace(slot=keywords(), text="", filler=True)
    return Said(words, said.verb.slot if said.verb else Slot(), said.lead)


def _is_a_but(term: Term | None) -> bool:
    return term is not None and vocabulary.is_cue(term.text, "turning")


def _clause_before(said: Said, last: Term) -> list[Term]:
    """Backwards, as far as a comma or a "but"."""
    found: list[Term] = []
    while not last.after_break and (word := said.beside(last, -1)) and not _is_a_but(word):
        found.append(last := word)
    return found


class RaidStory:
    def __init__(self, said: Said, point: Pointing, owner: int) -> None:
        self.said, self.point, self.owner = said, point, owner
        self.cards = RaidCards(said, point.words.colours, point.state, owner)
        self.defended = said.of(keywords("defence"))
        self.words = [one for one in said.of(outcomes()) if not (one.value == "held" and self.cards.picks_after(one))]

    def won(self, *, turned_up: bool) -> bool | None:
        """None if it is unclear, or if the plant is said to go to the side that has lost."""
        told, taker = self._as_told(turned_up), self._taker()
        if taker is None:
            return told
        return taker == self.point.turn if told in (None, taker == self.point.turn) else None

    def _taker(self) -> object:
        """The seat of "so it goes to Tom" and "so the yam is mine"."""
        said = self.said
        for name in reversed(said.of(self.point.words.players)):
            after, clause = said.beside(name, 1), _clause_before(said, name)
            if clause and (after is None or after.after_break):
                owned = name.fit is Fit.INFLECTED and any(one.slot is self.point.words.seeds for one in clause[:2])
                stated = clause[0].slot is self.point.words.seeds or is_among(clause[0].text, keywords("becomes"))
                if is_among(clause[0].text, keywords("falls_to")) or (owned and stated and not after):
                    return name.value
        return None

    def _as_told(self, turned_up: bool) -> bool | None:
        """A fight is told in order, so the last word on it counts. Without one, the cards do."""
        for word in self.words:
            clause = self.said.clause_of(word)
            if word.value == "lost" and any(one.value == "leaves" for one in clause):  # «листа не хватило»
                raise one_too_many(word)
        telling = [term for term in self.words if term.value != "stole" or self._is_the_owners(term)]
        if not telling:
            return self._by_the_cards(turned_up)
        *earlier, last = telling
        together = self.said.beside(last, -1) in earlier and not last.after_break
        if together and {earlier[-1].value, last.value} == {"won", "lost"}:
            raise one_too_many(last)
        if last.value == "yields":
            return self._has_the_owner_yielded(last)
        if last.value == "undefended" and is_among(last.text, keywords("spent")):
            return self._is_the_owner_spent(last)
        if last.value == "won" and self._is_with_bricks(last):
            return False
        if last.value in ("won", "lost") and self._is_against_the_raider(last):
            return last.value == "lost"
        if last.value in ("won", "lost", "stole"):
            if earlier and earlier[-1].value == "held" and last.value != "lost":
                who = self._subject_of(last)
                if earlier[-1] in _clause_before(self.said, last) or (who and not who.slot.names):
                    return False  # "a tie, so he wins", "fends off Tom and wins"
            if self._is_unclear_whose(last):
                return self._by_the_cards(turned_up=False) if self.cards.sums() else None
            return (last.value != "lost") != self._is_the_owners(last)
        return last.value != "held"

    def _by_the_cards(self, turned_up: bool) -> bool | None:
        said, leads = self.said, self.cards.raider_leads()
        if self.cards.sums():
            later = [term for term in self.words if self.defended and term.start > self.defended[-1].start]
            taken = any(term.value == "stole" and not self._is_unclear_whose(term) for term in later)
            return None if taken and not leads else leads
        if said.of(keywords("trying")) and self.defended and any(map(_is_a_but, said.words)):
            return False  # "tries to steal it, but she has a brick"
        if turned_up and self.cards.bricks and not said.mentions(outcomes()):
            return leads
        if not self.defended and any(map(self.point.state.defs.is_mine, said.all(self.point.words.seeds))):
            return True  # "raids Tom's 1, and it's a mine"
        stolen = [term for term in self.words if not is_among(term.text, keywords("taking"))]
        if self.defended and any(one.start > self.defended[-1].start and not self._subject_of(one) for one in stolen):
            return True
        plainly_stolen = self.words and self.words == said.of(outcomes())
        return True if plainly_stolen and not (said.of(keywords("trying")) or self.defended) else None

    def _subject_of(self, word: Term) -> Term | None:
        before = _clause_before(self.said, word)
        return next((one for one in before if one.slot.names or vocabulary.is_cue(one.text, "pronoun")), None)

    def _is_the_owner_spent(self, word: Term) -> bool | None:
        """Either side can have "no more cards". Unless it is named, it is the side that is behind."""
        who = self._subject_of(word)
        if who and who.slot.names and (who.value == self.owner or self.defended):
            return who.value == self.owner
        return not self.cards.bricks or self.cards.raider_leads()

    def _has_the_owner_yielded(self, word: Term) -> bool | None:
        """After a result, "passes" is the end of the turn."""
        who = self._subject_of(word)
        results = [term.value for term in self.words if term.value not in ("stole", "yields")]
        if who and who.slot.names and (who.value == self.owner or not results or results == ["held"]):
            return who.value == self.owner
        if results == ["held"]:
            return bool(self.cards.sums() and self.cards.raider_leads())
        if results or not (who or self.defended):
            raise one_too_many(word)
        if not (self.defended or self.cards.bricks or self.cards.sums()):
            return True  # the raider has nothing to answer
        return self.cards.raider_leads()  # the side that is behind gives up

    def _is_against_the_raider(self, result: Term) -> bool:
        """As in "he beats me" and 没拼过我, where the raider is the object."""
        name = self.said.beside(result, 1)
        if not (name and name.slot.names and name.value == self.point.turn) or name.after_break:
            return False
        after = self.said.beside(name, 1)
        return is_among(result.text, keywords("outdoing")) and (after is None or after.after_break or after.filler)

    def _is_with_bricks(self, result: Term) -> bool:
        """As in "he beats me with two bricks"."""
        for cards in self.defended:
            clause = _clause_before(self.said, cards)
            between = clause[: clause.index(result)] if result in clause else []
            if any(is_among(word.text, keywords("using")) for word in between):
                return not any(word.slot is keywords("raid_word") for word in between)
        return False

    def _is_the_owners(self, result: Term) -> bool:
        """As in "Ann raids Bob, but Bob plays a brick and wins". In `raid Bob 2 won` it is the raider's."""
        said, clause = self.said, _clause_before(self.said, result)
        name = self._subject_of(result)
        if name is None or not name.slot.names or name.value != self.owner or name.fit is Fit.INFLECTED:
            return False
        before = [term for term in said.terms if term.start < name.start]
        if any(term.slot.names and term.value == self.owner for term in before):
            return True
        if name == clause[0] and not said.verb and result.value != "stole":
            raise Unreadable("zhaicai.refused.whose_result", word=result.text, who=self.point.players[self.owner])
        opens = name.after_break or _is_a_but(said.beside(name, -1))
        return opens and any(term.slot is vocabulary.numbers() for term in before)

    def _is_unclear_whose(self, result: Term) -> bool:
        """As in "but she wins", and in "he won" after a brick."""
        who = self._subject_of(result)
        return bool(who and not who.slot.names and (self.defended or _is_a_but(self.said.beside(who, -1))))
