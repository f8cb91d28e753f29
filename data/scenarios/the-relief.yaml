title: The relief of Farwatch
description: A fleet that faces one enemy has its back to the next.
rules: tactical
backdrop: ice
seed: 50
turn_limit: 24
field: [6400, 2000]
centre: [0, 0]
zones:
  - {kind: asteroids, at: [-2750, 750], radius: 450}
  - {kind: asteroids, at: [-2800, -700], radius: 380}
sides:
  - name: Concord
    look: concord
    captain: script
    objectives:
      - {destroy: Requiem}
      - {protect: Farwatch}
    squadrons:
      - at: [-2200, 0]
        anchored: yes
        orders: [attack, {action: evade, leadership: 12}]
        ship:
          name: Farwatch
          size: huge
          look: station
          weapons: {mass_driver: 300}
          defences: {shields: 1000, armour: 60, point_defence: 60}
          leadership: 12
          technology: {miniaturisation: 50}
          crew: [{name: Iversen, post: captain}, {name: Cole, post: tactical}, {name: Nakai, post: helm}, {name: Brandt, post: engineering}]
      - at: [-1800, 800]
        ship:
          name: Sentinel
          size: large
          weapons: {mass_driver: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Dacey, post: captain}, {name: Elric, post: tactical}, {name: Frost, post: helm}, {name: Gale, post: engineering}]
      - name: Wardens
        ship: &frigate {name: Frigate, size: medium, weapons: {mass_driver: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 3
        at: [-1800, -800]
      - name: Pickets
        ship: &corvette {name: Corvette, size: small, weapons: {mass_driver: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 9
        at: [-1400, 330]
      - name: Sparrows
        ship: &fighter {name: Fighter, size: tiny, weapons: {mass_driver: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 18
        at: [-1400, -330]
      - at: [2250, 0]
        arrives: 4
        ship:
          name: Daybreak
          size: huge
          weapons: {beam: 480}
          defences: {shields: 280, armour: 100, point_defence: 100}
          leadership: 9
          crew: [{name: Amara, post: captain}, {name: Voss, post: tactical}, {name: Keane, post: helm}, {name: Dutta, post: engineering}]
      - name: Lancers
        ship: &beam-frigate {name: Beam frigate, size: medium, weapons: {beam: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 6
        at: [1750, 650]
        arrives: 4
        focus: 2
      - name: Rapiers
        ship: &beam-corvette {name: Beam corvette, size: small, weapons: {beam: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 15
        at: [1750, -650]
        arrives: 4
        focus: 4
      - name: Kestrels
        ship: &beam-fighter {name: Beam fighter, size: tiny, weapons: {beam: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 20
        at: [2450, 900]
        arrives: 4
        focus: 4
      - {name: Merlins, ship: *beam-fighter, count: 20, at: [2450, -900], arrives: 4, focus: 4}
  - name: Choir
    look: choir
    captain: cadet
    objectives:
      - {destroy: Farwatch}
    squadrons:
      - at: [650, 0]
        ship:
          name: Requiem
          size: huge
          weapons: {beam: 400}
          defences: {shields: 260, armour: 160, point_defence: 80}
          leadership: 9
          crew: [{name: Orison, post: captain}, {name: Thea, post: tactical}, {name: Calix, post: helm}, {name: Mirel, post: engineering}]
      - at: [450, 800]
        ship:
          name: Dirge
          size: large
          weapons: {beam: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Haines, post: captain}, {name: Imre, post: tactical}, {name: Joyce, post: helm}, {name: Kade, post: engineering}]
      - at: [450, -800]
        ship:
          name: Lament
          size: large
          weapons: {beam: 300}
          defences: {shields: 60, armour: 60, point_defence: 60}
          leadership: 9
          crew: [{name: Lark, post: captain}, {name: Moreau, post: tactical}, {name: Nolan, post: helm}, {name: Oakes, post: engineering}]
      - name: Mourners
        ship: &canticle {name: Canticle, size: medium, weapons: {beam: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 9}
        count: 6
        at: [-100, 330]
      - name: Bells
        ship: &chime {name: Chime, size: small, weapons: {beam: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 9}
        count: 15
        at: [-100, -330]
      - name: Candles
        ship: &mote {name: Mote, size: tiny, weapons: {beam: 39}, defences: {shields: 7, armour: 7, point_defence: 7}, leadership: 9}
        count: 24
        at: [-350, 900]
      - {name: Tapers, ship: *mote, count: 24, at: [-350, -900]}
