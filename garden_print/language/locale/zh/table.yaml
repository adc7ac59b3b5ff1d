help: 记录一局用实体配件进行的游戏。GAME 是游戏的 id、名称、文件夹或表格；程序里没有规则的游戏可以抽牌、掷骰和记分，`scores` 则只是记分板。不带参数时，会询问是否继续上一局，或者逐项提问。也可以通过管道输入命令，每行一条。
options:
  players: 玩家的名字，按行动顺序用逗号或空格隔开，第一位先手。
  bots: 纸上对手（见 solo.pdf）的数量，排在玩家之后。
  level: 对手的难度，默认为 normal。
  save: 存档文件，默认在数据文件夹中新建。
offer: 上一局：《${title}》，玩家：${players}。
ask_resume: 继续这一局吗？（是/否，回车表示“是”）
ask_game: 玩哪个游戏？
ask_players: 谁来玩？请按行动顺序输入名字，用空格或逗号隔开：
unanswered: 请指定游戏和玩家，例如：garden-print table 游戏 --players 小明,小红
ask_same_players: 谁来玩？请按行动顺序输入名字。（回车：${players}）
score_pad: 其他游戏：只记分
confirm_players: 玩家顺序：${players}。按回车开始，或重新输入名字。
