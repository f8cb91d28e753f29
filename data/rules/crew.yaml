base: standard
name: crew
description: Orders and nerve alone. There are no hulls, and each Attack success costs one Disposition.

volleys: no
range_dice: no
bank_per_success: 1
