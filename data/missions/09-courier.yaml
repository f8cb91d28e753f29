title: The courier
idea: "It does not stop and it does not shoot. Get a clear line."
description: >-
  A courier is running for the gate with your fleet's codes. Its road winds through rocks and behind a moon, and its
  escort is in your way.
advice: >-
  It flies a known route, and faces along it. Plot for where it will be, close from astern, and leave the escort
  alone.
thrift: 1160
rules: tactical
backdrop: ice
turn_limit: 16
centre: [2800, 0]
zones:
  - {kind: dust, at: [1450, 1150], radius: 520}
  - {kind: asteroids, at: [4300, 1500], radius: 600}
  - {kind: moon, at: [3900, 150], radius: 480}
  - {kind: gravity_well, at: [2500, -1500], radius: 600}
  - {kind: gravity_well, at: [5600, -700], radius: 500}
sides:
  - name: Concord
    captain: human
    credits: 1320
    objectives:
      - {destroy: Courier}
    squadrons:
      - name: Whippets
        ship: {name: Whippet, size: small, weapons: {beam: 66}, defences: {shields: 3, armour: 46, point_defence: 3}}
        count: 3
        at: [0, 400]
      - name: Greyhounds
        ship: {name: Greyhound, size: small, weapons: {beam: 66}, defences: {shields: 3, armour: 46, point_defence: 3}}
        count: 3
        at: [0, -400]
  - name: Reavers
    captain: veteran
    objectives:
      - {reach: [6500, -1500], with: Courier, radius: 400}
    squadrons:
      - name: Escort
        ship: {name: Bouncer, size: medium, weapons: {mass_driver: 80}, defences: {shields: 48, armour: 49, point_defence: 49}}
        count: 4
        at: [2300, -300]
      - ship: {name: Courier, size: medium, defences: {armour: 156, point_defence: 240}, technology: {miniaturisation: 65}}
        at: [2700, 1700]
        route: [[4400, 1500], [5200, -300], [6500, -1500]]
        speed: 600
