title: The giant
description: "A dreadnought is coming, with a gun that can gut a cruiser in a volley. It has only the one gun crew."
advice: "It has one target a turn. Against many tiny hulls most of its damage is wasted. Leave out the defences, and pack them with weapons."
thrift: 1000
range: medium
rules: gunnery
sides:
  - name: Concord
    captain: human
    credits: 1280
    squadrons:
      - {ship: lancer, count: 4}
  - name: Reavers
    captain: cadet
    squadrons:
      - {ship: {name: Colossus, size: huge, weapons: {mass_driver: 690}, defences: {shields: 90, armour: 90, point_defence: 90}}, count: 1}
