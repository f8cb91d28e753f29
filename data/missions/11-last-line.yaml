title: The last line
description: "Their whole fleet, and their best admiral. The flagship throws slugs, and its escorts do not."
advice: "Everything at once: match each of their weapons with a defence, pick a weapon that their flagship fears, and mass your fire."
thrift: 2300
range: far
sides:
  - name: Concord
    captain: human
    credits: 2560
    squadrons:
      - {ship: meridian}
      - {ship: lancer, count: 2}
      - {ship: rapier, count: 4}
  - name: Reavers
    captain: admiral
    squadrons:
      - {ship: {name: Tyrant, size: huge, weapons: {mass_driver: 400}, defences: {shields: 300, armour: 160, point_defence: 100}}, count: 1}
      - {ship: {name: Fang, size: medium, weapons: {beam: 120}, defences: {shields: 70, armour: 30, point_defence: 20}}, count: 3}
      - {ship: {name: Claw, size: small, weapons: {beam: 60}, defences: {shields: 40, armour: 20}}, count: 3}
