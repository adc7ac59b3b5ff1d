# The words in the rulebook's diagrams and on its covers.
words:
  unofficial: 非官方版本
  discards: 弃牌堆
  players: [小安, 小波, 小薇, 小刚]
  spot: ${words.players[spot.seat]}·${spot.plot}号地块
  components:
    fields: "**田地${decks.fields.count}块**"
    cards: "**卡牌${decks.cards.count}张**\n采摘${kinds.pick.count}、板砖${kinds.brick.count}\n道具${decks.cards.count - kinds.pick.count - kinds.brick.count}"
    seeds: "**种子${decks.seeds.count}颗**\n作物${kinds.plant.count}、地雷${kinds.mine.count}"
    indicators: "**指示卡${decks.indicators.count}张**\n加分卡${cards.bonus.copies}、被炸卡${cards.blown_up.copies}"
    leaves: "**小叶子${cards.small_leaf.copies}枚**\n**大叶子${cards.large_leaf.copies}枚**"
    yanked: "**枯萎标记${cards.yanked.copies}枚**"
    dug: "**铁锹标记${cards.dug.copies}枚**"
    rabbit: "**啃咬标记${kinds.bite.count}枚**\n**兔窝标记${kinds.burrow.count}枚**"
    sowing_over: "**停播标记${cards.sowing_over.copies}枚**"
  outcomes:
    heads: [已成熟, 未成熟, 地雷]
    rows:
      - ["偷菜方\n力量更大", "归**偷菜方**，\n没有奖励摸牌。", 放到种子堆底。, "**爆炸！**\n主人摸${rules.mine_draw|card}。"]
      - ["主人追平\n或更大", "归**主人**，\n没有奖励摸牌。", "扣回原处，\n主人摸${rules.defence_draw|card}。", "扣回原处，\n主人摸${rules.defence_draw|card}。"]
  summary:
    raid: "**偷菜：**对邻座打出采摘（对其他人须加一张梯子），主人用板砖回应，轮流出牌，直到落后的一方放弃。单张力量为${icon:strength}**1**，两张同色一起打出为${icon:strength}**${rules.pair_strength}**。然后翻开作物。"
    end: "**结束：**率先赢得下列数量作物的玩家获得加分卡（+${cards.bonus.points}）。总分最高者获胜。"
  examples:
    growth: 示例：生长
    growth_1: 小安的作物有${scene.before[1].leaves|leaf}，地块肥力为${rules.fertility[1]}。她的回合结束时，叶子变成${scene.after[1].leaves}片。熟没熟，只有她自己知道。
    growth_2: 小波的地块肥力为${rules.fertility[len(rules.fertility)]}，他只好给这棵孤零零的作物施肥，加${rules.fertiliser_leaves|leaf}。
    harvest: 示例：两次收获
    harvest_1: 山药需要${cards.yam.leaves|leaf}，现在已有${scene.before[1].leaves}片。小安弃掉红色冰雹和黄色板砖，收下山药，再摸${scene.draws.count|card}。
    harvest_2: 小波的菠萝熟了，却凑不齐颜色。他打出阿拉灯神丁收下菠萝，但不能摸牌。
    raid: 示例：用对子偷菜
    raid_1: "小波有棵作物长了${scene.before[1].leaves|leaf}。**小安**指定它，打出一张采摘：${scene.strength[1]}比${scene.strength[2]}。"
    raid_2: "**小波**回敬一张板砖：${scene.strength[1]}比${scene.strength[2]}。打平算主人赢，所以小安要么追加，要么放弃。"
    raid_3: "**小安**一起打出两张黄色采摘。这一对的力量是${rules.pair_strength}，现在${scene.strength[1]}比${scene.strength[2]}。"
    raid_4: "**小波**追不平，只好放弃。翻开一看，是成熟的西瓜！小安把它收下，不必再按颜色弃牌。"
    mine: 示例：地雷爆炸
    mine_1: "这棵作物有${scene.before[1].leaves|leaf}，像是熟了，**小安**出手去偷。小波手里有板砖，却不动声色。"
    mine_2: "**小波**放弃防守，翻开的竟是地雷！小安被炸。小波摸${scene.draws.count|card}，地块也空了出来。"
    swap: 示例：交换
    swap_1: "**小安**打出土地公公，用自己的地雷换来小波的人参。叶子留在原地块，所以人参现在只有${scene.after[1].leaves|leaf}。地雷落到有${scene.before[2].leaves|leaf}的地块上，却最多只能留${rules.mine_leaves}片。小波必须退回多余的叶子，于是大家都知道他换到了什么。"
    lap: 示例：兔爷走一圈
    lap_1: "**小安**指定${scene.plot}号地块，把兔爷放到小波面前，自己留下兔窝标记。下面每一格是一位玩家的整个回合。"
    lap_2: "**小波**的作物被咬，失去${rules.rabbit_leaves|leaf}，本回合也不生长。"
    lap_3: "**小薇**打出大棚。兔爷直接路过，她的作物照常生长。"
    lap_4: "**小刚**的地块是空的，兔爷继续前进。他随后种在这里的种子照常生长。"
    lap_5: "**小安**没有大棚，被自己放出的兔爷咬了一口。然后弃掉兔爷。"
    score: 示例：最终计分
    score_1: 三人游戏中，小安率先赢得${len(players[1].won) - 1|plant}，获得加分卡。${words.examples.tie if players[1].total == players[2].total else ""}
    tie: 小波与她同分，但小安的作物更多，所以小安获胜。
