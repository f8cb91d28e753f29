title: Crossfire
sides:
- name: Concord
  captain: script
  squadrons:
  - party:
      name: Red section
      leadership: 5
      crew:
      - {name: Adler, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
      - {name: Bose, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
      - {name: Cruz, post: marine, attack: 3, maneuver: 5, evade: 4, save: 4, npc: true}
      - {name: Dunn, post: marine, attack: 3, maneuver: 3, evade: 5, save: 4, npc: true}
    orders: &id001
    - {action: maneuver, move: closer, leadership: 2}
    - {action: attack, leadership: 2, bank: 6}
    - evade
    - {action: speech, words: Hold this line / home is behind us}
    - attack
  - party:
      name: Blue section
      leadership: 5
      crew:
      - {name: Eze, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
      - {name: Falk, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
      - {name: Gray, post: marine, attack: 3, maneuver: 5, evade: 4, save: 4, npc: true}
      - {name: Holt, post: marine, attack: 3, maneuver: 3, evade: 5, save: 4, npc: true}
    orders: &id002
    - attack
    - {action: maneuver, move: farther, leadership: 4}
    - attack
    - evade
    - {action: attack, leadership: 3}
    - {action: maneuver, move: hold}
    - evade
  - party:
      name: Gold section
      leadership: 5
      crew:
      - {name: Ito, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
      - {name: Jung, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
      - {name: Kerr, post: marine, attack: 3, maneuver: 5, evade: 4, save: 4, npc: true}
      - {name: Lowe, post: marine, attack: 3, maneuver: 3, evade: 5, save: 4, npc: true}
    orders: *id001
- name: Reavers
  captain: script
  squadrons:
  - party:
      name: Fang pack
      leadership: 5
      crew:
      - {name: Morg, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
      - {name: Nask, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
      - {name: Orl, post: raider, attack: 3, maneuver: 5, evade: 4, save: 4, npc: true}
      - {name: Prax, post: raider, attack: 3, maneuver: 3, evade: 5, save: 4, npc: true}
    orders: *id002
  - party:
      name: Claw pack
      leadership: 5
      crew:
      - {name: Quill, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
      - {name: Rusk, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
      - {name: Sool, post: raider, attack: 3, maneuver: 5, evade: 4, save: 4, npc: true}
      - {name: Tarn, post: raider, attack: 3, maneuver: 3, evade: 5, save: 4, npc: true}
    orders: *id001
  - party:
      name: Horn pack
      leadership: 5
      crew:
      - {name: Urda, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
      - {name: Vex, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
      - {name: Wray, post: raider, attack: 3, maneuver: 5, evade: 4, save: 4, npc: true}
      - {name: Yorl, post: raider, attack: 3, maneuver: 3, evade: 5, save: 4, npc: true}
    orders: *id002
range: medium
