title: First principles
description: Seven small battles in open space, on range, size, defences, technology and Speeches.
battles:
  - the-chase
  - giant-and-swarm
  - cruiser-bully
  - wrong-defence
  - better-technology
  - the-comeback
  - mixed-fleets
