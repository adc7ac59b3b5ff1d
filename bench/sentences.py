"""The longest kinds of line that a table types: several moves, strange words, and changes to earlier steps."""

SET_UP = {
    "ogorod": ["p1 1 carrot 2 beet", "p2 1 potato", "pest warm", "grow"],
    "zhaicai": ["1 2", "1 2", "1 2", "1 2", "fix p1 1 7", "fix p2 1 7"],
}
SENTENCES = {
    ("ogorod", "en"): [
        "Ann swaps two hoes for a tomato and gingerly plants it in 3, Boris puts beets on 2 and 3, Clara has nothing",
        "the next card is a mole on bed 1, Ann has a trap but Boris doesn't",
        "oops, Ann's tomato is on 4, not on 3",
        "we forgot Dan's cabbage on 5 last round",
    ],
    ("ogorod", "ru"): [
        "Анна сажает огурец с удобрением на третью, Борис капусту на 2 и помидор на 3, а Катя всё оставила в руке",
        "следующая карта крот на первой, у Анны есть ловушка, а у Бориса нет",
        "ой, у Бориса на второй не капуста, а свёкла",
    ],
    ("ogorod", "zh"): [
        "小明3号种黄瓜加肥料，阿红2号3号都种卷心菜，老王这轮没牌种了",
        "下一张是1号鼹鼠，小明有夹子，阿红没有",
        "忘了，上一轮丽丽在5号种了土豆",
    ],
    ("zhaicai", "en"): [
        "Ann sows 3, raids Boris's 1 with two red picks against one brick, it's corn, puts up a scarecrow and is done",
        "Boris sows on 3 and yanks it, then hails Ann's biggest plant but she has a greenhouse",
        "actually the corn was a radish",
    ],
    ("zhaicai", "ru"): [
        "посадила на 3, собрала редис с первого, набег на Бориса 1, он отбился кирпичом, там ямс, конец хода",
        "Борис сажает на первый и удобряет 1 и 2",
        "ой, это был не редис, а горох",
    ],
    ("zhaicai", "zh"): [
        "小明种3号，收1号玉米，搭梯子看了一眼阿红的2号，冰雹砸阿红1号，阿红用大棚挡了，过",
        "忘了，小明还用了花仙子",
    ],
}
