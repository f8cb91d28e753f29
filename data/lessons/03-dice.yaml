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
set: {rules.crews: yes, rules.volleys: yes, rules.range_dice: yes}
steps:
  - predict: "You roll a pool of {first.pool} ten-sided dice. Each that shows {rules.success_on} or more is a success. How many successes should you expect?"
    idea: What a die is worth
    set: {first.attack: 9}
    options:
      - say: About one for every three dice
        value: 0.33
        why: "That holds for the usual dice, but under these rules {first.pool} dice average {first.successes} successes."
      - say: About one for every two dice
        value: 0.5
        why: "Success or failure sounds like a coin toss, but only a face of {rules.success_on} or more succeeds."
      - say: Nearly one for every die
        value: 0.9
        why: A big handful looks as if it must score, but most of its faces are failures.
    right: first.successes / first.pool
    reveal: "{first.successes} on average. But a pool is streaky: this one scores nothing {first.no_successes} of the time."
    stage: turns
    turns: 1
    controls: [&attack {dial: first.attack, label: Attack dice, values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}]
    show: [dice, successes]

  - predict: "Each {rules.again_on} adds another die. How often does a pool of {first.pool} score more successes than it has dice?"
    idea: A pool has no ceiling
    set: {first.attack: 2}
    options:
      - say: Never
        value: 0
        why: "Each die seems worth one success at most, but every {rules.again_on} brings in another die."
      - say: Now and then
        value: 2%
        why: "It takes extra dice, and under these rules it happens {first.beyond_pool} of the time."
      - say: Often
        value: 30%
        why: Extra dice stick in the memory, but it takes one of them and nearly every other die succeeding too.
    right: first.beyond_pool
    reveal: "{first.beyond_pool} of the time. The extra dice add dice of their own, so a pool has no ceiling."
    stage: turns
    turns: 1
    controls: [*attack]
    show: [dice, successes]

  - predict: "A poor gunner fires beams at Far: {first.attack} for skill and {first.range_dice} for range leave no dice at all. What is the chance of a success?"
    idea: An empty pool still rolls a chance die
    set: {first.attack: 1, range: far}
    options:
      - say: None
        value: 0
        why: No dice sounds like no roll, but an empty pool always gets one chance die.
      - say: A slim one
        value: 10%
        why: "That holds for the usual chance die, but under these rules the chance is {first.any_success}."
      - say: "As good as a single die's"
        value: "first.any_success with range=medium"
        why: You do roll one die, but a chance die succeeds only on its highest face.
    right: first.any_success
    reveal: "An empty pool rolls one chance die, which succeeds only on a ten: {first.any_success}, against {first.any_success with range=medium} for an ordinary die."
    stage: turns
    turns: 1
    controls: [*attack, range]
    show: [dice, successes]

  - challenge: You need an Attack that you can rely on. Find the smallest pool that seldom fails outright.
    idea: A pool can always fail
    set: {first.attack: 2}
    goals:
      - {say: No successes at all, figure: first.no_successes, at_most: 10%}
      - {say: Dice in the pool, figure: first.pool, best: least}
    hint: Add one die at a time, and stop as soon as the chance of a blank is low enough.
    reveal: Each die cuts the chance of a blank by the same share, so the first few matter most.
    stage: turns
    turns: 1
    controls: [*attack]
    show: [dice, successes]

  - experiment: "You roll {first.pool} dice. How often does at least one succeed?"
    idea: A pool can always fail
    set: {first.attack: 5}
    options:
      - say: "{first.any_success with first.attack=1}"
        why: "That is the chance for one die, and you have {first.pool} tries."
      - say: "{first.any_success with first.attack=2}"
        why: "About half feels fair, but two dice already do that well, and you have {first.pool}."
      - "{first.any_success}"
      - say: Every time
        value: 100%
        why: "Adding up the dice's chances gives more than certainty, but chances do not add: all {first.pool} can fail together."
    right: first.any_success
    reveal: "A die fails {first.no_successes with first.attack=1} of the time. To miss, all {first.pool} must fail together, which happens {first.no_successes} of the time."
    controls: [*attack]

  - ask: "A pool of {first.pool with first.attack=4} dice scores nothing {first.no_successes with first.attack=4} of the time. How often does a pool of {first.pool} score nothing?"
    idea: A pool can always fail
    set: {first.attack: 8}
    answer: first.no_successes
    within: 2%
    mistakes:
      - value: first.no_successes with first.attack=6
        why: Twice the dice sounds like half the risk, but both halves of the pool must fail, so the risk is multiplied by itself.
      - value: 0
        why: It is rare, but every die can fail, however many you roll.
      - value: first.no_successes with first.attack=2
        why: More dice are more tries, so a blank gets rarer, and not commoner.
    reveal: "Think of it as two pools of {first.pool with first.attack=4}, which must both fail: {first.no_successes with first.attack=4} of {first.no_successes with first.attack=4} is {first.no_successes}."
    stage: turns
    turns: 1
    controls: [*attack]
    show: [dice, successes]
