title: The open door
description: "Two cruisers bar the gate. They know just what the Concord usually carries."
advice: "Look at what they lack. A weapon that meets the wrong defence loses almost nothing."
thrift: 520
range: medium
sides:
  - name: Concord
    captain: human
    credits: 640
    squadrons:
      - {ship: lancer, count: 2}
  - name: Reavers
    captain: cadet
    squadrons:
      - {ship: {name: Gatekeeper, size: medium, weapons: {beam: 90}, defences: {shields: 100, armour: 50}}, count: 2}
