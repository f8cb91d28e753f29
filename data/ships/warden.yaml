name: Warden
description: "A steady gun platform, happiest at Medium."
size: medium
weapons: {mass_driver: 100}
defences: {shields: 50, armour: 40, point_defence: 50}
leadership: 4
crew:
  - {name: Marsh, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
  - {name: Okafor, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Lind, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
  - {name: Petra, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
