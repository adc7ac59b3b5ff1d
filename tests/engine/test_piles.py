import pytest

from garden_print.engine.piles import every_copy, take, unseen


@pytest.mark.parametrize(
    ("count", "taken", "left"), [(0, "", "abc"), (2, "cb", "a"), (3, "cba", ""), (4, "cba", ""), (9, "cba", "")]
)
def test_cards_come_off_the_top_until_the_pile_runs_out(count, taken, left):
    pile = list("abc")
    assert (take(pile, count), pile) == (list(taken), list(left))


def test_a_deck_keeps_the_order_of_its_file():
    assert every_copy({"b": 2, "c": 0, "a": 1}) == ["b", "b", "a"]
    assert unseen({"b": 2, "a": 1}, ["a", "a"], ["b"]) == ["b"]
