modules:
  # Guns
  fire_director:
    name: Fire director
    text: It does the sums for the middle distance, and sulks at any other.
    icon: attack
    price: 70
    modifiers: [{dice: 2, roll: attack, when: {band: medium}}]
  ram_prow:
    name: Ram prow
    text: You need not hit them with it. It is enough that they think you might.
    icon: armour
    price: 65
    modifiers: [{dice: 3, roll: attack, when: {band: close}}, {dice: -1, roll: maneuver}]
    ratings: {armour: 10}
  long_glass:
    name: Long glass
    text: An observatory's mirror. It can count rivets at Far, and at Close it can see one rivet.
    icon: eye
    price: 60
    modifiers: [{dice: 3, roll: attack, when: {band: far}}, {dice: -2, roll: attack, when: {band: close}}]
  wake_tracker:
    name: Wake tracker
    text: Follows a drive's exhaust back to the hole that it came out of.
    icon: sensor
    price: 55
    modifiers: [{dice: 4, roll: attack, when: {flank: yes}}]
    escort_modifiers: [{dice: 3, roll: attack, when: {flank: yes}}]
  whalers_almanac:
    name: Whaler's almanac
    text: Where every big ship is soft, with woodcuts.
    icon: eye
    price: 60
    modifiers: [{dice: 3, roll: attack, when: {larger_victim: yes}}]
    escort_modifiers: [{dice: 2, roll: attack, when: {larger_victim: yes}}]
  hot_capacitors:
    name: Hot capacitors
    text: The guns hit harder, and the spare heat leaves by way of the bridge.
    icon: reactor
    price: 60
    ratings: {weapon: 20}
    modifiers: [{dice: -2, roll: save}, {dice: -1, roll: evade}]
  coolant_jacket:
    name: Coolant jacket
    text: Nine tonnes of very cold water, looking for something to do.
    icon: reactor
    price: 40
    modifiers: [{dice: 1, roll: evade}]
    together: {module: hot_capacitors, ratings: {weapon: 20}, modifiers: [{dice: 2, roll: save}]}
  penny_fuse:
    name: Penny in the fusebox
    text: Nothing trips any more. When a console goes, it really goes.
    icon: skull
    price: 45
    modifiers: [{dice: 2, roll: attack}]
    recovery: -2
  dead_mans_switch:
    name: Dead man's switch
    text: When anyone lets go of a console, every gun fires.
    icon: skull
    price: 45
    modifiers: [{dice: 5, roll: attack, when: {crewmate_out: yes}}]
    together: {module: penny_fuse, modifiers: [{dice: 3, roll: attack, when: {below_half: yes}}]}

  # Drives and skins
  afterburner:
    name: Afterburner
    text: Very good at straight lines.
    icon: drive
    price: 50
    modifiers: [{dice: 3, roll: maneuver}, {dice: -1, roll: evade}]
    together: {module: ram_prow, modifiers: [{dice: 2, roll: order, when: {band: close}}]}
  chaff_locker:
    name: Chaff locker
    text: The wardroom's foil, cut into strips by people on a charge.
    icon: point_defence
    price: 60
    modifiers: [{dice: 2, roll: evade, when: {band: far}}]
    ratings: {point_defence: 20}
  slag_plating:
    name: Slag plating
    text: Poured on hot, from a height.
    icon: armour
    price: 60
    ratings: {armour: 45}
    modifiers: [{dice: -2, roll: maneuver}]
  mirror_skin:
    name: Mirror skin
    text: Beams slide off it. Missiles can see it from the next system.
    icon: shields
    price: 65
    ratings: {shields: 40, point_defence: -20}
  bare_frames:
    name: Bare frames
    text: Every door, bunk and bulkhead has gone over the side. She handles like a launch.
    icon: maneuver
    price: 50
    modifiers: [{dice: 2, roll: maneuver}, {dice: 2, roll: evade}]
    ratings: {armour: -20}
  battle_lanterns:
    name: Battle lanterns
    text: They come on when everything else goes off.
    icon: evade
    price: 55
    modifiers: [{dice: 4, roll: evade, when: {below_half: yes}}]

  # Terrain
  dust_lens:
    name: Dust lens
    text: Ground by a miner who was tired of not seeing who had shot him.
    icon: beam
    price: 45
    modifiers: [{dice: 4, roll: attack, when: {through: dust}}, {dice: 3, roll: evade, when: {inside: dust}}]
  prospectors_charts:
    name: Prospector's charts
    text: Every rock in three sectors. Some have been given names, and one a birthday.
    icon: missile
    price: 45
    modifiers: [{dice: 4, roll: attack, when: {through: asteroids}}, {dice: 3, roll: maneuver, when: {inside: asteroids}}]
  tide_tables:
    name: Tide tables
    text: Aim at nothing, and let the well bring it round.
    icon: mass_driver
    price: 40
    modifiers:
      - {dice: 4, roll: attack, when: {through: gravity_well}}
      - {dice: 4, roll: maneuver, when: {inside: gravity_well}}

  # The crew and the escorts
  sickbay:
    name: Sickbay
    text: Two beds and a proper light. Until now it has been the chart table.
    icon: medical
    price: 55
    recovery: 2
  still:
    name: The still
    text: It is on the books as a coolant purifier.
    icon: speech
    price: 35
    modifiers: [{dice: 2, roll: speech}, {dice: 2, roll: save}, {dice: -1, roll: maneuver}]
    together: {module: gramophone, leadership: 1}
  gramophone:
    name: Gramophone
    text: There is one record. By now everybody knows the words.
    icon: speech
    price: 45
    modifiers: [{dice: 3, roll: speech}]
    escort_modifiers: [{dice: 2, roll: speech}]
  ships_cat:
    name: Ship's cat
    text: Leaves a console a second before it explodes. People have learned to watch her.
    icon: dice
    price: 35
    modifiers: [{dice: 1, roll: save}]
    gambles: 1
  drill_bell:
    name: Drill bell
    text: It rings at four every morning. They learn fast, and they will not be cheered up.
    icon: star
    price: 40
    experience: 50
    modifiers: [{dice: -1, roll: speech}]
  signal_lamp:
    name: Signal lamp
    text: The escorts find out what you meant while it is still of use.
    icon: link
    price: 65
    escort_modifiers: [{dice: 1, roll: attack}, {dice: 1, roll: maneuver}]
  plotting_table:
    name: Plotting table
    text: Little wooden ships, and a rake to push them with. It needs a full set.
    icon: link
    price: 55
    modifiers: [{dice: 2, roll: order, when: {squadrons: 4}}]
    together: {module: signal_lamp, escort_modifiers: [{dice: 1, roll: order, when: {squadrons: 4}}]}
  false_flag:
    name: False flag
    text: Good for one free shot. Dockmasters have heard about it.
    icon: flag
    price: 55
    bank: 8
    prices: 10

  # The run
  long_ears:
    name: Long ears
    text: Forty kilometres of wire, towed astern. It hears what is waiting.
    icon: sensor
    price: 40
    sight: 2
    bank: 2
  jump_baffles:
    name: Jump baffles
    text: Each jump leaves three wakes, and the Harrow must try them all.
    icon: drive
    price: 60
    lead: 1
  cutting_gear:
    name: Cutting gear
    text: Gets the good parts out of a wreck while they are still good.
    icon: tools
    price: 60
    salvage: 20
  tow_cable:
    name: Tow cable
    text: Why strip a wreck when you can take it with you? Because it is heavy.
    icon: cargo
    price: 40
    salvage: 35
    lead: -1
    together: {module: cutting_gear, mending: 5}
  repair_drones:
    name: Repair drones
    text: Twelve were issued. There are now fifteen, and nobody has asked.
    icon: tools
    price: 75
    mending: 6
  guild_seal:
    name: Guild seal
    text: Shown at a dock, it turns up a second price list.
    icon: cargo
    price: 55
    prices: -15

  # Rare
  choir_shard:
    name: Choir shard
    text: It hums when the crew is frightened, and their hands move in time.
    icon: star
    price: 100
    rare: yes
    modifiers: [{dice: 4, roll: order, when: {below_half: yes}}, {dice: -2, roll: save}]
  admirals_chair:
    name: The admiral's chair
    text: Whoever sits in it is obeyed. The admiral has no further use for it.
    icon: flag
    price: 100
    rare: yes
    leadership: 1
    modifiers: [{dice: 2, roll: speech}]
  spinal_mount:
    name: Spinal mount
    text: The gun runs the length of the keel. To aim it, aim the ship.
    icon: attack
    price: 115
    rare: yes
    ratings: {weapon: 26}
    modifiers: [{dice: -2, roll: maneuver}]
  oracle:
    name: Oracle
    text: A navigation computer that has begun to answer just before it is asked.
    icon: eye
    price: 120
    rare: yes
    modifiers: [{dice: 1, roll: order}]
    sight: 1
    gambles: 1
  living_hull:
    name: Living hull
    text: It heals overnight. It has also tried to heal the crew, and does not know what they look like.
    icon: medical
    price: 100
    rare: yes
    mending: 10
    recovery: -1
  gate_stone:
    name: Gate stone
    text: A chip off one of the gates. Shots arrive a little to the left of it.
    icon: shields
    price: 125
    rare: yes
    ratings: {shields: 15, armour: 15, point_defence: 15}
  murmuration:
    name: Murmuration
    text: The escorts turn together, like starlings. Their pilots would rather not discuss it.
    icon: link
    price: 115
    rare: yes
    escort_modifiers: [{dice: 2, roll: order}]

  # Unlocked by deeds
  lightning_rod:
    name: Lightning rod
    text: Fly into the storm and plug the guns into it.
    icon: reactor
    price: 50
    deed: into_the_maw
    modifiers: [{dice: 6, roll: order, when: {inside: ion_storm}}]
    ratings: {shields: 15}
  empty_chair:
    name: The empty chair
    text: A place is still laid at dinner. Nobody wants to be the reason for a second.
    icon: skull
    price: 50
    deed: absent_friends
    modifiers: [{dice: 3, roll: order, when: {crewmate_out: yes}}, {dice: 1, roll: save}]
  boarding_pikes:
    name: Boarding pikes
    text: Take them alongside and take them whole. Nobody is left minding the long guns.
    icon: attack
    price: 55
    deed: boots_on
    modifiers: [{dice: 2, roll: attack, when: {band: close}}, {dice: -2, roll: attack, when: {band: far}}]
    salvage: 10
  letter_of_credit:
    name: Letter of credit
    text: Drawn on the Bank of Tessaly. The news has not reached every dock, but the bank takes its cut.
    icon: cargo
    price: 40
    deed: miser
    prices: -30
    salvage: -20
  parade_paint:
    name: Parade paint
    text: White and gold. The crew fights beautifully until it gets scratched.
    icon: flag
    price: 55
    deed: candle
    modifiers: [{dice: 2, roll: attack, when: {below_half: no}}, {dice: -3, roll: order, when: {below_half: yes}}]
  committee:
    name: Ship's committee
    text: Orders are now put to a vote. It goes quicker when the captain is unconscious.
    icon: speech
    price: 50
    deed: all_grown_up
    leadership: -1
    modifiers: [{dice: 1, roll: order}, {dice: 4, roll: order, when: {leader_out: yes}}]

refits:
  heavy_plate: {name: Heavy plate, icon: armour, price: 70, ratings: {armour: 25}, text: Cut from a ship that had finished with it.}
  second_screen: {name: Second screen, icon: shields, price: 80, ratings: {shields: 25}, text: Behind the first. It gets less use and stays nicer.}
  flak_battery: {name: Flak battery, icon: point_defence, price: 65, ratings: {point_defence: 25}, text: Eight small guns where the boats used to be.}
  rebored_guns: {name: Rebored guns, icon: attack, price: 85, ratings: {weapon: 15}, text: A size larger than the maker advises.}
  bigger_feeds: {name: Bigger feeds, icon: reactor, price: 110, ratings: {weapon: 20}, text: The lights no longer dip when you fire.}
  tuned_drive: {name: Tuned drive, icon: drive, price: 55, modifiers: [{dice: 1, roll: maneuver}], text: Somebody had left a rag in it.}
  trim_jets: {name: Trim jets, icon: evade, price: 60, modifiers: [{dice: 1, roll: evade}], text: For being somewhere slightly else.}
  flag_bridge: {name: Flag bridge, icon: flag, price: 90, leadership: 1, text: From here the captain can see everyone and be heard by most.}
