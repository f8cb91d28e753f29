# The stock Lancer and Talon, with a higher defence rating: the duel lasts long enough for eight people to play.
title: Two bridges
description: The Lancer and the Talon, crew against crew, under the tabletop rules. Made for a table with phones.
rules: tabletop
range: medium
backdrop: nebula
sides:
  - name: Concord
    captain: human
    squadrons:
      - ship:
          name: Lancer
          description: "The fleet's line cruiser: deadly at Close, patient on the way in."
          size: medium
          weapons: {beam: 100}
          defences: {shields: 35, armour: 45, point_defence: 60}
          leadership: 4
          defence_rating: 7
          crew:
            - {name: Hale, post: captain, attack: 3, maneuver: 4, evade: 4, save: 4}
            - {name: Reyes, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
            - {name: Sato, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
            - {name: Ibe, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
  - name: Reavers
    squadrons:
      - ship:
          name: Talon
          description: "A missile cruiser that wins by staying away."
          size: medium
          weapons: {missile: 100}
          defences: {shields: 60, armour: 45, point_defence: 35}
          leadership: 4
          defence_rating: 7
          crew:
            - {name: Oru, post: captain, attack: 3, maneuver: 4, evade: 4, save: 5}
            - {name: Venn, post: tactical, attack: 7, maneuver: 4, evade: 4, save: 4}
            - {name: Kesh, post: helm, attack: 3, maneuver: 7, evade: 4, save: 4}
            - {name: Tal, post: engineering, attack: 3, maneuver: 4, evade: 7, save: 4}
