name: 中文
plural: "0"
comma: 、
near: ${sentence}是不是“${near}”？
nouns:
  card: "#张牌"
  sheet: "#张纸"
  page: "#页"
  point: "#分"
  player: "#名玩家"
