import json

import pytest

from garden_print.catalog.loading import load_game


def test_it_shows_players_decks_and_house_rules(run):
    lines = run("list").output.splitlines()
    assert lines[0] == "ogorod: Kitchen Garden, 2–4 players"
    assert lines[1].split() == ["seeds", "Seeds,", "120", "in", "all"]
    assert "    market_cap=none (takes none, 7–120)" in lines


@pytest.mark.parametrize("lang", ["ru", "zh"])
def test_titles_are_translated(run, lang):
    assert load_game("zhaicai").words[lang]["title"] in run("list", "--lang", lang).output


def test_json(run):
    games = json.loads(run("list", "--json").output)
    assert [(game["id"], game["players"], game["decks"][0]["count"]) for game in games] == [
        ("ogorod", [2, 4], 120),
        ("zhaicai", [2, 6], 100),
    ]
