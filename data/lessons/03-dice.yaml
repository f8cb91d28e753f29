title: Pools, tens and the chance die
description: What a handful of dice is worth, and why no roll is hopeless or capped.
range: medium
sides:
  - name: Concord
    captain: script
    squadrons:
      - ship: {name: Lancer, size: medium, weapons: {beam: 120}, defences: {point_defence: 120}}
  - name: Reavers
    captain: script
    squadrons:
      - ship: {name: Talon, size: medium, weapons: {missile: 120}, defences: {shields: 120}}
        orders: [{action: speech, words: Hold this line}]
set: {rules.crews: yes, rules.volleys: yes}
steps:
  - predict: "You roll a pool of {first.pool} ten-sided dice. Each that shows {rules.success_on} or more is a success. How many successes should you expect?"
    set: {first.attack: 9}
    options:
      - {say: A third as many as dice, value: 0.33}
      - {say: Half as many as dice, value: 0.5}
      - {say: Nearly one for each die, value: 0.9}
    right: first.successes / first.pool
    reveal: "{first.successes} on average. But a pool is streaky: this one scores nothing {first.no_successes} of the time."
    stage: turns
    turns: 1
    controls: [&attack {dial: first.attack, label: Attack dice, values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}]
    show: [dice, successes]

  - predict: "Each {rules.again_on} adds another die. How often does a pool of {first.pool} score more successes than it has dice?"
    set: {first.attack: 2}
    options:
      - {say: Never, value: 0}
      - {say: Now and then, value: 2%}
      - {say: Often, value: 30%}
    right: first.beyond_pool
    reveal: "{first.beyond_pool} of the time. The extra dice add dice of their own, so a pool has no ceiling."
    stage: turns
    turns: 1
    controls: [*attack]
    show: [dice, successes]

  - predict: "A poor gunner fires beams at Far: {first.attack} for skill and {first.range_dice} for range leave no dice at all. What is the chance of a success?"
    set: {first.attack: 1, range: far}
    options:
      - {say: None, value: 0}
      - {say: A slim one, value: 10%}
      - {say: "As good as a single die's", value: "first.any_success with range=medium"}
    right: first.any_success
    reveal: "An empty pool rolls one chance die, which succeeds only on a ten: {first.any_success}, against {first.any_success with range=medium} for an ordinary die."
    stage: turns
    turns: 1
    controls: [*attack, range]
    show: [dice, successes]

  - challenge: You need an Attack that you can rely on. Find the smallest pool that seldom fails outright.
    set: {first.attack: 2}
    goals:
      - {say: No successes at all, figure: first.no_successes, at_most: 10%}
      - {say: Dice in the pool, figure: first.pool, best: least}
    reveal: Each die cuts the chance of a blank by the same share, so the first few matter most.
    stage: turns
    turns: 1
    controls: [*attack]
    show: [dice, successes]
