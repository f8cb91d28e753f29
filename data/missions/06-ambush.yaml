title: Out of the dust
idea: "Strike the tanker from the dust, where beams cannot answer."
description: >-
  Their fleet's fuel is crossing the drift in one tanker, with an escort that you cannot beat in the open. Burn it
  before it reaches the gate.
advice: >-
  Slip into the dust, where their beams lose dice, on the side that gives a line clear of the rocks. Aim at the
  tanker, not at the nearest ship, and save up dice to beat its Evade.
thrift: 1250
rules: tactical
backdrop: veil
turn_limit: 20
centre: [1500, 0]
zones:
  - {kind: dust, at: [500, 1450], radius: 650}
  - {kind: dust, at: [750, -1450], radius: 650}
  - {kind: dust, at: [-1100, 0], radius: 600}
  - {kind: asteroids, at: [1900, 100], radius: 800}
  - {kind: moon, at: [5000, 900], radius: 420}
sides:
  - name: Concord
    captain: human
    credits: 1420
    objectives:
      - {destroy: Tanker}
    squadrons:
      - name: Stilettos
        ship: {name: Stiletto, size: small, weapons: {missile: 66}, defences: {shields: 46, armour: 3, point_defence: 3}}
        count: 3
        at: [0, 400]
      - name: Archers
        ship: {name: Archer, size: medium, weapons: {missile: 132}, defences: {shields: 93, armour: 7, point_defence: 7}}
        count: 2
        at: [0, -400]
  - name: Reavers
    captain: veteran
    objectives:
      - {reach: [3000, -2400], with: Tanker, radius: 400}
    squadrons:
      - name: Glaives
        ship: {name: Glaive, size: medium, weapons: {beam: 86}, defences: {shields: 52, armour: 52, point_defence: 48}}
        count: 2
        at: [3000, 700]
      - name: Pikes
        ship: {name: Pike, size: small, weapons: {beam: 43}, defences: {shields: 26, armour: 26, point_defence: 24}}
        count: 6
        at: [3000, -700]
      - ship: {name: Tanker, size: large, defences: {shields: 230, armour: 230}, look: freighter}
        at: [3900, 2200]
        route: [[3900, -600], [3000, -2400]]
        speed: 390
