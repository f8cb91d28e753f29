title: The counter triangle
description: Attack beats Maneuver, Maneuver beats Evade, and Evade beats Attack.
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
set: {rules.crews: yes, rules.volleys: yes,
  first.attack: 7, first.maneuver: 7, first.evade: 7, second.attack: 7, second.maneuver: 7, second.evade: 7}
steps:
  - predict: You are sure that they will Attack. Which order of yours leaves their Attack with the fewest successes?
    set: {first.action: evade}
    options:
      - {say: Attack, value: second.left with first.action=attack}
      - {say: Maneuver, value: second.left with first.action=maneuver}
      - {say: Evade, value: second.left with first.action=evade}
    right: least
    reveal: "Evade counters Attack: its successes come off theirs, leaving {second.left} of {second.successes} on average."
    stage: turns
    turns: 1
    controls: [&yours {dial: first.action, label: Your order}, &theirs {dial: second.action, label: Their order}]
    note: &left "Your {first.action} keeps {first.left} of {first.successes} successes. Their {second.action} keeps {second.left} of {second.successes}."
    show: [dice, triangle]

  - predict: They have learned, and now they will Evade. Which order wears their Evade down?
    set: {first.action: maneuver, second.action: evade}
    options:
      - {say: Attack, value: second.left with first.action=attack}
      - {say: Maneuver, value: second.left with first.action=maneuver}
      - {say: Speech, value: second.left with first.action=speech}
    right: least
    reveal: Maneuver counters Evade, and Attack counters Maneuver. Nothing counters a Speech, and it counters nothing.
    stage: turns
    turns: 1
    controls: [*yours, *theirs]
    note: *left
    show: [dice, triangle]

  - predict: Your Attack counters their Maneuver. How much of your Attack is then left to fire?
    set: {second.action: maneuver}
    options:
      - {say: "None: countering used it up", value: 0}
      - {say: Only what it won by, value: 0.4}
      - {say: All of it, value: 1}
    right: first.left / first.successes
    reveal: "A counter keeps its own effect. You fire all {first.successes} volleys and spoil their Maneuver too, so a right guess pays twice."
    stage: turns
    turns: 1
    controls: [*yours, *theirs]
    note: *left
    show: [dice, triangle]

  - challenge: "They are about to Evade, to steady their crew. Leave them as little of it as you can."
    set: {second.action: evade}
    goals: [{say: Their Evade keeps, figure: second.left, best: least}]
    reveal: The right counter, with your leadership behind it.
    stage: turns
    turns: 1
    controls: [*yours, {dial: first.led, label: Leadership dice on it}]
    show: [dice, triangle]
