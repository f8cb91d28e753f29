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
set: {rules.volleys: yes}
steps:
  - predict: "Shields of {second.shields} stop up to {second.stops} of each beam shot. How much do they stop of each missile?"
    options:
      - {say: Just as much, value: 1}
      - {say: About half as much, value: 0.5}
      - {say: Next to nothing, value: 0.05}
    right: second.stops with first.weapon=missile / second.stops
    reveal: "{second.stops with first.weapon=missile} against {second.stops}. The wrong defence counts only by its square root. Change the weapon, and watch."
    stage: volley
    controls: [&weapon {dial: first.weapon, label: Attacker's weapon}, {dial: second.defence, label: Defender's defence}]
    show: [{panel: bars, title: Defence per shot against each weapon, side: second, figure: second.stops, across: first.weapon}, damage]

  - predict: "A defence is split by size factor too. On which hull do shields of {second.shields} stop the most of each shot?"
    set: {second.shields: 60, second.size: medium}
    options:
      - {say: Tiny, value: second.stops with second.size=tiny}
      - {say: Medium, value: second.stops with second.size=medium}
      - {say: Huge, value: second.stops with second.size=huge}
    reveal: "Up to {second.stops with second.size=tiny} on a tiny hull, and {second.stops with second.size=huge} on a huge one. It never wears down: each shot meets a fresh roll."
    stage: volley
    controls: [{dial: second.size, label: Defender's hull}, {dial: second.shields, label: Shield rating}]
    show: [{panel: bars, title: Defence per shot, side: second, figure: second.stops, across: second.size}, damage]

  - challenge: This fortress has shields and point defence. Get a heavy volley through, with the lightest weapon that will do.
    set: {second.shields: 400, second.point_defence: 300, second.armour: 20, first.rating: 100}
    goals:
      - {say: Damage from a volley, figure: first.damage, at_least: 50}
      - {say: Weapon rating, figure: first.rating, best: least}
    reveal: Read the enemy's defences before you choose a weapon. The right one is worth several times its rating.
    stage: volley
    controls: [*weapon, {dial: first.rating, label: Its rating, values: [50, 100, 150, 200, 250, 300, 350, 400]}]
    show: [damage, {panel: bars, title: Defence per shot against each weapon, side: second, figure: second.stops, across: first.weapon}]
