# `text` is on the card, and `brief` replaces it on a mini card. `rule` is for the rulebook and the companion.
nouns:
  leaf: "#片叶子"
  seed: "#颗种子"
  plant: "#棵作物"
  round: "#整轮"

options:
  genie_needs_ripe:
    name: 阿拉灯神丁只收成熟作物
    text: 设为false时，阿拉灯神丁可以收获你的任意一棵作物，不论是否成熟，但地雷除外。

cards:
  pick:
    when: 第3步 · 偷菜
    text: "**偷**邻座的一棵作物，\n或在偷菜时追加力量。\n两张同色一起出，${icon:strength}**力量为${rules.pair_strength}**。"
    brief: "**偷**邻座的菜。\n两张同色一起出：${icon:strength}**${rules.pair_strength}**。"
    stop: 板砖、稻草人
    rule: "在第3步对邻座的一棵作物发起偷菜，或回应主人的板砖。单张力量为1，两张同色同时打出力量为${rules.pair_strength}。总力量必须高于主人才算成功。"
  brick:
    when: 被偷菜时
    text: "**守住**你的作物，打平就算你赢。\n两张同色一起出，${icon:strength}**力量为${rules.pair_strength}**。"
    brief: "**防守**，打平即胜。\n两张同色一起出：${icon:strength}**${rules.pair_strength}**。"
    stop: 追加采摘
    rule: "被偷菜时用来防守，被炸期间也能打出。单张力量为1，两张同色同时打出力量为${rules.pair_strength}。总力量追平偷菜方即可。"
  genie:
    when: 第3步 · 收获
    text: "**收获**你的一棵${'成熟作物' if options.genie_needs_ripe.value else '作物，不论生熟'}，\n无需弃牌，也没有奖励摸牌。\n须先于其他道具打出。"
    brief: "免费**收获**你的一棵${'成熟作物' if options.genie_needs_ripe.value else '作物（未成熟也行）'}，不摸牌。须先于其他道具。"
    rule: "无需弃掉对应颜色的牌，直接收获你自己的一棵${'成熟作物' if options.genie_needs_ripe.value else '作物（未成熟也行，地雷除外）'}，但没有奖励摸牌。在第3步打出，算作本回合唯一的一次收获。它必须是本回合的第一张道具：用梯子偷过菜就不能再打，而抵挡兔爷的大棚不算在内。"
  fertiliser:
    when: 第4步 · 道具
    text: "任意一片田里，两棵相邻作物\n各加${icon:leaf}**${rules.fertiliser_leaves|leaf}**。\n孤立的一棵也可单独施肥。"
    brief: "两棵相邻的作物\n（或孤立的一棵）各 **+${rules.fertiliser_leaves}**${icon:leaf}。"
    rule: "同一片田里两棵相邻的作物各加${rules.fertiliser_leaves|leaf}，自己的田或别人的田都可以。有公共边的地块才算相邻，斜对角不算。只有旁边没有作物时，才能单独给一棵施肥。"
  yank:
    when: 第4步 · 道具
    text: "任意一棵作物加${icon:leaf}**${rules.yank_leaves|leaf}**。\n主人下个回合第3步结束时，\n它若还在田里就**枯萎**。"
    brief: "一棵作物 **+${rules.yank_leaves}**${icon:leaf}，主人下回合第3步后**枯萎**。"
    rule: "任意一棵作物加${rules.yank_leaves|leaf}，并在该地块放一枚枯萎标记。到主人下个回合的第3步结束时，它若还在田里就会枯萎，放到种子堆底。再拔一次只加叶子，不会推迟枯萎。被拔过的地雷同样会枯萎。"
  hail:
    when: 第4步 · 道具
    text: "任意一棵作物失去\n${icon:leaf}**${rules.hail_leaves|leaf}**，最少减到0。"
    stop: 大棚
    rule: "任意一棵作物失去${rules.hail_leaves|leaf}，不够就全部失去。作物仍留在地块上，但可能变回未成熟。主人可以用大棚抵挡。"
  ladder:
    when: 第3或第4步 · 道具
    text: "${icon:eye}**偷看**任意一棵作物；\n**或者**与采摘一起打出，\n**偷**非邻座玩家的菜。"
    brief: "${icon:eye}**偷看**一棵作物，\n**或偷**非邻座玩家的菜。"
    stop: 大棚（仅限偷看）
    rule: "两种用法只能选一种：在第3步与采摘一起打出，偷非邻座玩家的菜；或在第4步偷看任意一棵作物，不给别人看。大棚能挡住偷看，挡不住偷菜。"
  earth_god:
    when: 第4步 · 道具
    text: "用你的一棵作物\n${icon:swap}**交换**另一位玩家的一棵。\n叶子和标记留在原地块。"
    brief: "与别人${icon:swap}**交换**一棵作物，\n叶子留在原地。"
    rule: "用你的一棵作物与另一位玩家的一棵交换，不翻开；不能在同一片田里交换。地雷也可以换。叶子和枯萎标记都留在原地块，所以枯萎的是新换来的那棵。双方都可以查看自己换到的作物。"
  fairy:
    when: 第4步 · 道具
    text: "任意一位玩家弃掉${icon:card}**全部手牌**，\n再摸同样多的牌。\n对自己使用时，本牌也算一张。"
    brief: "一位玩家**换掉全部手牌**。\n对自己用时，本牌也算一张。"
    rule: "任意一位玩家弃掉全部手牌，再摸同样多的牌。对自己使用时，花仙子也算其中一张：手里是花仙子和另外两张牌，就摸三张。"
  scarecrow:
    when: 第4步 · 道具
    text: "直到你的下个回合，你所有\n地块的${icon:strength}**防守力量+${rules.scarecrow_strength}**，\n不出板砖也有效。限放一个。"
    brief: "你的防守${icon:strength}**+${rules.scarecrow_strength}**，直到你的下个回合。限一个。"
    stop: 追加采摘
    rule: "只能放在自己的田边，同时只能有一个。你的任何地块每次被偷，防守力量都加${rules.scarecrow_strength}，不出板砖也有效。它不能与板砖凑对，也挡不住道具。你的下个回合开始时弃掉。"
  greenhouse:
    when: 任何回合 · 当场打出
    text: "**抵挡**针对你的冰雹、\n梯子${icon:eye}偷看或一只兔爷。\n挡不住偷菜。"
    brief: "**抵挡**针对你的冰雹、\n梯子偷看或一只兔爷。"
    rule: "你的田受到影响时当场打出，不必等到自己的回合。它能抵挡别人的冰雹、梯子偷看，或一只兔爷的啃咬（自己放出的也行），用后弃掉。它挡不住偷菜（无论是否用梯子），也挡不住其他道具。"
  rabbit:
    when: 第4步 · 道具
    text: "指定地块编号，兔爷依次啃咬\n每位玩家（你最后）的该地块：\n失去${icon:leaf}**${rules.rabbit_leaves|leaf}**，当回合不长。"
    brief: "指定地块编号。每人依次（你最后）在该处 **−${rules.rabbit_leaves}**${icon:leaf}且不生长。"
    stop: 大棚
    rule: "指定一个地块编号，把兔爷放到下家面前。该玩家的回合开始时，兔爷啃咬这个地块：作物失去${rules.rabbit_leaves|leaf}（最少减到0），该地块在本回合第5步也不生长。然后兔爷前往下一位玩家。遇到空地块或打出大棚的玩家，它就直接路过。最后一站是你自己：无论咬没咬到，都在这里弃掉。"
  bonus:
    when: 游戏结束时
    text: "率先赢得足够的作物、\n结束游戏的玩家获得此卡，\n加${icon:point}**${points|point}**。"
    brief: "率先赢得足够作物的玩家加${icon:point}**${points|point}**。"
    note: 不要洗入牌堆
    rule: "率先赢得足够的作物、结束游戏的玩家获得此卡，加${points|point}。它不算作物。游戏以其他方式结束时，无人获得。"
  blown_up:
    when: 偷到地雷时
    text: "本回合立即结束，**跳过下回合**，\n之后归还此卡。你仍可防守；\n兔爷和枯萎照常结算。"
    brief: "本回合结束，**跳过下回合**。\n仍可防守。"
    note: 不要洗入牌堆
    rule: "你要跳过下个回合。那个回合里只弃掉稻草人、结算兔爷的啃咬和作物的枯萎，然后归还此卡。在此期间，你仍可以用板砖和大棚防守。"
  plant:
    rule: "${leaves|leaf}成熟，值${points|point}。\n收获：${words.needs_1}${words.harvest_draw if draw else '。'}"
  mine:
    text: "偷菜成功者\n会被炸飞"
    rule: "像作物一样播种，但永不成熟，也不计分，最多留${rules.mine_leaves|leaf}。偷到它的人会被炸，并跳过下个回合。回合开始时，你可以挖出自己的一颗地雷；该地块在本回合和下个回合都不能播种。"

words:
  suits: {red: 红, yellow: 黄, green: 绿}
  # The colours that a seed needs, as many as it has.
  needs_1: "${icon:needs[1]}${words.suits[needs[1]]}${'＋' if len(needs) > 1 else ''}${words.needs_2 if len(needs) > 1 else ''}"
  needs_2: "${icon:needs[2]}${words.suits[needs[2]]}${'＋' if len(needs) > 2 else ''}${words.needs_3 if len(needs) > 2 else ''}"
  needs_3: "${icon:needs[3]}${words.suits[needs[3]]}${'＋' if len(needs) > 3 else ''}${words.needs_4 if len(needs) > 3 else ''}"
  needs_4: "${icon:needs[4]}${words.suits[needs[4]]}${'＋' if len(needs) > 4 else ''}${words.needs_5 if len(needs) > 4 else ''}"
  needs_5: "${icon:needs[5]}${words.suits[needs[5]]}"
  harvest_draw: ，然后摸${draw|card}。
  stopped_by: 应对：${stop}
  unstoppable: 无法抵挡
  at_most: 最多
