status: 第${n}轮　剩余种子：${seeds}
status_late: 第${n}轮　已停种
won: ${n}/${goal}份 ${points}分
dug: 刚挖过
note:
  rabbit: 兔爷：${plots}
  blown_up: 跳过一回合
  scarecrow: 稻草人
verdict:
  wins: ${who}以${n|point}获胜，成为宅摘大圣！
  tie_broken: 同为${n|point}，${who}的作物更多，获胜！
  shared: 同为${n|point}，作物也一样多：${who}并列获胜！
strength:
  sums: 采摘牌：${picks}。板砖：${bricks}。
  guarded: 采摘牌：${picks}。板砖：${bricks}，稻草人再加${guard}。
  raider: ${attack}比${defence}，偷菜方领先。主人还需要${n}点力量。
  owner: ${attack}比${defence}，主人守得住。偷菜方还需要${n}点力量。
news:
  turn: 第${round}轮：轮到${who}。
  turn_lost: ${who}因被炸跳过本回合，归还被炸卡。
  seeds: ${who}抽到种子：${seeds}。
  sown: ${who}在${plot}号地块播种。
  sown_seen: ${who}在${plot}号地块种下${seed}。
  seeds_short: 种子不足，剩下的依次发给：${seats}。从此停种。
  seeds_short_nobody: 种子不足，从此停种。
  drew_seen: ${who}摸到：${cards}。
  drew_opening: ${seats}：起手摸${count|card}。
  drew_turn: ${who}摸${count|card}。
  drew_exchange: ${who}补摸${count|card}。
  drew_harvest: ${who}获得奖励摸牌，摸${count|card}。
  drew_defence: ${who}防守成功，摸${count|card}。
  drew_mine: 地雷爆炸，主人${who}摸${count|card}。
  drew_fairy: ${who}重新摸${count|card}。
  discarded_discard: ${who}超出手牌上限，弃掉：${cards}。
  discarded_exchange: ${who}换掉：${cards}。
  discarded_fairy: ${who}弃掉全部手牌。
  reshuffled: 弃牌洗匀后放到牌堆底。
  plot_grows: ${plot}号地块加${change}片
  leaves_growth: ${who}的作物长出叶子：${plots}。
  leaves_fertiliser: ${who}的${plot}号地块增加${n|leaf}，现有${leaves}片。
  leaves_yank: ${who}的${plot}号地块增加${n|leaf}，现有${leaves}片；主人下回合不收获就会枯萎。
  leaves_hail: 冰雹：${who}的${plot}号地块失去${n|leaf}，还剩${leaves}片。
  leaves_rabbit: 兔爷咬了${who}的${plot}号地块：失去${n|leaf}，还剩${leaves}片。
  harvested: ${who}收获${plot}号地块的${seed}。
  harvested_paid: ${who}弃掉${cards}，收获${plot}号地块的${seed}。
  harvested_genie: ${who}请神丁收获了${plot}号地块的${seed}。
  dug: ${who}挖出${plot}号地块的地雷，本回合和下回合不能在此播种。
  shown: ${who}亮出${plot}号地块的${seed}。
  capped: ${who}的${plot}号地块是地雷，最多留${leaves|leaf}。
  raid: ${who}去${owner}的${plot}号地块偷菜。
  raid_ladder: ${who}搭梯子去${owner}的${plot}号地块偷菜。
  raid_scarecrow: ${who}去${owner}的${plot}号地块偷菜，稻草人使主人的力量+${scarecrow}。
  raid_ladder_scarecrow: ${who}搭梯子去${owner}的${plot}号地块偷菜，稻草人使主人的力量+${scarecrow}。
  fought_cards: ${who}打出${cards}：${attack}比${defence}。
  fought_pick: ${who}打出力量为${strength}的采摘牌：${attack}比${defence}。
  fought_brick: ${who}打出力量为${strength}的板砖：${attack}比${defence}。
  raided_stolen: 偷菜成功，${seed}已经成熟，${who}赢得了它。
  raided_spoiled: 偷菜成功，但${seed}只有${leaves|leaf}，还没成熟，放到种子堆底。
  raided_exploded: 轰！是地雷！${who}的回合立即结束，下回合也要跳过。
  raided_kept: 偷菜失败，${seed}已经成熟，${owner}当场赢得它。
  raided_stays: 偷菜失败。${seed}没有成熟，背面朝上留在原地。
  raided_spoiled_unnamed: 偷菜成功，但作物还没成熟，放到种子堆底。
  raided_stays_unnamed: 偷菜失败。作物没有成熟，背面朝上留在原地。
  tool_fertiliser: ${who}打出${tool}。
  tool_yank: ${who}打出${tool}。
  tool_hail: ${who}对${target}的${plot}号地块打出${tool}。
  tool_look: ${who}搭起${tool}，要偷看${target}的${plot}号地块。
  tool_swap: ${who}用${own}号地块与${target}的${plot}号地块交换作物。叶子留在原地，枯萎标记跟着作物走。
  tool_fairy: ${who}打出${tool}，${target}换掉全部手牌。
  tool_scarecrow: ${who}立起${tool}。
  tool_rabbit: ${who}放出${tool}，专咬${plot}号地块。
  blocked_bite: ${who}打出大棚，兔爷没咬到${plot}号地块。
  blocked_hail: ${who}打出大棚，挡住了${plot}号地块的冰雹。
  blocked_look: ${who}打出大棚，挡住了对${plot}号地块的偷看。
  looked: ${who}偷看了${owner}的${plot}号地块。
  looked_seen: ${who}偷看了${owner}的${plot}号地块：是${seed}。
  received: ${who}的${plot}号地块换来了${seed}。
  withered: ${who}的${plot}号地块有枯萎标记，作物枯萎，放到种子堆底。
  stunted: ${who}的${plot}号地块被咬过，本回合不生长。
  rabbit_gone: 咬${plot}号地块的兔爷走完一圈，被弃掉。
  rabbit_moved: 咬${plot}号地块的兔爷跳到${to}面前。
  scarecrow_gone: ${who}弃掉稻草人。
  over_goal: ${who}的作物数达到目标，获得加分卡。
  over_mines: 停种后田里只剩地雷：本局结束，无人获得加分卡。
  over_idle: 太久没有作物离开田地：本局结束，无人获得加分卡。
  over_cut_off: 对局拖得太久，到此结束。
  fixed_plot: 已更正：${who}的${plot}号地块有${leaves|leaf}。
  fixed_empty: 已更正：${who}的${plot}号地块是空的。
  fixed_dug: 已更正：${who}的${plot}号地块刚挖过。
  fixed_won: 已更正：${who}已赢得${count}份${seed}。
  leaves_hail_bare: 冰雹：${who}的${plot}号地块本来就没有叶子。
  leaves_rabbit_bare: 兔爷咬了${who}的${plot}号地块：没有叶子可掉，但本回合不生长。
  over_called_off: 本局到此为止，无人获得加分卡。
