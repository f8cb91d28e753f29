title: Dice and crews
description: What a pool of dice is worth, how orders counter each other, and what a crew can bear.
lessons: [dice, counters, extra-dice, consoles]
