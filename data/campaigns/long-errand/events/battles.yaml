# Battles that only an event leads to.
battles:
  the_tithe:
    title: Four o'clock
    text: >-
      The collectors are punctual. They were not expecting to need anything but a scale and some sacks, so their
      escort is a long way behind.
    advice: The Stingers come on turn 3. Deal with the collector before they do.
    victory: The barley goes back down to Nether Furrow. It takes them all evening to think where to put it.
    defeat: The collectors take the barley, and next year's seed for their trouble.
    weight: 108
    zones: [{kind: gravity_well, at: [1400, 1300], radius: 600}]
    enemies:
      - {name: Collector, ship: talon, share: 55, count: 1, at: [2300, 0]}
      - {name: Stingers, ship: stinger, share: 45, at: [3300, -900], arrives: {turn: 3}}
  the_owners:
    title: Calling on the owners
    text: >-
      The owners' yacht is moored behind a hedge of hired Rivets. The hired men are paid by the hour, and
      only while there is somebody to sign the sheet.
    advice: Break the yacht and the rest go home.
    victory: The owners discover that there was money for it after all. The chain comes down to verse nineteen.
    defeat: The owners put the cost of the ammunition on the price of tugs.
    weight: 125
    zones: [{kind: asteroids, at: [1500, -800], radius: 500}]
    objectives: [{destroy: The owners}]
    enemies:
      - {name: The owners, ship: bailiff, share: 45, count: 1, at: [3200, 0]}
      - {name: Hired men, ship: rivet, share: 55, at: [2200, 500]}
  the_complaint:
    title: The sisters
    text: >-
      She has two sisters, and they have done this before: one to each side, while she keeps you talking. All three
      still have gas giant on their hulls.
    advice: Whichever you chase, another is behind you. Use the dust.
    victory: >-
      "No hard feelings, my loves," says a voice, getting fainter.
    defeat: She takes her refund out of your wake, a plate at a time.
    faction: reavers
    weight: 98
    zones: [{kind: dust, at: [900, 0], radius: 600}]
    enemies:
      - {name: The customer, ship: talon, share: 50, count: 1, at: [2800, 0]}
      - {name: Elder sister, ship: stinger, share: 25, count: 1, at: [1300, 2200]}
      - {name: Younger sister, ship: gaff, share: 25, count: 1, at: [1300, -2200]}
  the_downbeat:
    title: The downbeat
    text: >-
      One ship has come in early, fortissimo, and is mortified. The other five are still counting. If you can silence
      her before they reach the bar, they may take it for a misprint.
    advice: She is at Close already, where beams bite hardest. A second voice enters on turn 5.
    victory: The rest resumes. Somebody aboard hiccups, once, from a safe distance.
    defeat: The whole Choir comes in, and you leave during the chorus.
    weight: 98
    objectives: [{destroy: Early entry}]
    enemies:
      - {name: Early entry, ship: anthem, share: 70, count: 1, at: [1400, 0]}
      - {name: Second voice, ship: canticle, share: 30, count: 1, at: [1200, 2000], arrives: {turn: 5}}
  recoveries:
    title: Distraint
    text: >-
      Mr Loam is empowered to seize goods to the value of sixty, and has chosen your engines. His ships have been a
      long time in the Maw, and it shows.
    advice: They are damaged already, and Guild crews lose heart. Mass drivers want Medium, so be anywhere else.
    victory: Mr Loam's last signal marks the account "gone away", and asks if you know the road home.
    defeat: Mr Loam adds the afternoon to the bill.
    faction: guild
    weight: 113
    zones: [{kind: ion_storm, at: [1500, 1100], radius: 600}]
    enemies:
      - {name: Mr Loam, ship: dredger, share: 60, count: 1, hull: 70, at: [2800, 0]}
      - {name: Porters, ship: breaker, share: 40, hull: 60, at: [2300, -1000]}
