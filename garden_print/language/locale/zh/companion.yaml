and: ${most}和${last}
numbered: ${name}${detail}
detailed: ${name}（${detail}）
suits:
  red: 红
  yellow: 黄
  green: 绿
space: ''
semicolon: ；
list: ${items}
times: ${card} ×${n}
long_name: 名字“${name}……”超过了${limit}个字符。名字之间请用逗号隔开。
bad_name: “${name}”不能用作名字，请使用文字或数字。
same_name: 有两位玩家都叫“${name}”，请使用不同的名字。
no_undo: 没有可以撤销的操作。
no_redo: 没有可以重做的操作。
renamed: ${old}改名为${new}。
left: ${who}离开了本局，已有的收成会在结束时计分。
score_pad: 记分板
before_names: >-
  只有, 就是, 我们是, 玩家是, 玩家有, 这次, 这回, 现在, 这局, 还是, 就我们俩, 我们三个, 我们俩, 我们, 就, 这一局, 这盘,
  然后, 接着, 最后, 先是, 再是, 然后是, 接着是, 最后是, 下一个是, 第一个是, 第二个是, 再就是, 其次是, 之后是, 后面是
after_names: >-
  两个人, 三个人, 四个人, 一起玩, 玩, 两人, 三人, 俩人, 来玩, 先来, 先手, 先走, 第一个, 先, 先开始, 开始, 第二, 最后,
  俩, 先出
me: 我, 是我, 就是我
joiners: 和 与 跟
bots_stay: 纸上对手不能中途离开。
too_few_left: ${who}离开后就没法继续了。可以直接结算，按现在的局面计分。
not_alone: 只有多人对局才能这样做。
not_over: 本局还没结束。请先结算，再开下一局。
stale: 对局已经有了新的进展，这次操作没有生效。
undo_at_most: 最多只能撤销${n}步。
redo_at_most: 最多只能重做${n}步。
replay_instead: 对局已经继续，无法重做。要补上撤销的命令，请用“重放”。
no_replay: 没有撤销过的命令，无需重放。
too_old: 这条命令由旧版本保存，请重新输入。
verdict:
  wins: ${who}以${n|point}获胜！
  tie_broken: 同为${n|point}，按平局规则${who}获胜！
  shared: 同为${n|point}：${who}并列获胜！
no_name: “${name}”不像是名字。请只输入名字，用逗号隔开；长名字请加引号。
i_am: 我叫, 我是
kin: 儿子, 女儿, 闺女, 老公, 老婆
