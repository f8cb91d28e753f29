title: Mixed fleets
description: One fleet is all one cruiser, built against beams. The other, at the same cost, brings every size and weapon, and finds the gaps.
range: far
seed: 7
sides:
  - name: Concord
    captain: cadet
    squadrons:
      - {ship: gnat, count: 12, name: South flight}
      - {ship: lancer, count: 2, name: South screen}
      - {ship: bulwark}
      - {ship: harrier}
      - {ship: mastiff, count: 6, name: North screen}
  - name: Reavers
    captain: cadet
    squadrons:
      - {name: Ash wing, count: 3, ship: &same {name: Glaive, size: medium, weapons: {beam: 120}, defences: {shields: 80, armour: 20, point_defence: 20}}}
      - {name: Ember wing, count: 4, ship: *same}
      - {name: Cinder wing, count: 4, ship: *same}
      - {name: Flint wing, count: 3, ship: *same}
