base: standard
name: tactical
description: Where you are and what you came for matter. The map has edges and terrain, and a move has a reach.

crew_cost: 60            # for every hull, on top of its price
spill_fire: yes          # fire beyond the target's units falls on other enemies
turn_limit: 40
at_limit: losses         # the side with more of its worth left wins
quiet_turns: 10          # with no objectives, this many turns without hull damage end the battle likewise
speech: salient          # speech_dice, and one for each salient point, up to most_details
speech_dice: 4
most_details: 8
bank_per_success: 3      # so that a Speech of so few dice is worth its turn

field: [9000, 5400]
move_distance: {base: 600, per_success: 300, most: 1800}
flank: {beyond: 120, dice: 4}
withdraw_turns: 2

modifiers:
  - {name: For the fallen, dice: 2, roll: order, when: {crewmate_out: yes}}
  - {name: Divided command, dice: -1, roll: order, when: {squadrons: 5}}

terrain:
  dust:
    modifiers:
      - {name: Dust, dice: -5, roll: attack, when: {through: dust, weapon: beam}}
  asteroids:
    modifiers:
      - {name: Asteroids, dice: -5, roll: attack, when: {through: asteroids, weapon: missile}}
      - {name: Cover, dice: 2, roll: evade, when: {inside: asteroids}}
  gravity_well:
    modifiers:
      - {name: Gravity well, dice: -5, roll: attack, when: {through: gravity_well, weapon: mass_driver}}
      - {name: Gravity well, dice: -2, roll: maneuver, when: {inside: gravity_well}}
  ion_storm: {shakes: 1}
  moon: {solid: yes}
