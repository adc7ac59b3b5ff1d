help: 列出自带的游戏及其牌堆和村规。
game: ${id}：《${title}》，${least}–${most} 人
deck: ${name}，共 ${count} 张
house_rules: 村规（--option 名称=值）：
option: ${name}=${value}（可选：${choices}）
next: 打印整套游戏：garden-print build 游戏
