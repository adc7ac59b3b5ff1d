"""Lines as families type them. A line is understood if it does what the documented form does."""

from contextlib import suppress
from random import Random

import pytest

from garden_print.language.messages import set_language
from garden_print.terminal.session import Refused
from tests.terminal.driver import refusal, sit_down, type_in
from tests.terminal.family import PLAYERS, SET_UP, SOWN, played

JUMBLE = """mum tom's sam 1 2 two last , . and but not no oops forgot too it her carrot beet greenhouse + mole frost
    trap sows raids picks bricks won corn ripe hail yank fertiliser swap done next everyone 4:1 just gingerly"""


@pytest.mark.parametrize(
    ("lang", "line", "documented"),
    [
        ("en", "mum carrot 3", "sow p1 3 carrot"),
        ("en", "sam has beets in 1 and 2 and a cucumber in a greenhouse on 5", "p3 1 beet 2 beet; gre p3 5; p3 5 cuc"),
        ("en", "sam beets on 2 and 4 and a carrot in between", "sow p3 2 beet 4 beet 3 carrot"),
        ("en", "tom plants a beet just left of his potato", "sow p2 1 beet"),
        ("en", "tom puts a tomato in his first free bed", "sow p2 1 tomato"),
        ("en", "sam puts a cabbage at each end", "sow p3 1 cabbage 5 cabbage"),
        ("en", "sam a potato in 2 and a fertilised beet in 3", "sow p3 2 potato 3 beet fert"),
        ("en", "sam cucumber on 2; and another one on 3", "sow p3 2 cucumber 3 cucumber"),
        ("en", "sam builds a greenhouse on 5, nothing in it yet", "greenhouse p3 5"),
        ("en", "sam buys fertiliser; he sows a tomato with it on 3", "sow p3 3 tomato fert"),
        ("en", "sam beet 2, no wait, 3", "sow p3 3 beet"),
        ("en", "everyone except Tom sows a beet on 5", "sow p1 5 beet; sow p3 5 beet"),
        ("en", "mole 1; she does", "pest mole_1; defend p1"),
        ("en", "mole 1; nobody; grow", "pest mole_1; grow"),
        ("en", "if it's frost we're done for", "score"),
        ("ru", "серёжа отдал две тяпки за огурец, сажает его на 1, а на 2 свёклу", "sow p3 1 cucumber 2 beet"),
        ("ru", "серёжа две картошки, на 4 и 5, обе с удобрением", "sow p3 4 potato fert 5 potato fert"),
        ("ru", "крот 1; только мама сбрасывает", "pest mole_1; defend p1"),
        ("zh", "小明在土豆右边种了番茄", "sow p2 3 tomato"),
        ("zh", "妈妈在倒数第二块地种土豆", "sow p1 4 potato"),
        ("zh", "小明1号种甜菜; 鼹鼠1; 小明放了夹子，妈妈的胡萝卜完了", "p2 1 beet; pest mole_1; defend p2; grow"),
        ("en", "weeds, the carrot one", "pest weed_carrot"),
        ("en", "Tom turns up frost", "pest frost"),
        ("en", "mole 1; mum traps it; downpour", "pest mole_1; defend p1; grow; pest downpour"),
        ("en", "sam buys a greenhouse, puts it on 3 with a beet in it", "greenhouse p3 3; sow p3 3 beet"),
        ("en", "mum beet 4 and a tomato next to her carrot", "sow p1 4 beet 2 tomato"),
        ("ru", "папа меняет две свёклы на парник и накрывает им картошку на второй", "greenhouse p2 2"),
        ("zh", "妈妈换了个温室; 她在3号种番茄", "sow p1 3 tomato"),
        (
            "zh",
            "fix p1 2 beet 1; fix p1 3 beet 1; fix p1 5 beet 1; 妈妈把番茄连肥料一起种在空的那块",
            "fix p1 2 beet 1; fix p1 3 beet 1; fix p1 5 beet 1; p1 4 tomato fert",
        ),
        ("en", "Tom puts potatoes on 3 and 4", "sow p2 3 potato; sow p2 4 potato"),
        ("en", "a fertilised beetroot in mum's last bed", "sow p1 5 beet fert"),
        ("en", "Mum covers her carrot on bed 1 with a greenhouse", "greenhouse p1 1"),
        ("en", "mum 3 beet, tom 3 cucumber + fertiliser", "sow p1 3 beet; sow p2 3 cucumber fert"),
        ("en", "there's a mole in bed two; tom discards a trap; ok grow", "pest mole_2; defend p2; grow"),
        ("en", "tom 1 beet; гтвщ", "score"),
        ("en", "Tommy will put cabage in the middle bed; and a beet in the last one", "sow p2 3 cabbage 5 beet"),
        ("en", "tom 2 potatos in 3 and 4", "sow p2 3 potato 4 potato"),
        ("en", "no rain, its a drought", "pest drought"),
        ("ru", "мамуля парник на морковку; вылез крот на второй", "greenhouse p1 1; pest mole_2"),
        ("zh", "小明三号种西红是", "sow p2 3 tomato"),
        ("ru", "папа парник 2", "greenhouse p2 2"),
        ("ru", "мама 3 картошка", "sow p1 3 potato"),
        ("ru", "у мамы помидоры на третьей", "sow p1 3 tomato"),
        ("ru", "3 морковь Серёжа", "sow p3 3 carrot"),
        ("ru", "vfvf 3 vjhrjdm", "sow p1 3 carrot"),
        ("zh", "妈妈在3号种西红柿", "sow p1 3 tomato"),
        ("en", "sam plants two carrots and a spud, beds 1 2 3", "sow p3 1 carrot 2 carrot 3 potato"),
        ("en", "sam swaps two cards for a beet and sows it on 1", "sow p3 1 beet"),
        ("en", "mole 1, no one has a trap", "pest mole_1; grow"),
        ("en", "sam greenhouse on 1 with a tomato, beets on 2 and 3", "gre p3 1; p3 1 tomato 2 beet 3 beet"),
        ("en", "mum 2 beet 3 beet; mum fills her two empty beds with beets", "sow p1 2 beet 3 beet 4 beet 5 beet"),
        ("en", "mum and sam each put a beet in 5", "sow p1 5 beet; sow p3 5 beet"),
        ("zh", "晴天，大家都长一格", "pest warm; grow"),
        ("zh", "都种好了，第一张翻到大晴天", "pest warm"),
        ("en", "mole 1; trap it", "pest mole_1; defend p1"),
        ("ru", "мама по порядку свёкла, огурец", "sow p1 2 beet 3 cucumber"),
        ("en", "sam carrots 1-3", "sow p3 1 carrot 2 carrot 3 carrot"),
        ("en", "sam beet in 3 and another one in 5", "sow p3 3 beet 5 beet"),
        ("en", "sam swaps two cards at the market and sows a beet on 1", "sow p3 1 beet"),
        ("en", "bugs eat the carrots, mum sprays hers", "pest insect_carrot; defend p1"),
        (
            "en",
            "tom 1 beet; mole 1; tom's got a trap but mum doesn't",
            "sow p2 1 beet; pest mole_1; defend p2; mum passes",
        ),
        ("en", "move mum's carrot to bed 4", "fix p1 1 empty; fix p1 4 carrot 1"),
        ("ru", "убери у папы картошку", "fix p2 2 empty"),
        ("ru", "папа 1 свёкла; крот 1; у всех кроме мамы ловушки", "sow p2 1 beet; pest mole_1; defend p2"),
        ("ru", "крот 1; ни у кого нет", "pest mole_1; grow"),
        ("zh", "小明1号甜菜; 鼹鼠1; 俩人都放夹子", "sow p2 1 beet; pest mole_1; defend p1 p2"),
        ("zh", "土豆长杂草; 小明用锄头; 都长一格", "pest weed_potato; defend p2; grow"),
        ("en", "drought; mum beet 3", "pest drought; grow; sow p1 3 beet"),
        ("zh", "干旱，这轮啥也不长。再翻一张是卷心菜的杂草", "pest drought; grow; pest weed_cabbage"),
        ("en", "drought, so nothing happens", "pest drought"),
        ("zh", "奶奶种了两个卷心菜和一个甜菜，第四块种西红柿; 1 2 3", "p3 1 cabbage 2 cabbage 3 beet 4 tomato"),
        ("en", "sam has beet, cabbage, beet, potato in his first four beds", "p3 1 beet 2 cabbage 3 beet 4 potato"),
        ("zh", "小明1号甜菜; 鼹鼠1; 妈妈有小明没有", "p2 1 beet; pest mole_1; defend p1; p2 passes"),
        ("en", "tom 1 beet; mole 1; mum, tom and sam have nothing", "p2 1 beet; mole_1; p1 pass; p2 pass; p3 pass"),
        ("en", "tom 1 beet; mole 1; mum loses her carrot, tom has one", "p2 1 beet; mole_1; p1 passes; defend p2"),
        ("en", "frost kills mum's carrot", "pest frost"),
        ("en", "a bug eats tom's potatoes", "pest insect_potato"),
        ("ru", "мама свёклу на 4, Сергею капусту на 4", "sow p1 4 beet; sow p3 4 cabbage"),
        ("zh", "奶奶3号黄瓜+肥料，五号没牌种了", "sow p3 3 cucumber fert"),
        ("en", "drought so nothing happens", "pest drought"),
        ("en", "carrot weed, Mum is keeping her hoe", "pest weed_carrot; p1 passes"),
        ("en", "sam beet 3 and cucumber 4, tom the same on 4 and 5", "p3 3 beet 4 cucumber; p2 4 beet 5 cucumber"),
        ("ru", "у Серёжи огурец, помидор в парнике и ещё одна свёкла; 1, 2 и 3", "p3 1 cu 2 tomato 3 beet; gre p3 2"),
        ("ru", "крот 1, мимо папы, мама ловит", "pest mole_1; defend p1"),
        ("ru", "мороз, прощай мамина морковь", "pest frost"),
        ("ru", "мама свёклу на 3 без удобрения", "sow p1 3 beet"),
        ("zh", "鼹鼠1; 她没夹子，算了", "pest mole_1; grow"),
        ("en", "sam beet 1, tom carrot, mum beet 5; tom cabbage 3", "p3 1 beet; p2 3 cabbage; p1 5 beet"),
        ("en", "mum potatoes 3 and 4, same for tom", "p1 3 potato 4 potato; p2 3 potato 4 potato"),
        ("en", "beets on 4 and 5; mum and tom", "p1 4 beet 5 beet; p2 4 beet 5 beet"),
        ("en", "warm, grow", "pest warm; grow"),
        ("zh", "大家各种一棵卷心菜，种在5号", "sow p1 5 cabbage; sow p2 5 cabbage; sow p3 5 cabbage"),
        ("en", "last card is warm", "pest warm"),
        ("en", "mole 1; mum does", "pest mole_1; defend p1"),
        ("en", "mole 1; mum doesn't have one; mum has a trap", "pest mole_1; mum passes; defend p1"),
        ("ru", "папа 1 свёкла; крот 1; у мамы тоже есть, у папы нету", "p2 1 beet; mole_1; defend p1; p2 passes"),
        ("en", "sam potato in a greenhouse on 1, then two beets; 2 and 4", "gre p3 1; p3 1 potato 2 beet 4 beet"),
        ("en", "mum and sam each sow a beet, hers on 4 and his on 5", "sow p1 4 beet; sow p3 5 beet"),
        ("zh", "妈妈5号土豆加肥，奶奶3号也一样", "sow p1 5 potato fert; sow p3 3 potato fert"),
        ("ru", "мама свёклу на 4, папа морковь туда же", "sow p1 4 beet; sow p2 4 carrot"),
        ("en", "sam cabbage and potato, wherever", "sow p3 1 cabbage 2 potato"),
        ("zh", "奶奶拿锄头和黄瓜换了张土豆，种在5号", "sow p3 5 potato"),
        ("en", "sam buys a beet for two carrots and sows it on 2", "sow p3 2 beet"),
        ("en", "sam swaps two cards for a fertiliser and sows a beet on 2 with it", "sow p3 2 beet fert"),
        ("en", "sam greenhouse + cucumber bed 1", "greenhouse p3 1; sow p3 1 cucumber"),
        ("zh", "奶奶前三块地种卷心菜、甜菜、番茄，第三块盖了温室", "p3 1 cabbage 2 beet 3 tomato; gre p3 3"),
        ("zh", "妈妈种甜菜和土豆，小明1号黄瓜; 3和4", "sow p1 3 beet 4 potato; sow p2 1 cucumber"),
    ],
)
def test_ogorod(lang, line, documented):
    assert played("ogorod", lang, f"{SOWN}; {line}") == played("ogorod", lang, f"{SOWN}; {documented}")


