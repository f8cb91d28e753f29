title: Two fronts
description: "Beam ships ahead and missile ships behind them. No one defence stops both."
advice: "Square roots are kind to small numbers, and the right defence to big ones. Split your defence between the two that matter, and carry none of the third."
thrift: 1450
range: medium
sides:
  - name: Concord
    captain: human
    credits: 1600
    squadrons:
      - {ship: {name: Gunboat, size: medium, weapons: {mass_driver: 100}, defences: {shields: 60, armour: 80}}, count: 5}
  - name: Reavers
    captain: veteran
    squadrons:
      - {ship: {name: Torch, size: medium, weapons: {beam: 130}, defences: {armour: 90, point_defence: 20}}, count: 2}
      - {ship: {name: Quiver, size: medium, weapons: {missile: 130}, defences: {armour: 90, point_defence: 20}}, count: 2}
