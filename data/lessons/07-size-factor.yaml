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
set: {rules.volleys: yes, rules.split_shots: yes}
steps:
  - predict: "A weapon rated {first.rating} is fitted to a medium hull. Move the same weapon to a huge hull. What changes?"
    idea: A rating is split into shots
    options:
      - say: Fewer and harder shots
        value: first.shots with first.size=tiny
        why: A big ship looks as if it has big guns, but the weapon is the same, and a bigger hull cuts it into more shots.
      - say: Nothing
        value: first.shots
        why: The rating stays the same, but the hull decides how many shots share it.
      - say: More and weaker shots
        value: first.shots with first.size=huge
        why: "Under these rules a huge hull fires it as {first.shots with first.size=huge} shots."
    right: first.size_factor with first.size=huge
    reveal: "A rating is split by the hull's size factor: {first.shots} shots of up to {first.shot} here, and {first.shots with first.size=huge} of up to {first.shot with first.size=huge} on a huge hull."
    stage: volley
    controls: [&hull {dial: first.size, label: Attacker's hull}]
    show:
      - {panel: bars, title: Shots in a volley, figure: first.shots, across: first.size}
      - {panel: bars, title: Rating of each shot, figure: first.shot, across: first.size}

  - predict: Now every hull fills the same share of its space with beams. How much harder is a huge ship's shot than a tiny one's?
    idea: Size makes a shot only a little harder
    set: {first.size: huge, first.weapon_share: 50}
    options:
      - say: No harder
        value: 1
        why: Its weapon is cut into more shots, but its space grows faster than its size factor.
      - "{first.shot / first.shot with first.size=tiny} times"
      - say: "{first.space / first.space with first.size=tiny} times, like its space"
        why: "Its whole rating is that much greater, but it is shared among {first.shots} shots, and not {first.shots with first.size=tiny}."
    right: first.shot / first.shot with first.size=tiny
    reveal: "It is {first.shot / first.shot with first.size=tiny} times a tiny's, {first.shot / first.shot with first.size=small} times a small's, {first.shot / first.shot with first.size=medium} a medium's and {first.shot / first.shot with first.size=large} a large's. Size helps, but far less than its space suggests."
    stage: volley
    controls: [*hull, {dial: first.weapon_share, label: Percent of the hull in beams, values: [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]}]
    show:
      - {panel: bars, title: Rating of each shot, figure: first.shot, across: first.size}
      - {panel: bars, title: A huge ship's shot is this many times it, figure: first.shot with first.size=huge / first.shot, across: first.size}

  - challenge: "These shields stop up to {second.stops} of each shot. Build the cheapest ship whose shots are rated at twice that, or more."
    idea: Size makes a shot only a little harder
    set: {first.size: huge, first.weapon_share: 20}
    goals:
      - {say: Your shot ÷ their defence, figure: first.shot / second.stops, at_least: 2}
      - {say: Credits, figure: first.cost, best: least}
    hint: The hull is much of the price. A smaller one splits its weapon into fewer shots, so it needs less of a rating.
    reveal: A small hull packed with weapons hits as hard, shot for shot, as a big one that is lightly armed.
    stage: volley
    controls: [*hull, {dial: first.weapon_share, label: Percent of the hull in beams, values: [20, 40, 60, 80, 100]}]
    note: "Shots of up to {first.shot} against a defence of up to {second.stops}, for {first.cost} credits."
    show: [damage, {panel: bars, title: Credits, figure: first.cost, across: first.size}]

  - ask: "A large hull has a size factor of {first.size_factor}. You want each of its shots to roll up to {first.shot}. What beam rating must you buy?"
    idea: A rating is split into shots
    set: {first.size: large, first.beam: 84}
    answer: first.rating
    within: 1%
    mistakes:
      - value: first.shot
        why: That is one shot. The rating is shared among all of them.
      - value: first.shot / first.size_factor
        why: Dividing takes you from a rating to a shot. Here you have the shot, so go the other way.
    reveal: "It needs {first.shots} shots of up to {first.shot}, which is a rating of {first.rating}."
    stage: volley
    controls: [*hull, {dial: first.beam, label: Beam rating, values: [28, 56, 84, 112, 140]}]
    show: [{panel: bars, title: Rating of each shot, figure: first.shot, across: first.size}]
