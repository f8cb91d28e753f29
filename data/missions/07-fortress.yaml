title: The fortress
description: "Its defences swallow small shots whole, of every kind. Logistics can supply only so many hulls."
advice: "Each shot meets its own defence roll, so many weak shots do nothing. Bring few, heavy ones: a big hull, mostly weapon."
thrift: 1100
range: medium
sides:
  - name: Concord
    captain: human
    credits: 1280
    logistics: 32
    squadrons:
      - {ship: rapier, count: 4}
      - {ship: mastiff, count: 4}
  - name: Reavers
    captain: veteran
    squadrons:
      - {ship: {name: Redoubt, size: large, weapons: {beam: 260}, defences: {shields: 220, armour: 220, point_defence: 220}, technology: {defences: 200}, leadership: 5}, count: 1}
