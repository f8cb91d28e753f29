title: Range
description: How far apart you fight decides what you can plan, what you roll and what you hit.
lessons: [range-bands, best-range, closing, the-way-in, cover-and-flanks]
