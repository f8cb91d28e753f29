name: standard
description: Crews and gunnery together. Each Attack success fires a volley, and each section lost shakes the crew.

crews: yes               # scripts, dice, Disposition, Saves and movement
volleys: yes             # volleys and hull
split_shots: yes         # shots and defences divided by size factor
range_dice: yes
hit_point_multiplier: 5
sections: 15
turn_limit: 100

success_on: 8            # a d10 succeeds on this or more
again_on: 10             # and adds another die on this or more
largest_pool: 200
bonus_per_success: 2     # dice that a Maneuver success adds to the next order
bank_per_success: 2      # dice that a Speech success banks
most_details: 6

npc_save: 1
npc_deaths: chance       # never | always | chance
npc_dies_up_to: 5        # under chance, a knocked-out NPC dies on this or less of a d10

point_space: 1           # of a point of weapon or defence rating
point_cost: 1
spacing: 600             # between stations
line_length: 5           # squadrons in an opening line

default_leadership: 4
default_crew:
  - {post: captain,     attack: 4, maneuver: 4, evade: 4, save: 4}
  - {post: tactical,    attack: 7, maneuver: 4, evade: 4, save: 4}
  - {post: helm,        attack: 4, maneuver: 7, evade: 4, save: 4}
  - {post: engineering, attack: 4, maneuver: 4, evade: 7, save: 4}

hulls:
  tiny:   {size_factor: 2,  space: 60,  hit_points: 24,  cost: 20,  logistics: 2}
  small:  {size_factor: 3,  space: 120, hit_points: 48,  cost: 40,  logistics: 4}
  medium: {size_factor: 5,  space: 240, hit_points: 96,  cost: 80,  logistics: 8}
  large:  {size_factor: 7,  space: 480, hit_points: 192, cost: 160, logistics: 16}
  huge:   {size_factor: 10, space: 960, hit_points: 384, cost: 320, logistics: 32}

weapons:
  beam:        {stopped_by: shields,       range_dice: {close: 2,  medium: 0, far: -2}}
  mass_driver: {stopped_by: armour,        range_dice: {close: -1, medium: 2, far: -1}}
  missile:     {stopped_by: point_defence, range_dice: {close: -2, medium: 0, far: 2}}

bands:
  close:  {up_to: 1500, nominal: 1000, orders: 2}
  medium: {up_to: 2500, nominal: 2000, orders: 3}
  far:    {nominal: 3000, orders: 4}
