title: The bully
description: Two cruisers meet eight raiders of the same cost, two sizes down.
range: medium
seed: 11
backdrop: ice
sides:
  - name: Guild
    look: guild
    captain: cadet
    squadrons:
      - {name: Vigilant, ship: &cruiser {name: Cruiser, size: large, weapons: {mass_driver: 260}, defences: {point_defence: 220}, leadership: 10}}
      - {name: Steadfast, ship: *cruiser}
  - name: Reavers
    captain: cadet
    squadrons:
      - {name: Ash wing, count: 4, ship: &raider {name: Raider, size: small, weapons: {missile: 72}, defences: {armour: 48}, leadership: 10}}
      - {name: Ember wing, count: 4, ship: *raider}
