title: The fortress
idea: "Crack the station before its relief arrives."
description: >-
  Redoubt's defences swallow small shots whole, and its relief is eight turns out. The moon hides you from it, and
  it from you.
advice: >-
  Speak and bank dice while the moon hides you. Then come out into the dust, at Medium, with few and heavy shots.
thrift: 1230
rules: tactical
backdrop: rings
turn_limit: 16
centre: [1500, 0]
zones:
  - {kind: moon, at: [1100, 0], radius: 520}
  - {kind: dust, at: [1300, 1350], radius: 560}
  - {kind: gravity_well, at: [1600, -1300], radius: 650}
  - {kind: asteroids, at: [4300, 1400], radius: 650}
  - {kind: ion_storm, at: [3000, 2100], radius: 450}
sides:
  - name: Concord
    captain: human
    credits: 1400
    logistics: 32
    objectives:
      - {destroy: Redoubt}
    squadrons:
      - name: Breakers
        ship: {name: Breaker, size: large, weapons: {mass_driver: 192}, defences: {shields: 192, armour: 48, point_defence: 48}}
        count: 2
        at: [0, 0]
  - name: Reavers
    captain: veteran
    squadrons:
      - ship: {name: Redoubt, size: huge, weapons: {beam: 386}, defences: {shields: 304, armour: 220, point_defence: 524}, look: station, leadership: 5, technology: {miniaturisation: 50}}
        at: [3000, 0]
        anchored: yes
      - name: Relief
        ship: {name: Relief, size: medium, weapons: {beam: 144}, defences: {shields: 82, armour: 35, point_defence: 82}, technology: {miniaturisation: 43}}
        count: 3
        at: [5200, -1800]
        arrives: 9
