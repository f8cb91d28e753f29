name: Rapier
description: "A fast cutter, built to run down missile boats."
size: small
weapons: {beam: 45}
defences: {shields: 21, armour: 28, point_defence: 26}
leadership: 4
crew:
  - {name: Calder, post: captain, attack: 4, maneuver: 4, evade: 6, save: 4}
  - {name: Nadia, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Toll, post: helm, attack: 4, maneuver: 7, evade: 4, save: 4}
