title: Crossfire
description: Three parties a side, among the rocks. One party's Maneuver can pin an Evading enemy for another's Attack.
range: medium
sides:
  - name: Concord
    captain: human
    squadrons:
      - party:
          name: Red section
          leadership: 5
          crew:
            - {name: Adler, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
            - {name: Bose, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
            - {name: Cruz, post: marine, attack: 3, maneuver: 5, evade: 4, npc: yes}
            - {name: Dunn, post: marine, attack: 3, maneuver: 3, evade: 5, npc: yes}
      - party:
          name: Blue section
          leadership: 5
          crew:
            - {name: Eze, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
            - {name: Falk, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
            - {name: Gray, post: marine, attack: 3, maneuver: 5, evade: 4, npc: yes}
            - {name: Holt, post: marine, attack: 3, maneuver: 3, evade: 5, npc: yes}
      - party:
          name: Gold section
          leadership: 5
          crew:
            - {name: Ito, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
            - {name: Jung, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
            - {name: Kerr, post: marine, attack: 3, maneuver: 5, evade: 4, npc: yes}
            - {name: Lowe, post: marine, attack: 3, maneuver: 3, evade: 5, npc: yes}
  - name: Reavers
    squadrons:
      - party:
          name: Fang pack
          leadership: 5
          crew:
            - {name: Morg, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
            - {name: Nask, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
            - {name: Orl, post: raider, attack: 3, maneuver: 5, evade: 4, npc: yes}
            - {name: Prax, post: raider, attack: 3, maneuver: 3, evade: 5, npc: yes}
      - party:
          name: Claw pack
          leadership: 5
          crew:
            - {name: Quill, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
            - {name: Rusk, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
            - {name: Sool, post: raider, attack: 3, maneuver: 5, evade: 4, npc: yes}
            - {name: Tarn, post: raider, attack: 3, maneuver: 3, evade: 5, npc: yes}
      - party:
          name: Horn pack
          leadership: 5
          crew:
            - {name: Urda, post: leader, attack: 5, maneuver: 5, evade: 5, save: 5}
            - {name: Vex, post: gunner, attack: 6, maneuver: 3, evade: 4, save: 4}
            - {name: Wray, post: raider, attack: 3, maneuver: 5, evade: 4, npc: yes}
            - {name: Yorl, post: raider, attack: 3, maneuver: 3, evade: 5, npc: yes}
