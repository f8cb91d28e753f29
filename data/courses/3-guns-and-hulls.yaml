title: Guns and hulls
description: How a weapon is split into shots, what stops them, and when many small ships beat one big one.
lessons: [size-factor, defences, why-split, one-target]
