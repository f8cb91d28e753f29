battles:
  solo:
    title: Solo
    text: One ship, the size of a cathedral and built on the same plan. It has been holding one note since before you were born.
    advice: It has only one crew, and one order a turn. Whoever it faces should Evade, while everyone else shoots it in the back.
    victory: The note stops. Everyone aboard finds that they had been humming it.
    defeat: The note goes on. It had not noticed you particularly.
    weight: 93
    backdrop: eclipse
    zones:
      - {kind: dust, at: [1200, 1500], radius: 550}
      - {kind: asteroids, at: [2200, -1800], radius: 500}
    enemies: [{name: Soloist, ship: requiem, share: 100, count: 1, at: [3000, 0]}]

  duet:
    title: Duet
    text: Two great ships are singing to each other across the lane. You have come in between the verses.
    advice: The Choir sings worse once it is shaken. Put every gun on one ship until it breaks, and do not share your fire.
    victory: For a while one of them sang its own part, with gaps. Now there are only the gaps.
    defeat: They take it again from the top.
    weight: 102
    backdrop: veil
    zones:
      - {kind: gravity_well, at: [3300, 0], radius: 550}
      - {kind: dust, at: [-500, 1900], radius: 500}
    enemies:
      - {name: Alto, ship: anthem, share: 50, count: 1, at: [2600, -1500]}
      - {name: Tenor, ship: anthem, share: 50, count: 1, at: [2600, 1500]}

  belfry:
    title: The belfry
    text: It rings once a minute, on every channel and in the fillings of your teeth. Each stroke tells the Maw where you are.
    advice: Beams lose five dice through dust. Come up behind the cloud, and step out only when you have dice in the bank.
    victory: The belfry misses a stroke, and then all of them. The quiet is like a hot bath.
    defeat: It rings you out of sight.
    weight: 118
    backdrop: ice
    centre: [2000, 0]
    zones:
      - {kind: dust, at: [1700, 600], radius: 600}
      - {kind: ion_storm, at: [2800, -1700], radius: 550}
    objectives: [{destroy: Belfry}]
    enemies:
      - {name: Belfry, ship: belfry, share: 60, count: 1, at: [3400, 0], anchored: yes}
      - {name: Ringers, ship: chime, share: 40, at: [3500, 1300]}

  procession:
    title: The procession
    text: The Choir is carrying a lifeboat to the altar in a glass case, very slowly, with honours. Nobody has ever come back from being honoured.
    advice: The reliquary faces along its route and never fires. Let it pass, fall in astern, and keep away from the bearers.
    victory: The case shatters and the lifeboat tumbles free, still dark, still asleep.
    defeat: The procession goes in. The song gains twelve voices.
    weight: 55
    backdrop: rings
    centre: [2000, 0]
    zones:
      - {kind: moon, at: [4200, 1000], radius: 450}
      - {kind: asteroids, at: [1200, -1700], radius: 500}
    objectives: [{destroy: Reliquary}]
    enemy_objectives: [{reach: [3000, 2300], with: Reliquary}]
    enemies:
      - {name: Bearers, ship: chime, share: 100, at: [4600, -900]}
      - {name: Reliquary, ship: reliquary, at: [3200, -2300], route: [[2500, 0], [3000, 2300]], speed: 330}

  quiet_place:
    title: The quiet place
    text: At the eye of the storm is the one spot in the Maw where the song cancels out. Four turns there and you could hear yourselves think.
    advice: The storms shake any crew, theirs as well. Go in by the gap, and let them come to you through the weather.
    victory: For a little while nobody says anything, and it is wonderful.
    defeat: The song follows you out, a little louder.
    weight: 94
    backdrop: veil
    centre: [2400, 0]
    zones:
      - {kind: ion_storm, at: [3700, 0], radius: 600}
      - {kind: ion_storm, at: [2800, 1250], radius: 600}
      - {kind: ion_storm, at: [2800, -1250], radius: 600}
    objectives: [{hold: [2400, 0], turns: 4, radius: 600}]
    enemies:
      - {name: Verger, ship: anthem, share: 60, count: 1, at: [4900, 500]}
      - {name: Sidesmen, ship: chime, share: 40, at: [4700, -1000]}

  vespers:
    title: Vespers
    text: You have come out of jump in the nave, during the service. It lasts seven turns, and no ship may leave before the end.
    advice: Their beams are weakest at Far and through dust. Back away, Evade when the crew wavers, and wait for the amen.
    victory: The Choir files out. It leaves the collection.
    defeat: You leave before the end. Everybody turns to look.
    weight: 139
    backdrop: eclipse
    centre: [300, 0]
    zones:
      - {kind: dust, at: [-1500, -900], radius: 550}
      - {kind: moon, at: [600, 2000], radius: 450}
    objectives: [{survive: 7}]
    enemies:
      - {name: Celebrant, ship: requiem, share: 65, count: 1, at: [2700, 0]}
      - {name: Congregation, ship: canticle, share: 35, at: [-2700, 1400], arrives: 4}

  deaf_monks:
    title: The deaf house
    text: The brothers of this station put out their own ears, and have lived here in peace for years. The Choir has come to try singing louder.
    advice: The big ship will face the station. That is a long time to show you its back.
    victory: The abbot holds up a card that says THANK YOU, and another that says WAS IT LOUD?
    defeat: The last card in the window says OH, I SEE.
    weight: 113
    backdrop: dawn
    centre: [1800, 0]
    zones:
      - {kind: dust, at: [2300, -1900], radius: 500}
      - {kind: gravity_well, at: [2000, 1700], radius: 550}
    objectives: [{protect: The deaf house}]
    friends: [{name: The deaf house, ship: outpost, at: [1300, -1100], anchored: yes}]
    enemies:
      - {name: Evangelist, ship: anthem, share: 60, count: 1, at: [4200, -700]}
      - {name: Acolytes, ship: chime, share: 40, at: [4000, 700]}

  aisle:
    title: The aisle
    text: Two belfries face each other across the only road, like pews. A canticle waits at the far end to show you to your seat.
    advice: The middle is Close to both towers. Go wide behind the moon, where only one of them can see you.
    victory: You leave by the vestry, with the candlesticks.
    defeat: You are shown out.
    weight: 116
    backdrop: nebula
    centre: [3000, 0]
    zones:
      - {kind: moon, at: [3100, 1700], radius: 420}
      - {kind: asteroids, at: [1300, -1700], radius: 500}
      - {kind: dust, at: [4700, 1700], radius: 500}
    objectives: [{reach: [5700, 300], with: Flagship}]
    enemies:
      - {name: Decani, ship: belfry, share: 37, count: 1, at: [3200, 700], anchored: yes}
      - {name: Cantoris, ship: belfry, share: 37, count: 1, at: [3200, -1100], anchored: yes}
      - {name: Usher, ship: canticle, share: 26, count: 1, at: [5400, -700]}

  harrow_itself:
    title: The Harrow itself
    text: The Reavers have followed you into the Maw with wax in their ears. This is one of the ships that burned Tessaly. It still has the soot on.
    advice: Break the big ship and the rest will stop to argue over who leads. If the flagship flees, she is taken.
    victory: That is one for Tessaly. The rest fall back to hold an election.
    defeat: It was a long way to come to be caught.
    faction: reavers
    weight: 97
    backdrop: ember
    zones:
      - {kind: asteroids, at: [1400, 1400], radius: 550}
      - {kind: ion_storm, at: [1500, -1700], radius: 550}
    objectives: [{destroy: Firebrand}]
    enemies:
      - {name: Firebrand, ship: firebrand, share: 55, count: 1, at: [3300, 0], anchored: yes}
      - {name: Huntsmen, ship: stinger, share: 25, at: [2700, -900]}
      - {name: Gaffs, ship: gaff, share: 20, at: [-2300, 900], arrives: 3}
