title: Range
description: Three short battles on the three bands, and which weapon wants which.
battles:
  - scenario: beam-and-missile
    seed: 3
    turns: 1..5
    point: Beams gain two dice at Close and lose two at Far. Missiles do the opposite.
  - scenario: hammer-and-anvil
    seed: 3
    turns: 1..5
    point: Mass drivers gain two dice at Medium, and a beam ship must cross it to reach Close.
  - the-chase
