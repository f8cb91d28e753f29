name: Leviathan
description: "It darkens the sky with missiles."
size: huge
weapons: {missile: 330}
defences: {shields: 270, armour: 90, point_defence: 270}
leadership: 4
crew:
  - {name: Vashti, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
  - {name: Drago, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Nym, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
  - {name: Harl, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
  - {name: Suri, post: gunnery, attack: 3, maneuver: 4, evade: 4, save: 4}
  - {name: Brack, post: sensors, attack: 3, maneuver: 5, evade: 4, save: 4}
