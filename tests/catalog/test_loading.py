from pathlib import Path

import pytest

from garden_print.catalog import limits
from garden_print.catalog.edition import Edition
from garden_print.catalog.loading import load_game, locate, shipped_games
from garden_print.catalog.problems import GameError
from garden_print.errors import Refusal

SAMPLE = Path(__file__).parent.parent / "samples" / "game-1"


def test_a_game_in_format_1_still_loads():
    game = load_game(SAMPLE)
    assert (game.id, game.languages, game.settings()) == ("sky", ("en", "ru"), {"hand": "none"})
    assert [(deck.id, deck.count, deck.from_table) for deck in game.decks] == [
        ("main", 4, False),
        ("weather", 15, True),
    ]
    english, russian = Edition(game, "en"), Edition(game, "ru")
    assert english.text("sun", "text") == "Draw 2 cards, then discard."
    assert russian.text("sun", "text") == "В руку идут 2 карты."
    assert [russian.text(card) for card in ("moon", "rain")] == ["Луна", "Дождь"]
    assert [english.text(card, "points") for card in ("sun", "moon")] == ["1", "12"]


@pytest.mark.parametrize("name", shipped_games())
def test_shipped_games_have_three_languages(name):
    assert load_game(name.upper()).languages == ("en", "ru", "zh")


@pytest.mark.parametrize("version", ["2", "2.0", "10", "9" * 5000])
def test_a_newer_format_is_the_only_complaint(read, version):
    assert read("game.yaml", f"format: {version}\nshiny: new").errors == [("newer_format", 1)]


def test_every_mistake_comes_in_one_run_with_its_card(read_cards):
    found = read_cards("- {name: Sun, copies: many}\n- id: moon\n  color: #fff\n- {id: Moon, name: M}", "titel: Sky")
    assert found.errors == [("expected_whole", 4), ("no_name", 5), ("hash", 6), ("repeated_id", 7), ("unknown_key", 8)]
    assert [problem.card for problem in found.problems] == ["Sun", "moon", "moon", "Moon", ""]
    assert found.messages[-1].endswith("game.yaml:8: Unknown key “titel”. Did you mean “title”?")
    with pytest.raises(GameError, match="copies"):
        load_game(found.game.path)


def test_ids_are_made_from_names(read_cards):
    found = read_cards("- name: Sun\n- name: Sun\n- {id: sun_2, name: X}\n- name: Ёж\n- name: '?'\n- name: Con")
    assert found.decks == {"main": ["sun", "sun_3", "sun_2", "ёж", "card", "con_card"]}


def test_a_name_may_come_from_the_words(read_cards, write):
    write("words/en/names.yaml", "cards: {sun: {name: Sun}, star: {name: Star}, moon: {text: Pale}}")
    found = read_cards("- id: Sun\n- {id: vega, kind: star}\n- id: moon\n- {id: a, name: ''}", "words: words")
    assert found.errors == [("no_name", 6), ("no_name", 7)]


def test_tokens_need_no_name(read_cards):
    assert not read_cards("- name: Sun", "tokens: [{cards: [{id: coin}]}]").problems


def test_mistakes_in_the_words(read_cards, write):
    write("words/en/a.yaml", "title: One\ncrads: {}")
    write("words/en/b.yaml", "title: Two")
    write("words/ru.yaml", "title: Три")
    found = read_cards("- id: sun", "words: words")
    assert (found.errors, found.warnings) == ([("unknown_key", 2), ("repeated_id", 1)], [("stray_words", 0)])


def test_the_limit_on_cards_counts_copies(read_cards):
    assert read_cards(f"- {{name: A, copies: {limits.CARDS}}}").game.decks[0].count == limits.CARDS > 20_000
    with pytest.raises(GameError, match=r"game\.yaml:5: .* limit of 25000 cards"):
        read_cards(f"- {{name: A, copies: {limits.CARDS}}}\n- name: B")


def test_house_rules():
    game = load_game(SAMPLE)
    assert game.settings({"HAND": " 07"}) == {"hand": "7"}
    for changes, key in [({"hand": "10"}, "files.expected_choice"), ({"hnad": "7"}, "files.unknown_option")]:
        with pytest.raises(Refusal, match=key):
            game.settings(changes)


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("{value: c, choices: [a, b]}", "expected_choice"),
        ("{value: 1, numbers: [1]}", "too_few"),
        ("{value: 1, choises: [1]}", "unknown_key"),
        ("{choices: [a]}", "missing_key"),
        ("3", "expected_keys"),
    ],
)
def test_a_faulty_house_rule(read_cards, option, cause):
    assert read_cards("- name: Sun", f"options:\n  x: {option}").errors == [(cause, 6)]


@pytest.mark.parametrize("name", ["ogorot", "x" * 5000, "~no-such-user/game"], ids=["typo", "long", "user"])
def test_a_game_that_is_not_there(name):
    with pytest.raises(Refusal, match=r"files\.(unknown_game|unreadable)"):
        locate(name)


def test_a_folder_with_no_game(tmp_path):
    with pytest.raises(Refusal, match="no_game_file"):
        locate(tmp_path)
