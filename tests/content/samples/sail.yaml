base: tactical
name: Sail
description: Every stock word is renamed or removed.

die_sides: 20
exploding_dice: no
saves_below: 25%
off_type_defence: none

hulls:
  tiny: no
  cutter: {was: small}
  frigate: {was: medium, cost: 90}
  third rate: {was: large}
  huge: no
weapons:
  carronade: {was: beam}
  long gun: {was: mass driver}
  missile: no
defences:
  netting: {was: shields}
  oak: {was: armour}
  point defence: no
bands:
  pistol shot: {was: close}
  cannon shot: {was: medium}
  far: no
