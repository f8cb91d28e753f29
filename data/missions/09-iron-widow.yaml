title: The Iron Widow
description: "Admiral Kessa has never lost her nerve, and her crew never will. Her ship is another matter."
advice: "Her Disposition is too deep to drain, so go for the hull, with all the weapon that you can carry, where her defence is thinnest."
thrift: 800
range: medium
sides:
  - name: Concord
    captain: human
    credits: 960
    squadrons:
      - {ship: lancer, count: 3}
  - name: Reavers
    captain: veteran
    squadrons:
      - {ship: {name: Iron Widow, size: large, weapons: {beam: 220}, defences: {shields: 130, armour: 50, point_defence: 80}, leadership: 12, crew: [{name: Kessa, post: captain, attack: 7, maneuver: 6, evade: 6, save: 9}, {name: Brand, post: tactical, attack: 9}, {name: Ulm, post: helm}, {name: Teague, post: engineering}]}, count: 1}
