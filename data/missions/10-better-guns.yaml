title: Outbuilt
description: "Their engineers fit half as much again into every hull. Do not try to match them."
advice: "Their technology multiplies what they carry, but not what they left out. Strike the gap, defend against their one weapon, and stay a size above them."
thrift: 1700
range: medium
sides:
  - name: Concord
    captain: human
    credits: 1920
    squadrons:
      - {ship: lancer, count: 2}
      - {ship: warden, count: 2}
      - {ship: talon, count: 2}
  - name: Reavers
    captain: veteran
    technology: {weapons: 50, defences: 50}
    squadrons:
      - {ship: {name: Paragon, size: medium, weapons: {missile: 170}, defences: {shields: 95, point_defence: 95}}, count: 5}
