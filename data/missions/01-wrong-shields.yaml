title: The wrong shields
description: "A raider with mass drivers is loose. You have the finest shields in the fleet."
advice: "Shields stop beams. Refit, and put your defence into armour."
thrift: 280
range: medium
sides:
  - name: Concord
    captain: human
    credits: 320
    squadrons:
      - {ship: {name: Picket, size: medium, weapons: {beam: 110}, defences: {shields: 130}}, count: 1}
  - name: Reavers
    captain: cadet
    squadrons:
      - {ship: {name: Slugger, size: medium, weapons: {mass_driver: 120}, defences: {shields: 45, armour: 35, point_defence: 40}}, count: 1}
