base: tactical
name: Frontier
description: A fourth weapon and defence, a sixth hull, a fourth band and a d6.

die_sides: 6
success_on: 5
saves_below: 2/3
off_type_defence: 1/4
crew_take_turns: no

hulls:
  titan: {size_factor: 14, space: 1500, hit_points: 600, cost: 500, logistics: 50}
defences:
  flux screen: {look: shields}
weapons:
  plasma:
    stopped_by: flux screen
    range_dice: {close: 3, medium: 1, far: -2, extreme: -4}
    look: mass_driver
bands:
  far: {up_to: 3600}
  extreme: {nominal: 4200, orders: 5}

terrain:
  wreckage:
    look: asteroids
    shakes: 1
    modifiers:
      - {name: Wreckage, dice: -2, roll: attack, when: {through: wreckage, weapon: plasma}}
