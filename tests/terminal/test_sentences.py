"""Talkative lines. What only leads up to a move, or comments on it, neither makes a move nor hides one."""

from contextlib import suppress

import pytest

from garden_print.language.messages import set_language
from garden_print.terminal.session import Refused
from tests.terminal.driver import refusal, sit_down, type_in
from tests.terminal.family import PLAYERS, SET_UP, SOWN, played

MOLE = "sow p1 1 carrot; sow p2 1 potato; sow p3 1 beet; mole 1"


@pytest.mark.parametrize(
    ("lang", "start", "line", "documented"),
    [
        ("en", SOWN, "Sam has two beds to fill, so a beet goes in 2 and a carrot in 3", "p3 2 beet 3 carrot"),
        ("en", SOWN, "Sam swaps two cards for the greenhouse and covers bed 4", "greenhouse p3 4"),
        ("en", SOWN, "Sam bed 4 potato, got it from the market", "p3 4 potato"),
        ("en", f"{SOWN}; frost; grow", "after that frost Tom sows a beet on 3", "p2 3 beet"),
        ("en", f"{MOLE}; grow; Sam beet 3", "Tom puts a carrot where his potato was", "p2 1 carrot"),
        ("en", MOLE, "Mum traps it, but Tom's potato will have to go", "defend p1"),
        ("en", MOLE, "Tom lets it have his potato, Mum traps it", "defend p1"),
        ("en", f"I am Mum; {MOLE}", "Tom has a trap, I'm saving mine; grow", "defend p2; grow"),
        ("ru", f"{SOWN}; заморозки; рост", "после заморозков папа сеет свёклу на третью", "p2 3 beet"),
        ("ru", f"{SOWN}; мама свёклу на 3", "нет, это папа посадил свёклу, на пятую", "undo; p2 5 beet"),
        ("en", f"{SOWN}; Sam 1 beet 3 beet 4 beet; warm; grow", "Sam sows 2 cabbages", "p3 2 cabbage 5 cabbage"),
        ("ru", f"{SOWN}; у папы две морковки, на 3 и 4", "ой, на третьей не морковка, а свёкла", "fix p2 3 beet"),
        ("ru", f"{SOWN}; заморозки", "подожди, мы ещё не посеяли, верни назад", "undo"),
        ("en", "sow p2 1 potato; mole 1", "he's out of traps so it gets eaten", "grow"),
        ("zh", SOWN, "妈妈3号黄瓜，小明3号胡萝卜，两个人都施了肥", "p1 3 cucumber fert; p2 3 carrot fert"),
        ("ru", f"{SOWN}; gre p1 5", "мама в парник морковь с удобрением", "p1 5 carrot fert"),
        ("zh", "p2 1 beet 2 beet 5 beet; warm; grow", "小明在空地种甜菜，4号种卷心菜", "p2 3 beet 4 cabbage"),
        ("zh", "sow p1 1 carrot", "小明：土豆1 胡萝卜2 施肥番茄3", "p2 1 potato 2 carrot 3 tomato fert"),
        ("zh", f"{SOWN}; 奶奶3号甜菜", "看错了，她种的是土豆", "undo; p3 3 potato"),
    ],
)
def test_ogorod(lang, start, line, documented):
    assert played("ogorod", lang, f"{start}; {line}") == played("ogorod", lang, f"{start}; {documented}")


