"""“I” and “my” stand for the player at the keyboard."""

from contextlib import suppress

import pytest

from garden_print.language.messages import set_language
from garden_print.terminal.session import Refused
from tests.terminal.driver import refusal, sit_down, type_in

PLAYERS = {"en": "Mum,Tom,Ian", "ru": "Мама,Папа,Лёва", "zh": "妈妈,小明,奶奶"}
START = {"ogorod": "sow p1 1 carrot; sow p2 1 beet", "zhaicai": "1 2; 1 2; 1 2; fix p1 1 7; fix p2 1 7; fix p3 1 7"}


def after(game, lang, script):
    set_language(lang)
    session = sit_down(game, PLAYERS[lang], seed=1)
    for line in f"{START[game]}; {script}".split(";"):
        with suppress(Refused):
            session.handle(line)
    assert not session.reader.asking
    return session.companion.view()


@pytest.mark.parametrize(
    ("game", "lang", "typed", "meant"),
    [
        ("ogorod", "en", "I sow a beet on 2; Tom; me: carrot 3", "p2 2 beet 3 carrot"),
        ("ogorod", "en", "I sow a beet on 1; I sow a carrot on 2", "p3 1 beet 2 carrot"),
        ("ogorod", "en", "I'm Mum; mole 1; Tom has a trap and so do I", "pest mole_1; defend p2 p1"),
        ("ogorod", "en", "I'm Mum; I drew a mole on 1; I trap it", "pest mole_1; defend p1"),
        ("ogorod", "en", "I'm Mum; mole 1; I forgot to sow a beet on 3", "p1 3 beet; pest mole_1"),
        ("ogorod", "en", "I'm Mum; mole 1; I forgot Tom's beet on 3", "p2 3 beet; pest mole_1"),
        ("ogorod", "en", "I'm Mum; I think Tom sows a beet on 3", "p2 3 beet"),
        ("ogorod", "en", "I'm Mum; I put Tom's beet on 3", "score"),
        ("ogorod", "en", "I'm Mum; i 2 car; p i car", "p3 2 carrot; pest insect_carrot"),
        ("ogorod", "ru", "папа это я. капуста на вторую; крот 1; мама ловит; и я тоже", "p2 2 cabbage; p m1; p1 p2"),
        ("ogorod", "zh", "我是妈妈，2号种土豆; 鼹鼠1; 我和小明都出夹子", "p1 2 potato; pest mole_1; defend p1 p2"),
        ("zhaicai", "en", "I sow 3; done; Tom hails my 1", "3; end; hail p1 1"),
        ("zhaicai", "en", "3; done; Tom hails my 1; Mum; I have a greenhouse", "3; end; hail p1 1; greenhouse"),
        ("zhaicai", "en", "I'm Tom; Mum steals my corn on 1", "raid p2 1 won corn"),
        ("zhaicai", "en", "3; my go; I yank 1", "3; end; yank p2 1"),
        ("zhaicai", "en", "I sow 3; done; I sow 3; yes; done; I sow 4", "3; end; 3; end; 4"),
        ("zhaicai", "en", "I'm Tom; i 1 w corn; raid", "raid p3 1 won corn"),
        ("zhaicai", "ru", "я сажаю 3; всё; папа насылает град на мой первый", "3; end; hail p1 1"),
        ("zhaicai", "zh", "我偷小明1号; 小明拍了一块板砖，我没牌了，翻开是山药", "raid p2 1 lost yam"),
    ],
)
def test_the_first_person(game, lang, typed, meant):
    assert after(game, lang, typed) == after(game, lang, meant)


def test_my_trap_is_no_remark_before_it_is_known_who_types():
    set_language("ru")
    session = sit_down("ogorod", PLAYERS["ru"])
    type_in(session, "p1 1 carrot; p2 1 beet; крот 1")
    assert "кто" in refusal(session, "у меня есть ловушка, у детей нет")


def test_the_screen_asks_once_and_says_what_it_has_learned():
    session = sit_down("ogorod", PLAYERS["en"])
    assert "Who is “I”?" in refusal(session, "I sow a beet on 2")
    assert "“I” is Tom" in type_in(session, "Tom")
    assert session.companion.done == ["I sow a beet on 2"]
    assert type_in(session, "I sow a beet on 3") == "Tom sows beet on bed 3."


def test_a_script_has_no_typist(table):
    assert "player" in table.start("ogorod").refuses("I sow beet 2")


def test_an_answer_to_the_monkey_may_have_an_i():
    session = sit_down("zhaicai", "Ann", bots=1, seed=1)
    type_in(session, "I sow 1 and 2; I raid the Monkey's 1")
    assert "strength 3" in type_in(session, "I play 2 red picks")
