title: Your first battle
description: A training run against a Reaver picket.
range: medium
seed: 250
sides:
  - name: Concord
    captain: human
    squadrons:
      - ship: lancer
  - name: Reavers
    captain: script
    squadrons:
      - ship: talon
        orders: [{action: speech, words: "You are far from home. Turn back. This is our sky."}, attack, attack, evade, attack]
