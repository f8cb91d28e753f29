title: Grain for Tessaly
idea: "See the freighters to the gate. Raiders have their backs to you."
description: >-
  Four grain ships are beyond the moon, and two must reach the gate. One pack of raiders is on them, and another is
  on its way.
advice: >-
  Raiders face the ships that they shoot at. Come round the moon at once, get behind them, and turn in time for the
  second pack.
thrift: 1060
rules: tactical
backdrop: dawn
turn_limit: 20
centre: [2900, 0]
zones:
  - {kind: moon, at: [1050, 0], radius: 760}
  - {kind: gravity_well, at: [4500, 500], radius: 560}
  - {kind: dust, at: [2600, -2050], radius: 560}
  - {kind: asteroids, at: [2000, 1900], radius: 620}
  - {kind: ion_storm, at: [5000, 1900], radius: 600}
sides:
  - name: Concord
    captain: human
    credits: 1200
    objectives:
      - {reach: [6500, 600], with: Convoy, radius: 500}
      - {protect: Convoy, at_least: 2}
    squadrons:
      - name: Van
        ship: {name: Escort, size: medium, weapons: {mass_driver: 144}, defences: {shields: 72, armour: 12, point_defence: 12}}
        count: 2
        at: [0, 400]
      - name: Rearguard
        ship: {name: Cutter, size: small, weapons: {mass_driver: 72}, defences: {shields: 36, armour: 6, point_defence: 6}}
        count: 2
        at: [0, -400]
      - name: Convoy
        ship: {name: Grain ship, size: medium, defences: {shields: 19, armour: 24, point_defence: 24}, look: freighter}
        count: 4
        at: [2100, -900]
        attached: yes
        route: [[3600, -1200], [5200, -700], [6500, 600]]
        speed: 450
  - name: Reavers
    captain: veteran
    squadrons:
      - name: Jackals
        ship: {name: Jackal, size: small, weapons: {beam: 47}, defences: {shields: 32, armour: 4, point_defence: 32}}
        count: 7
        at: [3300, 1100]
      - name: Hyenas
        ship: {name: Hyena, size: medium, weapons: {beam: 93}, defences: {shields: 65, armour: 9, point_defence: 65}}
        count: 3
        at: [6000, -2200]
        arrives: 5
