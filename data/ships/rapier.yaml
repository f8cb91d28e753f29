name: Rapier
description: "A fast cutter, built to run down missile boats."
size: small
weapons: {beam: 51}
defences: {shields: 21, armour: 25, point_defence: 23}
leadership: 4
crew:
  - {name: Calder, post: captain, attack: 3, maneuver: 4, evade: 4, save: 4}
  - {name: Nadia, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Toll, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
