title: The demos
description: Nine battles and four factions, building up to the armada.
battles:
  - into-the-dust
  - giant-and-swarm
  - grain-run
  - behind-the-moon
  - the-chase
  - eye-of-the-storm
  - the-relief
  - red-maw
  - armada
