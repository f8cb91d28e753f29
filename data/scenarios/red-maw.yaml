title: The Red Maw
description: One fleet must clear the sky, and the other needs to kill only one ship.
rules: tactical
backdrop: ember
seed: 19
turn_limit: 24
field: [6400, 2000]
centre: [0, 0]
zones:
  - {kind: asteroids, at: [-330, 680], radius: 380}
  - {kind: asteroids, at: [-450, 0], radius: 380}
  - {kind: asteroids, at: [-330, -680], radius: 380}
sides:
  - name: Guild
    look: guild
    captain: script
    objectives:
      - {destroy: Red Maw}
    squadrons:
      - at: [-2100, 0]
        focus: 100
        orders: [{action: speech, words: One ship pays for us all}, {action: attack, leadership: 9, bank: 100}, attack, attack]
        ship:
          name: Fair Salvage
          size: huge
          weapons: {mass_driver: 400}
          defences: {shields: 150, armour: 150, point_defence: 260}
          leadership: 9
          crew: [{name: Hesper, post: captain}, {name: Quade, post: tactical}, {name: Milo, post: helm}, {name: Tansy, post: engineering}]
      - at: [-1700, 720]
        focus: 100
        ship:
          name: Harpoon
          size: large
          weapons: {mass_driver: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Pavic, post: captain}, {name: Rook, post: tactical}, {name: Soto, post: helm}, {name: Thorne, post: engineering}]
      - at: [-1700, -720]
        focus: 100
        ship:
          name: Gaff
          size: large
          weapons: {mass_driver: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Usher, post: captain}, {name: Vidal, post: tactical}, {name: Wolfe, post: helm}, {name: Yun, post: engineering}]
      - name: Flensers
        ship: &hauler {name: Hauler, size: medium, weapons: {mass_driver: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 4
        at: [-1200, 310]
        focus: 100
      - name: Hooks
        ship: &tug {name: Tug, size: small, weapons: {mass_driver: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 12
        at: [-1200, -310]
        focus: 4
        orders: [{action: attack, leadership: 3}]
      - name: Gulls
        ship: &skiff {name: Skiff, size: tiny, weapons: {mass_driver: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 22
        at: [-900, 880]
        focus: 4
        orders: [{action: attack, leadership: 3}]
      - {name: Terns, ship: *skiff, count: 22, at: [-900, -880], focus: 4, orders: [{action: attack, leadership: 3}]}
  - name: Reavers
    look: reavers
    captain: script
    squadrons:
      - at: [600, 0]
        ship:
          name: Red Maw
          size: huge
          weapons: {beam: 460}
          defences: {shields: 90, armour: 880, point_defence: 0}
          leadership: 14
          technology: {miniaturisation: 50}
          crew: [{name: Gorrak, post: captain}, {name: Sythe, post: tactical}, {name: Nahl, post: helm}, {name: Krev, post: engineering}]
      - at: [2200, 750]
        orders: [{action: attack, leadership: 3}]
        ship:
          name: Gullet
          size: large
          weapons: {missile: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Arden, post: captain}, {name: Blythe, post: tactical}, {name: Cairn, post: helm}, {name: Doran, post: engineering}]
      - at: [2200, -750]
        orders: [{action: attack, leadership: 3}]
        ship:
          name: Gristle
          size: large
          weapons: {missile: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Esme, post: captain}, {name: Flynn, post: tactical}, {name: Greer, post: helm}, {name: Hollis, post: engineering}]
      - name: Fangs
        ship: &marauder {name: Marauder, size: medium, weapons: {missile: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 5
        at: [2050, 0]
        focus: 2
        orders: [{action: attack, leadership: 3}]
      - {name: Tusks, ship: *marauder, count: 6, at: [2750, 0], focus: 2, orders: [{action: attack, leadership: 3}]}
      - name: Jackals
        ship: &raider {name: Raider, size: small, weapons: {missile: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 12
        at: [1450, 310]
        focus: 4
        orders: [{action: attack, leadership: 3}]
      - name: Hyenas
        ship: &beam-raider {name: Beam raider, size: small, weapons: {beam: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 12
        at: [1450, -310]
        focus: 4
        orders: [{action: attack, leadership: 3}]
      - name: Flies
        ship: &stinger {name: Stinger, size: tiny, weapons: {missile: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 24
        at: [1200, 900]
        focus: 4
        orders: [{action: attack, leadership: 3}]
      - {name: Ticks, ship: *stinger, count: 24, at: [1200, -900], focus: 4, orders: [{action: attack, leadership: 3}]}
