help: List the finished games, and each player's wins.
none: No game has been finished yet.
winner: ${name} ${points} (won)
wins_heading: Wins
wins: ${wins} of ${games}
unread: “${name}” is damaged or from a newer version, and is left out.
