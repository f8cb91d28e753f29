version: 1
name: My party
leadership: 4
crew:
- {name: Hale, post: captain, attack: 4, maneuver: 4, evade: 4, save: 5}
- {name: Reyes, post: marksman, attack: 7, maneuver: 4, evade: 3, save: 4}
- {name: Sato, post: scout, attack: 3, maneuver: 7, evade: 6, save: 4}
- {name: Doyle, post: guard, attack: 4, maneuver: 3, evade: 4, save: 4, npc: true}
- {name: Imani, post: guard, attack: 4, maneuver: 3, evade: 4, save: 4, npc: true}
