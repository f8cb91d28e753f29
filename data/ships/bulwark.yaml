name: Bulwark
description: "A moving fortress. It turns like one, too."
size: huge
weapons: {mass_driver: 390}
defences: {shields: 180, armour: 160, point_defence: 230}
leadership: 4
crew:
  - {name: Thane, post: captain, attack: 4, maneuver: 4, evade: 4, save: 5}
  - {name: Ravi, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Solveig, post: helm, attack: 4, maneuver: 7, evade: 4, save: 4}
  - {name: Amadi, post: engineering, attack: 4, maneuver: 4, evade: 7, save: 4}
  - {name: Cho, post: gunnery, attack: 5, maneuver: 4, evade: 4, save: 4}
  - {name: Pike, post: medical, attack: 4, maneuver: 4, evade: 5, save: 4}
