name: Gnat
description: "It stings from far off, and dislikes being caught."
size: tiny
weapons: {missile: 28}
defences: {shields: 10, armour: 10, point_defence: 12}
leadership: 4
crew:
  - {name: Wren, post: captain, attack: 4, maneuver: 7, evade: 5, save: 4}
  - {name: Idris, post: tactical, attack: 6, maneuver: 4, evade: 5, save: 4}
