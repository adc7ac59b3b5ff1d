help: 列出自带的游戏及其牌堆和可选规则。
game: ${id}：《${title}》，${least}–${most}人
deck: ${name}，共${count}张
house_rules: 可选规则（--option 名称=值）：
option: ${name}=${value}（可选：${choices}）
next: 打印整套游戏：garden-print build GAME
