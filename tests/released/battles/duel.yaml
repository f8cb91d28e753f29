title: Beam and missile
sides:
- name: Concord
  captain: script
  squadrons:
  - ship:
      name: Lancer
      size: medium
      weapons: {beam: 100}
      defences: {shields: 35, armour: 45, point_defence: 60}
      leadership: 4
      crew:
      - {name: Hale, post: captain, attack: 3, maneuver: 4, evade: 4, save: 4}
      - {name: Reyes, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
      - {name: Sato, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
      - {name: Ibe, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
    orders:
    - {action: maneuver, move: closer, leadership: 2}
    - {action: attack, leadership: 2, bank: 6}
    - evade
    - {action: speech, words: Hold this line / home is behind us}
    - attack
- name: Reavers
  captain: script
  squadrons:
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
    orders:
    - attack
    - {action: maneuver, move: farther, leadership: 4}
    - attack
    - evade
    - {action: attack, leadership: 3}
    - {action: maneuver, move: hold}
    - evade
range: medium
