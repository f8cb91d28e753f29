# The enemy's designs. A battle scales their ratings to spend its budget.
ships:
  # Reavers: missiles, thin shields, and a dislike of Close
  midge:
    name: Midge
    size: tiny
    weapons: {missile: 28}
    defences: {shields: 8, armour: 8, point_defence: 12}
    modifiers: &reaver
      - {name: Slippery, dice: 1, roll: maneuver}
      - {name: Cornered, dice: -2, roll: evade, when: {band: close}}
  stinger: {name: Stinger, size: small, weapons: {missile: 50}, defences: {shields: 20, armour: 20, point_defence: 22}, modifiers: *reaver}
  talon: {name: Talon, size: medium, weapons: {missile: 90}, defences: {shields: 40, armour: 38, point_defence: 42}, modifiers: *reaver}
  harrower: {name: Harrower, size: large, weapons: {missile: 150}, defences: {shields: 65, armour: 65, point_defence: 65}, modifiers: *reaver}
  gaff: {name: Gaff, size: small, weapons: {beam: 50}, defences: {shields: 22, armour: 20, point_defence: 18}}
  missile_buoy:
    name: Missile buoy
    look: station
    size: small
    weapons: {missile: 56}
    defences: {shields: 18, armour: 18, point_defence: 18}

  # The Guild: mass drivers and armour, in numbers, from behind
  rivet:
    name: Rivet
    size: tiny
    weapons: {mass_driver: 30}
    defences: {shields: 8, armour: 16, point_defence: 8}
    leadership: 3
    modifiers: &guild
      - {name: Claim jumper, dice: 2, roll: attack, when: {flank: yes}}
      - {name: Not paid enough, dice: -2, roll: order, when: {below_half: yes}}
  breaker: {name: Breaker, size: small, weapons: {mass_driver: 54}, defences: {shields: 18, armour: 36, point_defence: 18}, modifiers: *guild}
  bailiff: {name: Bailiff, size: medium, weapons: {mass_driver: 100}, defences: {shields: 36, armour: 66, point_defence: 36}, modifiers: *guild}
  dredger: {name: Dredger, size: large, weapons: {mass_driver: 170}, defences: {shields: 60, armour: 100, point_defence: 60}, modifiers: *guild}
  toll_fort:
    name: Toll fort
    look: station
    size: large
    weapons: {mass_driver: 170}
    defences: {shields: 55, armour: 90, point_defence: 55}

  # The Choir: beams and shields, few and huge, and in full voice until they are shaken
  chime:
    name: Chime
    size: small
    weapons: {beam: 58}
    defences: {shields: 32, armour: 20, point_defence: 20}
    modifiers: &choir
      - {name: In full voice, dice: 1, roll: attack, when: {below_half: no}}
      - {name: Off key, dice: -2, roll: order, when: {crewmate_out: yes}}
  canticle: {name: Canticle, size: medium, weapons: {beam: 115}, defences: {shields: 60, armour: 40, point_defence: 40}, modifiers: *choir}
  anthem: {name: Anthem, size: large, weapons: {beam: 200}, defences: {shields: 100, armour: 70, point_defence: 70}, modifiers: *choir}
  requiem: {name: Requiem, size: huge, weapons: {beam: 290}, defences: {shields: 130, armour: 90, point_defence: 90}, leadership: 3, modifiers: *choir}
  belfry:
    name: Belfry
    look: station
    size: large
    weapons: {beam: 180}
    defences: {shields: 90, armour: 60, point_defence: 60}

  # Anybody's
  freighter: {name: Freighter, look: freighter, size: medium, defences: {shields: 40, armour: 40, point_defence: 40}}
  lighter: {name: Lighter, look: freighter, size: small, defences: {shields: 24, armour: 24, point_defence: 24}}
  hulk: {name: Bulk carrier, look: freighter, size: large, defences: {shields: 60, armour: 60, point_defence: 60}}
  outpost: {name: Outpost, look: station, size: large, weapons: {mass_driver: 50}, defences: {shields: 60, armour: 60, point_defence: 60}}
