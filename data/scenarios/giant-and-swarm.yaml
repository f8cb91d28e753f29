title: Giant and swarm
description: A giant shoots only one ship a turn, however hard.
rules: gunnery
seed: 1
backdrop: ice
sides:
  - name: Concord
    captain: cadet
    squadrons:
      - at: [0, 0]
        ship:
          name: Colossus
          size: huge
          weapons: {beam: 380}
          defences: {shields: 190, armour: 200, point_defence: 190}
  - name: Reavers
    captain: cadet
    squadrons:
      - name: Ash wing
        count: 5
        at: [1650, 400]
        ship: {name: Wasp, size: tiny, weapons: {missile: 36}, defences: {shields: 24}}
      - name: Ember wing
        count: 6
        at: [2250, 0]
        ship: {name: Midge, size: tiny, weapons: {beam: 36}, defences: {shields: 24}}
      - name: Cinder wing
        count: 5
        at: [1650, -400]
        ship: {name: Tick, size: tiny, weapons: {mass_driver: 36}, defences: {shields: 24}}