coming:
  set_up: 每人抽${drawn}颗种子，背面朝上种下${sown}颗，其余放到种子堆底。
  plant: ${who}种在哪里？请输入地块编号，例如：${example}
  greenhouse: 如果${who}打出大棚，请输入：大棚
  greenhouses: 一张大棚只挡一只兔爷。请输入“大棚”，再加上以下一项：${forms}。
  withering: ${plots}号地块的作物再不收获就会枯萎。
  mines: 如果田里剩下的都是地雷，本局即告结束，请输入：只剩地雷
  idle: 若再过${n}个回合仍没有作物离开田地，本局即告结束。
  sow: |-
    ${who}：播种（输入地块编号，如${plots}）、摸牌、收获、偷菜、道具。
    手牌上限${limit|card}，播种后${sown}张。
  act: ${who}：摸牌（手牌上限${limit}），然后收获、偷菜、使用道具。
  raid: ${who}还可以偷菜和使用道具。
  harvest: ${who}还可以收获和使用道具。
  tools: ${who}还可以使用道具。
  end: 回车（结束）：${who}的作物生长，轮到下一位。
  neighbours: 邻座：${one}和${other}。偷其他人的菜要用梯子。
  no_greenhouse: 回车：不用大棚。现在仍是${who}的回合。
commands:
  sow:
    form: 玩家 地块
    does: 播种，只输入地块编号也行
    example: 播种 ${free}
  harvest:
    form: 地块 作物
    does: 收获，“收获”二字可以省略
    example: 收获 ${own} ${seed}
  genie:
    form: 地块 作物
    does: 用神丁收获
    example: 神丁 ${own} ${seed}
  raid:
    form: 玩家 地块 成功|失败 作物
    does: 记录偷菜，成败以偷菜方为准
    more: “玩家”是作物的主人，“偷菜”二字可以省略：小红 2 成功 玉米。梯子不必输入。
    example: 偷菜 ${rival} ${theirs} 成功 ${seed}
  strength:
    form: 玩家 颜色 / 颜色
    does: 计算采摘牌和板砖的力量
    more: |-
      “玩家”是主人。用 / 隔开采摘牌、板砖和之后的每次出牌：
      力量 小红 红红 / 绿黄绿 / 红
    example: 力量 ${rival} 红红 / 绿
  fertiliser:
    form: 玩家 地块 [地块]
    does: 给两棵相邻的作物施肥
    example: 肥料 ${who} ${fed}
  yank:
    form: 玩家 地块
    does: 拔苗助长
    example: 拔苗 ${rival} ${theirs}
  hail:
    form: 玩家 地块
    does: 降下冰雹
    example: 冰雹 ${rival} ${theirs}
  look:
    form: 玩家 地块
    does: 用梯子偷看（可不输入）
    example: 梯子 ${rival} ${theirs}
  swap:
    form: 地块 玩家 地块
    does: 土地公公：先写自己的地块
    example: 交换 ${own} ${rival} ${theirs}
  fairy:
    form: 玩家
    does: 换掉全部手牌（可不输入）
    example: 花仙子 ${rival}
  rabbit:
    form: 地块
    does: 放出兔爷
    example: 兔爷 1
  scarecrow:
    does: 立起稻草人
  greenhouse:
    form: '[玩家] [地块]'
    does: 抵挡冰雹、偷看或啃咬
  dig:
    form: 地块
    does: 回合开始时挖出自己的地雷
    example: 挖雷 ${own}
  reveal:
    form: 玩家 地块 作物
    does: 亮出叶子已达上限的地雷
    example: 亮出 ${who} ${own} 地雷
  mines:
    does: 田里只剩地雷，结束本局
  end:
    does: 作物生长，回合结束（回车）
    example: 结束
  fix:
    form: 玩家 …
    does: 按桌面实况更正地块或收成
    more: |-
      更正 玩家 地块 叶子数 [作物|未知] [拔过]
      更正 玩家 地块 空|挖过
      更正 玩家 收成 作物 数量
    example: 更正 ${who} ${own} 3
