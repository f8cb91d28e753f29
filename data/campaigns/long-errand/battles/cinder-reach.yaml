battles:
  abandoned:
    title: Abandoned, apparently
    text: A fine freighter is adrift with her doors open and a sign that says FREE. The rocks astern of you have started their engines.
    advice: More will come from behind on the third turn. Keep your first script short, so that you can turn and face them.
    victory: The freighter is plywood. The ambushers, however, were real, and had cargo.
    defeat: They put the sign back up.
    weight: 149
    backdrop: ember
    centre: [0, 0]
    zones:
      - {kind: asteroids, at: [-2300, 700], radius: 650}
      - {kind: dust, at: [1300, -1700], radius: 550}
    enemies:
      - {name: Shills, ship: breaker, share: 55, at: [2300, 200]}
      - {name: Rocks, ship: rivet, share: 45, at: [-2200, 600], arrives: 3}

  piecework:
    title: Piecework
    text: The apprentices are paid by the kilo, and have worked out what you weigh.
    advice: Mass drivers lose five dice through a gravity well. Put the well between you, and stay off Medium.
    victory: The Guild advertises for apprentices.
    defeat: Several apprentices make journeyman.
    weight: 131
    backdrop: rings
    zones:
      - {kind: gravity_well, at: [900, 1200], radius: 650}
      - {kind: ion_storm, at: [2000, -2000], radius: 500}
    enemies:
      - {name: Day shift, ship: rivet, share: 30, at: [2900, 700]}
      - {name: Night shift, ship: rivet, share: 30, at: [2900, -700]}
      - {name: Foreman, ship: bailiff, share: 40, at: [3500, 0]}

  toll:
    title: The toll
    text: The fort's tariff lists a charge for passing, a charge for stopping and a charge for reading the tariff.
    advice: The fort cannot turn to two sides at once. Hold its eye with one ship, and take another round behind.
    victory: The lane is free. Already somebody is measuring it for another fort.
    defeat: You are sent a bill for the ammunition.
    weight: 99
    backdrop: dawn
    centre: [2200, 0]
    zones:
      - {kind: gravity_well, at: [2100, -1300], radius: 550}
      - {kind: dust, at: [2100, 1300], radius: 550}
    objectives: [{destroy: Toll fort}]
    enemies:
      - {name: Toll fort, ship: toll_fort, share: 65, count: 1, at: [3200, 0], anchored: yes}
      - {name: Collectors, ship: breaker, share: 35, at: [3900, 1000]}

  claim:
    title: The claim
    text: By Guild law a wreck belongs to whoever stays beside it for four turns, alone. The law says nothing on how to become alone.
    advice: One enemy in the circle stops the count. Break whoever comes in, and leave those who shoot from outside.
    victory: A clerk comes out, steps over the debris, and stamps your claim.
    defeat: The claim goes to the other party, with costs.
    weight: 121
    backdrop: veil
    centre: [2100, 0]
    zones:
      - {kind: dust, at: [3300, 1300], radius: 550}
      - {kind: asteroids, at: [1300, -1500], radius: 550}
    objectives: [{hold: [2100, 0], turns: 4}]
    enemy_objectives: [{hold: [2100, 0], turns: 6}]
    enemies:
      - {name: Claimants, ship: bailiff, share: 55, at: [4300, -300]}
      - {name: Witnesses, ship: rivet, share: 45, at: [4200, 900]}

  repossession:
    title: Repossession
    text: The Guild has found a lifeboat, declared it scrap, and is towing it to the furnace. There are twelve people asleep in the scrap.
    advice: Stop the tow before it reaches the furnace. It passes behind the moon, so shoot early or be waiting on the far side.
    victory: The line parts and the lifeboat drifts on. Nobody aboard will ever know.
    defeat: The furnace door opens and shuts.
    weight: 64
    backdrop: ember
    centre: [2600, 0]
    zones:
      - {kind: moon, at: [3100, -300], radius: 520}
      - {kind: ion_storm, at: [5600, 1700], radius: 550}
    objectives: [{destroy: Tow}]
    enemy_objectives: [{reach: [5800, 500], with: Tow}]
    enemies:
      - {name: Repo men, ship: breaker, share: 100, at: [3900, 1500]}
      - {name: Tow, ship: tow, at: [2000, -1700], route: [[4300, -1500], [5800, 500]], speed: 340}

  walkout:
    title: The walkout
    text: Three barges of indentured cutters have downed tools and are leaving. They will pay for an escort in the tools.
    advice: The barges are hard to hit while they are in the well. The danger is the open stretch after it, so be there first.
    victory: The barges jump. The tools are left for you in a net, cleaned and oiled.
    defeat: The barges are towed back. The day will be docked from their pay.
    weight: 122
    backdrop: dawn
    centre: [2400, 0]
    zones:
      - {kind: gravity_well, at: [1800, 1500], radius: 750}
      - {kind: asteroids, at: [3300, -1700], radius: 550}
    objectives: [{reach: [5300, 1200], with: Barges}, {protect: Barges, at_least: 2}]
    friends: [{name: Barges, ship: barge, count: 3, at: [1300, 1500], route: [[3400, 1700], [5300, 1200]], speed: 440}]
    enemies:
      - {name: Overseers, ship: bailiff, share: 55, at: [3100, -400]}
      - {name: Blacklegs, ship: breaker, share: 45, at: [5600, -900], arrives: 4}

  auction:
    title: Lot 114
    text: You have been sold at auction, as seen. Bidding closes in seven turns, and until then any bidder may inspect the goods.
    advice: They come from three sides. Keep the moon at your back, for nothing shoots through it.
    victory: The lot is withdrawn, having damaged the buyers.
    defeat: You get away, less some parts that were sold separately.
    weight: 177
    backdrop: eclipse
    centre: [300, 0]
    zones:
      - {kind: moon, at: [-1700, -500], radius: 620}
      - {kind: gravity_well, at: [900, 1700], radius: 500}
    objectives: [{survive: 7}]
    enemies:
      - {name: Opening bid, ship: breaker, share: 35, at: [2800, 0]}
      - {name: Raised bid, ship: rivet, share: 30, at: [-1500, 2200], arrives: 3}
      - {name: Final offer, ship: bailiff, share: 35, at: [900, -2400], arrives: 4}

  slag_run:
    title: The slag run
    text: The only unwatched way through the smelters is the flue. It is unwatched because of what is in it.
    advice: The storm is the short way, and shakes the crew each turn. The well is slow, but their guns can hardly reach you in it.
    victory: You come out of the flue black from stem to stern, and with some of it worth money.
    defeat: You back out of the flue, to applause.
    weight: 87
    backdrop: ember
    centre: [3000, 0]
    zones:
      - {kind: ion_storm, at: [2300, 0], radius: 700}
      - {kind: ion_storm, at: [3900, -200], radius: 650}
      - {kind: gravity_well, at: [3100, 1600], radius: 700}
    objectives: [{reach: [5600, 0], with: Flagship}]
    enemies:
      - {name: Stokers, ship: breaker, share: 55, at: [3300, -1800]}
      - {name: Gatekeeper, ship: bailiff, share: 45, at: [5200, 1200]}

  beaters:
    title: The Harrow's beaters
    text: The Harrow has bought the right of way from the Guild, and spread out across it. There is one gap, and it is closing.
    advice: Run the flagship for the gap, while any escorts shoot whoever is spoiling her Maneuvers. If she flees, she is taken.
    victory: The gap shuts behind you, on two Reavers going opposite ways.
    defeat: The gap was left there on purpose.
    faction: reavers
    weight: 70
    backdrop: eclipse
    centre: [2400, 0]
    zones:
      - {kind: asteroids, at: [2700, 900], radius: 550}
      - {kind: dust, at: [3900, -1300], radius: 550}
    objectives: [{reach: [5400, 0], with: Flagship, radius: 700}]
    enemies:
      - {name: Stops, ship: talon, share: 40, at: [4600, 1400]}
      - {name: Beaters, ship: stinger, share: 35, at: [-2000, -1500]}
      - {name: Gaffs, ship: gaff, share: 25, at: [3200, -900]}
