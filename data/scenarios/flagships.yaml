title: Flagships
description: Ten shots a volley and six on each bridge. A long fight, where Speeches have time to pay.
range: medium
backdrop: ice
sides:
  - name: Concord
    captain: human
    squadrons:
      - ship: bulwark
  - name: Reavers
    squadrons:
      - ship: leviathan
