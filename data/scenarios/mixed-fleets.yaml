title: Mixed fleets
description: A fleet of one design meets a fleet of every size and weapon, at equal cost.
seed: 49
backdrop: rings
sides:
  - name: Concord
    captain: cadet
    squadrons:
      - {ship: bulwark, at: [0, 0]}
      - {ship: lancer, count: 2, name: South screen, at: [200, -600]}
      - {ship: mastiff, count: 6, name: North screen, at: [200, 600]}
      - {ship: harrier, at: [-450, 500]}
      - {ship: gnat, count: 12, name: South flight, at: [-450, -500]}
  - name: Reavers
    captain: cadet
    squadrons:
      - name: Ash wing
        count: 2
        at: [1700, 600]
        ship: &same {name: Glaive, size: medium, weapons: {beam: 120}, defences: {shields: 80, armour: 20, point_defence: 20}}
      - {name: Ember wing, count: 2, at: [1700, 0], ship: *same}
      - {name: Cinder wing, count: 2, at: [1700, -600], ship: *same}
      - {name: Flint wing, count: 2, at: [2220, 300], ship: *same}
      - {name: Slag wing, count: 2, at: [2220, -300], ship: *same}
      - {name: Spark wing, count: 2, at: [2740, 600], ship: *same}
      - {name: Soot wing, count: 2, at: [2740, -600], ship: *same}
