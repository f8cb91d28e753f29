title: Picket line
description: Three squadrons a side, one with each weapon. A first fleet to command.
range: medium
backdrop: dawn
sides:
  - name: Concord
    captain: human
    squadrons:
      - {ship: dart, count: 6, name: South flight}
      - {ship: warden, count: 2, name: Wardens}
      - {ship: shrike, count: 3, name: North screen}
  - name: Reavers
    squadrons:
      - {ship: rapier, count: 3, name: Ash wing}
      - {ship: talon, count: 2, name: Talons}
      - {ship: flint, count: 6, name: Ember wing}
