status: 第${n}轮：${pest}
bed: 菜畦${n}
cellar: 菜窖
beds_of: ${who} ${beds}
note:
  defended: 已防御
  plays: 可出${n}张
tasks_secret: 秘密任务和“种菜能手”奖励在游戏结束时计分。
verdict:
  wins: ${who}以${n|point}获胜！
  tie_broken: 同为${n|point}，${who}菜窖里的蔬菜更多，获胜！
  shared: 同为${n|point}，蔬菜也一样多：${who}并列获胜！
effect:
  weed: ${vegetable}及其相邻的蔬菜本轮不生长。
  insect: 吃掉所有${vegetable}。
  insect_one: 每人被吃掉一棵${vegetable}。
  mole: 毁掉${bed}号菜畦的蔬菜。
  removes: 毁掉第${removes}格的蔬菜。
  holds: 第${holds}格的蔬菜不生长。
  holds_all: 所有蔬菜都不生长。
  shielded: 温室里的不受影响。
  mild: 所有蔬菜照常生长。
news:
  round: 第${number}轮，先手玩家是${who}。
  pest: ${card}！
  sown: ${who}在${bed}号菜畦种下${vegetable}。
  sown_fertilised: ${who}在${bed}号菜畦种下${vegetable}并施肥，从第${position}格开始。
  sown_fertilised_step: ${who}在${bed}号菜畦种下${vegetable}并施肥，从温室第${position}级开始。
  covered: ${who}给${bed}号菜畦盖上温室，${vegetable}位于第${position}级。
  covered_empty: ${who}给${bed}号菜畦盖上温室。
  defended: ${who}弃掉${tool}，挡住了${pest.plain}。
  crop_on: ${beds}号菜畦的${vegetable}
  crop_from: ${beds}号菜畦的${vegetable}
  lost: ${pest.title}：${who}失去${crops}。
  held: 受${pest.title}影响，这些菜畦的蔬菜不生长：${beds}。
  sheltered: 温室替这些菜畦挡住了${pest.title}：${beds}。
  grew: 蔬菜长高的菜畦：${beds}。
  harvested: ${who}收获${crops}，菜窖里共${cellar}份。
  harvested_greenhouse: ${who}收获${crops}，弃掉${beds}号菜畦的温室，菜窖里共${cellar}份。
  drew: ${who}摸到：${cards}。
  drew_unseen: ${seats}摸了${count|card}。
  discarded: ${who}弃掉：${cards}。
  traded: ${who}用${gave}从集市换来${took}。
  market: 集市开张：${cards}。
  market_trimmed: 集市已满，弃掉最早的牌：${cards}。
  reshuffled_pests_discards: 灾害弃牌洗成了新的灾害牌堆。
  reshuffled_seeds_discards: 弃牌洗成了新的种子牌堆。
  reshuffled_seeds_market: 集市里最早的牌洗成了新的种子牌堆。
  last_round: ${seats}的菜窖满了，游戏到此结束！
  over_goal: 收成全部入窖。
  over_cut_off: 对局拖得太久，到此结束。
  tasks: ${who}的任务：${vegetable}、${card}。
  fixed_bed: 已更正：${who}的${bed}号菜畦是${vegetable}，第${position}格。
  fixed_bed_empty: 已更正：${who}的${bed}号菜畦是空的。
  fixed_cellar: 已更正：${who}的菜窖里有${count}份${vegetable}。
  over_called_off: 本局到此为止。
coming:
  set_up: |-
    每人发${opening_hand|card}和两张任务牌，最多打出${opening_plays}张，再翻开${market}张作为集市。
    播种这样输入：${who} ${vegetable} ${bed}，可以加上“肥料”或“温室”。
  sow: |-
    摸${draw}张，最多留${hand_limit}张；从${first}开始依次交易；然后最多打出${plays}张。
    播种这样输入：${who} ${vegetable} ${bed}，可以加上“肥料”或“温室”。
  pest: 大家都已出完牌。
  full: |-
    摸${draw}张，最多留${hand_limit}张；从${first}开始依次交易。
    还能出牌的人都没有空菜畦了。盖温室请输入：${who} 温室 ${bed}
  defend: |-
    受威胁的菜畦：${beds}。
    谁弃掉${tools}来防御？请输入名字。回车：生长。
  weather: |-
    受威胁的菜畦：${beds}。没有牌能挡住。
    回车：生长。
  undefended: |-
    受威胁的菜畦：${beds}。没有人再防御了。
    回车：生长。
  safe: |-
    没有菜畦受到威胁。
    回车：生长。
  lose: |-
    虫子只吃一棵，由主人选择：${beds}。
    请输入名字和菜畦，例如：${who} ${bed}
  tasks: |-
    ${who}，请公布任务：先输入最爱的蔬菜，再输入菜肴。
    示例：${vegetable} ${dish}
  our_pest: 翻开灾害牌并输入牌名，如“${pest}”。回车：由程序代翻。
  real_pest: 开始下一轮时，翻开灾害牌并输入牌名，如“${pest}”。
commands:
  sow:
    form: 玩家 菜畦 蔬菜 [肥料]
    does: 播种，“播种”二字可以省略
    more: 一行可以种多块菜畦，+ 表示肥料：小明 1 胡萝卜 + 2 土豆
    example: ${who} ${vegetable} ${bed}
  greenhouse:
    form: 玩家 菜畦
    does: 给菜畦盖上温室
    example: ${who} 温室 ${bed}
  pest:
    form: '[牌名]'
    does: 翻开灾害牌（回车）
    more: |-
      用实体牌堆时直接输入牌名：鼹鼠3、杂草 胡萝卜、霜冻。
      此后按回车会询问牌名；输入“灾害 代翻”可改回由程序翻牌。
    example: ${pest}
  defend:
    form: 玩家…
    does: 弃掉对应的工具，只输入名字也行
    example: ${who}防御
  grow:
    does: 结算灾害，然后生长（回车）
    example: 生长
  lose:
    form: 玩家 菜畦
    does: 虫子只吃一棵时，指定是哪一棵
    example: ${who} ${bed}
  task:
    form: 玩家 蔬菜 菜肴
    does: 游戏结束时公布秘密任务
    more: “任务 玩家 无”表示不计任务。
    example: ${who} ${vegetable} ${dish}
  fix:
    form: 玩家 …
    does: 按桌面实况更正菜畦或菜窖
    more: |-
      更正 玩家 菜畦 蔬菜 格数 [温室]
      更正 玩家 菜畦 格数
      更正 玩家 菜畦 空 [温室]
      更正 玩家 菜窖 蔬菜 数量
    example: 更正 ${who} ${bed} ${vegetable} 2
legend: 菜畦里显示蔬菜和所在的格数。“!”表示受到威胁，[ ] 表示温室。
untracked: 这个不用输入：手牌和集市留在桌上，收获会自动记录。
losses_counted: 损失会在生长时自动计算，不用输入。
which_pest: 你们翻开的是哪张灾害牌？要让程序代翻，请输入“代翻”。
limits: |-
  每人摸${draw}张，最多留${hand_limit}张，现在最多打出${plays}张。
  肥料和温室也算在内。工具只保护自己的菜园。
