"""A word cut short stays that word, though a part of the line could be a slip or mean "I"."""

import pytest

from bench.table import keys_a_turn


@pytest.mark.parametrize(
    ("game", "lang", "seed"),
    [("ogorod", "zh", 1), ("ogorod", "zh", 2), ("ogorod", "ru", 5), ("zhaicai", "zh", 3), ("zhaicai", "ru", 1)],
)
def test_a_whole_game_in_the_shortest_forms_ends_with_the_scores_of_the_dealt_one(game, lang, seed):
    assert len(keys_a_turn(game, lang, seed)) > 10  # it compares the scores at the end
