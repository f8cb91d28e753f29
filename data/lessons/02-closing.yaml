title: Closing and keeping away
description: Beams want in and missiles want out. Maneuvers settle it, and a long script is a risk.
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
set: {rules.crews: yes, rules.volleys: yes, rules.range_dice: yes,
  first.attack: 7, first.maneuver: 7, first.evade: 7, second.attack: 7, second.maneuver: 7, second.evade: 7}
steps:
  - predict: Your beams and their missiles are equals, and both of you simply Attack. From where do you win most often?
    idea: Range decides a fight between equals
    options:
      - say: From Close
        value: first.score with range=close
        why: "Beams sound like close-range weapons, but under these rules you win {first.score with range=close} from there."
      - say: From Medium
        value: first.score with range=medium
        why: "Medium is the fair fight, where neither weapon has the edge: you win {first.score with range=medium}."
      - say: From Far
        value: first.score with range=far
        why: "Far feels safe, but it is where their missiles are at their best: you win {first.score with range=far}."
    reveal: "You win {first.score with range=close} of the time from Close, and {first.score with range=far} from Far. The range is worth fighting for."
    stage: turns
    controls: [{dial: range, label: Opening range}]
    show: [dice, {panel: bars, title: Your share of the wins, figure: first.score, across: range}]

  - predict: "A Maneuver with a success moves you one band. From {range}, you Maneuver closer with {first.pool} dice, and they Maneuver farther with {second.pool}. Where does the turn most often end?"
    idea: The better Maneuver has the last word
    set: {first.action: maneuver, first.move: closer, first.maneuver: 9, second.action: maneuver, second.move: farther, second.maneuver: 4}
    options:
      - say: Close
        value: ends_close
        why: "You have more dice, but here that gets you to Close only {ends_close} of the time."
      - say: Medium
        value: ends_medium
        why: Opposite moves seem as if they should cancel out, but one ship moves after the other, and its move stands.
      - say: Far
        value: ends_far
        why: Running sounds easier than chasing, but only the successes count, and they have fewer dice.
    reveal: "They do not cancel out. Whoever has more successes moves last, and has the last word: you reach Close {ends_close} of the time."
    stage: turns
    turns: 1
    controls: [{dial: first.maneuver, label: Your Maneuver dice, values: [1, 3, 5, 7, 9, 11, 13]}, {dial: second.maneuver, label: Their Maneuver dice, values: [1, 2, 4, 6, 8, 10, 12]}]
    show: [dice, {panel: options, title: Where the turn ends}]

  - predict: "Now the missiles are yours. At Far you plot {orders} Attacks, each with {first.range_dice} range dice. A fine pilot rushes you. What do your last Attacks get?"
    idea: A script is binding, but the range is not
    set: {range: far, first.weapon: missile, first.defence: shields, second.weapon: beam, second.defence: point_defence, second.action: maneuver, second.move: closer, second.maneuver: 12}
    options:
      - say: "Still {first.range_dice}, as I plotted"
        why: Your orders are fixed when you plot, but range dice are counted when each one is rolled.
      - say: "More like {first.range_dice with range=close}, as at Close"
        why: "They do rush you, but under these rules your range dice end at {first.late_range_dice} on average."
    right: first.late_range_dice
    reveal: "A script is binding, but the range is not. By its end your range dice average {first.late_range_dice}, and you cannot change your mind."
    stage: turns
    turns: 4
    controls: [{dial: second.maneuver, label: Their Maneuver dice, values: [2, 4, 8, 12, 16]}]
    show: [dice, {panel: bars, title: Your range dice by the end, figure: first.late_range_dice, across: {dial: second.maneuver, values: [2, 4, 8, 12, 16]}}]

  - challenge: "They will Attack, and an Attack spoils a Maneuver. You have {first.leadership} leadership dice to add to an order. Get your beams from {range} to Close."
    idea: Leadership protects the order that matters
    set: {first.action: maneuver, second.attack: 5}
    goals: [{say: The turn ends at Close, figure: ends_close, at_least: 65%}]
    hint: The Maneuver must go the right way, and have a success left after their Attack has cancelled some.
    reveal: When the range matters, spend your leadership on the Maneuver.
    stage: turns
    turns: 1
    controls: [{dial: first.move, label: Your move}, {dial: first.led, label: Leadership dice on it}]
    show: [dice]

  - ask: "Now you are the one who flees from {range}, with {first.pool} Maneuver dice. They chase you with {second.pool}. Where does the turn most often end?"
    idea: The better Maneuver has the last word
    set: {first.weapon: missile, first.action: maneuver, first.move: farther, first.maneuver: 10, second.weapon: beam, second.action: maneuver, second.move: closer, second.maneuver: 3}
    options:
      - say: Close
        value: ends_close
        why: The chaser won last time, but that was for having more dice, and not for chasing.
      - say: Medium
        value: ends_medium
        why: The two moves do not cancel out. The turn stays at Medium only if neither ship moves.
      - say: Far
        value: ends_far
        why: "You have more dice, but under these rules you get away only {ends_far} of the time."
    reveal: "The direction makes no difference. More successes have the last word, so you get away {ends_far} of the time."
    stage: turns
    turns: 1
    controls: [{dial: first.maneuver, label: Your Maneuver dice, values: [2, 4, 6, 8, 10, 12]}]
    show: [dice, {panel: options, title: Where the turn ends}]
