version: 1
name: Zoë
size: medium
weapons: {beam: 100}
defences: {shields: 35, armour: 45, point_defence: 60}
leadership: 4
crew:
- {name: Hale, post: captain, attack: 3, maneuver: 4, evade: 4, save: 4}
- {name: 'No', post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4, npc: true}
description: 'The fleet''s line cruiser: deadly at Close, patient on the way in.'
