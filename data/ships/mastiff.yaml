name: Mastiff
description: "A stubborn escort that holds the middle distance."
size: small
weapons: {mass_driver: 45}
defences: {shields: 30, armour: 22, point_defence: 23}
leadership: 4
crew:
  - {name: Grell, post: captain, attack: 3, maneuver: 4, evade: 5, save: 5}
  - {name: Anwen, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Dov, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
