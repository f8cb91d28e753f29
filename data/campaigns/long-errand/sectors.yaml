sectors:
  home_drift:
    name: Home Drift
    faction: reavers
    light: teal
    text: The lifeboats are out there somewhere, and so is the enemy.
    budget: 450
    last_budget: 600
    reward: 70
    routes:
      safe: [light, unknown, dock, light]
      rich: [even, heavy, rival, distress]
      between: [unknown, landing, dock]
      detours: [distress, dock]
    places: [Ash, Birch, Cairn, Dray, Ember, Fallow, Gannet, Harth, Ivel, Jetsam, Kiln, Larch]
    battles: [picket]
    landings: [relay]
    rivals: [oru]
    pursuit: picket
    docks: [{name: Tallow Yards, keeper: Yardmaster Gault, face: 51, faction: guild, says: "Cash first. Then tell me who is chasing you."}]
  cinder_reach:
    name: The Cinder Reach
    faction: guild
    light: gold
    text: The lifeboats are out there somewhere, and so is the enemy.
    budget: 600
    last_budget: 750
    reward: 70
    routes:
      safe: [light, unknown, dock, light]
      rich: [even, heavy, rival, distress]
      between: [unknown, landing, dock]
      detours: [distress, dock]
    places: [Ash, Birch, Cairn, Dray, Ember, Fallow, Gannet, Harth, Ivel, Jetsam, Kiln, Larch]
    battles: [picket]
    landings: [relay]
    rivals: [oru]
    pursuit: picket
    docks: [{name: Tallow Yards, keeper: Yardmaster Gault, face: 51, faction: guild, says: "Cash first. Then tell me who is chasing you."}]
  the_maw:
    name: The Maw
    faction: choir
    light: violet
    text: The lifeboats are out there somewhere, and so is the enemy.
    budget: 750
    last_budget: 900
    reward: 70
    routes:
      safe: [light, unknown, dock, light]
      rich: [even, heavy, rival, distress]
      between: [unknown, landing, dock]
      detours: [distress, dock]
    places: [Ash, Birch, Cairn, Dray, Ember, Fallow, Gannet, Harth, Ivel, Jetsam, Kiln, Larch]
    battles: [picket]
    landings: [relay]
    rivals: [oru]
    pursuit: picket
    docks: [{name: Tallow Yards, keeper: Yardmaster Gault, face: 51, faction: guild, says: "Cash first. Then tell me who is chasing you."}]
