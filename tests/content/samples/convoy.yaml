title: Convoy to Ré
rules:
  base: tactical
  move_distance: {base: 700}
  terrain:
    minefield: {shakes: 2, look: asteroids}
range: far
turn_limit: 20
field: [10000, 6000]
centre: [1500, 0]
zones:
  - {kind: dust, at: [1500, 300], radius: 500}
  - {kind: moon, at: [1500, -1500], radius: 400}
  - {kind: ion_storm, at: [-500, 2000], radius: 350}
  - {kind: minefield, at: [4000, 2200], radius: 300}
sides:
  - name: Concord
    captain: cadet
    squadron_cap: 2
    objectives:
      - {protect: Convoy, at_least: 2}
      - {reach: [5000, 1200], with: Convoy, radius: 600}
      - survive: 3
    squadrons:
      - name: Convoy
        ship: {name: Mule, size: medium, defences: {armour: 100}, look: freighter}
        count: 3
        at: [-600, 900]
        route: [[2000, 1400], [5000, 1200]]
        speed: 500
        attached: yes
      - name: Escort
        at: [0, 0]
        count: 2
        ship:
          name: Égide
          size: medium
          weapons: {beam: 120}
          modifiers:
            - {name: Point blank, dice: 2, roll: attack, when: {band: close, flank: no}}
          crew:
            - name: Oru
              post: captain
              modifiers:
                - {name: Cold blood, dice: 2, roll: save, when: {below_half: yes}}
            - {name: Venn, post: tactical}
      - {name: Relief, ship: lancer, at: [-2000, 0], arrives: 4}
  - name: Reavers
    captain: script
    objectives:
      - destroy: Convoy
      - {hold: [2000, 1400], turns: 4, radius: 800}
    squadrons:
      - name: Maw
        ship: talon
        at: [3000, 0]
        orders:
          - {action: maneuver, to: [2200, 0]}
          - {action: maneuver, move: withdraw}
          - attack
      - {name: Fort, ship: {size: large, weapons: {missile: 200}, look: station}, at: [4500, -1000], anchored: yes}
      - {name: Second wave, ship: shrike, count: 2, at: [5000, -2000], arrives: {after: Maw}}
