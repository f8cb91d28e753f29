title: The wrong defence
description: Both sides fire beams, but one bought shields and the other bought armour.
rules: gunnery
range: medium
seed: 2
backdrop: ember
sides:
  - name: Concord
    captain: cadet
    squadrons:
      - {name: South line, count: 3, ship: &shielded {name: Aegis, size: medium, weapons: {beam: 50}, defences: {shields: 80}}}
      - {name: North line, count: 3, ship: *shielded}
  - name: Guild
    look: guild
    captain: cadet
    squadrons:
      - {name: Ash wing, count: 4, ship: &armoured {name: Ironback, size: medium, weapons: {beam: 50}, defences: {armour: 80}}}
      - {name: Ember wing, count: 4, ship: *armoured}
