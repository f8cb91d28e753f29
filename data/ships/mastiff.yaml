name: Mastiff
description: "A stubborn escort that holds the middle distance."
size: small
weapons: {mass_driver: 45}
defences: {shields: 28, armour: 21, point_defence: 26}
leadership: 4
crew:
  - {name: Grell, post: captain, attack: 4, maneuver: 4, evade: 7, save: 5}
  - {name: Anwen, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Dov, post: helm, attack: 4, maneuver: 6, evade: 4, save: 4}
