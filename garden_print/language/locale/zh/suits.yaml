hearts: [红桃, 红心, 紅桃, 紅心]
diamonds: [方块, 方片, 方塊]
clubs: [梅花, 草花]
spades: [黑桃]
