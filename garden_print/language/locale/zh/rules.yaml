players: 本游戏需要${least}至${most}名玩家，不能是${n}名。
over: 本局已经结束。
no_seat: 请指定${most}名玩家中的一位。
not_your_turn: 现在轮到别的玩家。
not_in_hand: 手里没有所需的牌。
range: 请输入${least}至${most}之间的数，不能是${value}。
fix_dealt: 只有用实体牌进行的对局才能更正。
damaged: 存档已损坏。
no_engine: 这个游戏可以打印，但程序里没有它的规则。想在程序里玩，请把“engine”设为以下之一：${choices}。
missing_deck: 这套规则需要 id 为“${name}”的牌堆，请添加。
missing_kind: '牌堆“${name}”里至少要有一张“kind: ${kind}”的牌。'
deck_size: 牌堆“${name}”有${n}张牌，游戏需要${least}至${most}张。请修改“copies”或“max_players”。
steps_order: “greenhouse_steps”应从1开始，每次最多加1，例如 [1, 1, 2, 2, 3]。
ogorod:
  now:
    sow: 现在是播种阶段，之后翻开下一张灾害牌。
    pest: 请先翻开下一张灾害牌。
    defend: 灾害牌已翻开：请用对应的工具防御，或进入生长阶段。
    grow: 灾害牌已翻开，接下来是生长阶段。
    lose: 虫子要吃掉一棵蔬菜：请选一块种着这种蔬菜的菜畦。
    discard: 请先弃牌至手牌上限。
    trade: 现在是集市阶段：交出规定张数的手牌换一张牌，或者跳过。
    tasks: 最后一轮已结束，只需再公布秘密任务。
  not_pest: 灾害牌堆里没有这张牌。
  not_vegetable: 这张牌不是蔬菜。
  not_task: 这张牌不是任务牌。
  task_taken: 每人每类任务各一张，同一张任务牌不能属于两个人。
  unstoppable: 没有工具能挡住这张牌。
  defended: 这位玩家已经防御过了。
  no_plays: 本次播种每人最多打出${n}张牌，肥料和温室也算在内。
  no_bed: 菜畦的编号是1至${most}。
  bed_taken: ${bed}号菜畦已经种了蔬菜，请选一块空菜畦。
  covered: ${bed}号菜畦已经有温室了。
  no_overlay: 温室盖板已经用完。
  one_fertiliser: 每棵蔬菜只能搭配一张肥料。
  not_in_market: 集市里没有这张牌。
zhaicai:
  now:
    plant: 请先种下已抽到的种子。
    threat: 受影响的玩家要先决定是否打出大棚。
    fight: 正在偷菜：偷菜方出采摘牌，主人出板砖。
    verdict: 比拼已经结束：请翻开作物，输入它的名称。
    dig: 回合开始：可以挖出一颗地雷，或者继续。
    sow: 现在可以播种，或者跳过。
    exchange: 手牌已达上限：可以换一张牌，或者跳过。
    discard: 请先弃牌至手牌上限。
    act: 现在可以收获或偷菜，也可以直接使用道具。
    tools: 现在可以使用道具，或者结束回合。
  late:
    dig: 只能在回合开始时挖地雷，每回合限一颗。
    sow: 每回合只能播种一次，而且要在收获、偷菜和道具之前。
    act: 收获和偷菜要在使用道具之前。
  nothing_to_sow: 这位玩家现在没有种子可种，请等其他人种完。
  sowing_over: 种子不足，已经停种。
  no_plot: 地块的编号是1至${most}。
  plot_taken: ${plot}号地块已经有作物了。
  plot_dug: ${plot}号地块刚挖过，暂时不能播种。
  plot_empty: ${plot}号地块上没有作物。
  own_field: 请选择其他玩家的作物。
  one_harvest: 每回合只能收获一次。
  one_raid: 每回合只能偷一次菜。
  one_scarecrow: 这片田已经有稻草人了。
  genie_first: 阿拉灯神丁必须先于其他道具打出，而本回合已经用过梯子。
  no_pick: 偷菜至少需要一张采摘牌。
  ladder: 偷邻座的菜不用梯子，偷其他人的菜必须用梯子。
  too_weak: 这次出牌的力量至少要达到${n}。
  no_raid: 现在没有人在偷菜。
  no_threat: 大棚只能在遇到冰雹、梯子偷看或兔爷啃咬时当场打出。
  adjacent: 肥料要用在两棵相邻的作物上；只有旁边没有作物时，才能单独给一棵施肥。
  colours: 弃掉的牌必须与种子上的颜色一致。
  unripe: 作物还没成熟：现有${has}片叶子，需要${needs}片。
  mine: 地雷不能收获。
  not_mine: 只有地雷才能挖出。
  name_seed: 请输入翻开的作物名称。
  other_seed: 按记录，这里种的是另一种作物。
  none_left: 这种种子一共只有${n}颗，都已经出现过了。
  not_only_mines: 只有停种后田里只剩地雷时，才能这样结束游戏。
  fix_later: 这个地块上还有未完成的播种、偷菜或道具，请先处理完。
