title: Hammer and anvil
description: A battlecruiser must cross the Anvil's best band to reach its own.
range: far
backdrop: rings
sides:
  - name: Concord
    captain: human
    squadrons:
      - ship: sunspear
  - name: Reavers
    squadrons:
      - ship: anvil
