title: The open door
idea: "You need not win the fight. Get through the gate."
description: >-
  Two cruisers bar the gate, shielded against just what you carry. Get one squadron through it, by any road.
advice: >-
  An Attack counters a Maneuver, so fly where their beams are weak: through the dust, and behind the moon. Put your
  leadership on the moves.
thrift: 670
rules: tactical
backdrop: veil
turn_limit: 16
field: [9000, 5400]
centre: [3100, 0]
zones:
  - {kind: dust, at: [1300, -1300], radius: 650}
  - {kind: dust, at: [2400, -1750], radius: 600}
  - {kind: moon, at: [3900, -1300], radius: 480}
  - {kind: ion_storm, at: [2300, 1500], radius: 800}
  - {kind: asteroids, at: [5300, 1500], radius: 650}
  - {kind: ion_storm, at: [5200, -100], radius: 480}
sides:
  - name: Concord
    captain: human
    credits: 760
    objectives:
      - {reach: [6700, -300], radius: 500}
    squadrons:
      - name: Lancers
        ship: lancer
        count: 2
        at: [0, 0]
  - name: Reavers
    captain: veteran
    squadrons:
      - name: Gatekeepers
        ship: {name: Gatekeeper, size: medium, weapons: {beam: 66}, defences: {shields: 79, armour: 8, point_defence: 66}}
        count: 2
        at: [3600, 0]