nouns:
  leaf: '#片叶子'
legend: >-
  [3 +2] 是有3片叶子的作物和地块的肥力，(+2) 是空地块。“!”表示被拔过苗，不及时收获就会枯萎。
untracked: 这个不用输入：手牌不必记录，叶子会自动计算。
only_a_name: ${who}要做什么？请连同名字一起输入，或按回车结束回合。
how_did_it_go: 请先比拼，再翻开作物。${who}是成功还是失败？作物是什么？
who_won: ${who}偷菜是成功还是失败？
not_ripe: |-
  按记录它还没熟：${who}的${plot}号地块有${n}片叶子，成熟需要${needs}片。
  记录没错的话，请输入“没熟”；否则先用“更正”改好叶子数。
not_unripe: |-
  按记录它已经熟了：${who}的${plot}号地块有${n}片叶子，成熟需要${needs}片。
  记录没错的话，请输入“熟了”；否则先用“更正”改好叶子数。
whose_turn: 现在是${who}的回合，接下来是${other}。
whose_plant: 是谁的作物？请输入名字（${others}）或“自己”。现在是${who}的回合。
raid_on_whom: 现在是${who}的回合。偷谁的菜：${others}？
limits: |-
  ${who}现在的手牌上限是${limit}张。
  每回合：播种一次，摸牌，收获、偷菜各一次，然后使用道具。
leafless: 已种
