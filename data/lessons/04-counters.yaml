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
  - predict: Some orders counter others, and cancel their successes. You are sure that they will Attack. Which order of yours leaves their Attack with the fewest successes?
    idea: What counters what
    set: {first.action: evade}
    options:
      - say: Attack
        value: second.left with first.action=attack
        why: "Firing back hurts them, but it takes nothing off their Attack: both land in full."
      - say: Maneuver
        value: second.left with first.action=maneuver
        why: A Maneuver sounds like a dodge, but it is their Attack that spoils your Maneuver.
      - {say: Evade, value: second.left with first.action=evade}
    right: least
    reveal: "Evade counters Attack: its successes come off theirs, leaving {second.left} of {second.successes} on average."
    stage: turns
    turns: 1
    controls: [&yours {dial: first.action, label: Your order}, &theirs {dial: second.action, label: Their order}]
    note: &left "Your {first.action} keeps {first.left} of {first.successes} successes. Their {second.action} keeps {second.left} of {second.successes}."
    show: [dice, triangle]

  - predict: They have learned, and now they will Evade. Which order wears their Evade down?
    idea: What counters what
    set: {first.action: maneuver, second.action: evade}
    options:
      - say: Attack
        value: second.left with first.action=attack
        why: An Attack seems the way to break a defence, but it is just what their Evade counters.
      - {say: Maneuver, value: second.left with first.action=maneuver}
      - say: Speech
        value: second.left with first.action=speech
        why: A Speech is safe, since nothing counters it, but it counters nothing either.
    right: least
    reveal: Maneuver counters Evade, and Attack counters Maneuver. Nothing counters a Speech, and it counters nothing.
    stage: turns
    turns: 1
    controls: [*yours, *theirs]
    note: *left
    show: [dice, triangle]

  - predict: Your Attack counters their Maneuver. How much of your Attack is then left to fire?
    idea: A counter keeps its own effect
    set: {second.action: maneuver}
    options:
      - say: "None: countering used it up"
        value: 0
        why: It would be so if successes were spent, but countering costs the counter nothing.
      - say: Only what it won by
        value: 0.4
        why: It is the countered order that keeps only the difference. Yours loses nothing.
      - {say: All of it, value: 1}
    right: first.left / first.successes
    reveal: "A counter keeps its own effect. You fire a volley for every success, and spoil their Maneuver too, so a right guess pays twice."
    stage: turns
    turns: 1
    controls: [*yours, *theirs]
    note: *left
    show: [dice, triangle]

  - challenge: "They are about to Evade, to steady their crew. Leave them as little of it as you can."
    idea: What counters what
    set: {second.action: evade}
    goals: [{say: Their Evade keeps, figure: second.left, best: least}]
    hint: Only one order takes successes from an Evade, and the more dice it rolls, the more it takes.
    reveal: The right counter, with your leadership behind it.
    stage: turns
    turns: 1
    controls: [*yours, {dial: first.led, label: Leadership dice on it}]
    show: [dice, triangle]

  - ask: They are sure that you will Evade, and have plotted the order that counters it. Which order of yours leaves theirs with the fewest successes?
    idea: What counters what
    set: {second.action: maneuver, second.move: farther}
    options:
      - say: Attack
        value: second.left with first.action=attack, second.action=maneuver
      - say: Maneuver
        value: second.left with first.action=maneuver, second.action=maneuver
        why: A Maneuver does counter an Evade, but that makes it their order. Yours must counter a Maneuver.
      - say: Evade
        value: second.left with first.action=evade, second.action=maneuver
        why: An Evade would be right if they Attacked. But it is just what they expect, and their Maneuver counters it.
      - say: Speech
        value: second.left with first.action=speech, second.action=maneuver
        why: A Speech cannot be countered, but it lets their Maneuver through whole.
    right: least
    reveal: "To counter an Evade they must Maneuver. Your Attack counters that, and leaves it {second.left} of {second.successes} successes. Your volleys are fired as well."
    stage: turns
    turns: 1
    controls: [*yours, *theirs]
    note: *left
    show: [dice, triangle]
