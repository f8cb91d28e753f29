title: Knife fight
description: Two small ships at Close, with two orders a script and little nerve to spare.
range: close
sides:
  - name: Concord
    captain: human
    squadrons:
      - ship: rapier
  - name: Reavers
    squadrons:
      - ship: mastiff
