title: Picket line
rules: standard
range: medium
turn_limit: 40
sides:
  - name: Concord
    captain: human
    technology: {miniaturisation: 0, weapons: 20, defences: 0}
    credits: 1200
    squadrons:
      - ship: lancer
        count: 3
        start: {hull: 300, disposition: 3, bank: 2, out: {helm: 1}}
  - name: Reavers
    captain: script
    squadrons:
      - ship:
          name: Talon
          size: medium
          weapons: {missile: 120}
          defences: {shields: 60, armour: 20}
          leadership: 4
          crew:
            - {name: Oru, post: captain, attack: 4, maneuver: 5, evade: 4, save: 5}
            - {name: Venn, post: tactical, attack: 7, maneuver: 3, evade: 4, save: 3, npc: true}
        focus: 1
        orders:
          - {action: maneuver, move: farther}
          - {action: attack, leadership: 4, bank: 6}
          - evade
          - {action: speech, words: "Hold this line / home is behind us"}
