title: Into the dust
description: A beam that crosses dust loses five dice, and a slug loses none.
rules: tactical
backdrop: eclipse
seed: 13
turn_limit: 24
field: [6400, 2000]
centre: [0, 0]
zones:
  - {kind: dust, at: [750, -520], radius: 620}
  - {kind: dust, at: [750, 520], radius: 620}
sides:
  - name: Choir
    look: choir
    captain: cadet
    squadrons:
      - at: [-2000, 0]
        ship:
          name: High Cantor
          size: huge
          weapons: {beam: 600}
          defences: {shields: 50, armour: 270, point_defence: 40}
          leadership: 9
          crew: [{name: Ysolde, post: captain}, {name: Auren, post: tactical}, {name: Lio, post: helm}, {name: Sael, post: engineering}]
      - at: [-1700, -800]
        ship:
          name: Matins
          size: large
          weapons: {beam: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Ito, post: captain}, {name: Jung, post: tactical}, {name: Kerr, post: helm}, {name: Lowe, post: engineering}]
      - at: [-1700, 800]
        ship:
          name: Vespers
          size: large
          weapons: {beam: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Mbeki, post: captain}, {name: Novak, post: tactical}, {name: Ortiz, post: helm}, {name: Pryor, post: engineering}]
      - name: Tenors
        ship: &canticle {name: Canticle, size: medium, weapons: {beam: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 5
        at: [-1200, -330]
      - {name: Altos, ship: *canticle, count: 5, at: [-1200, 330]}
      - name: Psalms
        ship: &chime {name: Chime, size: small, weapons: {beam: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 12
        at: [-2500, -600]
      - {name: Hymns, ship: *chime, count: 12, at: [-2500, 600]}
      - name: Trebles
        ship: &mote {name: Mote, size: tiny, weapons: {beam: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 20
        at: [-700, -850]
      - {name: Descants, ship: *mote, count: 20, at: [-700, 850]}
      - {name: Grace Notes, ship: *mote, count: 18, at: [-550, 0]}
  - name: Guild
    look: guild
    captain: script
    objectives:
      - {destroy: High Cantor}
    squadrons:
      - at: [2200, 0]
        orders: [{action: speech, words: Let them come to us}, {action: attack, leadership: 9, bank: 100}, attack, attack]
        ship:
          name: Old Debt
          size: huge
          weapons: {mass_driver: 600}
          defences: {shields: 160, armour: 100, point_defence: 100}
          leadership: 9
          crew: [{name: Bruna, post: captain}, {name: Tully, post: tactical}, {name: Okoro, post: helm}, {name: Fen, post: engineering}]
      - at: [1600, -680]
        orders: [{action: attack, leadership: 3}]
        ship:
          name: Pry Bar
          size: large
          weapons: {mass_driver: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Adler, post: captain}, {name: Bose, post: tactical}, {name: Cruz, post: helm}, {name: Dunne, post: engineering}]
      - at: [1600, 680]
        orders: [{action: attack, leadership: 3}]
        ship:
          name: Last Offer
          size: large
          weapons: {mass_driver: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Eze, post: captain}, {name: Falk, post: tactical}, {name: Garrow, post: helm}, {name: Holt, post: engineering}]
      - name: Wreckers
        ship: &hauler {name: Hauler, size: medium, weapons: {mass_driver: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 5
        at: [1400, 0]
        focus: 2
        orders: [{action: attack, leadership: 3}]
      - name: Riveters
        ship: &tug {name: Tug, size: small, weapons: {mass_driver: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 12
        at: [800, -300]
        focus: 4
        orders: [{action: attack, leadership: 3}]
      - {name: Tinkers, ship: *tug, count: 12, at: [800, 300], focus: 4, orders: [{action: attack, leadership: 3}]}
      - name: Magpies
        ship: &skiff {name: Skiff, size: tiny, weapons: {mass_driver: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 22
        at: [900, -900]
        focus: 4
        orders: [{action: attack, leadership: 3}]
      - {name: Jackdaws, ship: *skiff, count: 22, at: [900, 900], focus: 4, orders: [{action: attack, leadership: 3}]}
