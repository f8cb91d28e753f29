title: Two fronts
idea: "Beams ahead now, and missiles behind you soon."
description: >-
  Beam cruisers lie ahead, and missile cruisers will arrive behind you on the fifth turn. No one defence stops both.
advice: "Beat the first force before the second comes. Where the dust and the rocks overlap, both lose dice."
thrift: 1340
rules: tactical
backdrop: ember
centre: [700, 0]
zones:
  - {kind: dust, at: [1350, 1500], radius: 620}
  - {kind: asteroids, at: [750, 1650], radius: 620}
  - {kind: gravity_well, at: [3000, 1700], radius: 520}
  - {kind: moon, at: [-900, -1700], radius: 450}
  - {kind: ion_storm, at: [2700, -1800], radius: 560}
sides:
  - name: Concord
    captain: human
    credits: 1520
    squadrons:
      - name: Port guns
        ship: {name: Gunboat, size: medium, weapons: {mass_driver: 86}, defences: {shields: 76, point_defence: 76}}
        count: 2
        at: [0, 400]
      - name: Starboard guns
        ship: {name: Gunboat, size: medium, weapons: {mass_driver: 86}, defences: {shields: 76, point_defence: 76}}
        count: 2
        at: [0, -400]
  - name: Reavers
    captain: veteran
    squadrons:
      - name: Torches
        ship: {name: Torch, size: medium, weapons: {beam: 85}, defences: {shields: 48, armour: 9, point_defence: 95}}
        count: 3
        at: [3000, 0]
      - name: Quivers
        ship: {name: Quiver, size: medium, weapons: {missile: 85}, defences: {shields: 48, armour: 9, point_defence: 95}}
        count: 3
        at: [-2700, -600]
        arrives: 5
