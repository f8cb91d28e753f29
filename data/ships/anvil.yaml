name: Anvil
description: "Thick-skinned and in no hurry."
size: large
weapons: {mass_driver: 189}
defences: {shields: 110, armour: 85, point_defence: 96}
leadership: 4
crew:
  - {name: Korr, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
  - {name: Imani, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
  - {name: Rusk, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
  - {name: Sefa, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
  - {name: Dunn, post: gunnery, attack: 3, maneuver: 4, evade: 4, save: 4}
