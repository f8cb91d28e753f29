name: Flint
description: "A gun with a seat bolted on."
size: tiny
weapons: {mass_driver: 28}
defences: {shields: 10, armour: 12, point_defence: 10}
leadership: 4
crew:
  - {name: Bram, post: captain, attack: 4, maneuver: 5, evade: 6, save: 4}
  - {name: Osei, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
