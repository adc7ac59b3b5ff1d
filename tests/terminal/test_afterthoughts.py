"""Lines that put right what was entered before. Each must leave the game as if it had been entered rightly."""

from contextlib import suppress

import pytest

from garden_print.companion.companion import Spectator
from garden_print.language.messages import set_language
from garden_print.terminal.session import Refused
from tests.terminal.driver import refusal, sit_down, type_in

PLAYERS = {"en": "Mum,Tom", "ru": "Мама,Катя", "zh": "妈妈,小明"}
SET_UP = "1 2; 1 2; fix p1 1 7; fix p2 1 7"


def saved_after(game, lang, script):
    set_language(lang)
    session = sit_down(game, PLAYERS[lang], seed=1)
    for line in script.split(";"):
        with suppress(Refused):
            session.handle(line)
    return Spectator.read(session.companion.path).view()


@pytest.mark.parametrize(
    ("lang", "typed", "meant"),
    [
        ("en", "mum carrot 1; no sorry, it was a cucumber", "mum cucumber 1"),
        ("en", "mum carrot 1 and beet 2; other way round, sorry", "mum carrot 2 beet 1"),
        ("en", "mum carrot 1, beet 2; sorry, the carrot was actually a tomato", "mum tomato 1 beet 2"),
        ("en", "mum carrot 1; scrap that", "score"),
        ("en", "mum carrot 1; she used fertiliser as well", "mum carrot 1 fert"),
        ("en", "mole 1; we forgot Tom, he sowed a beet on 5 before the mole", "tom beet 5; mole 1"),
        ("en", "mum carrot 1; mum beet 2 and tomato 1; oops I meant 3", "mum carrot 1 beet 2 tomato 3"),
        ("ru", "мама морковь 1; катя свёкла 1; крот 1; мама и катя; катя передумала", "p1 1 car; p2 1 beet; p m1; p1"),
        ("en", "mum carrot 1; no, bed 2", "mum carrot 2"),
        ("en", "mum carrot 1; sorry that was Tom", "tom carrot 1"),
        ("en", "mum carrot 1; wait, with fertiliser", "mum carrot 1 fert"),
        ("en", "mum carrot 1; sorry, tom beet 3", "mum carrot 1; tom beet 3"),
        ("en", "mum carrot 1; oops, mum also carrot 2", "mum carrot 1 carrot 2"),
        ("en", "mum beet 1, carrot 2; tom carrot 2; oops mum's carrot is on 4", "mum beet 1 carrot 4; tom carrot 2"),
        ("en", "mum carrot 1; frost; grow; oops it was hail", "mum carrot 1; hail; grow"),
        ("en", "mum carrot 1; mole 1; grow; oh mum had a trap", "mum carrot 1; mole 1; mum; grow"),
        ("en", "mum carrot 1; warm; we forgot tom's beet on 3", "mum carrot 1; tom beet 3; warm"),
        ("en", "warm; grow; forgot tom's beet on 3 last round", "tom beet 3; warm; grow"),
        ("en", "mum carrot 1; tom beet; oops, a cucumber", "mum carrot 1"),
        ("en", "mum beet 1, tom beet 2; oops, mum's beet is on 2", "mum beet 2, tom beet 2"),
        ("en", "mum should have one more beet in her cellar", "fix mum cellar beet 1"),
        ("ru", "катя капуста 2; ой нет, у Кати капуста на четвёртой", "катя капуста 4"),
        ("ru", "мама морковь 1; крот 3; отмени, там была пятёрка", "мама морковь 1; крот 5"),
        ("ru", "мама морковь 3; катя свёкла 1; у мамы на 3 не морковь а свёкла", "мама свёкла 3; катя свёкла 1"),
        ("en", "mum carrots in 1 and 2; oops, mum's bed 2 is a beet, not a carrot", "mum carrot 1, beet 2"),
        (
            "en",
            "mum carrot 1; hail; grow; wrong card, it was a carrot weed not hail",
            "mum carrot 1; weed carrot; grow",
        ),
        ("en", "mum carrot 1; hail; grow; mum beet 2; undo back to before the hail", "mum carrot 1"),
        ("en", "mum carrot 1; mole 1, mum has a trap; no, mum didn't use the trap", "mum carrot 1; mole 1"),
        ("en", "mum carrot 1; warm; mum also sowed a beet on 2", "mum carrot 1 beet 2; warm"),
        ("en", "mum carrot 1; warm; we forgot tom's beet on 3; undo", "mum carrot 1; warm"),
        ("en", "mum carrot 1; tom beet 2; oops, mum's carrot is on 4; undo", "mum carrot 1; tom beet 2"),
        ("zh", "妈妈1和2都种番茄; 说错了，妈妈2号种的是土豆不是番茄", "妈妈1番茄2土豆"),
        ("zh", "妈妈4号甜菜 小明1号胡萝卜; 把小明1号的胡萝卜改成甜菜根", "妈妈4号甜菜 小明1号甜菜"),
        (
            "ru",
            "тепло; мама свёклу на 1 с удобрением и морковь на 2; ладно, без удобрения",
            "тепло; p1 1 beet 2 carrot",
        ),
        ("en", "mum two carrots, 1 and 2; wait, mum's second carrot was actually a beet", "mum carrot 1, beet 2"),
        ("zh", "妈妈5号种西红柿; 哦不对，是黄瓜不是西红柿", "妈妈5号种黄瓜"),
    ],
)
def test_ogorod(lang, typed, meant):
    assert saved_after("ogorod", lang, typed) == saved_after("ogorod", lang, meant)


