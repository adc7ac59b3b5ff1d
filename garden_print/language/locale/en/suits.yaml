hearts: [hearts, heart]
diamonds: [diamonds, diamond]
clubs: [clubs, club]
spades: [spades, spade]
