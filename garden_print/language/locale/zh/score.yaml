help: 逐项计算一位玩家的得分。收成写成“名称=数量”，例如 胡萝卜=4 土豆=2。
options:
  favourite: 《菜园》：任务一，即最爱的蔬菜。
  dish: 《菜园》：任务二，即菜肴。
  unharvested: 《菜园》：仍在菜畦上的蔬菜数，需要 score_unharvested=true。
  bonus: 《开心宅摘菜》：该玩家持有加分卡。
lines:
  cellar: 菜窖 ×${n}
  unharvested: 未收获 ×${n}
  favourite: 最爱的蔬菜：${card} ×${n}
  dish: 菜肴：${card} ×${n}
  gardener: 种菜能手（其他蔬菜${n}棵）
  plant: ${card} ×${n}
  bonus: 加分卡
points: ${n|point}
total: 合计
twice: “${card}”写了两次，请只写一个数量。
too_many: “${card}”的数量最多是${most}，不能是${n}。
other_game: 这个游戏不使用 ${flag}。
unharvested_off: 只有加上 --option score_unharvested=true，菜畦上的蔬菜才计分。
