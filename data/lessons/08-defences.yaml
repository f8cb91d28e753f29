title: The wrong defence
description: Every shot meets its own defence roll, and only the matching defence counts in full.
range: close
sides:
  - name: Concord
    captain: script
    squadrons:
      - ship: {name: Attacker, size: huge, weapons: {beam: 200}, defences: {shields: 0}}
  - name: Reavers
    captain: script
    squadrons:
      - ship: {name: Fortress, size: huge, weapons: {beam: 0}, defences: {shields: 400}}
set: {rules.volleys: yes, rules.split_shots: yes}
steps:
  - predict: "Shields of {second.shields} stop up to {second.stops} of each beam shot. How much do they stop of each missile?"
    idea: Only the matching defence counts in full
    options:
      - say: Just as much
        value: 1
        why: A shield sounds as if it stops anything, but each weapon has its own defence, and shields are for beams.
      - say: About half as much
        value: 0.5
        why: "Half sounds like a fair penalty, but they stop only up to {second.stops with first.weapon=missile} of a missile."
      - say: Next to nothing
        value: 0.05
        why: "Under these rules they still stop up to {second.stops with first.weapon=missile} of each missile."
    right: second.stops with first.weapon=missile / second.stops
    reveal: "{second.stops with first.weapon=missile} against {second.stops}. The wrong defence counts only by its square root."
    stage: volley
    controls: [&weapon {dial: first.weapon, label: Attacker's weapon}, {dial: second.defence, label: Defender's defence}]
    show: [{panel: bars, title: Defence per shot against each weapon, side: second, figure: second.stops, across: first.weapon}, damage]

  - predict: "A defence is split by size factor too. On which hull do shields of {second.shields} stop the most of each shot?"
    idea: A defence is split by size factor
    set: {second.shields: 60, second.size: medium}
    options:
      - say: Tiny
        value: second.stops with second.size=tiny
        why: "Under these rules a tiny hull's shields stop only up to {second.stops with second.size=tiny}."
      - say: Medium
        value: second.stops with second.size=medium
        why: "A middling hull sounds like the best of both, but the rating is simply divided, here by {second.size_factor}."
      - say: Huge
        value: second.stops with second.size=huge
        why: "A huge ship looks tough, but the same shields are spread thinner over it: divided by {second.size_factor with second.size=huge}."
    reveal: "Up to {second.stops with second.size=tiny} on a tiny hull, and {second.stops with second.size=huge} on a huge one. It never wears down: each shot meets a fresh roll."
    stage: volley
    controls: [{dial: second.size, label: Defender's hull}, {dial: second.shields, label: Shield rating}]
    show: [{panel: bars, title: Defence per shot, side: second, figure: second.stops, across: second.size}, damage]

  - challenge: This fortress has shields and point defence. Get a heavy volley through, with the lightest weapon that will do.
    idea: Only the matching defence counts in full
    set: {second.shields: 400, second.point_defence: 300, second.armour: 20, first.rating: 100}
    goals:
      - {say: Damage from a volley, figure: first.damage, at_least: 50}
      - {say: Weapon rating, figure: first.rating, best: least}
    hint: Find the weapon that its defences stop least. Only then lower the rating.
    reveal: Read the enemy's defences before you choose a weapon. The right one is worth several times its rating.
    stage: volley
    controls: [*weapon, {dial: first.rating, label: Its rating, values: [50, 100, 150, 200, 250, 300, 350, 400]}]
    show: [damage, {panel: bars, title: Defence per shot against each weapon, side: second, figure: second.stops, across: first.weapon}]

  - ask: "Missiles are coming at a medium ship that has no defences yet. Which refit would stop the most of each missile?"
    idea: Only the matching defence counts in full
    set: {first.size: medium, first.weapon: missile, first.rating: 100, second.size: medium, second.shields: 0}
    options:
      - say: "Shields of {second.shields with second.shields=200}"
        value: second.stops with second.shields=200
        why: "It is the biggest rating, but it is the wrong kind, and stops only up to {second.stops with second.shields=200}."
      - say: "Point defence of {second.point_defence with second.point_defence=50}"
        value: second.stops with second.point_defence=50
        why: "It is the matching kind, but under these rules it stops only up to {second.stops with second.point_defence=50}."
      - say: "Shields and armour of {second.shields with second.shields=100} each"
        value: second.stops with second.shields=100, second.armour=100
        why: "A mix sounds safer, but neither matches, and together they stop up to {second.stops with second.shields=100, second.armour=100}."
    reveal: "The point defence stops up to {second.stops with second.point_defence=50} of each missile, and the far bigger shields up to {second.stops with second.shields=200}."
    stage: volley
    controls:
      - {dial: second.point_defence, label: Point defence, values: [0, 25, 50, 100]}
      - {dial: second.shields, label: Shields, values: [0, 50, 100, 200]}
    show: [{panel: options, title: Defence per missile, side: second}, damage]