@pytest.mark.parametrize(
    ("lang", "typed", "meant"),
    [
        ("en", "harvest 1 radish; oh wait it was corn not radish", "harvest 1 corn"),
        ("en", "raid tom 1 won corn; actually he blocked it", "raid tom 1 lost corn"),
        ("en", "3; end; we forgot mum's fertiliser on 1 and 2", "3; fertiliser 1 2; end"),
        ("en", "harvest 1 radish; no, it was corn, with the genie", "genie 1 corn"),
        ("en", "sow 3, feed 1 and 2; no wait she fed 1 and 3", "sow 3; fertiliser 1 3"),
        ("en", "sow 3, feed 1 and 2; the fertiliser was on 1 and 3, not 1 and 2", "sow 3; fertiliser 1 3"),
        ("en", "sow 3, feed 1 and 2; it was 1 and 3, not 1 and 2", "sow 3; fertiliser 1 3"),
        ("zh", "种3号，过; 忘了，妈妈还立了稻草人", "3; scarecrow; end"),
        ("en", "harvest 1 yam and steal tom's radish on 1; actually the radish was corn", "1 yam; raid tom 1 won corn"),
        ("en", "sow 3, harvest 1 yam; end; no sowing, he harvests 1 corn", "3; 1 yam; end; 1 corn"),
        ("ru", "град на Катин 1; нет теплицы, ход закончен", "hail p2 1; end"),
        ("en", "sow 3, harvest the ginseng on 1; sorry, it was corn", "3; harvest 1 corn"),
        ("en", "raids tom 1, two picks against a brick, corn; no, tom won that fight", "raid tom 1 lost corn"),
        ("en", "3; raid tom 1 won corn; undo the raid", "3"),
        ("ru", "у мамы на втором на самом деле 5 листиков", "fix p1 2 5"),
        ("zh", "收1号玉米; 忘了，妈妈还在4号种了一颗", "种4; 收1号玉米"),
    ],
)
def test_zhaicai(lang, typed, meant):
    assert saved_after("zhaicai", lang, f"{SET_UP}; {typed}") == saved_after("zhaicai", lang, f"{SET_UP}; {meant}")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Mum +3; actually 5", "Mum +5"),
        ("Mum +3; sorry, Tom +2", "Mum +3; Tom +2"),
        ("Mum +3; round; we forgot Tom +2 last round", "Mum +3; Tom +2; round"),
    ],
)
def test_the_score_pad(typed, meant):
    assert saved_after(None, "en", typed) == saved_after(None, "en", meant)


def test_the_screen_says_what_was_taken_back_and_what_was_played_again():
    said = type_in(sit_down("ogorod"), "Ann carrot 1; Boris beet 1; oops, Ann's carrot is on 2").splitlines()
    assert said[0].startswith("Replaced: Ann carrot 1")
    assert said[1:3] == ["Ann sows carrot on bed 2.", "What came after stays: Boris beet 1"]


def test_a_forgotten_step_that_later_ones_would_not_fit_is_not_entered():
    session = sit_down("ogorod")
    assert "already grows" in type_in(session, "Ann carrot 1; warm; we forgot Ann's beet on 1")
    assert session.companion.done == ["Ann carrot 1", "warm"]


def test_a_number_that_is_not_beside_undo_is_no_count_of_steps():
    session = sit_down("ogorod")
    type_in(session, "Ann carrot 1; Ann beet 2; Ann beet 3")
    assert "9" in refusal(session, "undo, it was the 9")


def test_a_move_that_would_have_fitted_a_moment_ago_says_how_to_enter_it():
    session = sit_down("ogorod")
    type_in(session, "Ann carrot 1; mole 1; grow")
    assert "type: forgot Ann has a trap" in refusal(session, "Ann has a trap")


def test_a_script_corrects_nothing(table):
    assert table.start("ogorod", "Ann carrot 1").refuses("no, it was a cucumber")
