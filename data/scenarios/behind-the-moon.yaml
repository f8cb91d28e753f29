title: Behind the moon
description: Ships that cannot see the enemy do not count.
rules: tactical
backdrop: veil
seed: 19
turn_limit: 24
field: [6400, 2000]
centre: [0, 0]
zones:
  - {kind: moon, at: [-550, 380], radius: 680}
sides:
  - name: Reavers
    look: reavers
    captain: cadet
    squadrons:
      - at: [-2400, 500]
        ship:
          name: Black Tide
          size: huge
          weapons: {mass_driver: 520}
          defences: {shields: 70, armour: 320, point_defence: 50}
          leadership: 9
          crew: [{name: Morrow, post: captain}, {name: Hask, post: tactical}, {name: Tir, post: helm}, {name: Zeva, post: engineering}]
      - at: [-1700, -900]
        ship:
          name: Undertow
          size: large
          weapons: {mass_driver: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Rask, post: captain}, {name: Selby, post: tactical}, {name: Tarn, post: helm}, {name: Ulric, post: engineering}]
      - at: [-2400, -200]
        ship:
          name: Riptide
          size: large
          weapons: {mass_driver: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Verity, post: captain}, {name: Wynn, post: tactical}, {name: Xan, post: helm}, {name: Yorke, post: engineering}]
      - name: Sharks
        ship: &marauder {name: Marauder, size: medium, weapons: {mass_driver: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 6
        at: [-1650, 280]
      - {name: Rays, ship: *marauder, count: 5, at: [-1650, 900]}
      - name: Eels
        ship: &raider {name: Raider, size: small, weapons: {mass_driver: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 14
        at: [-3000, 150]
      - {name: Morays, ship: *raider, count: 14, at: [-1500, -320]}
      - name: Spray
        ship: &stinger {name: Stinger, size: tiny, weapons: {mass_driver: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 26
        at: [-900, -850]
      - {name: Spume, ship: *stinger, count: 26, at: [-3000, 850]}
  - name: Choir
    look: choir
    captain: script
    objectives:
      - {destroy: Black Tide}
    squadrons:
      - at: [2000, 0]
        orders: [{action: speech, words: Take them as they come}, {action: attack, leadership: 9, bank: 100}, attack, attack]
        ship:
          name: Evensong
          size: huge
          weapons: {mass_driver: 600}
          defences: {shields: 100, armour: 160, point_defence: 100}
          leadership: 9
          crew: [{name: Seren, post: captain}, {name: Ilune, post: tactical}, {name: Davit, post: helm}, {name: Oriel, post: engineering}]
      - at: [1900, -800]
        orders: [{action: attack, leadership: 3}]
        ship:
          name: Nocturne
          size: large
          weapons: {mass_driver: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Innes, post: captain}, {name: Jarrow, post: tactical}, {name: Kemp, post: helm}, {name: Lund, post: engineering}]
      - at: [1900, 800]
        orders: [{action: attack, leadership: 3}]
        ship:
          name: Compline
          size: large
          weapons: {mass_driver: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Mercer, post: captain}, {name: Nash, post: tactical}, {name: Orla, post: helm}, {name: Penn, post: engineering}]
      - name: Basses
        ship: &canticle {name: Canticle, size: medium, weapons: {mass_driver: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 6
        at: [1250, 0]
        focus: 2
        orders: [{action: attack, leadership: 3}]
      - name: Chimes
        ship: &chime {name: Chime, size: small, weapons: {mass_driver: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 14
        at: [1200, -620]
        focus: 4
        orders: [{action: attack, leadership: 3}]
      - {name: Gongs, ship: *chime, count: 14, at: [1200, 620], focus: 4, orders: [{action: attack, leadership: 3}]}
      - name: Echoes
        ship: &mote {name: Mote, size: tiny, weapons: {mass_driver: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 20
        at: [600, -850]
        focus: 4
        orders: [{action: attack, leadership: 3}]
      - {name: Whispers, ship: *mote, count: 20, at: [650, -200], focus: 4, orders: [{action: attack, leadership: 3}]}