@pytest.mark.parametrize(
    ("lang", "line", "documented"),
    [
        ("en", "hail tom 1; Tom plays a greenhouse so the hail does nothing", "hail p2 1; greenhouse"),
        ("en", "Mum sows 3 and finally gets her yam from 1", "3; 1 yam"),
        ("en", "Mum harvests the yam from 1 at last", "1 yam"),
        ("en", "I am Mum; 3; sorry Tom, I'm sending hail on your plot 1", "3; hail p2 1"),
        ("en", "I am Tom; Mum puts up a scarecrow, then it's me", "scarecrow; end"),
        ("en", "Mum raids Tom's 1, he plays a brick, and the corn goes to Tom", "raid p2 1 lost corn"),
        ("en", "3; end; Tom sends hail on his brother's plot 1", "3; end; hail p3 1"),
        ("en", "Mum harvests the yam on 1. She sows 3", "3; 1 yam"),
        ("en", "hail tom 1, Tom plays a greenhouse; she also sends the rabbit to 2", "hail p2 1; greenhouse; rabbit 2"),
        (
            "en",
            "Mum raids Tom's 1, Tom blocked with a brick but she played two red picks and got it, a yam",
            "p2 1 won yam",
        ),
        ("en", "Mum pays three cards for her pineapple", "1 pineapple"),
        ("en", "I am Mum; 3, I'm done; oh, he sowed on 4, I forgot", "3; end; 4"),
        ("en", "3, fertiliser 1 + 2", "3; fertiliser 1 2"),
        ("ru", "набег на папин 1; получилось, но это женьшень, ему одного листа не хватило", "p2 1 won ginseng"),
        ("ru", "мама сажает на 3 и бьёт градом его самое большое растение; папа", "3; hail p2 1"),
        ("en", "I am Mum; I sow 3 and dig up my mine on 2", "dig 2; 3"),
        ("ru", "град на папин 1; нет у него теплицы, я закончила", "hail p2 1; end"),
        ("ru", "мама сажает на 3 и тянет карточку из колоды", "3"),
        ("ru", "мама сажает на 3, больше ничего делать не хочет и передаёт ход папе", "3; end"),
        ("zh", "妈妈把小明1号的玉米偷过来了", "raid p2 1 won corn"),
        ("zh", "妈妈2号其实是地雷，挖掉，种3号", "dig 2; 3"),
    ],
)
def test_zhaicai(lang, line, documented):
    assert played("zhaicai", lang, f"{SET_UP}; {line}") == played("zhaicai", lang, f"{SET_UP}; {documented}")


@pytest.mark.parametrize(
    ("game", "lang", "start", "line"),
    [
        ("ogorod", "zh", SOWN, "雨总算停了，翻到一张晴暖"),
        ("ogorod", "ru", SOWN, "Серёжа четвёртую грядку отдаёт под картошку, а на последней сеет морковку"),
        ("ogorod", "en", SOWN, "Sam sows 2 cabbages"),
        ("ogorod", "en", SOWN, "!"),
        ("zhaicai", "zh", SET_UP, "。"),
        ("zhaicai", "en", f"{SET_UP}; fix p1 2 7", "corn and then fertiliser on 2"),
        ("zhaicai", "zh", SET_UP, "妈妈收1号玉米，再去偷小明那棵7片叶子的"),
        ("zhaicai", "en", SET_UP, "Mum: dig mine out of 1 somehow not 2, seed on 3"),
    ],
)
def test_a_line_that_would_gain_or_lose_a_move_makes_none(game, lang, start, line):
    set_language(lang)
    session = sit_down(game, PLAYERS[lang], seed=1)
    type_in(session, start)
    before = session.companion.revision
    with suppress(Refused):
        session.handle(line)
    assert session.companion.revision == before


def test_she_and_i_are_two_players():
    set_language("zh")
    session = sit_down("zhaicai", "朵朵,妈妈")
    type_in(session, "她种上面两块，我种1号和3号")
    assert [[bool(plant) for plant in field[:3]] for field in session.companion.view().fields] == [
        [True, True, False],
        [True, False, True],
    ]


def test_my_unfinished_line_is_said_to_be_lost_when_another_player_sows():
    session = sit_down("ogorod", PLAYERS["en"])
    refusal(session, "I sow a beet on 1")
    assert "left unfinished" in type_in(session, "Tom sows a carrot on 2")


def test_a_lone_offer_is_told_as_its_news_and_yes_enters_it():
    session = sit_down("ogorod")
    assert "Ann sows carrot on bed 3." in refusal(session, "Ann 3 carrot with dung")
    assert type_in(session, "yes") == "Ann sows carrot on bed 3."


def test_enter_after_a_line_that_has_passed_the_turn_passes_no_second_one():
    session = sit_down("zhaicai", PLAYERS["en"])
    assert "already passed" in type_in(session, f"{SET_UP}; Mum sows 3 and that's her go; ")
    assert session.companion.view().turn == 1
    type_in(session, "")
    assert session.companion.view().turn == 2


@pytest.mark.parametrize(
    ("game", "start", "answer"), [("ogorod", "Ann 1 beet", "keeps at most 5"), ("zhaicai", "1 2; 1 2", "now 5 cards")]
)
def test_a_question_about_the_hand_gets_its_limit(game, start, answer):
    assert answer in type_in(sit_down(game), f"{start}; how many cards can you keep in your hand?")


def test_a_child_may_be_called_so_where_there_is_only_one():
    session = sit_down("ogorod", "Mum,Dad,Rosie")
    assert type_in(session, "daughter sows a beet on 1") == "Rosie sows beet on bed 1."
