refused:
  now:
    sow: 现在是播种阶段。翻开下一张灾害牌后，才轮到防御和生长。
    pest: 请先翻开下一张灾害牌。
    defend: 本轮还没生长：先输入谁来防御，再按回车（生长）。
    grow: 本轮还没生长：请先按回车（生长）。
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
  no_free_bed: ${who}没有空菜畦了。
  not_growing: ${bed}号菜畦上没有这种蔬菜。
  bed_taken: ${bed}号菜畦已经种了蔬菜，请选一块空菜畦。
  covered: ${bed}号菜畦已经有温室了。
  no_overlay: 温室盖板已经用完。
  not_in_market: 集市里没有这张牌。
  steps_order: “greenhouse_steps”应从1开始，每次最多加1，例如 [1, 1, 2, 2, 3]。
  unharvested_off: 只有加上 --option score_unharvested=true，菜畦上的蔬菜才计分。
  still_secret: 任务要保密到最后一轮结束。
  no_fertiliser: 这个游戏里没有肥料。
  fertiliser_late: 肥料要在播种时和蔬菜一起打出，每棵一张。请把它们写在一起。
  which_bed: “${word}”用在哪块菜畦？请把那一块单独写一行。
  wrong_tool: 这件工具挡不住${pest.plain}，需要${tool}。
figures:
  favourite: 最爱的蔬菜：${name}
flags:
  favourite: 《菜园》：任务一，即最爱的蔬菜。
  dish: 《菜园》：任务二，即菜肴。
  unharvested: 《菜园》：仍在菜畦上的蔬菜数，需要 score_unharvested=true。
score:
  cellar: 菜窖里的蔬菜
  unharvested: 未收获的蔬菜
  favourite: 最爱的蔬菜：${card}
  dish: 菜肴：${card}
  gardener: 种菜能手奖励
  different: 任意${n}种不同的蔬菜
  others: 最爱以外有${n}份（满${goal}份即得分）
  other_kinds: 最爱以外有${n}种（满${goal}种即得分）
  no_favourite: 需要先公布最爱的蔬菜
  needs_favourite: 种菜能手奖励：最爱的蔬菜以外还有${goal}份，得${points|point}。要计入这一项，请用 --favourite 指定最爱的蔬菜。
asks:
  favourite: 任务一（最爱的蔬菜）是哪种？（回车：没有）
  dish: 任务二是哪道菜？（回车：没有）
