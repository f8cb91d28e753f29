# The enemy's designs. A battle scales their ratings to spend its budget.
ships:
  # Reavers: missiles, thin shields, and a dislike of Close
  midge:
    name: Midge
    size: tiny
    weapons: {missile: 22}
    defences: {shields: 6, armour: 6, point_defence: 8}
    modifiers: &reaver
      - {name: Slippery, dice: 1, roll: maneuver}
      - {name: Cornered, dice: -2, roll: evade, when: {band: close}}
  stinger: {name: Stinger, size: small, weapons: {missile: 40}, defences: {shields: 15, armour: 15, point_defence: 16}, modifiers: *reaver}
  talon: {name: Talon, size: medium, weapons: {missile: 76}, defences: {shields: 28, armour: 28, point_defence: 30}, modifiers: *reaver}
  harrower: {name: Harrower, size: large, weapons: {missile: 140}, defences: {shields: 45, armour: 45, point_defence: 45}, modifiers: *reaver}
  firebrand: {name: Firebrand, size: huge, weapons: {missile: 150}, defences: {shields: 45, armour: 45, point_defence: 45}, defence_rating: 4, modifiers: *reaver}
  gaff: {name: Gaff, size: small, weapons: {beam: 40}, defences: {shields: 16, armour: 15, point_defence: 14}}
  missile_buoy:
    name: Missile buoy
    look: station
    size: small
    weapons: {missile: 44}
    defences: {shields: 14, armour: 14, point_defence: 14}

  # The Guild: mass drivers and armour, in numbers, from behind
  rivet:
    name: Rivet
    size: tiny
    weapons: {mass_driver: 22}
    defences: {shields: 5, armour: 10, point_defence: 5}
    leadership: 3
    modifiers: &guild
      - {name: Claim jumper, dice: 2, roll: attack, when: {flank: yes}}
      - {name: Not paid enough, dice: -2, roll: order, when: {below_half: yes}}
  breaker: {name: Breaker, size: small, weapons: {mass_driver: 42}, defences: {shields: 14, armour: 24, point_defence: 14}, modifiers: *guild}
  bailiff: {name: Bailiff, size: medium, weapons: {mass_driver: 84}, defences: {shields: 28, armour: 46, point_defence: 28}, modifiers: *guild}
  dredger: {name: Dredger, size: large, weapons: {mass_driver: 150}, defences: {shields: 45, armour: 75, point_defence: 45}, modifiers: *guild}
  toll_fort:
    name: Toll fort
    look: station
    size: large
    weapons: {mass_driver: 130}
    defences: {shields: 50, armour: 75, point_defence: 50}

  # The Choir: beams and shields, few and huge, and in full voice until they are shaken
  chime:
    name: Chime
    size: small
    weapons: {beam: 50}
    defences: {shields: 26, armour: 16, point_defence: 16}
    modifiers: &choir
      - {name: In full voice, dice: 1, roll: attack, when: {below_half: no}}
      - {name: Off key, dice: -2, roll: order, when: {crewmate_out: yes}}
  canticle: {name: Canticle, size: medium, weapons: {beam: 100}, defences: {shields: 48, armour: 32, point_defence: 32}, modifiers: *choir}
  anthem: {name: Anthem, size: large, weapons: {beam: 160}, defences: {shields: 70, armour: 48, point_defence: 48}, defence_rating: 7, modifiers: *choir}
  requiem: {name: Requiem, size: huge, weapons: {beam: 260}, defences: {shields: 90, armour: 60, point_defence: 60}, defence_rating: 6, modifiers: *choir}
  belfry:
    name: Belfry
    look: station
    size: large
    weapons: {beam: 150}
    defences: {shields: 70, armour: 48, point_defence: 48}

  # Anybody's
  freighter: {name: Freighter, look: freighter, size: medium, defences: {shields: 40, armour: 40, point_defence: 40}}
  lighter: {name: Lighter, look: freighter, size: small, defences: {shields: 24, armour: 24, point_defence: 24}}
  hulk: {name: Bulk carrier, look: freighter, size: large, defences: {shields: 60, armour: 60, point_defence: 60}}
  outpost: {name: Outpost, look: station, size: large, weapons: {mass_driver: 50}, defences: {shields: 60, armour: 60, point_defence: 60}}
  lifeboat:
    name: Lifeboat
    look: freighter
    size: small
    defences: {shields: 8, armour: 8, point_defence: 8}
    leadership: 2
    defence_rating: 7
    crew: [{name: Coxswain, evade: 3}]
  barge:
    name: Barge
    look: freighter
    size: small
    defences: {shields: 12, armour: 12, point_defence: 12}
    leadership: 2
    defence_rating: 8
    crew: [{name: Steward, evade: 3}]
  packet: {name: Packet, look: freighter, size: large, defences: {shields: 24, armour: 24, point_defence: 24}, defence_rating: 5}
  tow: {name: Tow, look: freighter, size: large, defences: {shields: 28, armour: 36, point_defence: 28}, defence_rating: 7}
  reliquary: {name: Reliquary, look: freighter, size: large, defences: {shields: 28, armour: 22, point_defence: 22}, defence_rating: 8}
