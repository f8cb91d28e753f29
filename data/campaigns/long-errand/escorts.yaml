escorts:
  needle: {ship: needle, role: Backstabber, price: 55, text: A beam with a seat. Send it round behind while they look at you.}
  kestrel: {ship: kestrel, role: Chaser, price: 95, text: Runs down missile boats and stays on them.}
  sling: {ship: sling, role: Sniper, price: 95, text: Throws missiles from Far and wants nothing to do with Close.}
  terrier: {ship: terrier, role: Giant-killer, price: 95, text: Mass drivers and no sense of scale. Best at Medium against something big.}
  gadfly: {ship: gadfly, role: Spoiler, price: 60, text: Barely armed. Its Maneuvers spoil an enemy's Evade so that your shot lands.}
  bastion: {ship: bastion, role: Holder, price: 140, text: Put it on a beacon and it will still be there afterwards.}
  petard: {ship: petard, role: One big shot, price: 105, sectors: [cinder_reach, the_maw],
           text: A cruiser's missiles on a launch's nerves. It flees at the first hard knock.}
  halberd: {ship: halberd, role: Second cruiser, price: 185, sectors: [cinder_reach, the_maw],
            text: A real warship with a real crew. They are polite about yours.}
  tug: {ship: tug, role: Brawler, price: 100, sold: no, text: Guild armour round a rivet gun. Rocks are where it lives.}
  shard: {ship: shard, role: Stranger, price: 130, sold: no, text: A sliver of the Choir that follows you about. Nothing frightens it.}
  turncoat: {ship: turncoat, role: Ambusher, price: 100, sold: no, text: A Reaver who has changed sides but not methods.}

ships:
  needle:
    name: Needle
    size: tiny
    weapons: {beam: 30}
    defences: {shields: 10, armour: 10, point_defence: 10}
    modifiers: [{name: In the back, dice: 3, roll: attack, when: {flank: yes}}]
  kestrel:
    name: Kestrel
    size: small
    weapons: {beam: 50}
    defences: {shields: 22, armour: 22, point_defence: 26}
    modifiers: [{name: Stoop, dice: 2, roll: maneuver}]
  sling:
    name: Sling
    size: small
    weapons: {missile: 50}
    defences: {shields: 22, armour: 22, point_defence: 26}
    modifiers: [{name: Long arm, dice: 1, roll: attack, when: {band: far}}]
  terrier:
    name: Terrier
    size: small
    weapons: {mass_driver: 46}
    defences: {shields: 24, armour: 28, point_defence: 22}
    modifiers: [{name: No sense of scale, dice: 2, roll: attack, when: {larger_victim: yes}}]
  gadfly:
    name: Gadfly
    size: small
    weapons: {beam: 26}
    defences: {shields: 28, armour: 28, point_defence: 28}
    modifiers: [{name: Pest, dice: 5, roll: maneuver}, {name: Pest, dice: 2, roll: evade}]
  bastion:
    name: Bastion
    size: medium
    weapons: {mass_driver: 60}
    defences: {shields: 60, armour: 60, point_defence: 60}
    leadership: 5
    modifiers: [{name: Dug in, dice: 2, roll: evade}]
  petard:
    name: Petard
    size: small
    weapons: {missile: 80}
    defences: {shields: 10, armour: 10, point_defence: 10}
    leadership: 2
  halberd:
    name: Halberd
    size: medium
    weapons: {beam: 90}
    defences: {shields: 45, armour: 45, point_defence: 40}
    leadership: 5
  tug:
    name: Guild tug
    look: guild
    size: small
    weapons: {mass_driver: 48}
    defences: {shields: 14, armour: 44, point_defence: 14}
    modifiers: [{name: At home, dice: 3, roll: order, when: {inside: asteroids}}]
  shard:
    name: Shard
    look: choir
    size: small
    weapons: {beam: 56}
    defences: {shields: 50}
    leadership: 4
    defence_rating: 11
  turncoat:
    name: Turncoat
    look: reavers
    size: small
    weapons: {missile: 54}
    defences: {shields: 20, armour: 16, point_defence: 24}
    modifiers: [{name: Old habits, dice: 3, roll: attack, when: {flank: yes}}]
