base: crew
name: tabletop
description: The crew rules as a table plays them. Anyone takes any order, moves and banked dice are chosen at the roll, and a person counts a Speech.

crew_take_turns: no
name_the_knocked_out: yes
move_after_roll: yes
bank_at_roll: yes
speech: counted
npc_deaths: ruled
