title: Proving ground
opening: "{ship} sets out."
endings: {won: "{ship} is home.", destroyed: "{ship} is lost at {place}.", taken: "{pursuit} has {ship}."}
names:
  pursuit: the hounds
  ranks: [Ensign, Lieutenant, Commander, Commodore]
  officers: [Lind, Okafor, Brandt]
  escorts: [Wren, Tern, Mote, Pipit, Dunlin]
  hands: [Doyle, Imani]
numbers: {promotions: [60, 160, 300], scars_up_to: 4, dies_up_to: 2, repair: 15, field_repair: 30, resale: 40, recruit: 50, rival_returns: 2}
difficulties:
  cadet: {text: Easy., captain: cadet, budget: 50, lead: 4}
  veteran: {text: Even., captain: cadet, lead: 2}
  admiral: {text: Hard., budget: 200, reward: 50, lead: 1}
boss: [{rival: queen}, {rival: queen, budget: 120}]
sectors:
  near:
    name: Near
    faction: reavers
    text: It is near.
    budget: 300
    last_budget: 400
    reward: 100
    routes:
      safe: [light, unknown, dock, light]
      rich: [even, heavy, rival, distress]
      between: [unknown, landing, dock]
      detours: [distress, dock]
    places: &places [Ash, Birch, Cairn, Dray, Ember, Fallow, Gannet, Harth, Ivel, Jetsam, Kiln, Larch]
    battles: [picket]
    landings: [relay]
    rivals: [oru]
    pursuit: picket
    docks: &docks [{name: Tallow Yards, keeper: Gault, face: 51, says: Cash first.}]
  far:
    name: Far
    faction: guild
    text: It is far.
    budget: 400
    last_budget: 500
    reward: 100
    routes: {safe: [light, unknown, dock, light, unknown], rich: [even, heavy, even, distress, dock], between: [unknown, dock], detours: [distress]}
    places: *places
    battles: [picket, convoy]
    pursuit: picket
    docks: *docks
flagships:
  lancer:
    name: Lancer
    ship: lancer
    style: Close in
    officers:
      - {name: Hale, post: captain, face: 1}
      - {name: Reyes, post: tactical, face: 22, attack: 7}
      - {name: Sato, post: helm, face: 9, maneuver: 7}
      - {name: Ibe, post: engineering, face: 5, evade: 7}
    escorts: [kestrel]
    salvage: 40
  prize:
    name: Prize
    ship: talon
    style: Keep away
    officers: [{name: Vance, post: captain, face: 3}, {name: Cruz, post: helm, face: 4}]
    deed: far_out
deeds:
  far_out: {name: Far out, text: Reach the second sector., needs: {sector: 2}}
escorts:
  kestrel: {ship: kestrel, role: Flanker, price: 100}
people:
  noor: {name: Noor, post: helm, face: 8, evade: 6}
ships:
  lancer: {name: Lancer, size: medium, weapons: {beam: 120}, defences: {shields: 20, armour: 40, point_defence: 60}, leadership: 6}
  kestrel: {name: Kestrel, size: small, weapons: {beam: 60}, defences: {point_defence: 40}}
  talon: {name: Talon, size: medium, weapons: {missile: 80}, defences: {shields: 20, armour: 20}}
  stinger: {name: Stinger, size: small, weapons: {missile: 40}, defences: {shields: 10}}
battles:
  picket:
    title: The picket
    text: They watch the lane.
    zones: [{kind: moon, at: [300, 900], radius: 400}]
    enemies: [{name: Stingers, ship: stinger, share: 100, at: [3000, 0]}]
  convoy:
    title: The convoy
    text: Keep it whole.
    objectives: [{protect: Convoy}]
    enemy_objectives: [{destroy: Flagship}]
    friends: [{name: Convoy, ship: kestrel, count: 2, at: [-900, 0]}]
    enemies:
      - {name: Raiders, ship: stinger, share: 60, at: [3000, 0]}
      - {name: Laggards, ship: stinger, share: 40, at: [3000, 900], arrives: {after: Raiders}}
  hook:
    title: The Hook
    text: Alone.
    objectives: [{destroy: Rival}]
    enemies: [{name: Rival, share: 100, at: [3000, 0]}]
landings:
  relay: {title: The relay, text: They are stripping it., enemy: Wreckers, crew: [{name: Skarr}, {name: Ilk, npc: yes}]}
rivals:
  oru:
    name: Oru
    face: 29
    faction: reavers
    ship: talon
    battle: hook
    habit: Evades, then attacks twice
    orders: [evade, attack, attack]
    says: &says {greeting: Hello., returning: "Your {weapon} again.", escaping: Later., destroyed: Oh., gloating: Run.}
  queen: {name: Queen, face: 30, faction: choir, ship: talon, battle: hook, habit: Attacks, orders: [attack], says: *says}
modules:
  director: {name: Director, price: 60, modifiers: [{dice: 1, roll: attack, when: {band: medium}}]}
  baffles: {name: Baffles, price: 70, lead: 1, sight: 1}
  lens: {name: Lens, price: 50, ratings: {weapon: 20, shields: -30}, together: {module: director, bank: 3}}
  seal: {name: Seal, price: 50, prices: -50, salvage: 20}
  sickbay: {name: Sickbay, price: 50, recovery: 2, mending: 10}
  link: {name: Link, price: 50, escort_modifiers: [{dice: 1, roll: order}], leadership: 1}
  idol: {name: Idol, price: 100, rare: yes, gambles: 1}
  relic: {name: Relic, price: 100, rare: yes, deed: far_out, experience: 50}
refits:
  plate: {name: Plate, price: 80, ratings: {armour: 25}}
traits:
  point_blank: {name: Point blank, suits: attack, modifiers: [{dice: 2, roll: attack, when: {band: close}}]}
  cold_blood: {name: Cold blood, suits: save, modifiers: [{dice: 2, roll: save}]}
  old_hand: {name: Old hand, suits: maneuver, modifiers: [{dice: 1, roll: maneuver}]}
scars:
  one_eye: {name: One eye, mark: patch, modifiers: [{dice: -1, roll: attack, when: {band: far}}]}
  burn: {name: Burn, mark: burn, modifiers: [{dice: -1, roll: maneuver}]}
events:
  wreck:
    title: The wreck
    picture: {subject: wreck}
    text: "{helm} sees it. {helm.They} looks at {captain}."
    choices:
      - label: Fly in
        gamble: {by: helm, roll: maneuver, need: 2}
        success: {text: "{helm} finds Noor.", recruit: noor, flag: saved, epilogue: "{helm} saved Noor."}
        failure: {text: "{helm} clips it.", hull: -25, wound: yes}
      - {label: Pay for a tow, outcome: {text: It is towed., salvage: -60, escort: kestrel}}
      - {label: "Send {holder}", needs: {trait: old_hand}, outcome: {text: "{holder} goes.", who: holder, die: save, module: rare}}
      - {label: Wait, outcome: {text: Time passes., pursuit: 1, chart: yes}}
  thanks:
    title: Thanks
    needs: {flag: saved}
    picture: {subject: pods}
    text: Noor's people write to {ship}.
    choices:
      - {label: Take it, outcome: {text: Money., salvage: 30}}
      - {label: Help again, outcome: {text: Trouble., battle: picket, threat: light}}
  wake:
    title: The wake
    picture: {subject: hold}
    text: They drink to {dead}, and {escort} flashes her lights.
    choices:
      - {label: Drink, outcome: {text: Ouch., crew_experience: 5}}
      - {label: Give her away, outcome: {text: Gone., lose_escort: yes}}
