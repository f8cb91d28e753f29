name: Meridian
description: "A flagship with ten beams and a long memory."
size: huge
weapons: {beam: 390}
defences: {shields: 170, armour: 200, point_defence: 200}
leadership: 4
crew:
  - {name: Castell, post: captain, attack: 4, maneuver: 4, evade: 4, save: 5}
  - {name: Noor, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Abara, post: helm, attack: 4, maneuver: 7, evade: 4, save: 4}
  - {name: Lucan, post: engineering, attack: 4, maneuver: 4, evade: 7, save: 4}
  - {name: Mei, post: gunnery, attack: 5, maneuver: 4, evade: 4, save: 4}
  - {name: Orrin, post: sensors, attack: 4, maneuver: 5, evade: 4, save: 4}
