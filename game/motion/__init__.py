"""Flight. The rules say which station a ship wins; pymunk flies it there. Nothing here feeds back into the rules.

Points and vectors are complex numbers in the map's units, with y up. Headings are radians anticlockwise from +x.
"""
