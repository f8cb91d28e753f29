title: The kite
idea: "You will not out-fly her. Make her missiles cross the rocks."
description: >-
  A missile boat with a gifted pilot means to stay at Far and bleed you. The field is small, and full of rocks.
advice: >-
  Missiles lose dice through asteroids, and you Evade better among them. Go from rock to rock, Attack when you
  expect her to Maneuver, and run her into a corner.
thrift: 330
rules: tactical
backdrop: rings
field: [6000, 3800]
centre: [1500, 0]
zones:
  - {kind: asteroids, at: [750, 850], radius: 520}
  - {kind: asteroids, at: [2000, -1000], radius: 520}
  - {kind: asteroids, at: [3200, 1200], radius: 450}
  - {kind: gravity_well, at: [-900, -1000], radius: 550}
sides:
  - name: Concord
    captain: human
    credits: 380
    squadrons:
      - ship: lancer
        at: [0, 0]
  - name: Reavers
    captain: veteran
    squadrons:
      - ship: {name: Kestrel, size: medium, weapons: {missile: 94}, defences: {shields: 47, armour: 32, point_defence: 61}, crew: [{name: Sarn, post: captain}, {name: Ixa, post: tactical, attack: 7}, {name: Whisper, post: helm, maneuver: 12}, {name: Dov, post: engineering}]}
        at: [3000, 0]
