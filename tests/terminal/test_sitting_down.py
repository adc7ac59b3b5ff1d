"""The game and the players, as people name them before play."""

import pytest

from garden_print.companion.players import is_a_plain_list, names_in_answer, player_names
from garden_print.errors import Refusal
from tests.terminal.driver import invoke


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("just Dad and Ann this time", "Dad Ann"),
        ("Justin Usha", "Justin Usha"),
        ("А Б В", "А Б В"),
        ("Toby first, then Helen (me)", "Toby Helen"),
        ("Toby, then me (Helen)", "Toby Helen"),
        ("Toby and Helen, Helen starts", "Helen Toby"),
        ("Тёма и мама, Тёма ходит первым", "Тёма мама"),
        ("Я, Марина, и сын Лёша", "Марина Лёша"),
        ("me and my son Toby, I'm Helen", "Helen Toby"),
        ("我和儿子小虎，我叫妈妈", "妈妈 小虎"),
        ("乐乐先来，然后是妈妈", "乐乐 妈妈"),
        ("Нас трое: Марина, Серёжа и Даша", "Марина Серёжа Даша"),
        ("Аня, Яна", "Аня Яна"),
        ("папа сын мама", "папа сын мама"),
        ("爸爸、儿子、妈妈", "爸爸 儿子 妈妈"),
    ],
)
def test_names_in_an_answer(typed, names):
    assert names_in_answer(typed) == names.split()


@pytest.mark.parametrize("typed", ["Toby, Helen who is going after him", "朵朵，爸爸排在她后面"])
def test_a_phrase_is_not_taken_for_a_name(typed):
    with pytest.raises(Refusal, match="no_name"):
        names_in_answer(typed)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [("Mum, Tom and Sam", True), ("妈妈和朵朵", True), ("Grandpa Joe, Tom", False), ("Tom first, then Mum", False)],
)
def test_names_are_confirmed_unless_they_are_a_plain_list(typed, plain):
    assert is_a_plain_list(typed, names_in_answer(typed)) == plain


@pytest.mark.parametrize(("typed", "title"), [("the raid one", "Happy Veggie Raid"), ("давайте в огород", "Kitchen")])
def test_a_game_is_chosen_by_a_sentence(typed, title):
    assert title in invoke("table", input=f"{typed}\nAnn Bob\n").stdout.split("Who plays")[1]


@pytest.mark.parametrize("typed", ["Mum, Tom and Sam", "Mum Tom и Sam", "Mum，Tom、Sam", "Mum、Tom和Sam"])
def test_names_as_a_sentence_lists_them(typed):
    assert player_names(typed) == ["Mum", "Tom", "Sam"]


def test_the_same_players_in_another_order():
    invoke("table", "ogorod", "--players", "Mum,Tom,Sam", input="")
    said = invoke("table", "ogorod", input="the same, but Sam first, then Tom\n").stdout
    assert said.rindex("\nSam") < said.rindex("\nTom") < said.rindex("\nMum")
