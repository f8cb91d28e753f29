title: Away team
description: Five of the Lancer's people are caught in the open by a Reaver hunting band. The guards are NPCs, and can die.
range: medium
sides:
  - name: Concord
    captain: human
    squadrons:
      - party:
          name: Away team
          leadership: 4
          crew:
            - {name: Hale, post: captain, attack: 4, maneuver: 4, evade: 4, save: 5}
            - {name: Reyes, post: marksman, attack: 7, maneuver: 4, evade: 3, save: 4}
            - {name: Sato, post: scout, attack: 3, maneuver: 7, evade: 6, save: 4}
            - {name: Doyle, post: guard, attack: 4, maneuver: 3, evade: 4, npc: yes}
            - {name: Imani, post: guard, attack: 4, maneuver: 3, evade: 4, npc: yes}
  - name: Reavers
    squadrons:
      - party:
          name: Hunting band
          leadership: 4
          crew:
            - {name: Oru, post: chief, attack: 5, maneuver: 4, evade: 4, save: 5}
            - {name: Venn, post: tracker, attack: 6, maneuver: 6, evade: 5, save: 4}
            - {name: Skarr, post: raider, attack: 4, maneuver: 3, evade: 4, npc: yes}
            - {name: Ilk, post: raider, attack: 4, maneuver: 3, evade: 4, npc: yes}
            - {name: Mora, post: raider, attack: 4, maneuver: 3, evade: 4, npc: yes}
