version: 1
title: The wrong shields
rules: standard
sides:
- name: Concord
  captain: human
  squadrons:
  - ship:
      name: Picket
      size: medium
      weapons: {beam: 110}
      defences: {shields: 130}
    at: [0, -100]
  technology: {miniaturisation: 0, weapons: 0, defences: 0}
  credits: 320
- name: Reavers
  captain: cadet
  squadrons:
  - ship:
      name: Slugger
      size: medium
      weapons: {mass_driver: 120}
      defences: {shields: 45, armour: 35, point_defence: 40}
    at: [2000, 0]
range: medium
description: A raider with mass drivers is loose. You have the finest shields in the fleet.
