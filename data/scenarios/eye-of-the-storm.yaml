title: Eye of the storm
description: The beacon lies in an ion storm, where nerve counts for more than numbers.
rules: tactical
backdrop: dawn
seed: 55
turn_limit: 24
field: [6400, 2000]
centre: [0, 0]
zones:
  - {kind: ion_storm, at: [0, 0], radius: 1700}
sides:
  - name: Concord
    look: concord
    captain: script
    objectives:
      - {hold: [0, 0], turns: 2, radius: 700}
    squadrons:
      - at: [-2500, 0]
        orders: [{action: maneuver, to: [-1450, 0], leadership: 4}, attack, attack, attack, attack, attack]
        ship:
          name: Resolute
          size: huge
          weapons: {beam: 480}
          defences: {shields: 200, armour: 200, point_defence: 80}
          leadership: 14
          crew: [{name: Ashby, post: captain}, {name: Lorne, post: tactical}, {name: Kito, post: helm}, {name: Mabry, post: engineering}]
      - at: [-2200, 800]
        orders: [{action: maneuver, to: [-1250, 750], leadership: 4}, attack, attack, attack, attack, attack]
        ship:
          name: Constant
          size: large
          weapons: {beam: 240}
          defences: {shields: 100, armour: 100, point_defence: 40}
          leadership: 14
          crew: [{name: Darrow, post: captain}, {name: Eze, post: tactical}, {name: Linnea, post: helm}, {name: Shah, post: engineering}]
      - at: [-2200, -800]
        orders: [{action: maneuver, to: [-1250, -750], leadership: 4}, attack, attack, attack, attack, attack]
        ship:
          name: Patient
          size: large
          weapons: {beam: 240}
          defences: {shields: 100, armour: 100, point_defence: 40}
          leadership: 14
          crew: [{name: Osric, post: captain}, {name: Vane, post: tactical}, {name: Tomas, post: helm}, {name: Bright, post: engineering}]
      - name: Old Guard
        ship: &frigate {name: Frigate, size: medium, weapons: {beam: 156}, defences: {shields: 28, armour: 28, point_defence: 28}, leadership: 14}
        count: 5
        at: [-1500, 310]
        orders: [{action: maneuver, to: [-550, 310], leadership: 4}, attack, attack, attack, attack, attack]
      - {name: Diehards, ship: *frigate, count: 5, at: [-1500, -310], orders: [{action: maneuver, to: [-550, -310], leadership: 4}, attack, attack, attack, attack, attack]}
      - name: Greybeards
        ship: &corvette {name: Corvette, size: small, weapons: {beam: 78}, defences: {shields: 14, armour: 14, point_defence: 14}, leadership: 14}
        count: 12
        at: [-1500, 950]
        orders: [{action: maneuver, to: [-550, 950], leadership: 4}, attack, attack, attack, attack, attack]
      - {name: Stalwarts, ship: *corvette, count: 12, at: [-1500, -950], orders: [{action: maneuver, to: [-550, -950], leadership: 4}, attack, attack, attack, attack, attack]}
  - name: Guild
    look: guild
    captain: script
    objectives:
      - {hold: [0, 0], turns: 2, radius: 700}
    squadrons:
      - at: [2700, 0]
        orders: [{action: maneuver, to: [1450, 0], leadership: 4}, attack, attack, attack, attack, attack]
        ship:
          name: Finder's Fee
          size: huge
          weapons: {mass_driver: 450}
          defences: {shields: 260, armour: 150, point_defence: 100}
          leadership: 4
          crew: [{name: Gault, post: captain}, {name: Perrin, post: tactical}, {name: Odile, post: helm}, {name: Nix, post: engineering}]
      - {name: Claim Jumper, ship: anvil, at: [2300, 800], orders: [{action: maneuver, to: [1250, 750], leadership: 4}, attack, attack, attack, attack, attack]}
      - {name: Cut Price, ship: sunspear, at: [2300, -800], orders: [{action: maneuver, to: [1250, -750], leadership: 4}, attack, attack, attack, attack, attack]}
      - {name: Hirelings, ship: mastiff, count: 20, at: [1600, 310], orders: [{action: maneuver, to: [550, 310], leadership: 4}, attack, attack, attack, attack, attack]}
      - {name: Debtors, ship: rapier, count: 20, at: [1600, -310], orders: [{action: maneuver, to: [550, -310], leadership: 4}, attack, attack, attack, attack, attack]}
      - {name: Chancers, ship: dart, count: 36, at: [1600, 950], orders: [{action: maneuver, to: [550, 950], leadership: 4}, attack, attack, attack, attack, attack]}
      - {name: Drifters, ship: flint, count: 36, at: [1600, -950], orders: [{action: maneuver, to: [550, -950], leadership: 4}, attack, attack, attack, attack, attack]}
