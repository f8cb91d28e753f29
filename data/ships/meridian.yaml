name: Meridian
description: "A flagship with ten beams and a long memory."
size: huge
weapons: {beam: 330}
defences: {shields: 80, armour: 275, point_defence: 275}
leadership: 4
crew:
  - {name: Castell, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
  - {name: Noor, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Abara, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
  - {name: Lucan, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
  - {name: Mei, post: gunnery, attack: 3, maneuver: 4, evade: 4, save: 4}
  - {name: Orrin, post: sensors, attack: 3, maneuver: 5, evade: 4, save: 4}