@pytest.mark.parametrize(
    ("lang", "line", "documented"),
    [
        ("en", "mum steals tom's yam from plot 1", "raid p2 1 won yam"),
        ("en", "mum tries to steal tom's 1 but fails, corn", "raid p2 1 lost corn"),
        ("en", "mum raids tom's plot 1 but tom wins, corn", "raid p2 1 lost corn"),
        ("en", "swap my 2 with sam's 1", "swap 2 p3 1"),
        ("en", "tom's turn", "end"),
        ("en", "3, then fertiliser on 1 and 2, done", "3; fertiliser 1 2; end"),
        ("en", "mum sows 3 and that's it", "3; end"),
        ("ru", "посадила на 3 и сорвала у папы кукурузу с первого", "3; raid p2 1 won corn"),
        ("zh", "偷小明1号，4比1赢了，玉米", "raid p2 1 won corn"),
        ("ru", "град на папин 1; теплицы нет, дальше папа", "hail p2 1; end"),
        ("en", "3; tom sows 3", "3; end; 3"),
        ("en", "mum raids tom 1, tom plays 2 bricks and wins, corn", "raid p2 1 lost corn"),
        ("en", "mum raids tom's 1 with two red picks but tom gets the corn", "raid p2 1 lost corn"),
        ("en", "harvest 1 with a yellow pick, it's corn, 1 point", "harvest 1 corn"),
        ("en", "hail tom 1; no greenhouse", "hail p2 1"),
        ("zh", "偷小明1号，两张红的，小明没砖，是玉米", "raid p2 1 won corn"),
        ("zh", "种一颗3号 摸两张牌", "sow 3"),
        ("en", "rabit on the top left plot", "rabbit 1"),
        ("zh", "放兔儿爷咬一号", "rabbit 1"),
        ("ru", "мама украла кукурузу у серёжи с первого", "raid p3 1 won corn"),
        ("ru", "мама собирает ямс с первого участка; ходит папа", "harvest 1 yam; end"),
        ("zh", "妈妈偷小明1号没偷到，是菠萝", "raid p2 1 lost pineapple"),
        ("zh", "妈妈对小明的1号用冰雹; 小明用大棚挡住", "hail p2 1; greenhouse"),
        ("en", "raids tom's 1, two picks against one brick, and gets the corn", "raid p2 1 won corn"),
        ("en", "raids tom's 1, 2 picks against 2 bricks, corn", "raid p2 1 lost corn"),
        ("en", "raids tom's 1, two red picks against two bricks, corn", "raid p2 1 won corn"),
        ("zh", "3; 小明偷妈妈的辣椒，1号那个，4比1", "3; end; raid p1 1 won chili"),
        ("ru", "нападает на папу, участок 1. Папа пасует, это редис", "raid p2 1 won radish"),
        ("en", "sow 3 and yank it", "3; yank p1 3"),
        ("en", "mum sows 3 and yanks the sprout on her plot 2", "3; yank p1 2"),
        ("en", "sow 3, earth god swaps it with tom's 2, end turn", "3; swap 3 p2 2; end"),
        ("zh", "冰雹打小明叶子最多的那棵", "hail p2 1"),
        ("en", "hail on tom's plant with 7 leaves", "hail p2 1"),
        ("zh", "种在最肥的那块，立稻草人", "3; scarecrow"),
        ("en", "raid tom 2 lost ginseng, hail on the ginseng", "raid p2 2 lost ginseng; hail p2 2"),
        ("zh", "收山药，第六份了！", "harvest 1 yam"),
        ("en", "I plant on 3 and draw a card, done", "3; end"),
        ("zh", "3号播种，搭梯子看了一眼小明的2号，过", "3; look p2 2; end"),
        ("en", "she hails tom's plot 1 but he plays a greenhouse", "hail p2 1; greenhouse"),
        ("en", "sends the rabbit after plot 1, tom's go", "rabbit 1; end"),
        ("ru", "град на папин 1; теплицы нет, ход папы", "hail p2 1; end"),
        ("en", "raids tom's 1, tom plays a brick, it's corn", "raid p2 1 lost corn"),
        ("ru", "набег на папу 2; ничья 1:1, ананас", "raid p2 2 lost pineapple"),
        ("ru", "нападает на папу 1, пугало не помогло, забирает ямс", "raid p2 1 won yam"),
        ("en", "yank my 2. Tom's turn", "yank p1 2; end"),
        ("zh", "先种3，豌豆还差一片叶子，给1号2号施肥", "3; fertiliser 1 2"),
        ("en", "mum pays for the yam and wins a raid on tom's 1, corn", "harvest 1 yam; raid p2 1 won corn"),
        ("en", "raids tom's first plot, 4 picks against 3 bricks, peas", "raid p2 1 won peas"),
        ("en", "mum raids tom 1 and it's a mine!", "raid p2 1 won mine"),
        ("en", "raid tom 2 lost ginseng; hail tom 2; tom blocks it", "raid p2 2 lost ginseng; hail p2 2; greenhouse"),
        ("en", "mum doesn't sow and harvests the radish in 1", "harvest 1 radish"),
        ("zh", "没东西可收，结束", "end"),
        ("en", "fertilises 1 and 2 twice, end turn", "fertiliser 1 2; fertiliser 1 2; end"),
        ("ru", "набег на папин первый, 3:3, мама пасует, там ямс", "raid p2 1 lost yam"),
        ("zh", "种3收1，1号是白菜", "3; harvest 1 bok_choy"),
        ("zh", "3号播种，摆上稻草人，换小明", "3; scarecrow; end"),
        ("en", "sow 3, swap, scarecrow; hail tom 1", "3; hail p2 1; scarecrow"),
        ("ru", "сажает на самый плодородный и тянет там росток", "3; yank p1 3"),
        ("en", "attacks tom 1 with two green picks, tom plays a brick pair, she gives up; peas", "raid p2 1 lost peas"),
        ("ru", "пытается стащить папин горох с 1, но пугало спасло", "raid p2 1 lost peas"),
        ("ru", "градом бьёт по папиному второму, теплицы у него нет", "hail p2 2"),
        ("ru", "собрала редис с первого, а до этого посадила на 3", "3; harvest 1 radish"),
        ("zh", "种3，然后去偷小明的2号，出一张采摘; 成功，玉米", "3; raid p2 2 won corn"),
        ("zh", "该小明了，他不播种，对自己的1号用拔苗助长", "end; yank p2 1"),
        ("zh", "摘小明1号的豌豆，没斗过他; 失败", "raid p2 1 lost peas"),
        ("en", "sow 3; feeds the yonder lot; 1 and 2", "3; fertiliser 1 2"),
        ("en", "mum tries for tom's 1 but has no answer to his bricks. He gets a corn", "raid p2 1 lost corn"),
        ("en", "mum raids tom's 1 but he beats her with two bricks, corn", "raid p2 1 lost corn"),
        ("en", "raids tom 1, 3 picks against 1 brick, she gets the corn", "raid p2 1 won corn"),
        ("en", "raid tom 1 won corn; no, Tom won that one", "raid p2 1 lost corn"),
        ("en", "raids tom's 2 and wins but it isn't ripe", "raid p2 2 won corn"),
        (
            "en",
            "raids tom's 1 with one pick; he blocks with a brick, she adds two red picks, corn",
            "raid p2 1 won corn",
        ),
        ("en", "raid tom 1, a tie so he wins, yam", "raid p2 1 lost yam"),
        ("en", "Tom fought off Mum's raid on 1, it was corn", "raid p2 1 lost corn"),
        ("en", "harvest the corn on 1, paying a yellow brick", "harvest 1 corn"),
        ("en", "digs up her yam from 1", "harvest 1 yam"),
        ("en", "raids tom's 1 with two picks. Tom has no bricks so she gets his corn", "raid p2 1 won corn"),
        ("en", "sows 3, draws two cards and plays a scarecrow too", "3; scarecrow"),
        ("en", "hails Tom's 1, he has nothing to stop it", "hail p2 1"),
        ("ru", "мама сажает на 4, нет, на 3", "3"),
        ("zh", "两张肥料都给1号2号", "fertiliser 1 2; fertiliser 1 2"),
        ("zh", "让小明看吧，轮到小明了", "end"),
        ("ru", "мама берёт карты и ставит пугало", "scarecrow"),
        ("zh", "冰雹砸小明1号; 大棚用完了", "hail p2 1"),
        ("en", "fertiliser on 1", "fertiliser 1 2"),
        ("en", "seed on 3, drew two cards, done", "3; end"),
        ("en", "sow 3, that's it, next", "3; end"),
        ("en", "I bet Tom's 1 is a mine", "score"),
        ("ru", "набег на папу 1, у мамы две красные вылазки, у папы один кирпич, он пасует. ямс", "raid p2 1 won yam"),
        ("ru", "мама напала на папин первый, кирпичей у папы нет, там ямс", "raid p2 1 won yam"),
        ("ru", "мама зовёт джинна и берёт горох с первого", "genie 1 peas"),
        ("zh", "偷小明1号，他拍砖妈妈再追两张，他认输了，山药", "raid p2 1 won yam"),
        ("zh", "妈妈种3号; 小明给自己的1号2号施肥", "3; end; fertiliser 1 2"),
        ("zh", "小明的1号被妈妈的冰雹砸了", "hail p2 1"),
        ("en", "mum pays a card and takes her corn", "harvest 1 corn"),
        ("en", "sow 3; tom harvests corn; oh, we forgot, tom sowed on 4 first", "3; end; 4; harvest 1 corn"),
        ("zh", "给1号和2号各加两片叶子，用的肥料", "fertiliser 1 2"),
        ("en", "sow 3, pick the radish on 1, scarecrow out, done", "3; harvest 1 radish; scarecrow; end"),
        ("en", "mum plants bottom left, puts out a scarecrow, done", "3; scarecrow; end"),
        ("en", "3; tom's go: picks his corn on 1", "3; end; harvest 1 corn"),
        ("en", "fix mum 1 empty; sows on the +2 plot", "fix p1 1 empty; 1"),
        ("en", "mum sows 3 and tries tom's 1, one pick against one brick, it's a yam", "3; raid p2 1 lost yam"),
        ("en", "raids tom 1 and gets his peas, then plays hail on his 2", "raid p2 1 won peas; hail p2 2"),
        ("ru", "удобрение на свои", "fertiliser p1 1 2"),
        ("zh", "偷小明2号; 小明拍了一板砖挡住了，是玉米", "raid p2 2 lost corn"),
    ],
)
def test_zhaicai(lang, line, documented):
    assert played("zhaicai", lang, f"{SET_UP}; {line}") == played("zhaicai", lang, f"{SET_UP}; {documented}")


