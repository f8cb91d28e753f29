title: Outbuilt
idea: "You cannot outshoot them. Hold the beacon instead."
description: >-
  Their engineers fit half as much again into every hull. Hold the beacon for five turns running, with none of them
  there, and the fleet can jump in.
advice: >-
  The beacon lies in the rocks, where missiles do badly. Get there first, and break any squadron that comes in to
  contest it. Their armour is thin.
thrift: 1280
rules: tactical
backdrop: rings
turn_limit: 24
centre: [1900, 0]
zones:
  - {kind: asteroids, at: [1500, 1500], radius: 750}
  - {kind: gravity_well, at: [2000, -300], radius: 620}
  - {kind: dust, at: [3300, 1900], radius: 520}
  - {kind: moon, at: [500, -1800], radius: 450}
  - {kind: ion_storm, at: [3000, -2100], radius: 480}
sides:
  - name: Concord
    captain: human
    credits: 1460
    objectives:
      - {hold: [1500, 1500], turns: 5, radius: 700}
    squadrons:
      - ship: {name: Bastion, size: large, weapons: {mass_driver: 172}, defences: {shields: 57, armour: 57, point_defence: 192}}
        at: [0, 400]
      - name: Towers
        ship: {name: Tower, size: medium, weapons: {mass_driver: 86}, defences: {shields: 28, armour: 28, point_defence: 96}}
        count: 2
        at: [0, -400]
  - name: Reavers
    captain: veteran
    technology: {weapons: 50, defences: 50, miniaturisation: 25}
    squadrons:
      - name: First paragons
        ship: {name: Paragon, size: medium, weapons: {missile: 139}, defences: {shields: 93, armour: 23, point_defence: 93}}
        count: 3
        at: [3900, -700]
      - name: Second paragons
        ship: {name: Paragon, size: medium, weapons: {missile: 139}, defences: {shields: 93, armour: 23, point_defence: 93}}
        count: 2
        at: [4300, 400]
