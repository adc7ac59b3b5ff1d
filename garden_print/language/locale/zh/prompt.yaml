welcome: 一行写一件事，几个字就够。可以输入“帮助”和“撤销”。
saved: 已保存。再次打开：garden-print resume "${file}"
set_up: 准备阶段
finished: 本局在第${n}轮结束
over: “再来一局”继续玩，输错了可以“撤销”。想换游戏，请“退出”后重新启动。
earlier: ……（其余见“记录”）
log_cut: ……（“记录 全部”可查看整局）
back: 回车：返回对局。
turn_of: 现在轮到${who}。
no_turns: 现在不分先后。下一步请看最后几行。
to_go: 离游戏结束还差的收成数：${players}。
noted: 记下了。
does_nothing: ${players}不出牌。
amended: 已替换：${command}
no_log: 还没有任何记录。
no_rule: 这张牌没有规则说明。
undone: 已撤销：${command}
redone: 已重做：${command}
line: 第${n}行：${reason}
not_text: 这不是 ${encoding} 文本，请把命令保存为 ${encoding}。
also: 也可以输入：${words}
tips: 词序不限，空格可省；也可以用英文，玩家写作 p1、p2。详见“帮助 命令”。
commands:
  undo:
    does: 撤销最近的一条或几条命令及其全部结果。
    form: '[步数]'
    example: 撤销 2
  redo:
    does: 恢复刚撤销的命令。
    form: '[步数]'
  log:
    form: '[全部]'
    does: 查看最近一屏或整局的记录。
  score:
    does: 查看目前的得分和收成，不会泄露秘密。
  rule:
    form: 卡牌
    does: 查看一张牌的规则。
    example: 规则 ${card}
  help:
    form: '[命令]'
    does: 列出所有命令，或查看某条命令的说明。
  quit:
    does: 退出。对局已经保存。
  replay:
    form: '[跳过]'
    does: 重新执行撤销的命令，抽到的牌不变。
    more: |-
      漏输了一步？先撤销到那里，补上后再重放。
      遇到不再适用的命令会停下，输入“重放 跳过”可以略过它。
  rename:
    form: 玩家 新名字
    does: 给玩家改名。
    example: 改名 ${who} 奶奶
  leave:
    form: 玩家
    does: 玩家中途离开，已有的收成仍在结束时计分。
    more: 要关闭程序，请输入“退出”。
    example: 离开 ${who}
  finish:
    does: 现在结束本局，按当前局面计分。
  again:
    does: 本局结束后再来一局，由下一位玩家先手。
round: 第${n}轮
gone: 已离开
undone_more: ……还有${n}条。
now_replay: 先补上漏掉的操作，再输入“重放”，就会自动重新执行这些命令。
replay_waits: 还有${n}条撤销的命令，输入“重放”即可重新执行。
replayed: 已重新记录：${commands}
replay_stopped: 重放停在“${command}”。${reason}
replay_skip: 处理好后再输入“重放”；要略过这一条，请输入“重放 跳过”。
rematch: 新的一局，${who}先手。
example: 例如：${line}
if_forgotten: '如果是刚才漏记的，请输入：忘了 ${line}'
keep_it_short: '短句最好懂：一行一件事，写名字、牌和编号。'
go_on: 只补上这一项即可，也可以整行重输。
choose: 是的话请输入对应的编号，不是就输入“算了”。
see_help: 输入“帮助”可查看全部命令。
skip: 按任意键跳过等待。
confirm: 是的话请输入“是”，不是就整行重输。
turn_has_passed: 上一行已经结束了回合。如果这一位也跳过，请再按一次回车。
kept: 之后的步骤照旧：${commands}
