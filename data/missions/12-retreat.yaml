title: The long way home
idea: "Bring the crippled flagship home. Someone must stay behind."
description: >-
  The battle is lost, and Resolute is holed. Get her to the gate. The pursuit is stronger than you, and more of it
  is coming.
advice: >-
  Their Attacks spoil her Maneuvers unless rocks or a moon are in the way. Run her from cover to cover, while the
  rearguard shoots whoever has the clearest line.
thrift: 670
rules: tactical
backdrop: dawn
turn_limit: 20
field: [11000, 5400]
centre: [-2000, 0]
zones:
  - {kind: asteroids, at: [-1700, 1400], radius: 600}
  - {kind: moon, at: [-3200, 300], radius: 480}
  - {kind: asteroids, at: [-4700, -600], radius: 600}
  - {kind: ion_storm, at: [-1500, -900], radius: 600}
  - {kind: dust, at: [1200, -1700], radius: 650}
  - {kind: gravity_well, at: [1300, 1900], radius: 520}
sides:
  - name: Concord
    captain: human
    credits: 760
    objectives:
      - {reach: [-6900, 600], with: Resolute, radius: 500}
    squadrons:
      - name: Rearguard
        ship: {name: Sentinel, size: medium, weapons: {missile: 144}, defences: {shields: 12, armour: 12, point_defence: 72}}
        count: 2
        at: [0, 0]
      - ship: {name: Resolute, size: huge, weapons: {beam: 76}, defences: {shields: 153, armour: 153, point_defence: 345}}
        at: [-300, 800]
        attached: yes
        start: {hull: 900}
  - name: Reavers
    captain: veteran
    squadrons:
      - name: Hounds
        ship: {name: Hound, size: small, weapons: {missile: 47}, defences: {shields: 31, armour: 31, point_defence: 7}}
        count: 6
        at: [2900, 900]
      - name: Huntsmen
        ship: {name: Huntsman, size: medium, weapons: {missile: 94}, defences: {shields: 63, armour: 63, point_defence: 14}}
        count: 3
        at: [2900, -700]
      - name: Beaters
        ship: {name: Hound, size: small, weapons: {missile: 47}, defences: {shields: 31, armour: 31, point_defence: 7}}
        count: 5
        at: [-3300, -2300]
        arrives: 4
