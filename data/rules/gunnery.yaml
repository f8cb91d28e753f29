base: standard
name: gunnery
description: Guns alone. Every ship fires one volley a turn, split into shots by its size.

crews: no
range_dice: no
hit_point_multiplier: 1
turn_limit: 300
