name: Dart
description: "A duellist's fighter that must get close."
size: tiny
weapons: {beam: 28}
defences: {shields: 12, armour: 10, point_defence: 10}
leadership: 4
crew:
  - {name: Pell, post: captain, attack: 5, maneuver: 6, evade: 4, save: 4}
  - {name: Ximena, post: tactical, attack: 6, maneuver: 4, evade: 6, save: 4}
