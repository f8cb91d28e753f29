title: Knife fight
description: Two small ships caught at Close, where neither wants to be, with two orders a script and little nerve to spare.
range: close
backdrop: veil
sides:
  - name: Concord
    captain: human
    squadrons:
      - ship: mastiff
  - name: Reavers
    squadrons:
      - ship: shrike
