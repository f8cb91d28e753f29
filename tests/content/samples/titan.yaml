title: The titan
rules: frontier.yaml
range: extreme
turn_limit: 12
zones:
  - {kind: wreckage, at: [2100, 1300], radius: 450}
sides:
  - name: Concord
    captain: cadet
    squadrons:
      - ship: {name: Atlas, size: titan, weapons: {plasma: 900}, defences: {flux screen: 200, armour: 300}}
      - {ship: lancer, count: 2}
  - name: Reavers
    captain: cadet
    squadrons:
      - ship: {name: Ember, size: large, weapons: {plasma: 300}, defences: {flux screen: 150}}
        count: 2
      - {ship: shrike, count: 3}
