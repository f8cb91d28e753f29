version: 1
title: My skirmish
rules: {base: standard, name: house, sections: 9}
sides:
- name: Concord
  captain: script
  squadrons:
  - ship:
      name: Survivor
      size: medium
      weapons: {beam: 140}
      defences: {point_defence: 100}
    name: Survivor
    count: 3
    start: {hull: 384, disposition: 6}
    orders:
    - {action: evade}
    - {action: speech, words: We have been hit harder. This ship still answers. Eyes on me. Home is behind us. Hold on. One
        more pass!}
    - {action: attack, leadership: 4, bank: 100}
- name: Reavers
  captain: script
  squadrons:
  - ship:
      name: Stalker
      size: medium
      weapons: {missile: 140}
      defences: {shields: 100}
    name: Stalker
    count: 3
    orders:
    - {action: evade}
    - {action: evade}
    - {action: attack, leadership: 4}
range: medium
seed: 11
description: Three battered ships speak while the enemy is Evading, and put all that they bank behind one Attack.
