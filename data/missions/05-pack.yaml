title: Wolf pack
idea: "They come from three sides. Give none of them your back."
description: "Three packs of corvettes have you in the open. Whichever you face, another is behind you."
advice: >-
  An Attack from behind gains dice. Get into the gravity well, with the moon at your back, and break one pack at a
  time. Big hulls shrug off small slugs.
thrift: 1230
rules: tactical
backdrop: eclipse
field: [8000, 5400]
centre: [300, 0]
zones:
  - {kind: gravity_well, at: [1000, 1150], radius: 600}
  - {kind: moon, at: [1500, 2150], radius: 430}
  - {kind: dust, at: [1150, -250], radius: 480}
  - {kind: asteroids, at: [-2200, 0], radius: 700}
  - {kind: ion_storm, at: [900, -1800], radius: 560}
sides:
  - name: Concord
    captain: human
    credits: 1400
    squadrons:
      - name: Stalwarts
        ship: {name: Stalwart, size: large, weapons: {beam: 201}, defences: {shields: 48, armour: 182, point_defence: 48}}
        count: 2
        at: [0, 0]
  - name: Reavers
    captain: veteran
    squadrons:
      - name: Grey pack
        ship: {name: Wolf, size: small, weapons: {mass_driver: 63}, defences: {shields: 4, armour: 28, point_defence: 28}, technology: {miniaturisation: 3}}
        count: 3
        at: [2200, 0]
      - name: Black pack
        ship: {name: Wolf, size: small, weapons: {mass_driver: 63}, defences: {shields: 4, armour: 28, point_defence: 28}, technology: {miniaturisation: 3}}
        count: 3
        at: [-1100, 1900]
      - name: Red pack
        ship: {name: Wolf, size: small, weapons: {mass_driver: 63}, defences: {shields: 4, armour: 28, point_defence: 28}, technology: {miniaturisation: 3}}
        count: 3
        at: [-1100, -1900]
