title: Picket line
sides:
- name: Concord
  captain: script
  squadrons:
  - ship:
      name: Dart
      size: tiny
      weapons: {beam: 28}
      defences: {shields: 12, armour: 10, point_defence: 10}
      leadership: 4
      crew:
      - {name: Pell, post: captain, attack: 5, maneuver: 6, evade: 4, save: 4}
      - {name: Ximena, post: tactical, attack: 6, maneuver: 4, evade: 6, save: 4}
    name: South flight
    count: 6
    orders: &id001
    - {action: maneuver, move: closer, leadership: 2}
    - {action: attack, leadership: 2, bank: 6}
    - evade
    - {action: speech, words: Hold this line / home is behind us}
    - attack
    focus: 2
  - ship:
      name: Warden
      size: medium
      weapons: {mass_driver: 100}
      defences: {shields: 50, armour: 40, point_defence: 50}
      leadership: 4
      crew:
      - {name: Marsh, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
      - {name: Okafor, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
      - {name: Lind, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
      - {name: Petra, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
    name: Wardens
    count: 2
    orders: &id002
    - attack
    - {action: maneuver, move: farther, leadership: 4}
    - attack
    - evade
    - {action: attack, leadership: 3}
    - {action: maneuver, move: hold}
    - evade
    focus: 2
  - ship:
      name: Shrike
      size: small
      weapons: {missile: 45}
      defences: {shields: 26, armour: 26, point_defence: 23}
      leadership: 4
      crew:
      - {name: Yara, post: captain, attack: 3, maneuver: 4, evade: 4, save: 4}
      - {name: Finch, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
      - {name: Moss, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
    name: North screen
    count: 3
    orders: *id001
    focus: 2
- name: Reavers
  captain: script
  squadrons:
  - ship:
      name: Rapier
      size: small
      weapons: {beam: 51}
      defences: {shields: 21, armour: 25, point_defence: 23}
      leadership: 4
      crew:
      - {name: Calder, post: captain, attack: 3, maneuver: 4, evade: 4, save: 4}
      - {name: Nadia, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
      - {name: Toll, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
    name: Ash wing
    count: 3
    orders: *id002
    focus: 2
  - ship:
      name: Talon
      size: medium
      weapons: {missile: 100}
      defences: {shields: 60, armour: 45, point_defence: 35}
      leadership: 4
      crew:
      - {name: Oru, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
      - {name: Venn, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
      - {name: Kesh, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
      - {name: Tal, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
    name: Talons
    count: 2
    orders: *id001
    focus: 2
  - ship:
      name: Flint
      size: tiny
      weapons: {mass_driver: 28}
      defences: {shields: 10, armour: 12, point_defence: 10}
      leadership: 4
      crew:
      - {name: Bram, post: captain, attack: 4, maneuver: 5, evade: 6, save: 4}
      - {name: Osei, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
    name: Ember wing
    count: 6
    orders: *id002
    focus: 2
range: medium
