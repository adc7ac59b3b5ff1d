no_opponent: This game has no paper opponent. Give it `solo` in game.yaml, or leave out --bots.
few_cards: This level has ${n|card}, and needs at least ${least}.
nobody: Name at least one person under --players.
seats: With ${people|player}, this game has room for ${least} to ${most} paper opponents, not ${n}.
level_alone: --level is for paper opponents. Add --bots 1.
lettered: ${name} ${letter}
letters: A B C D E F G H I J K
