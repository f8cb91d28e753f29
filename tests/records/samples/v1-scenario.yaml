version: 1
title: Picket line
rules: {base: standard, name: house, sections: 9}
sides:
- name: Concord
  captain: human
  squadrons:
  - ship: dart
    name: South flight
    count: 6
    at: [-200, -1500]
  - ship: warden
    name: Wardens
    count: 2
    at: [0, -300]
  - ship: shrike
    name: North screen
    count: 3
    at: [0, 300]
  - ship:
      name: Zoë
      size: medium
      weapons: {beam: 100}
      defences: {shields: 35, armour: 45, point_defence: 60}
      leadership: 4
      crew:
      - {name: Hale, post: captain, attack: 3, maneuver: 4, evade: 4, save: 4}
      - {name: 'No', post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4, npc: true}
      description: 'The fleet''s line cruiser: deadly at Close, patient on the way in.'
    at: [0, 900]
- name: Reavers
  captain: veteran
  squadrons:
  - ship: rapier
    name: Ash wing
    count: 3
    at: [2000, -600]
  - ship: talon
    name: Talons
    count: 2
    at: [2000, 0]
  - ship: flint
    name: Ember wing
    count: 6
    at: [2000, 600]
range: medium
description: Three squadrons a side, one with each weapon. A first fleet to command.
