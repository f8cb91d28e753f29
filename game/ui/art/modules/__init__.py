"""What a design bolts to its hull, in each faction's manner.

Every faction has the same modules. Each is drawn about the point where it is fixed:

| module | is | and lies |
|---|---|---|
| `beam`, `mass_driver`, `missile` | a main gun | from the origin to x = 100 |
| `beam_turret` and so on; `point_defence` | a mount on deck | round the origin, with a radius of 25 |
| `armour`, `shields`; `wing_1` to `wing_3` | a slab, a vane; an ornament | outboard, towards +y |
"""