def test_a_number_in_a_name_makes_no_count_of_the_next(table):
    table.start("ogorod", "Player 2 1 beet; fix Player 2 1 empty", players="Player 1,Player 2")
    assert table.gardens()[1] == "- - - - -"


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "Mum's trap is gone, so no defence"),
        ("ru", "Мама капкан раньше сбросила, не защищается"),
        ("zh", "妈妈捕鼹夹刚才用掉了，挡不了"),
        ("zh", "妈妈捕鼹夹丢了，挡不了"),
    ],
)
def test_a_tool_that_is_named_and_then_denied_defends_nobody(lang, line):
    set_language(lang)
    session = sit_down("ogorod", PLAYERS[lang])
    type_in(session, "sow p1 1 carrot; sow p2 1 carrot; mole 1")
    with suppress(Refused):
        session.handle(line)
    state = session.companion.play.state
    assert not state.defended and (state.phase == "defend" or state.beds[0][0] is None)


def test_a_denial_that_changes_nothing_is_no_step():
    session = sit_down("ogorod")
    assert "type undo" in type_in(session, "Ann carrot 1; mole 1; Ann; Ann has no hoe")
    assert session.companion.done[-1] == "Ann"


def test_a_question_about_a_move_is_answered_and_makes_none():
    session = sit_down("ogorod")
    type_in(session, "Ann 1 beet")
    assert "allowed" in type_in(session, "can Ann put a carrot on 2?")
    assert "already grows" in refusal(session, "can Ann put a carrot on 1?")
    assert len(session.companion.done) == 1


