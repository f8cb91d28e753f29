title: The Iron Widow
idea: "Hurt her and she runs. Be too close for that."
description: >-
  Admiral Kessa has never lost her nerve, or a ship that she could withdraw. Destroy the Iron Widow. If she gets
  away, you have failed.
advice: >-
  She leaves after two turns of withdrawing at Far from all of you. Keep a squadron nearer than that, or save your
  banked dice for one last blow. Missiles hurt her most.
thrift: 1250
rules: tactical
backdrop: eclipse
field: [8000, 5000]
centre: [1500, 0]
zones:
  - {kind: asteroids, at: [1500, -200], radius: 560}
  - {kind: gravity_well, at: [600, 1600], radius: 600}
  - {kind: gravity_well, at: [1500, -1800], radius: 560}
  - {kind: ion_storm, at: [3500, 1900], radius: 560}
  - {kind: moon, at: [4500, -900], radius: 450}
sides:
  - name: Concord
    captain: human
    credits: 1420
    objectives:
      - {destroy: Iron Widow}
    squadrons:
      - name: Harpoons
        ship: {name: Harpoon, size: medium, weapons: {missile: 96}, defences: {shields: 24, armour: 96, point_defence: 24}}
        count: 2
        at: [0, 400]
      - name: Lances
        ship: {name: Lance, size: small, weapons: {missile: 48}, defences: {shields: 12, armour: 48, point_defence: 12}}
        count: 3
        at: [0, -400]
  - name: Reavers
    captain: veteran
    squadrons:
      - ship: {name: Iron Widow, size: large, weapons: {mass_driver: 172}, defences: {shields: 129, armour: 129, point_defence: 48}, leadership: 9, crew: [{name: Kessa, post: captain, attack: 6, maneuver: 6, evade: 6, save: 9}, {name: Brand, post: tactical, attack: 9}, {name: Ulm, post: helm}, {name: Teague, post: engineering}]}
        at: [3300, 500]
      - name: Mourners
        ship: {name: Mourner, size: medium, weapons: {mass_driver: 96}, defences: {shields: 62, armour: 62, point_defence: 19}}
        count: 2
        at: [2700, -500]
