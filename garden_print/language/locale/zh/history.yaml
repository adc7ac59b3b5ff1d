help: 列出已结束的对局和每位玩家的胜场数。
none: 还没有已结束的对局。
winner: ${name} ${points}（胜）
wins_heading: 胜场
wins: ${games}局${wins}胜
unread: “${name}”已损坏或来自更新的版本，已跳过。
