"""Where Chinese, which has no spaces, reads best broken."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise

NARROW = 24  # ems; running text in a wider column keeps an even edge instead
LAST_LINE = 3  # characters at least, not counting punctuation
_PAUSES = tuple("，。、；：？！）")

Runs = list[tuple[int, int]]


def phrasings(pieces: tuple[str, ...], ems: float) -> Iterator[Runs]:
    """Ways to group the pieces into runs that stay whole, best first: by clause, by word, and anyhow."""
    count = len(pieces)

    def runs(breaks: Iterable[int], tail: int = LAST_LINE) -> Runs:
        return list(pairwise([0, *(at for at in breaks if at <= count - tail), count]))

    if ems <= NARROW:
        yield runs(at for at in range(1, count) if pieces[at - 1].endswith(_PAUSES))
        yield runs(_word_starts(pieces))
        yield runs(_word_starts(pieces), tail=2)
    else:
        last = max((at for at in _word_starts(pieces) if at <= count - LAST_LINE), default=0)
        yield runs(range(1, last + 1))
    yield runs(range(1, count), tail=2)


@lru_cache(maxsize=4096)
def _word_starts(pieces: tuple[str, ...]) -> list[int]:
    starts = set(accumulate(map(len, _segmenter()("".join(pieces)))))
    offsets = enumerate(accumulate(map(len, pieces[:-1])), 1)
    return [at for at, offset in offsets if offset in starts or pieces[at - 1].endswith(_PAUSES)]


@cache
def _segmenter() -> Callable[[str], list[str]]:
    import budoux  # only Chinese needs its model

    return budoux.load_default_simplified_chinese_parser().parse
