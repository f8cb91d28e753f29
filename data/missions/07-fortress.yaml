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
    captain: cadet
    squadrons:
      - {ship: {name: Redoubt, size: large, weapons: {beam: 180}, defences: {shields: 200, armour: 200, point_defence: 200}, technology: {defences: 100}, leadership: 5}, count: 1}
