title: Beam and missile
description: The Lancer's beams want Close and the Talon's missiles want Far. Whoever wins the range wins the fight.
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
