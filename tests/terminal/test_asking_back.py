"""A line that is unclear or unfinished brings a question, and the next line may answer it."""

import pytest

from garden_print.language.messages import set_language
from tests.terminal.driver import refusal, sit_down, type_in
from tests.terminal.family import PLAYERS, SOWN, played


@pytest.mark.parametrize(
    ("lang", "players", "initial", "meanings"),
    [
        ("ru", "Аня,Рома", "р", ["Рома", "рост"]),
        ("en", "Uma,Bob", "u", ["Uma", "undo"]),
        ("en", "Quinn,Bob", "q", ["Quinn", "quit"]),
    ],
)
def test_an_initial_that_is_also_a_command_asks_which(lang, players, initial, meanings):
    set_language(lang)
    session = sit_down("ogorod", players)
    type_in(session, f"{SOWN}; pest mole_1")
    said = refusal(session, initial)
    assert [meaning for meaning in meanings if meaning not in said] == []


def test_the_answer_to_a_question_makes_the_move():
    session = sit_down("ogorod")
    assert "2) sow Ann 1 cabbage" in refusal(session, "Ann 1 ca")
    assert "cabbage" in type_in(session, "2")


def test_enter_drops_a_question_and_makes_no_move():
    session = sit_down("ogorod")
    refusal(session, "Ann 1 ca")
    session.handle("")
    assert session.companion.done == []


def test_a_line_that_lacks_a_word_is_completed_by_the_next():
    session = sit_down("ogorod")
    assert "bed number" in refusal(session, "Ann carrot")
    assert type_in(session, "4") == "Ann sows carrot on bed 4."


def test_the_last_move_of_a_line_is_asked_for_what_it_lacks():
    session = sit_down("zhaicai")
    type_in(session, "everyone sows 1 and 2; fix Boris 1 7")
    assert "plant's name" in refusal(session, "sow 3, raid Boris 1 and win")
    assert "Ann takes the corn" in type_in(session, "corn")
    assert session.companion.view().fields[0][2]


def test_a_move_in_the_middle_of_a_line_is_named_and_completed_in_its_place():
    session = sit_down("zhaicai")
    type_in(session, "everyone sows 1 and 2")
    assert refusal(session, "sow 3, yank, scarecrow").startswith("“yank”: Add the plot")
    said = type_in(session, "1")
    assert said.index("Ann's plot 1 gains") < said.index("scarecrow")


@pytest.mark.parametrize("then", ["ok just the carrot and the beet then", "only 1 and 3", "without the tomato"])
def test_a_line_with_a_card_too_many_is_cut_down_by_the_next(then):
    session = sit_down("ogorod")
    type_in(session, "warm; grow")
    assert "at most 2 cards" in refusal(session, "Ann carrot 1, tomato 2, beet 3")
    assert type_in(session, then).splitlines() == ["Ann sows carrot on bed 1.", "Ann sows beet on bed 3."]


def test_an_answer_that_does_not_fit_is_no_move_of_its_own():
    session = sit_down("zhaicai")
    type_in(session, "everyone sows 1 and 2")
    refusal(session, "sow 3, swap with Boris's 2, end turn")
    refusal(session, "4")


def test_a_line_of_several_moves_can_be_typed_anew_instead_of_an_answer():
    session = sit_down("zhaicai")
    type_in(session, "everyone sows 1 and 2")
    refusal(session, "yank, scarecrow")
    assert "scarecrow" in type_in(session, "sow 3, scarecrow")


def test_a_line_that_is_too_long_does_not_spoil_the_next():
    session = sit_down("ogorod", "Ann,Bob")
    refusal(session, "Ann carrot")
    refusal(session, "carrot " * 200)
    type_in(session, "Bob beet 2")
    assert session.companion.done == ["Bob beet 2"]


def test_a_fresh_line_with_a_slip_is_no_answer_to_the_last():
    set_language("ru")
    session = sit_down("ogorod", PLAYERS["ru"])
    refusal(session, "мама морковь на первой и огурец")
    type_in(session, "Серёжка посадил помидоры на 1 и 2")
    assert session.companion.view() == played("ogorod", "ru", "sow p1 1 carrot; sow p3 1 tomato; sow p3 2 tomato")


@pytest.mark.parametrize(("answer", "steps"), [("yes", 2), ("1", 2), ("cancel", 1), ("none", 1)])
def test_an_offer_is_taken_or_dropped_and_nothing_else(answer, steps):
    session = sit_down("ogorod")
    type_in(session, "Boris 1 beet")
    refusal(session, "Ann 1 carrot with dung")
    session.handle(answer)
    assert len(session.companion.done) == steps
