title: The last line
idea: "Hold the gate. Their flagship must not pass."
description: >-
  Their whole fleet and their best admiral are making for the gate behind you. If Tyrant reaches it, the war is
  lost. Destroy her.
advice: >-
  An Attack counters a Maneuver: keep one squadron firing on Tyrant every turn, with a clear line. Missiles hurt her
  most, and more escorts are coming.
thrift: 1870
rules: tactical
backdrop: dawn
turn_limit: 30
centre: [1200, 0]
zones:
  - {kind: asteroids, at: [2000, 100], radius: 560}
  - {kind: moon, at: [1300, -1700], radius: 480}
  - {kind: dust, at: [900, 1600], radius: 600}
  - {kind: gravity_well, at: [-1000, -1100], radius: 600}
  - {kind: ion_storm, at: [3000, 2000], radius: 520}
  - {kind: dust, at: [-1300, 1100], radius: 480}
sides:
  - name: Concord
    captain: human
    credits: 2120
    objectives:
      - {destroy: Tyrant}
    squadrons:
      - ship: {name: Paladin, size: large, weapons: {missile: 230}, defences: {shields: 115, armour: 115, point_defence: 19}}
        at: [0, 0]
      - name: Yeomen
        ship: {name: Yeoman, size: medium, weapons: {missile: 115}, defences: {shields: 57, armour: 57, point_defence: 9}}
        count: 2
        at: [0, 800]
      - name: Squires
        ship: {name: Squire, size: small, weapons: {missile: 57}, defences: {shields: 28, armour: 28, point_defence: 4}}
        count: 3
        at: [0, -800]
  - name: Reavers
    captain: admiral
    objectives:
      - {reach: [-2500, 0], with: Tyrant, radius: 500}
    squadrons:
      - ship: {name: Tyrant, size: huge, weapons: {mass_driver: 170}, defences: {shields: 209, armour: 209, point_defence: 185}}
        at: [4600, 0]
      - name: Fangs
        ship: {name: Fang, size: medium, weapons: {beam: 81}, defences: {shields: 48, armour: 48, point_defence: 15}}
        count: 2
        at: [3400, 700]
      - name: Claws
        ship: {name: Claw, size: small, weapons: {beam: 40}, defences: {shields: 24, armour: 24, point_defence: 7}}
        count: 3
        at: [3400, -700]
      - name: Second wave
        ship: {name: Spur, size: small, weapons: {mass_driver: 40}, defences: {shields: 24, armour: 24, point_defence: 7}}
        count: 3
        at: [1500, 2400]
        arrives: 6
