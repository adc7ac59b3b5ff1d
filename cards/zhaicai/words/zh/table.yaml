# The fields, markers, score sheets and box.
decks:
  markers: {name: 标记}
  leaves: {name: 叶子}
  fields: {name: 田地}
  score_sheets: {name: 计分表}

cards:
  yanked: {name: 枯萎标记}
  dug: {name: 铁锹标记}
  sowing_over: {name: 停播标记}
  bite: {name: 啃咬标记}
  burrow: {name: 兔窝标记}
  large_leaf: {name: 大叶子}
  small_leaf: {name: 小叶子}
  field: {name: 田地}
  score_sheet: {name: 计分表}

words:
  plot: 号地块
  your_turn: 回合流程
  steps:
    - {name: 开始, text: 弃掉稻草人，结算兔爷，然后可以挖出一颗地雷。}
    - {name: 播种, text: "可以抽${rules.sowing_draw|seed}，种下一颗，其余放到种子堆底。"}
    - name: 摸牌
      text: 最多摸${rules.draw}张。上限为${rules.hand_base}＋作物数，至多${rules.hand_max}张。正好满可换一张，超出则弃至上限。
    - {name: 收获与偷菜, text: 各限一次，顺序不限。之后，被拔过的作物枯萎。}
    - {name: 道具, text: 打出任意数量的道具。}
    - {name: 生长, text: 每棵作物按所在地块的肥力增加叶子。}
  score:
    player: 玩家
    total: 总分
    plants: "作物数\n（同分时比较）"
    winner: 宅摘大圣
  player_range: ${rules.min_players}–${rules.max_players|player}
  motto: 自家的要种，邻家的要摘！
  blurb: 悄悄播种，翻墙偷菜，再用板砖招待来客。可墙那边的，究竟是熟透的西瓜，还是一颗地雷？
