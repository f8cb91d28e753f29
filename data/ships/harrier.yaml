name: Harrier
description: "A siege ship that shells from the edge of sight."
size: large
weapons: {missile: 196}
defences: {shields: 102, armour: 102, point_defence: 80}
leadership: 4
crew:
  - {name: Ilyas, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
  - {name: Maren, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Joss, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
  - {name: Tamsin, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
  - {name: Eko, post: sensors, attack: 3, maneuver: 4, evade: 4, save: 4}