@pytest.mark.parametrize(("game", "start"), [("ogorod", SOWN), ("zhaicai", SET_UP)])
def test_a_jumble_of_known_words_is_answered_or_refused_and_a_refusal_changes_nothing(game, start):
    session, rng, outcomes = sit_down(game, PLAYERS["en"], seed=1), Random(1), set()
    type_in(session, start)
    for _ in range(200):
        before = session.companion.revision
        try:
            outcomes.add(session.handle(" ".join(rng.choices(JUMBLE.split(), k=rng.randint(1, 6)))).kind)
        except Refused:
            outcomes.add("refused")
            assert session.companion.revision == before
    assert outcomes >= {"moved", "answer", "refused"}


def test_a_script_takes_no_step_for_granted(table):
    assert "grow" in table.start("ogorod", "pest drought").refuses("sow Ann 1 carrot")


def test_one_word_of_a_name_is_that_name_in_a_sentence_too():
    session = sit_down("zhaicai", "Grandpa Joe,Ann")
    assert "scarecrow" in type_in(session, "1 2; 1 2; grandad sows 3 and puts up a scarecrow")


def test_a_word_that_is_passed_over_is_named():
    assert "“gingerly” added nothing" in type_in(sit_down("ogorod"), "Ann gingerly 1 carrot")


