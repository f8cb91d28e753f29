title: The giant
idea: "It has one gun crew and one front. Be behind it."
description: >-
  A dreadnought is coming, with a gun that guts a cruiser in a volley. It can face only one of you at a time.
advice: >-
  Split up. The squadron that it faces Evades in a gravity well, while the others come round to its back. Many hulls
  waste most of its fire.
thrift: 1160
rules: tactical
backdrop: ember
centre: [1800, 0]
zones:
  - {kind: dust, at: [1500, 0], radius: 650}
  - {kind: gravity_well, at: [2300, 1400], radius: 560}
  - {kind: gravity_well, at: [2300, -1400], radius: 560}
  - {kind: moon, at: [4600, 1100], radius: 450}
  - {kind: asteroids, at: [400, -2000], radius: 550}
sides:
  - name: Concord
    captain: human
    credits: 1320
    squadron_cap: 4
    squadrons:
      - name: North pair
        ship: {name: Wasp, size: small, weapons: {beam: 54}, defences: {shields: 6, armour: 54, point_defence: 6}}
        count: 2
        at: [0, 700]
      - name: Middle pair
        ship: {name: Wasp, size: small, weapons: {beam: 54}, defences: {shields: 6, armour: 54, point_defence: 6}}
        count: 2
        at: [0, 0]
      - name: South pair
        ship: {name: Wasp, size: small, weapons: {beam: 54}, defences: {shields: 6, armour: 54, point_defence: 6}}
        count: 2
        at: [0, -700]
  - name: Reavers
    captain: veteran
    squadrons:
      - ship: {name: Colossus, size: huge, weapons: {mass_driver: 492}, defences: {shields: 105, armour: 234, point_defence: 421}, technology: {miniaturisation: 31}}
        at: [3200, 0]
