title: Leadership and Speeches
description: Three ways to put more dice behind the order that matters.
range: medium
sides:
  - name: Concord
    captain: script
    squadrons:
      - ship: {name: Lancer, size: medium, weapons: {beam: 120}, defences: {point_defence: 120}}
        orders: [attack, {action: attack, bank: 100}]
  - name: Reavers
    captain: script
    squadrons:
      - ship: {name: Talon, size: medium, weapons: {missile: 120}, defences: {shields: 120}}
set: {rules.crews: yes, rules.volleys: yes,
  first.attack: 7, first.maneuver: 7, first.evade: 7, second.attack: 7, second.maneuver: 7, second.evade: 7}
steps:
  - predict: "Your gunner rolls {first.pool} dice. Leadership gives each script {first.leadership} more, to share out. With them all, how much stronger is this Attack?"
    idea: Every die adds the same
    options:
      - say: Hardly at all
        value: 1.1
        why: "A few dice sound like a trifle, but set {first.leadership} beside the {first.pool} that you had."
      - say: About half as strong again
        value: 1.5
        why: "Under these rules the pool goes from {first.pool} dice to {first.pool with first.led=4}."
      - say: Three times as strong
        value: 3
        why: Leadership dice are ordinary dice. They add to the pool, and do not multiply it.
    right: first.successes with first.led=4 / first.successes
    reveal: "From {first.successes} successes to {first.successes with first.led=4}. Unused leadership dice lapse, so always spend them."
    stage: turns
    turns: 1
    controls: [&led {dial: first.led, label: Leadership dice on it}]
    show: [dice, successes]

  - predict: "Some orders turn their successes into extra dice for later. You can Maneuver or Evade with {first.pool} dice, or make a Speech with {first.pool with first.action=speech}. They will Evade. Which leaves you the most extra dice?"
    idea: Maneuvers and Speeches buy dice for later
    set: {first.action: maneuver, second.action: evade}
    options:
      - say: Maneuver
        value: first.extra_dice with first.action=maneuver
        why: "Nothing is countering it, but under these rules it leaves only {first.extra_dice with first.action=maneuver} dice."
      - &evade
        say: Evade
        value: first.extra_dice with first.action=evade
        why: An Evade looks like a way to bide your time, but it only steadies the crew, and saves up no dice.
      - say: Speech
        value: first.extra_dice with first.action=speech
        why: "A Speech is safe, and banks {first.extra_dice with first.action=speech}. But their Evade does not counter a Maneuver either, and yours leaves {first.extra_dice with first.action=maneuver}."
    reveal: "Each Maneuver success adds {rules.bonus_per_success} dice to your very next order. Each Speech success banks {rules.bank_per_success}, for whenever you like."
    stage: turns
    turns: 1
    controls: [&yours {dial: first.action, label: Your order}, &theirs {dial: second.action, label: Their order}]
    show: [dice, &extra {panel: options, title: Extra dice for later}]

  - predict: The same choice, but this time they will Attack. Which order leaves you the most extra dice now?
    idea: Maneuvers and Speeches buy dice for later
    set: {first.action: speech}
    options:
      - say: Maneuver
        value: first.extra_dice with first.action=maneuver
        why: "It was the best against an Evade, but an Attack counters it, and only the successes that are left buy dice."
      - *evade
      - say: Speech
        value: first.extra_dice with first.action=speech
        why: "Nothing counters it, but under these rules it banks only {first.extra_dice with first.action=speech} dice."
    reveal: "Their Attack eats a Maneuver, down to {first.extra_dice with first.action=maneuver} dice. Nothing counters a Speech, which still banks {first.extra_dice}."
    stage: turns
    turns: 1
    controls: [*yours, *theirs]
    show: [dice, *extra]

  - challenge: A Speech rolls a die for each detail, and takes leadership like any order. Fill your bank under fire.
    idea: Maneuvers and Speeches buy dice for later
    set: {first.action: speech, first.details: 2}
    goals: [{say: Dice banked on average, figure: first.extra_dice, at_least: "first.extra_dice with first.details=5, first.led=4"}]
    hint: The bank grows with the Speech's successes, and details and leadership both add dice to it.
    reveal: Speak when you expect an Evade or can take the hit, and spend the bank on one heavy Attack.
    stage: turns
    turns: 1
    controls: [{dial: first.details, label: Details in the Speech}, *led]
    show: [dice, successes]

  - ask: "A recruit rolls {first.pool} dice, and an ace rolls {first.pool with first.attack=12}. Who gains more successes from your {first.leadership} leadership dice?"
    idea: Every die adds the same
    set: {first.attack: 2}
    options:
      - say: The recruit
        why: "The recruit gains more in proportion, from {first.successes} to {first.successes with first.led=4}. But count the successes that were added."
      - say: They gain the same
        right: yes
      - say: The ace
        why: The ace scores more in all, but skill is only a number of dice. It does not make any one die better.
    reveal: "The recruit goes from {first.successes} to {first.successes with first.led=4}, and the ace from {first.successes with first.attack=12} to {first.successes with first.attack=12, first.led=4}. So give the dice to the order that matters, whoever rolls it."
    stage: turns
    turns: 1
    controls: [{dial: first.attack, label: Attack dice, values: [2, 4, 8, 12]}, *led]
    show: [dice, {panel: bars, title: "Successes, by leadership dice", figure: first.successes, across: *led}]
