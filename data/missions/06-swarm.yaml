title: The swarm
description: "Sixteen fighters, all gun and no armour. You have been given the pride of the fleet to meet them."
advice: "A huge hull kills one fighter a turn. Several small or medium ships, with the right defence, kill several."
thrift: 1150
range: medium
rules: gunnery
sides:
  - name: Concord
    captain: human
    credits: 1280
    squadrons:
      - {ship: meridian}
  - name: Reavers
    captain: cadet
    squadrons:
      - {ship: {name: Hornet, size: tiny, weapons: {missile: 52}, defences: {shields: 8}}, count: 16}
