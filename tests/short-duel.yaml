# A duel of a few turns, for the tests that count on its numbers or its dice.
title: Two bridges
description: The Lancer and the Talon, crew against crew, under the tabletop rules. Made for a table with phones.
rules: tabletop
range: medium
backdrop: nebula
sides:
  - name: Concord
    captain: human
    squadrons:
      - ship: lancer
  - name: Reavers
    squadrons:
      - ship: talon
