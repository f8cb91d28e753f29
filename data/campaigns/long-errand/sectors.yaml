sectors:
  home_drift:
    name: Home Drift
    faction: reavers
    light: teal
    text: >-
      You learned to fly here. Every rock has a nickname, and behind most of them a lifeboat is keeping very still.
      The Reavers are going through it like people looking for their keys.
    advice: Reavers throw missiles from Far and back away. Point defence stops missiles, and they are weakest at Close.
    budget: 520
    last_budget: 600
    reward: 66
    routes:
      safe: [light, unknown, dock, distress, light]
      rich: [even, heavy, rival, distress, unknown]
      between: [unknown, landing, dock]
      detours: [distress]
    places: [Ferry Halt, The Nursery, Learner's Rock, Scaur, Dog Watch, Two Sisters, Old Buoy, Picnic Moon, Lamplighter,
      The Allotments, Curfew, Last Post, Milk Run, Wrong Turning, Harbour Mouth, Sunday Reach]
    first_battles: [looters, picket]
    battles: [early_risers, telltale, last_orders, cold_drive, buoy_line, round_the_moon, magazine, lighthouse]
    landings: [relay, school_trip, the_glacier]
    rivals: [oru, sallow]
    pursuit: outriders
    docks:
      - {name: Tallow Yards, keeper: Yardmaster Gault, face: 139, faction: guild, says: "Cash first. Then tell me who is chasing you."}
      - {name: Naval Stores 9, keeper: Storeman Budge, face: 11, says: "I can't issue without a chit from Tessaly. I can sell, mind."}
      - {name: Auntie's, keeper: Auntie Oyelaran, face: 46, says: "I taught half of you to dock. I see that it didn't take."}
  cinder_reach:
    name: The Cinder Reach
    faction: guild
    light: gold
    text: >-
      Three wars ended here, and the Salvage Guild has been living off them ever since. It has nothing against you.
      It has merely noticed that wrecks are running short, and that you are very nearly one.
    advice: The Guild comes in swarms, and from behind. Armour stops its mass drivers, which are best at Medium and poor through a gravity well.
    budget: 680
    last_budget: 780
    reward: 80
    routes:
      safe: [light, unknown, dock, distress, light]
      rich: [heavy, rival, distress, unknown, dock]
      between: [even, landing, unknown]
      detours: [dock]
    places: [Clinker, Slagfall, The Tare, Short Weight, Offcut, Dead Reckoning, Furnace Six, Scrag End, Lien, The Skips,
      Second War, Makeweight, Swarf, Caveat, Tailings, Sold as Seen]
    battles: [abandoned, piecework, toll, claim, repossession, walkout, auction, slag_run]
    landings: [lost_property, trial_by_combat, the_meter]
    rivals: [quoin, tolliver]
    pursuit: beaters
    docks:
      - {name: Honest Weight, keeper: Factor Lisle, face: 148, faction: guild, says: "Anyone you've shot was a cousin. No discount, but no hard feelings."}
      - {name: The Knacker's, keeper: Old Marrow, face: 141, faction: guild, says: "All parts had one careful owner. Not careful enough."}
      - {name: Pawn and Dock, keeper: Mrs Tuppence, face: 140, faction: guild, says: "I'd give you more for her now than I will next week."}
  the_maw:
    name: The Maw
    faction: choir
    light: violet
    text: >-
      The song starts as a fault in the intercom. By the second watch it is in the plumbing. Everyone in the Choir was
      once on the way to somewhere else, and the gate to Candle is in the middle of them.
    advice: The Choir's ships are few and huge. Shields stop their beams, and dust dims them. Save some salvage, for the last gate is three battles with no dock.
    budget: 785
    last_budget: 860
    reward: 90
    routes:
      safe: [light, unknown, dock, distress, landing]
      rich: [heavy, rival, unknown, distress, dock]
      between: [even, unknown, distress]
      detours: [dock]
    places: [Narthex, The Long Rest, Plainsong, Undertone, Lych Gate, Tinnitus, The Stalls, Dying Fall, Misericord, Hush,
      Ninth Verse, Echo's Echo, The Crypt, Breath Mark, Evensong, Da Capo]
    battles: [solo, duet, belfry, procession, quiet_place, vespers, deaf_monks, aisle]
    landings: [the_bell, the_survey, the_soloist]
    rivals: [descant, bourdon]
    pursuit: harrow_itself
    docks:
      - {name: Earplug Station, keeper: Deaf Anselm, face: 143, faction: guild, says: "POINT AT WHAT YOU WANT."}
      - {name: The Lapsed, keeper: Brother Tacet, face: 135, faction: choir, says: "I was asked to leave. I am flat, apparently."}
      - {name: Last Chance, keeper: Purser Winnow, face: 146, faction: guild, says: "Everyone says that they'll settle up on the way back."}
