from collections import Counter

from garden_print.engine.chance import Chance


def test_the_run_is_splitmix64():
    chance = Chance(0)
    assert [chance.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_is_as_likely():
    counts = Counter(tuple(Chance(seed).shuffled("abc")) for seed in range(-3000, 3000))
    assert len(counts) == 6 and all(900 < count < 1100 for count in counts.values())
