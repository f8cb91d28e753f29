modules:
  fire_director: {name: Fire director, icon: attack, price: 60, modifiers: [{dice: 1, roll: attack, when: {band: medium}}]}
  jump_baffles: {name: Jump baffles, icon: drive, price: 70, lead: 1}
refits:
  heavy_plate: {name: Heavy plate, icon: armour, price: 85, ratings: {armour: 25}}
traits:
  point_blank: {name: Point blank, icon: attack, suits: attack, modifiers: [{dice: 2, roll: attack, when: {band: close}}]}
  cold_blood: {name: Cold blood, icon: save, suits: save, modifiers: [{dice: 2, roll: save}]}
scars:
  one_eye: {name: One eye, mark: patch, modifiers: [{dice: -1, roll: attack, when: {band: far}}]}
  flash_burn: {name: Flash burn, mark: burn, modifiers: [{dice: -1, roll: maneuver}]}
