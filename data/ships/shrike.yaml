name: Shrike
description: "A raider that empties its racks and backs away."
size: small
weapons: {missile: 45}
defences: {shields: 26, armour: 26, point_defence: 23}
leadership: 4
crew:
  - {name: Yara, post: captain, attack: 3, maneuver: 4, evade: 4, save: 4}
  - {name: Finch, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Moss, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
