title: The wrong defence
description: The same ships and the same beams. One side bought shields; the other bought armour, and has two ships more.
rules: gunnery
range: medium
seed: 2
sides:
  - name: Concord
    captain: cadet
    squadrons:
      - {name: South line, count: 3, ship: &shielded {name: Aegis, size: medium, weapons: {beam: 50}, defences: {shields: 80}}}
      - {name: North line, count: 3, ship: *shielded}
  - name: Reavers
    captain: cadet
    squadrons:
      - {name: Ash wing, count: 4, ship: &armoured {name: Ironback, size: medium, weapons: {beam: 50}, defences: {armour: 80}}}
      - {name: Ember wing, count: 4, ship: *armoured}
