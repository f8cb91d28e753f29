title: Disposition, Saves and consoles
description: A crew's nerve runs out before its hull does, and halfway there the consoles start to go.
range: medium
sides:
  - name: Concord
    captain: script
    squadrons:
      - ship: lancer
  - name: Reavers
    captain: script
    squadrons:
      - ship: talon
        orders: [{action: attack, leadership: 4}]
set: {rules.crews: yes, rules.volleys: yes, rules.hit_point_multiplier: 5}
steps:
  - predict: "Disposition is a crew's nerve. Yours starts at {first.full_disposition}. Which refit would raise it?"
    idea: Disposition comes from Leadership and defences
    options:
      - say: Bigger guns
        value: first.full_disposition with first.rating=200
        why: Big guns might well cheer a crew, but nerve comes from feeling safe and being well led.
      - say: Thicker shields
        value: first.full_disposition with first.shields=200
        why: "Under these rules, thicker shields leave it at {first.full_disposition with first.shields=200}."
      - say: A better gunner
        value: first.full_disposition with first.attack=12
        why: A better gunner adds Attack dice, and nothing to the crew's nerve.
    reveal: "It is Leadership plus a rating for your defences. Each of the {rules.sections} hull sections that you lose shakes off a point, and at none the crew flees."
    stage: turns
    turns: 2
    controls: [{dial: first.shields, label: Your shields, values: [0, 35, 100, 200, 300]}, {dial: first.leadership, label: Your Leadership}]
    show: [dice, bridge]

  - predict: A hit can blow up a console, and knock out whoever sits at it. The same Attack is coming either way. When is that more likely?
    idea: Consoles explode below half
    set: {first.disposition: 5}
    options:
      - say: "At Disposition {first.full_disposition}"
        value: first.knockouts with first.disposition=9
        why: The Attack is the same, but a steady crew rolls no Saves unless it is shaken to below half.
      - say: "At Disposition {first.disposition}"
        value: first.knockouts
        why: "Under these rules the chance there is only {first.knockouts}."
    reveal: "{first.knockouts} against {first.knockouts with first.disposition=9}. Once you are below half, every Attack that shakes you makes the crew roll Saves, unless it makes them flee."
    stage: turns
    turns: 1
    controls: [{dial: first.disposition, label: Your Disposition}]
    show: [{panel: bars, title: "Chance that a console explodes, by Disposition", figure: first.knockouts, across: first.disposition}, bridge]

  - predict: You drill the whole crew until their Saves are superb. What happens to the chance of a knockout?
    idea: Saves decide who, and not whether
    set: {first.disposition: 5, first.save: 12}
    options:
      - say: It almost vanishes
        value: 0.1
        why: A Save sounds as if it keeps you safe, but the crew roll against one another, and the lowest is hit.
      - say: It halves
        value: 0.5
        why: Better dice lift everyone's roll together, and somebody is still the lowest.
      - {say: Nothing, value: 1}
    right: first.knockouts / first.knockouts with first.save=1
    reveal: Somebody always rolls lowest. Saves decide who is hit, never whether, and they miss a turn for each success of the Attack.
    stage: turns
    turns: 1
    controls: [&save {dial: first.save, label: Everyone's Save dice, values: [1, 4, 8, 12]}]
    show: [{panel: bars, title: "Chance that a console explodes, by Save dice", figure: first.knockouts, across: *save}, bridge]

  - challenge: You are one shake from below half, and their best Attack is coming. Keep your crew at their posts.
    idea: Consoles explode below half
    set: {first.disposition: 5}
    goals: [{say: A knockout or a rout, figure: first.harmed, at_most: 10%}]
    hint: No Save is rolled if the Attack never shakes you. Which order cancels an Attack, and how can you make it stronger?
    reveal: Evade works twice over. It cancels Attack successes, and each success restores a point of Disposition.
    stage: turns
    turns: 1
    controls: [{dial: first.action, label: Your order}, {dial: first.led, label: Leadership dice on it}]
    show: [dice, bridge]

  - ask: "Your Disposition is down to {first.disposition} of {first.full_disposition}, and the same Attack is coming. Which would most cut the chance of a knockout?"
    idea: Consoles explode below half
    set: {first.disposition: 4}
    options:
      - say: Your nerve back in full
        value: first.knockouts with first.disposition=9
        why: "Under these rules the chance would still be {first.knockouts with first.disposition=9}."
      - say: Superb Saves for everyone
        value: first.knockouts with first.save=12
        why: Saves sound like protection, but they only choose who is hit. Somebody still rolls lowest.
      - say: A crack gunner
        value: first.knockouts with first.attack=12
        why: Hitting them harder wins the duel sooner, but their Attack lands at the same moment as yours.
    right: least
    reveal: "With your nerve back the chance is {first.knockouts with first.disposition=9}, against {first.knockouts} now. That is why a shaken crew should Evade."
    stage: turns
    turns: 1
    controls: [{dial: first.disposition, label: Your Disposition}]
    show: [{panel: options, title: Chance that a console explodes}, bridge]
