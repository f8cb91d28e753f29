title: Why split attacks?
description: One streaky roll beside many small ones, and what that does for small ships.
range: close
sides:
  - name: Concord
    captain: script
    squadrons:
      - ship: {name: Attacker, size: medium, weapons: {beam: 120}, defences: {shields: 0}}
  - name: Reavers
    captain: script
    squadrons:
      - ship: {name: Defender, size: large, weapons: {beam: 0}, defences: {shields: 98}}
set: {rules.volleys: yes, rules.split_shots: yes}
steps:
  - predict: "One big roll does no damage {first.no_damage with rules.split_shots=no} of the time. Split it into {first.shots} shots. How often does the whole volley do nothing?"
    idea: Many small rolls even out the luck
    options:
      - say: About as often
        value: 1
        why: Each shot is still often blocked, but the volley does nothing only if every one of them is.
      - say: About a fifth as often
        value: 0.2
        why: Dividing by the number of shots is tempting, but chances multiply, and so they fall much faster.
      - say: Almost never
        value: 0.01
        why: "Under these rules the volley still does nothing {first.no_damage} of the time."
    right: first.no_damage / first.no_damage with rules.split_shots=no
    reveal: "Any one shot is often blocked, but all must be blocked together: {first.no_damage} of the time. Many small rolls even out the luck."
    stage: volley
    controls:
      - {dial: first.size, label: Attacker's hull}
      - {dial: first.beam, label: Beam rating}
      - &hull {dial: second.size, label: Defender's hull}
      - {dial: second.shields, label: Shield rating}
    show: &both
      - {panel: damage, title: Single roll, set: {rules.split_shots: no}}
      - {panel: damage, title: Split}

  - predict: "A giant fires on a tiny ship. In one roll, its little shields stop {first.blocked with rules.split_shots=no} of the damage. What do they stop once shots are split?"
    idea: Splitting lets small ships defend
    set: {first.size: huge, first.beam: 200, second.size: tiny, second.shields: 30}
    options:
      - say: Even less
        value: 5%
        why: "More shots sound harder to stop, but each is far weaker, and the shields meet every one afresh."
      - say: The same
        value: first.blocked with rules.split_shots=no
        why: That would be so if both ships had the same size factor, but the giant's is far greater.
      - say: Far more
        value: 55%
        why: "Under these rules they stop only {first.blocked}."
    right: first.blocked
    reveal: "{first.blocked}. The giant's weapon is cut into {first.shots} shots, and the shields only by {second.size_factor}. So small ships can afford defences."
    stage: volley
    controls: [*hull, {dial: second.shields, label: Shield rating, values: [0, 10, 20, 30, 40, 50, 60]}]
    note: "The shields stop {first.blocked with rules.split_shots=no} of a single roll, and {first.blocked} of a split volley."
    show: *both

  - challenge: "You have a beam of {first.rating}, and want to be sure of doing some damage. Choose the hull that makes a blank volley least likely."
    idea: Many small rolls even out the luck
    set: {first.size: tiny, first.beam: 60}
    goals: [{say: No damage at all, figure: first.no_damage, best: least}]
    hint: A blank needs every shot to be blocked. More shots are more tries, but each of them is weaker.
    reveal: More shots mean more chances, until each is too weak to pass the defence. And sure is not strong, as the averages show.
    stage: volley
    controls: [{dial: first.size, label: Attacker's hull}]
    show: [damage, {panel: bars, title: Average damage, figure: first.damage, across: first.size}]

  - experiment: "Fire the split volley again and again. One big roll would do some damage {first.damage at least 1 with rules.split_shots=no} of the time. See how often the split volley does."
    idea: Many small rolls even out the luck
    roll: damage
    reveal: "The results heap up round {first.damage}, and a blank has a chance of only {first.no_damage}."
    controls: [{dial: rules.split_shots, label: Split into shots}]

  - ask: "You have one volley left, and they have {second.hull} hull: far more than your average of {first.damage}. Which is more likely to finish them?"
    idea: Many small rolls even out the luck
    set: {second.hull: 70}
    options:
      - say: "{first.shots} split shots"
        value: first.damage at least 70
        why: Split shots are the surer way to do some damage, but they even out good luck as well as bad.
      - say: One big roll
        value: first.damage at least 70 with rules.split_shots=no
        why: "Under these rules it finishes them only {first.damage at least 70 with rules.split_shots=no} of the time."
      - say: It makes no difference
        value: 0
        why: It is the same weapon either way, but one big roll spreads its results far more widely.
    reveal: "One big roll finishes them {first.damage at least 70 with rules.split_shots=no} of the time, and the split volley {first.damage at least 70}. When you are losing, you want the streaky dice."
    stage: volley
    controls: [{dial: first.beam, label: Beam rating}]
    note: "One roll finishes them {first.damage at least 70 with rules.split_shots=no} of the time, and a split volley {first.damage at least 70}."
    show: *both
