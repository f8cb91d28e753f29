title: Gun line
description: No crews and no cards, only targets and focus. Waste less than they do.
rules: gunnery
range: medium
backdrop: eclipse
sides:
  - name: Concord
    captain: human
    squadrons:
      - {ship: mastiff, count: 6, name: South screen}
      - {ship: sunspear, count: 2, name: Sunspears}
      - {ship: gnat, count: 10, name: North flight}
  - name: Reavers
    squadrons:
      - {ship: dart, count: 10, name: Cinder wing}
      - {ship: harrier, count: 2, name: Harriers}
      - {ship: rapier, count: 6, name: Ash wing}
