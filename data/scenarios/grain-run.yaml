title: The grain run
description: The road to the gate runs through the rocks, where missiles go astray.
rules: tactical
backdrop: rings
seed: 10
turn_limit: 24
field: [6400, 2000]
centre: [0, 0]
zones:
  - {kind: asteroids, at: [-1600, -520], radius: 620}
  - {kind: asteroids, at: [-450, -650], radius: 620}
  - {kind: asteroids, at: [700, -650], radius: 620}
sides:
  - name: Concord
    look: concord
    captain: cadet
    objectives:
      - {reach: [2000, -650], with: Convoy, radius: 400}
      - {protect: Convoy, at_least: 3}
    squadrons:
      - at: [-1700, 350]
        ship:
          name: Shepherd
          size: huge
          weapons: {mass_driver: 400}
          defences: {shields: 160, armour: 140, point_defence: 260}
          leadership: 9
          crew: [{name: Marlow, post: captain}, {name: Teague, post: tactical}, {name: Anand, post: helm}, {name: Roux, post: engineering}]
      - at: [-2500, 800]
        ship:
          name: Crook
          size: large
          weapons: {mass_driver: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Quinn, post: captain}, {name: Rahim, post: tactical}, {name: Stroud, post: helm}, {name: Tovar, post: engineering}]
      - name: Collies
        ship: &frigate {name: Frigate, size: medium, weapons: {mass_driver: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 4
        at: [-800, 200]
      - name: Terriers
        ship: &corvette {name: Corvette, size: small, weapons: {mass_driver: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 10
        at: [-950, 850]
      - name: Larks
        ship: &fighter {name: Fighter, size: tiny, weapons: {mass_driver: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 20
        at: [-1600, 980]
      - {name: Swifts, ship: *fighter, count: 20, at: [-2500, 100]}
      - name: Convoy
        ship: {name: Grain ship, size: large, defences: {shields: 80, armour: 80, point_defence: 290}, leadership: 12, look: freighter}
        count: 6
        at: [-1900, -520]
        route: [[-450, -650], [2000, -650]]
        speed: 330
  - name: Reavers
    look: reavers
    captain: cadet
    objectives:
      - {destroy: Convoy}
    squadrons:
      - at: [1900, 450]
        ship:
          name: Famine
          size: huge
          weapons: {missile: 520}
          defences: {shields: 110, armour: 240, point_defence: 90}
          leadership: 9
          crew: [{name: Skarn, post: captain}, {name: Vex, post: tactical}, {name: Ulla, post: helm}, {name: Drey, post: engineering}]
      - at: [1200, 950]
        ship:
          name: Locust
          size: large
          weapons: {missile: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Ueda, post: captain}, {name: Varga, post: tactical}, {name: Weller, post: helm}, {name: Yates, post: engineering}]
      - at: [2700, 900]
        ship:
          name: Blight
          size: large
          weapons: {missile: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Zane, post: captain}, {name: Abney, post: tactical}, {name: Birch, post: helm}, {name: Corso, post: engineering}]
      - name: Crows
        ship: &marauder {name: Marauder, size: medium, weapons: {missile: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 5
        at: [1150, 250]
      - name: Weevils
        ship: &raider {name: Raider, size: small, weapons: {missile: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 12
        at: [2550, 200]
      - name: Midges
        ship: &stinger {name: Stinger, size: tiny, weapons: {missile: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 24
        at: [500, 800]
      - {name: Mites, ship: *stinger, count: 24, at: [1750, -200]}
      - {name: Rooks, ship: *marauder, count: 4, at: [2800, -750], arrives: 5}
      - {name: Rats, ship: *raider, count: 12, at: [3100, -100], arrives: 5}
