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
    options:
      - {say: About as often, value: 1}
      - {say: About a fifth as often, value: 0.2}
      - {say: Almost never, value: 0.01}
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
    set: {first.size: huge, first.beam: 200, second.size: tiny, second.shields: 30}
    options:
      - {say: Even less, value: 5%}
      - {say: The same, value: first.blocked with rules.split_shots=no}
      - {say: Far more, value: 55%}
    right: first.blocked
    reveal: "{first.blocked}. The giant's weapon is cut into {first.shots} shots, and the shields only by {second.size_factor}. So small ships can afford defences."
    stage: volley
    controls: [*hull, {dial: second.shields, label: Shield rating, values: [0, 10, 20, 30, 40, 50, 60]}]
    note: "The shields stop {first.blocked with rules.split_shots=no} of a single roll, and {first.blocked} of a split volley."
    show: *both

  - challenge: "You have a beam of {first.rating}, and want to be sure of doing some damage. Choose the hull that makes a blank volley least likely."
    set: {first.size: tiny, first.beam: 60}
    goals: [{say: No damage at all, figure: first.no_damage, best: least}]
    reveal: More shots mean more chances, until each is too weak to pass the defence. And sure is not strong, as the averages show.
    stage: volley
    controls: [{dial: first.size, label: Attacker's hull}]
    show: [damage, {panel: bars, title: Average damage, figure: first.damage, across: first.size}]
