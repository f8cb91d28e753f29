title: The wrong shields
idea: "Your shields will not stop slugs. A gravity well will."
description: >-
  A raider with mass drivers is loose, and you have the finest shields in the fleet. They are no use here.
advice: >-
  Slugs lose dice through a gravity well, and beams do not. Maneuver into the well and fight from there, or refit
  with armour.
thrift: 330
rules: tactical
backdrop: ice
field: [6400, 4000]
centre: [1000, 0]
zones:
  - {kind: gravity_well, at: [650, 900], radius: 550}
  - {kind: moon, at: [900, -1050], radius: 380}
  - {kind: dust, at: [3100, -900], radius: 600}
sides:
  - name: Concord
    captain: human
    credits: 380
    squadrons:
      - ship: {name: Picket, size: medium, weapons: {beam: 96}, defences: {shields: 144}}
        at: [0, 0]
  - name: Reavers
    captain: cadet
    squadrons:
      - ship: {name: Slugger, size: medium, weapons: {mass_driver: 73}, defences: {shields: 52, armour: 42, point_defence: 42}}
        at: [2000, 0]
