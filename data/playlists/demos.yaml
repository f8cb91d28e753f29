title: The demos
description: Every stock demo in turn, building up to the armada.
battles:
  - the-comeback
  - the-chase
  - cruiser-bully
  - wrong-defence
  - better-technology
  - giant-and-swarm
  - mixed-fleets
  - armada
