version: 1
name: Viper №1 Zoë
size: medium
weapons: {beam: 100}
defences: {shields: 35, armour: 45, point_defence: 60}
leadership: 4
crew:
- {name: Hale, post: captain, attack: 3, maneuver: 4, evade: 4, save: 4}
- {name: Reyes, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
- {name: Sato, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
- {name: Ibe, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
technology: {miniaturisation: 10, weapons: 20}
description: 'The fleet''s line cruiser: deadly at Close, patient on the way in.'
