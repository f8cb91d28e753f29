battles:
  looters:
    title: Looters
    text: Reavers are going through the wreck of the Tessaly ferry, cabin by cabin. They had not expected the navy, and nor had you.
    advice: Every gun has a range that it likes. Maneuver to yours, then Attack. Their missiles are weakest at Close.
    victory: The looters scatter, shedding other people's luggage.
    defeat: The looters go back to the ferry. There are two decks still to do.
    captain: cadet
    weight: 104
    backdrop: dawn
    zones: [{kind: dust, at: [1500, 1900], radius: 550}]
    enemies: [{name: Looters, ship: stinger, share: 100, at: [2450, 200]}]

  picket:
    title: The picket
    text: The Harrow has left a watch on the lane, in case anybody got out. It has been a dull night for them so far.
    advice: Evade spoils an Attack, Attack spoils a Maneuver, and Maneuver spoils an Evade. Watch what they repeat.
    victory: The lane is open. Somebody will be shouted at for this.
    defeat: The picket reports you, in some detail.
    captain: cadet
    weight: 102
    backdrop: nebula
    zones: [{kind: asteroids, at: [1500, -1800], radius: 550}]
    enemies: [{name: Picket, ship: talon, share: 100, at: [2900, -200]}]

  early_risers:
    title: Early risers
    text: Three lifeboats have woken by mistake and put their lights on. There is a rock shelter across the lane, and everyone in the Drift can see them making for it.
    advice: Raiders face what they shoot at. While that is the lifeboats, their backs are yours.
    victory: The boats go dark among the rocks. One signals to ask whether it is morning.
    defeat: Somebody has to find the page, and rule the lines.
    weight: 112
    backdrop: dawn
    centre: [2400, 0]
    zones:
      - {kind: asteroids, at: [5000, -1100], radius: 650}
      - {kind: dust, at: [1200, 1700], radius: 550}
    objectives: [{reach: [5000, -1100], with: Lifeboats}, {protect: Lifeboats, at_least: 2}]
    friends: [{name: Lifeboats, ship: lifeboat, count: 3, at: [1300, -1500], route: [[3200, -1700], [5000, -1100]], speed: 420}]
    enemies:
      - {name: Jackals, ship: stinger, share: 60, at: [2700, 700]}
      - {name: Latecomers, ship: midge, share: 40, at: [5200, 1400], arrives: 4}

  telltale:
    title: The telltale
    text: A Reaver packet has your heading and is running to sell it. Its friends have stayed behind to be in the way.
    advice: The packet only Evades, and faces along its route. Get astern, spoil its Evade with an escort's Maneuver, and ignore the rest.
    victory: Nobody is going to be paid for your heading today.
    defeat: The packet jumps. It will get a good price.
    weight: 70
    backdrop: ice
    centre: [2600, 0]
    zones:
      - {kind: moon, at: [4100, 100], radius: 420}
      - {kind: gravity_well, at: [2300, -1700], radius: 550}
    objectives: [{destroy: Packet}]
    enemy_objectives: [{reach: [6200, 900], with: Packet}]
    enemies:
      - {name: Minders, ship: stinger, share: 100, at: [3400, -800]}
      - {name: Packet, ship: packet, at: [1700, 1500], route: [[4000, 1700], [6200, 900]], speed: 340}

  last_orders:
    title: Last orders
    text: The Drift's traffic beacon is still telling lifeboats to light up and await rescue. It takes four turns alongside to make it stop.
    advice: Missile boats hate to come near. Sit on the beacon, in the rocks, and make them.
    victory: The beacon now says that the lane is closed for repairs.
    defeat: The beacon goes on, in its kind voice, asking everyone to show a light.
    weight: 120
    backdrop: rings
    centre: [2000, 0]
    zones:
      - {kind: asteroids, at: [2300, 0], radius: 600}
      - {kind: ion_storm, at: [2600, 1900], radius: 550}
    objectives: [{hold: [2300, 0], turns: 4}]
    enemies:
      - {name: Listeners, ship: talon, share: 55, at: [4500, 600]}
      - {name: Gaffs, ship: gaff, share: 45, at: [4200, -900]}

  cold_drive:
    title: Cold drive
    text: The jump drive has tripped, and the manual says to leave it for seven turns. The manual does not mention the Reavers, who keep coming.
    advice: You need not win, only last. Missiles lose five dice through rocks, and an Evade restores the crew.
    victory: The drive catches on the second kick.
    defeat: You leave on the emergency coil, and a good deal of the ship does not.
    weight: 182
    backdrop: veil
    centre: [500, 0]
    zones:
      - {kind: asteroids, at: [-1300, 700], radius: 600}
      - {kind: gravity_well, at: [1500, -1600], radius: 550}
    objectives: [{survive: 7}]
    enemies:
      - {name: First comers, ship: stinger, share: 40, at: [3000, 0]}
      - {name: Second helping, ship: talon, share: 35, at: [2000, 2200], arrives: 3}
      - {name: Gleaners, ship: midge, share: 25, at: [-2600, -1500], arrives: 5}

  buoy_line:
    title: The buoy line
    text: They have sown the lane with missile buoys, and left one crew to wind them. The way out is on the far side.
    advice: Their Attacks spoil your Maneuvers, but lose five dice through rocks. Hop from cover to cover.
    victory: The buoys go on guarding the lane behind you.
    defeat: You go the long way round, past nothing worth having.
    weight: 97
    backdrop: nebula
    centre: [3000, 0]
    zones:
      - {kind: asteroids, at: [1700, 300], radius: 550}
      - {kind: asteroids, at: [4300, -300], radius: 550}
      - {kind: ion_storm, at: [3000, 0], radius: 420}
    objectives: [{reach: [5900, 0], with: Flagship}]
    enemies:
      - {name: Winder, ship: talon, share: 40, at: [5200, 900]}
      - {name: North buoys, ship: missile_buoy, share: 30, at: [3300, -1900], anchored: yes}
      - {name: South buoys, ship: missile_buoy, share: 30, at: [3100, 1900], anchored: yes}

  round_the_moon:
    title: Round the moon
    text: Two packs are hunting along opposite sides of a small moon. They are not on speaking terms.
    advice: Nothing shoots through a moon. Keep it between you and one pack while you deal with the other.
    victory: Each pack will say that it was the other's fault.
    defeat: The packs are reconciled, over the pieces that came off you.
    weight: 114
    backdrop: eclipse
    zones:
      - {kind: moon, at: [1700, 300], radius: 650}
      - {kind: dust, at: [600, -2000], radius: 500}
    enemies:
      - {name: Sunward pack, ship: stinger, share: 50, at: [2500, -1500]}
      - {name: Shadow pack, ship: talon, share: 50, at: [3400, 900]}

  magazine:
    title: The magazine
    text: Every missile fired at you this week came out of one moored hulk. Her guard lies off, at what it considers a safe distance from her.
    advice: She cannot move or shoot. Make a Speech to bank dice, and spend them all on one Attack that her Evade cannot stop.
    victory: A fire has got into the forward racks. It goes on being heard from for most of an hour.
    defeat: The magazine stays open for business.
    weight: 102
    backdrop: ember
    centre: [2000, 0]
    zones:
      - {kind: dust, at: [2000, 1300], radius: 600}
      - {kind: gravity_well, at: [2200, -1400], radius: 550}
    objectives: [{destroy: Magazine}]
    enemies:
      - {name: Guard, ship: stinger, share: 65, at: [3100, -1200]}
      - {name: Magazine, ship: hulk, share: 35, count: 1, at: [3700, 500], anchored: yes, orders: [evade]}

  lighthouse:
    title: The lighthouse
    text: The keeper of Scaur Light has one gun, and has refused to leave. The Reavers have come for her charts.
    advice: They came for the light, so let it Evade while you do the shooting. It will have the gun ready if they turn on you.
    victory: The keeper thanks you, and points out that you are moored in the fairway.
    defeat: Scaur Light goes out, for the first time in ninety years.
    weight: 120
    backdrop: ice
    centre: [1800, 0]
    zones:
      - {kind: ion_storm, at: [2400, 1500], radius: 600}
      - {kind: asteroids, at: [300, -2100], radius: 500}
    objectives: [{protect: Scaur Light}]
    friends: [{name: Scaur Light, ship: outpost, at: [1500, -900], anchored: yes}]
    enemies:
      - {name: Wreckers, ship: talon, share: 55, at: [4300, -1000]}
      - {name: Gaffs, ship: gaff, share: 45, at: [3600, 400]}

  outriders:
    title: The Harrow's outriders
    text: The first of the Harrow comes out of jump all round you. Behind them the stars are going out, a ship at a time.
    advice: Last eight turns and you can jump. Get into the rocks and keep the crew steady. If the flagship flees, she is taken.
    victory: You jump with missiles in your wake. They will be a while regrouping.
    defeat: There is nowhere left that is not the Harrow.
    faction: reavers
    weight: 151
    backdrop: ember
    centre: [300, 0]
    zones: [{kind: asteroids, at: [1300, -1300], radius: 550}]
    objectives: [{survive: 8}]
    enemies:
      - {name: Outriders, ship: stinger, share: 35, at: [2900, 600]}
      - {name: Gaffs, ship: gaff, share: 30, at: [-2400, 900]}
      - {name: Huntsmen, ship: talon, share: 35, at: [-2600, -1300], arrives: 4}
