title: Size factor
description: A bigger hull holds a bigger weapon, but splits it into more shots.
range: close
sides:
  - name: Concord
    captain: script
    squadrons:
      - ship: {name: Attacker, size: medium, weapons: {beam: 120}, defences: {shields: 0}}
  - name: Reavers
    captain: script
    squadrons:
      - ship: {name: Target, size: large, weapons: {beam: 0}, defences: {shields: 98}}
set: {rules.volleys: yes}
steps:
  - predict: "A weapon rated {first.rating} fires on this medium hull. Move the same weapon to a huge hull. What changes?"
    options:
      - {say: Fewer and harder shots, value: first.shots with first.size=tiny}
      - {say: Nothing, value: first.shots}
      - {say: More and weaker shots, value: first.shots with first.size=huge}
    right: first.size_factor with first.size=huge
    reveal: "A rating is split by the hull's size factor: {first.shots} shots of up to {first.shot} here, and {first.shots with first.size=huge} of up to {first.shot with first.size=huge} on a huge hull."
    stage: volley
    controls: [&hull {dial: first.size, label: Attacker's hull}]
    show:
      - {panel: bars, title: Shots in a volley, figure: first.shots, across: first.size}
      - {panel: bars, title: Rating of each shot, figure: first.shot, across: first.size}

  - predict: Now every hull fills the same share of its space with beams. How much harder is a huge ship's shot than a tiny one's?
    set: {first.size: huge, first.weapon_share: 50}
    options:
      - {say: No harder, value: 1}
      - "{first.shot / first.shot with first.size=tiny} times"
      - "{first.space / first.space with first.size=tiny} times, like its space"
    right: first.shot / first.shot with first.size=tiny
    reveal: "It is {first.shot / first.shot with first.size=tiny} times a tiny's, {first.shot / first.shot with first.size=small} times a small's, {first.shot / first.shot with first.size=medium} a medium's and {first.shot / first.shot with first.size=large} a large's. Size helps, but far less than its space suggests."
    stage: volley
    controls: [*hull, {dial: first.weapon_share, label: Percent of the hull in beams, values: [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]}]
    show:
      - {panel: bars, title: Rating of each shot, figure: first.shot, across: first.size}
      - {panel: bars, title: A huge ship's shot is this many times it, figure: first.shot with first.size=huge / first.shot, across: first.size}

  - challenge: Build the cheapest ship whose every shot can out-roll these shields twice over.
    set: {first.size: huge, first.weapon_share: 20}
    goals:
      - {say: A shot over the defence per shot, figure: first.shot / second.stops, at_least: 2}
      - {say: Credits, figure: first.cost, best: least}
    reveal: A small hull packed with weapons hits as hard, shot for shot, as a big one that is lightly armed.
    stage: volley
    controls: [*hull, {dial: first.weapon_share, label: Percent of the hull in beams, values: [20, 40, 60, 80, 100]}]
    note: "Shots of up to {first.shot} against a defence of up to {second.stops}, for {first.cost} credits."
    show: [damage, {panel: bars, title: Credits, figure: first.cost, across: first.size}]
