words:
  chosen: "**（本套采用）**"
  labels:
    market: 集市（${players}人游戏）
    hand: 手牌
    drawn: 摸到的牌
    given: 交出的牌
    cellar: "**菜窖：**你的收成"
    marker: "**标记**表示\n长到了第几格"
    crop: "**卡牌**表示\n种的是什么"
    phases: 每轮的**阶段**
    overlap: 卡牌可以相互叠压，露出左上角即可
    earned:
      - "**菜窖：**${len(cellar)|vegetable} × ${rules.vegetable_points}"
      - "**最爱的${favourite.vegetable.name}：**${favourites}棵 × ${rules.favourite_points}"
      - "**${dish.name}：**${sets}套 × ${dish.points}"
      - "**${cards.gardener.name}：**其他蔬菜有${len(cellar) - favourites}棵"
  market_cap:
    none: ""
    some: 超过${options.market_cap.value}张时，弃掉最早的牌。
  unharvested:
    "false": 还在菜畦上的蔬菜不得分。
    "true": 还在菜畦上的蔬菜同样得分，但不计入任务和${cards.gardener.name}奖励。
  summary:
    setup: "**准备：**每人一块玩家板、两类任务各一张、${rules.opening_hand}张种子牌。\n打出至多${rules.opening_plays}张，手牌至多留${rules.hand_limit}张。集市的牌数为玩家人数加${rules.market_extra}。"
    pests:
      - {shows: insect, text: "**${kinds.insect.name}：**吃掉${'所有' if options.insect_takes.value == 'all' else '一棵'}这种蔬菜。\n${icon:stop} ${cards.sprayer.name}"}
      - {shows: drought, text: "**${cards.drought.name}：**所有蔬菜都不生长，温室里的也不例外。"}
      - {shows: weed, text: "**${kinds.weed.name}：**这种蔬菜及其相邻的蔬菜不生长。${icon:stop} ${cards.hoe.name}"}
      - {shows: downpour, text: "**${cards.downpour.name}：**第${cards.downpour.holds}格的蔬菜不生长。\n${icon:stop} ${cards.greenhouse.name}"}
      - {shows: mole, text: "**${kinds.mole.name}：**毁掉所示菜畦的蔬菜。\n${icon:stop} ${cards.mole_trap.name}"}
      - {shows: frost, text: "**${cards.frost.name}：**毁掉第${cards.frost.removes}格的蔬菜。\n${icon:stop} ${cards.greenhouse.name}"}
      - {shows: greenhouse, text: "**${cards.greenhouse.name}：**共${cards.greenhouse.steps|step}，限收获一次。\n**${cards.fertiliser.name}：**从第${rules.fertiliser_start}格开始生长。"}
      - {shows: hail, text: "**${cards.hail.name}：**毁掉第${cards.hail.removes}格的蔬菜。\n${icon:stop} ${cards.greenhouse.name}"}
    end: "有人的菜窖达到**${rules.cellar_goal|vegetable}**时，完成该生长阶段后**游戏结束**。\n得分最高者获胜，同分时比菜窖里的蔬菜数。${'菜畦上的蔬菜也得分。' if options.score_unharvested.value else ''}"
