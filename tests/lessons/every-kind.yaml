title: Five dice
description: One step of every kind, all quick to work out.
range: medium
sides:
  - {name: Concord, captain: script, squadrons: [{ship: lancer}]}
  - {name: Reavers, captain: script, squadrons: [{ship: talon}]}
set: {first.attack: 5}
steps:
  - tell: "Your gunner rolls {first.pool} dice."
  - experiment: You roll five dice. How often does at least one succeed?
    idea: At least one success
    options:
      - {say: 30%, why: That is the chance for one die. You have five tries.}
      - {say: 50%, why: A pool of five is no coin toss.}
      - 83%
      - {say: 100%, why: Five chances do not add up. All five can fail.}
    right: first.successes at least 1
    reveal: "All five must fail for you to miss, and they do {first.no_successes} of the time."
  - ask: Which order counters an Attack?
    idea: The counter triangle
    options:
      - {say: Maneuver, why: It is the Attack that spoils a Maneuver.}
      - {say: Evade, right: yes}
      - {say: Speech, why: A Speech counters nothing.}
    reveal: An Evade's successes come off the Attack's.
  - predict: How often do five dice score two or more?
    answer: first.successes at least 2
    within: 5%
    mistakes: [{value: first.any_success, why: That is the chance of at least one.}]
    reveal: "It is {first.successes at least 2}."
    show: [successes]
  - experiment: Fire a volley, and see how hard it hits.
    roll: damage
    at_least: 20
    rolls: 4
    reveal: "It deals {first.damage} on average."
  - challenge: Make your Attack as sure as you can.
    idea: Beams want to be close
    goals: [{say: No successes at all, figure: first.no_successes, best: least}]
    controls: [distance, {dial: first.led, label: Leadership dice}]
    hint: Count the dice at each range.
    reveal: Close in, and put your leadership behind it.
    stage: turns
    turns: 1
    show: [dice, successes]
