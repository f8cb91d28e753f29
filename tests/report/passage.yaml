title: The passage
rules:
  base: standard
  name: passage
  at_limit: losses
  speech: salient
  spill_fire: yes
  field: [9000, 5400]
  move_distance: {base: 600, per_success: 300, most: 1800}
  flank: {beyond: 120, dice: 3}
  withdraw_turns: 2
  terrain:
    dust: {modifiers: [{name: Dust, dice: -3, roll: attack, when: {through: dust, weapon: beam}}]}
    ion_storm: {shakes: 1}
    moon: {solid: yes}
zones:
  - {kind: dust, at: [1000, 0], radius: 300}
  - {kind: moon, at: [1000, 1000], radius: 200}
  - {kind: ion_storm, at: [0, 2000], radius: 300}
sides:
  - name: Concord
    captain: script
    objectives:
      - {reach: [-3000, -2000], with: Convoy}
      - {protect: Convoy, at_least: 2}
      - {hold: [0, 0], turns: 3, radius: 300}
    squadrons:
      - {ship: lancer, at: [0, 0]}
      - {ship: lancer, name: Hidden, at: [0, 2000]}
      - {ship: anvil, name: Convoy, count: 3, at: [-3000, 0], route: [[-3000, -2000]], speed: 500}
      - {ship: dart, name: Relief, count: 2, at: [-4000, 2000], arrives: 3}
      - {ship: dart, name: Scout, at: [-1000, -2000], orders: [{action: maneuver, to: [4000, -2000]}]}
  - name: Reavers
    captain: script
    squadrons:
      - {ship: leviathan, at: [2000, 0], orders: [evade]}
      - {ship: gnat, at: [4000, 2600], orders: [{action: maneuver, move: withdraw}]}
