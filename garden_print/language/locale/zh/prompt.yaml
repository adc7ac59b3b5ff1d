welcome: 输入“帮助”查看命令，按 Tab 键补全，输错了可以“撤销”。
saved: 已保存。再次打开：garden-print resume "${file}"
set_up: 准备阶段
finished: 本局在第${n}轮结束
over: 本局结束。输入“退出”离开；之前若有输错，可以“撤销”。
earlier: ……（其余见“记录”）
log_cut: ……（“记录 全部”可查看整局）
back: 回车：返回对局。
no_log: 还没有任何记录。
no_rule: 这张牌没有规则说明。
undone: 已撤销：${command}
redone: 已重做：${command}
line: 第${n}行：${reason}
not_text: 这不是 ${encoding} 文本，请把命令保存为 ${encoding}。
too_long: 一行最多${limit}个字符。
no_command: 没有“${word}”这个命令，输入“帮助”可查看全部命令。
missing: 还缺少${what}。
missing_choice: 还缺少${what}：${choices}。
unknown: “${word}”不是可选的${what}。可选：${choices}。
ambiguous: “${word}”有多种可能：${choices}。请输入得更完整些。
not_number: “${word}”不是${what}，请输入整数。
left_over: 命令末尾多了“${words}”。
form: 格式：${usage}
also: 也可以输入：${words}
tips: 只输入开头几个字即可，也可以用英文，玩家写作 p1、p2。详见“帮助 命令”。
listed: ${items}
and: ${most}和${last}
numbered: ${name}${detail}
detailed: ${name}（${detail}）
suits:
  red: 红
  yellow: 黄
  green: 绿
what:
  command: 命令
  player: 玩家
  game: 游戏
  keyword: 词语
  card: 卡牌
  vegetable: 蔬菜
  pest: 灾害牌
  dish: 菜肴
  seed: 种子
  colour: 颜色
  bed: 菜畦编号
  plot: 地块编号
  position: 格数
  strength: 力量
  count: 数量
  leaves: 叶子数
keywords:
  all: 全部
  'yes': 是 好 继续
  'no': 否 不
  fert: 肥料 施肥
  greenhouse: 温室
  empty: 空
  none: 无
  bed: 菜畦
  cellar: 菜窖
  plot: 地块
  pile: 收成
  won: 成功 赢 胜
  lost: 失败 输 负
  dug: 挖过
  yanked: 拔过
  hidden: 未知
commands:
  undo:
    words: 撤销
    does: 撤销上一条命令及其全部结果。
  redo:
    words: 重做
    does: 恢复刚撤销的命令。
  log:
    words: 记录 日志
    form: '[全部]'
    does: 查看最近一屏或整局的记录。
  score:
    words: 计分 得分
    does: 查看目前的得分和收成，不会泄露秘密。
  rule:
    words: 规则
    form: 卡牌
    does: 查看一张牌的规则。
  help:
    words: 帮助
    form: '[命令]'
    does: 列出所有命令，或查看某条命令的说明。
  quit:
    words: 退出
    does: 退出。对局已经保存。
space: ''
semicolon: ；
