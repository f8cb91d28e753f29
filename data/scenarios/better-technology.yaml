title: Better technology
description: Six ships meet nine, with 80% more weapon and defence in each hull.
range: medium
seed: 11
backdrop: veil
sides:
  - name: Choir
    look: choir
    captain: cadet
    technology: {weapons: 80, defences: 80}
    squadrons:
      - {name: South line, count: 3, ship: &new {name: Prototype, size: medium, weapons: {mass_driver: 270}, defences: {armour: 162}, leadership: 10}}
      - {name: North line, count: 3, ship: *new}
  - name: Reavers
    captain: cadet
    squadrons:
      - {name: Ash wing, count: 3, ship: &old {name: Veteran, size: medium, weapons: {mass_driver: 150}, defences: {armour: 90}, leadership: 10}}
      - {name: Ember wing, count: 3, ship: *old}
      - {name: Cinder wing, count: 3, ship: *old}
