title: The swarm
idea: "Fighters are all gun and no nerve. Fight where it tells."
description: >-
  A cloud of missile fighters, all gun and no armour, is coming through the storm belt. In the open they will bury
  you.
advice: >-
  Get into the asteroids before the first salvo lands. One ship to a victim is plenty, and a fighter that ends in a
  storm soon breaks.
thrift: 1160
rules: tactical
backdrop: nebula
centre: [1500, 0]
zones:
  - {kind: asteroids, at: [700, 1550], radius: 620}
  - {kind: asteroids, at: [-1150, -900], radius: 650}
  - {kind: ion_storm, at: [2100, 0], radius: 520}
  - {kind: ion_storm, at: [2500, 2000], radius: 520}
  - {kind: ion_storm, at: [2300, -1900], radius: 560}
  - {kind: gravity_well, at: [1200, -900], radius: 420}
sides:
  - name: Concord
    captain: human
    credits: 1320
    squadrons:
      - name: Terriers
        ship: {name: Terrier, size: small, weapons: {mass_driver: 42}, defences: {shields: 6, armour: 6, point_defence: 66}}
        count: 3
        at: [0, 400]
      - name: Beagles
        ship: {name: Beagle, size: small, weapons: {beam: 42}, defences: {shields: 6, armour: 6, point_defence: 66}}
        count: 3
        at: [0, -400]
  - name: Reavers
    captain: veteran
    squadrons:
      - name: First cloud
        ship: {name: Hornet, size: tiny, weapons: {missile: 40}, defences: {shields: 7, armour: 7}}
        count: 5
        at: [3300, 900]
      - name: Second cloud
        ship: {name: Hornet, size: tiny, weapons: {missile: 40}, defences: {shields: 7, armour: 7}}
        count: 5
        at: [3300, -900]
      - name: Third cloud
        ship: {name: Hornet, size: tiny, weapons: {missile: 40}, defences: {shields: 7, armour: 7}}
        count: 4
        at: [4300, 0]
        arrives: 4
