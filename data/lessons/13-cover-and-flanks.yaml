title: Cover and flanks
description: What lies between two ships, and which way one of them is looking.
rules: tactical
keeps: [terrain, flank, spacing]
backdrop: nebula
zones:
  - {kind: dust, at: [-1100, 680], radius: 430}
  - {kind: moon, at: [-1050, -680], radius: 330}
sides:
  - name: Concord
    captain: script
    squadrons:
      - at: [-2100, 0]
        ship: {name: Lancer, size: medium, weapons: {beam: 120}, defences: &even {shields: 30, armour: 30, point_defence: 30}}
      - at: [-1050, 0]
        ship: {name: Warden, size: medium, weapons: {beam: 30}, defences: {shields: 150}}
  - name: Reavers
    captain: script
    squadrons:
      - at: [0, 0]
        ship: {name: Talon, size: medium, weapons: {beam: 120}, defences: *even}
places:
  - {name: In the open, at: [-2100, 0]}
  - {name: Behind the dust, at: [-1900, 1050]}
  - {name: Behind the moon, at: [-1900, -1100]}
  - {name: On its tail, at: [750, 250]}
  - {name: Astern, at: [1300, -550]}
  - {name: Far astern, at: [2100, 400]}
  - {name: Alongside, at: [150, 1150]}
  - {name: In front, at: [2000, -500]}
set: {rules.crews: yes, rules.volleys: yes, rules.range_dice: yes, first.attack: 7, second.attack: 7}
steps:
  - predict: You carry missiles, and the Talon carries beams. Dust dims a beam that passes through it, and a moon stops everything. Where do you come out furthest ahead?
    idea: &cover Cover works on the line of fire, both ways
    set: {first.2.at: away, first.weapon: missile}
    options:
      - {say: In the open, value: first.damage_edge with first.at=In the open, why: "A clear shot feels best, but it is just as clear for them, and the dust would not touch your missiles."}
      - {say: Behind the dust, value: first.damage_edge with first.at=Behind the dust, why: "Dust usually favours missiles over beams, but under these rules the gap there is {first.damage_edge with first.at=Behind the dust}."}
      - {say: Behind the moon, value: first.damage_edge with first.at=Behind the moon, why: "Nothing can hit you there, but the moon stops your missiles too, so you gain nothing."}
    reveal: "Through the dust their Attack falls from {second.attack_damage} to {second.attack_damage with first.at=Behind the dust}, and yours deals {first.attack_damage with first.at=Behind the dust}. You need not be in the cover. The line only has to touch it."
    controls: &hiding [{dial: first.at, label: Your ship, values: [In the open, Behind the dust, Behind the moon]}, {dial: first.weapon, label: Your weapon}]
    show: &pools [pools]

  - ask: "Now you carry beams too. In the open, each of you rolls {first.pool with first.at=In the open} dice. You slip behind the dust, and the Talon rolls {second.pool}. How many do you roll?"
    idea: *cover
    set: {first.2.at: away, first.at: Behind the dust}
    answer: first.pool
    mistakes:
      - {value: first.pool with first.at=In the open, why: "It feels like your cover, but the dust lies on one line, and your beams must cross it too."}
      - {value: 0, why: "A moon would stop the Attack, but dust only takes dice from it."}
    reveal: "You roll {first.pool} too. Dust gives {first.named_dice} dice to any beam that crosses it, whoever is hiding. Choose the cover that hurts their weapon and spares yours."
    controls: *hiding
    show: *pools

  - predict: "An Attack from a ship's rear arc gains dice for the flank. Alone, you fly right round the Talon, from in front to far astern. What does your Attack gain?"
    idea: &flank A flank takes a friend to hold the enemy's eye
    set: {first.2.at: away}
    options:
      - {say: "The flank's {rules.flank.dice} dice", value: rules.flank.dice, why: "You are where its tail was, but a ship faces its target, and its target is you."}
      - {say: Nothing, value: 0}
    right: first.named_dice with first.at=Far astern
    reveal: A ship turns to face its target, and this one targets whoever is nearest. Alone, you can never get behind it.
    marks: &arcs [bands, fire, arcs]
    controls: [{dial: first.at, label: Your ship, values: [In the open, Alongside, Far astern]}]
    show: *pools

  - challenge: Your friend the Warden has come to draw the Talon's fire. The Talon faces whichever of you is nearer. Hit it as hard as you can, without being hit yourself.
    idea: *flank
    goals:
      - {say: Damage that you take, figure: first.taken, at_most: 0}
      - {say: Damage that you deal, figure: first.attack_damage, best: most}
    hint: "Three things count: its rear arc, your weapon's best band, and which of you it is nearest to."
    reveal: Get into its rear arc and into your best band, but stay farther off than your friend. Any nearer, and it turns on you.
    marks: *arcs
    controls: [{dial: first.at, label: Your ship, values: [Alongside, On its tail, Astern, Far astern]}]
    show: *pools

  - ask: "The Talon has turned to face the Warden, with its back to the dust and the moon. A flank adds {rules.flank.dice} dice, and these places are about equally far off. From which do your beams deal the most?"
    idea: *cover
    set: {first.2.at: 1050 0, first.at: Behind the moon}
    options:
      - {say: Behind the dust, value: first.attack_damage with first.at=Behind the dust, why: "It is a flank, but the dust counts too, and together they come to {first.named_dice with first.at=Behind the dust} dice."}
      - {say: Behind the moon, value: first.attack_damage with first.at=Behind the moon, why: "It is in the rear arc, but with no line of fire there is no Attack to add dice to."}
      - {say: In front, value: first.attack_damage with first.at=In front, why: "The line is clear, but under these rules a flank gains more than the dust takes."}
    reveal: "You roll {first.pool with first.at=Behind the dust} dice through the dust, and {first.pool with first.at=In front} from the front. Between the dust and the moon lies a clear flank, with {first.pool with first.at=In the open}."
    marks: *arcs
    controls: [{dial: first.at, label: Your ship, values: [Behind the dust, Behind the moon, In front]}]
    show: *pools
