# For each mission, a fleet that follows its advice. The naive fleet is the one that the mission starts with.
wrong-shields:
  - {ship: {size: medium, weapons: {mass_driver: 110}, defences: {armour: 130}}, count: 1}
open-door:
  - {ship: {size: medium, weapons: {missile: 130}, defences: {shields: 110}}, count: 2}
the-kite:
  - {ship: {size: medium, weapons: {missile: 115}, defences: {point_defence: 125}}, count: 1}
pack:
  - {ship: {size: large, weapons: {beam: 240}, defences: {armour: 120, point_defence: 120}}, count: 2}
giant:
  - {ship: {size: tiny, weapons: {beam: 60}, defences: {}}, count: 16}
swarm:
  - {ship: {size: small, weapons: {mass_driver: 55}, defences: {point_defence: 65}}, count: 8}
fortress:
  - {ship: {size: huge, weapons: {mass_driver: 660}, defences: {shields: 300}}, count: 1}
two-fronts:
  - {ship: {size: medium, weapons: {beam: 100}, defences: {shields: 70, point_defence: 70}}, count: 5}
iron-widow:
  - {ship: {size: medium, weapons: {mass_driver: 125}, defences: {shields: 115}}, count: 3}
better-guns:
  - {ship: {size: large, weapons: {mass_driver: 230}, defences: {point_defence: 250}}, count: 3}
last-line:
  - {ship: {size: huge, weapons: {missile: 440}, defences: {shields: 250, armour: 270}}, count: 2}
