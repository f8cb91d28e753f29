title: The chase
description: Missiles want Far and beams want Close, but closing the range takes turns.
range: far
seed: 5
backdrop: rings
sides:
  - name: Concord
    captain: script
    squadrons:
      - &hunters
        name: South hunters
        count: 2
        ship: {name: Hunter, size: medium, weapons: {beam: 115}, defences: {point_defence: 125}, leadership: 7}
        orders:
          - {action: maneuver, move: closer, leadership: 7}
          - attack
          - {action: maneuver, move: closer}
          - attack
          - &led {action: attack, leadership: 7}
          - attack
          - *led
          - attack
          - *led
          - attack
          - *led
          - attack
          - *led
          - attack
      - {<<: *hunters, name: North hunters}
  - name: Reavers
    captain: script
    squadrons:
      - &archers
        name: Ash battery
        count: 2
        ship: {name: Archer, size: medium, weapons: {missile: 115}, defences: {shields: 125}, leadership: 7}
        orders: [{action: maneuver, move: farther}, *led, attack, attack, attack, attack, attack, attack, attack, attack]
      - {<<: *archers, name: Ember battery}
