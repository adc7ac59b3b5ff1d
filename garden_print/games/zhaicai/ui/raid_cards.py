"""The picks and bricks of a raid as it is told, and who is ahead by them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from garden_print.games.zhaicai.rules.state import State
from garden_print.games.zhaicai.ui.pointing import keywords
from garden_print.terminal.reading import vocabulary
from garden_print.terminal.reading.forms import Said, Term
from garden_print.terminal.reading.slots import Slot, is_among

_MOST_CARDS = 9


def score_in(said: Said) -> list[Term]:
    """The two numbers of "4 to 1"."""
    for one, versus, other in zip(said.words, said.words[1:], said.words[2:], strict=False):
        numbers = one.slot is other.slot is vocabulary.numbers()
        if numbers and vocabulary.is_cue(versus.text, "versus") and not versus.after_break:
            return [one, other]
    return []


class _Handful(NamedTuple):
    words: Sequence[Term]
    bricks: bool


class RaidCards:
    def __init__(self, said: Said, colours: Slot[str], state: State, owner: int) -> None:
        self._said, self._colours, self._defs = said, colours, state.defs
        self._guard = 0 if state.scarecrows[owner] is None else state.defs.scarecrow_strength
        self._handfuls = list[_Handful]()
        for words in self._find_handfuls():  # "a pair" that is not named answers the handful before
            named = any(word.slot in (keywords("defence"), keywords("raid_word")) for word in words)
            answers = bool(self._handfuls) and not self._handfuls[-1].bricks
            self._handfuls.append(
                _Handful(words, any(word.slot is keywords("defence") for word in words) if named else answers)
            )

    @property
    def bricks(self) -> bool:
        return any(one.bricks for one in self._handfuls)

    def picks_after(self, word: Term) -> bool:
        """Whether the raider has played on in a later clause."""
        later = (one for one in self._said.words if one.start > word.start)
        breaks = [one.start for one in later if one.after_break or vocabulary.is_cue(one.text, "turning")]
        return any(breaks and one.words[0].start >= breaks[0] and not one.bricks for one in self._handfuls)

    def sums(self) -> tuple[int, int] | None:
        """The raider's and the owner's, from "4 to 1" or from the cards, if both sides are told."""
        if score := score_in(self._said):
            return cast(int, score[0].value), cast(int, score[1].value)
        sums = [0, 0]
        for handful in self._handfuls:
            sums[handful.bricks] += self._strength(handful.words)
        return (sums[0], sums[1] + self._guard) if sums[0] and self._said.of(keywords("defence")) else None

    def raider_leads(self) -> bool | None:
        """Each answer puts its side ahead. Sums that say otherwise are believed only if every handful is counted."""
        by_order = not self._handfuls[-1].bricks if self._handfuls else None
        if (sums := self.sums()) is None:
            return by_order
        compared = any(vocabulary.is_cue(word.text, "versus") for word in self._said.words)
        sure = compared or not self.bricks or all(self._is_counted(one.words) for one in self._handfuls)
        return sums[0] > sums[1] if sure or by_order == (sums[0] > sums[1]) else None

    def _is_counted(self, handful: Sequence[Term]) -> bool:
        single = handful[-1].text.isascii() and not handful[-1].text.lower().endswith("s")
        return single or any(word.counts or is_among(word.text, keywords("pair")) for word in handful)

    def _find_handfuls(self) -> list[list[Term]]:
        """The words of each. It ends at "picks" or "bricks", or with its clause."""
        said, found = self._said, list[list[Term]]([[]])
        cards, others = (keywords("defence"), keywords("raid_word")), keywords("ladder", "scarecrow")
        pair, raising = keywords("pair"), keywords("raising")
        for before, word in pairwise([None, *said.words]):
            assert word
            if word.after_break or vocabulary.is_cue(word.text, "versus"):
                found.append([])
            card, paired = word.slot in cards, is_among(word.text, pair)
            if paired and found[1:] and before in found[-2][-1:] and not word.after_break:
                found[-2].append(word)  # "a brick pair"
            elif is_among(word.text, others):
                found[-1] = []
            elif (
                card
                or paired
                or word.counts
                or word.slot is self._colours
                or (word.filler and is_among(word.text, raising))
            ):
                found[-1].append(word)
                found += [[]] * card
        return [
            handful
            for handful in found
            if not all(word.counts for word in handful) and not all(word.slot is self._colours for word in handful)
        ]

    def _strength(self, handful: Sequence[Term]) -> int:
        """Cards of no stated colour make no pair."""
        suits, times = list[str](), 1
        paired = any(is_among(word.text, keywords("pair")) for word in handful)
        for at, word in enumerate(handful):
            if word.counts:
                times = min(cast(int, word.value), _MOST_CARDS)
            elif word.slot is self._colours:
                suits += [str(word.value)] * (times if at and handful[at - 1].counts else 1 + paired)
        if suits or paired:
            return self._defs.strength(suits or [""] * max(times, 2))
        return times
