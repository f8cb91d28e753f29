name: Talon
description: "A missile cruiser that wins by staying away."
size: medium
weapons: {missile: 100}
defences: {shields: 60, armour: 45, point_defence: 35}
leadership: 4
crew:
  - {name: Oru, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
  - {name: Venn, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Kesh, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
  - {name: Tal, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