def test_a_script_passes_over_nothing(table):
    assert "“gingerly”" in table.start("ogorod").refuses("Ann gingerly 1 carrot")


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("ogorod", "mum 3 carrot with dung"),
        ("ogorod", "tom doesn't sow a carrot on 3"),
        ("ogorod", "mum carrot on 2 and onions on 3"),
        ("ogorod", "no wait"),
        ("ogorod", "mole 1, it dodges Tom, Mum traps it"),
        ("ogorod", "Mum beet on 4, Bubbles cabbage on 3"),
        ("ogorod", "oops, sam's beet is on bed 4"),
        ("zhaicai", "mum raids tom's 1 but she wins, corn"),
        ("ogorod", "tom beet"),
        ("ogorod", "mole 1, Mum and grandad have traps"),
        ("ogorod", "sam cabbage x2"),
        ("ogorod", "mole 1, Mum has a trap, but she doesn't use it"),
        ("ogorod", "mole 1, Mum's trap went yesterday, can't defend"),
        ("ogorod", "both sow a beet on 4"),
        ("zhaicai", "mum plays the fairy on her brother"),
        ("zhaicai", "mum plays the fairy on her"),
        ("zhaicai", "mum raids tom's 1, tom plays a brick, and gets the corn"),
        ("zhaicai", "mum steals tom's corn on 1 but he thwarts her"),
        ("ogorod", "finish weeding"),
        ("ogorod", "tom 3 onion"),
        ("zhaicai", "mum wrecks 3"),
        ("zhaicai", "fertiliser on auntie's 1"),
        ("zhaicai", "steal tom's corn on 1, but don't manage"),
        ("zhaicai", "can i harvest corn on 1"),
        ("zhaicai", "no scarecrow"),
        ("zhaicai", "raids tom's 1, wins, but it's a pumpkin and not ripe yet"),
        ("zhaicai", "sow 3, steal tom's pineapple and tom's corn"),
        ("zhaicai", "tom sows 3"),
    ],
)
def test_a_line_in_doubt_makes_no_move(game, line):
    session = sit_down(game, PLAYERS["en"])
    type_in(session, SOWN if game == "ogorod" else SET_UP)
    before = session.companion.revision
    with suppress(Refused):
        session.handle(line)
    assert session.companion.revision == before


def test_enter_ends_the_turn_after_hail_but_not_after_the_bite_that_opens_one():
    assert played("zhaicai", "en", f"{SET_UP}; hail tom 1; ").turn == 1
    assert played("zhaicai", "en", f"{SET_UP}; rabbit 1; ; ").turn == 1


def test_once_a_real_pest_is_named_enter_asks_for_the_next():
    session = sit_down("ogorod")
    type_in(session, "mole 3; grow")
    assert "Which pest card" in type_in(session, "")
    assert session.companion.done[-1] == "grow"
    assert "Frost" in type_in(session, "frost")
