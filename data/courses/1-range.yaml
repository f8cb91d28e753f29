title: Range
description: How far apart you fight decides what you can plan, what you roll and what you hit.
lessons: [range-bands, 11, closing, 12, 13]
