name: Bulwark
description: "A moving fortress. It turns like one, too."
size: huge
weapons: {mass_driver: 330}
defences: {shields: 265, armour: 265, point_defence: 100}
leadership: 4
crew:
  - {name: Thane, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
  - {name: Ravi, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Solveig, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
  - {name: Amadi, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
  - {name: Cho, post: gunnery, attack: 3, maneuver: 4, evade: 4, save: 4}
  - {name: Pike, post: medical, attack: 3, maneuver: 4, evade: 5, save: 4}
