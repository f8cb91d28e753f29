name: Sunspear
description: "A battlecruiser whose beams end arguments at Close."
size: large
weapons: {beam: 196}
defences: {shields: 80, armour: 110, point_defence: 94}
leadership: 4
crew:
  - {name: Adair, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
  - {name: Zoë, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Haruki, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
  - {name: Bello, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
  - {name: Quill, post: sensors, attack: 3, maneuver: 4, evade: 4, save: 4}
