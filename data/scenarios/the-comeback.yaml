title: The comeback
description: A Speech made while the enemy Evades can all be spent on one Attack.
range: medium
seed: 9
backdrop: eclipse
sides:
  - name: Concord
    captain: script
    squadrons:
      - name: Survivor
        count: 3
        ship: {name: Survivor, size: medium, weapons: {beam: 140}, defences: {point_defence: 100}}
        start: {hull: 384, disposition: 6}
        orders:
          - evade
          - action: speech
            words: We have been hit harder. This ship still answers. Eyes on me. Home is behind us. Hold on. One more pass!
          - {action: attack, leadership: 4, bank: 100}
  - name: Choir
    look: choir
    captain: script
    squadrons:
      - name: Stalker
        count: 3
        ship: {name: Stalker, size: medium, weapons: {missile: 140}, defences: {shields: 100}}
        orders: [evade, evade, {action: attack, leadership: 4}]
