no_opponent: 这个游戏没有纸上对手。请在 game.yaml 中添加 `solo`，或去掉 --bots。
few_cards: 这个难度只有${n|card}，至少需要${least}张。
nobody: 请用 --players 指定至少一位玩家。
seats: 有${people|player}时，纸上对手可以有${least}到${most}位，不能是${n}位。
level_alone: --level 用于纸上对手，请加上 --bots 1。
lettered: ${name}${letter}
letters: 甲 乙 丙 丁 戊 己 庚 辛 壬 癸 子
