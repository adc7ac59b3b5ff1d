"""A question is answered, and makes no move."""

import pytest

from garden_print.language.messages import set_language
from tests.terminal.driver import sit_down, type_in

PLAYERS = {"en": "Mum,Tom", "ru": "Мама,Папа", "zh": "妈妈,小明"}
START = {"ogorod": "sow p1 1 carrot; fix p1 cellar beet 3", "zhaicai": "1 2; 1 2; 3"}


@pytest.mark.parametrize(
    ("game", "lang", "question", "told"),
    [
        ("ogorod", "en", "what's the score?", ["3 points", "Mum 7, Tom 10"]),
        ("ogorod", "en", "what's in the cellars?", ["beet ×3"]),
        ("ogorod", "en", "does a greenhouse keep moles out?", ["Greenhouse", "Mole"]),
        ("ogorod", "en", "tom beet 3?", ["allowed"]),
        ("ogorod", "ru", "а морковка в парнике тоже не растет?", ["Парник"]),
        ("ogorod", "zh", "妈妈还差几份？", ["妈妈 7"]),
        ("zhaicai", "en", "what does the ! mean on Tom's plot", ["yanked"]),
        ("zhaicai", "en", "is it Tom's turn?", ["It is Mum's turn."]),
        ("zhaicai", "ru", "кто сейчас выигрывает?", ["Осталось собрать"]),
        ("zhaicai", "zh", "轮到我了吗", ["现在轮到妈妈"]),
        ("zhaicai", "zh", "人参几片叶子才熟？", ["9片叶子"]),
    ],
)
def test_a_question(game, lang, question, told):
    set_language(lang)
    session = sit_down(game, PLAYERS[lang])
    type_in(session, START[game])
    before, answer = session.companion.revision, type_in(session, question)
    assert [words for words in told if words not in answer] == []
    assert session.companion.revision == before


def test_a_move_before_a_question_is_made():
    session = sit_down("ogorod", PLAYERS["en"])
    assert "Harvests still needed to end the game" in type_in(session, "Tom sows a beet on 2. Who is ahead?")
    assert session.companion.done == ["Tom sows a beet on 2"]
