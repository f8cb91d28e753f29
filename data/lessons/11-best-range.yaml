title: Where a weapon wants to be
description: Drag your ship through the bands, and watch its dice and its damage follow.
backdrop: nebula
sides:
  - name: Concord
    captain: script
    squadrons:
      - at: [2000, 0]
        ship: {name: Lancer, size: medium, weapons: {beam: 120}, defences: {shields: 30, armour: 30, point_defence: 30}}
  - name: Reavers
    captain: script
    squadrons:
      - at: [0, 0]
        ship: {name: Talon, size: medium, weapons: {missile: 120}, defences: {shields: 30, armour: 30, point_defence: 30}}
set: {rules.crews: yes, rules.volleys: yes, rules.range_dice: yes, rules.field: no, first.attack: 7, second.attack: 7}
steps:
  - predict: "Your beams are at the very edge of Close, and an Attack deals {first.attack_damage} on average. You creep in from {distance} to {distance with first.at=close}. What does it deal there?"
    idea: Damage changes at a band's edge, and nowhere else
    set: {first.at: close edge}
    options:
      - {say: Much more, value: 1.4, why: "Nearer feels deadlier, but the rules ask only which band you are in, and you have not left Close."}
      - {say: A little more, value: 1.1, why: "A real beam fades with every step, but here the dice change only when you cross a ring."}
      - {say: Exactly the same, value: 1}
    right: first.attack_damage with first.at=close / first.attack_damage
    reveal: "Still {first.attack_damage with first.at=close}. Damage is a staircase, with a step at each ring: {first.attack_damage with first.at=medium} at Medium, and {first.attack_damage with first.at=far} at Far."
    controls: [&ship {dial: first.at, label: Your ship}]
    show: &duel [pools, by_distance]

  - predict: You may carry any weapon, at the same rating, and the Talon is equally well defended against each. Which deals the most at Medium?
    idea: Each weapon has a band of its own
    set: {first.at: medium}
    options:
      - {say: Beams, value: first.attack_damage with first.weapon=beam, why: "Beams are fierce up close, but at Medium they get {first.range_dice with first.weapon=beam} range dice, and another weapon gets more."}
      - {say: Mass drivers, value: first.attack_damage with first.weapon=mass_driver, why: "Mass drivers often like Medium, but under these rules they get {first.range_dice with first.weapon=mass_driver} range dice there."}
      - {say: Missiles, value: first.attack_damage with first.weapon=missile, why: "Missiles carry a long way, but at Medium they get {first.range_dice with first.weapon=missile} range dice, and another weapon gets more."}
    reveal: "At Medium, beams deal {first.attack_damage with first.weapon=beam}, mass drivers {first.attack_damage with first.weapon=mass_driver} and missiles {first.attack_damage with first.weapon=missile}. They differ only in their range dice."
    controls: [*ship, &weapon {dial: first.weapon, label: Your weapon}]
    show: [pools, by_weapon]

  - ask: "You fit heavier beams. At Medium they roll {first.pool} dice, and deal {first.attack_damage} on average. At Close they roll {first.pool with first.at=close}. What do they deal there?"
    idea: A die is worth more to a heavier gun
    set: {first.at: medium, first.rating: 156}
    answer: first.attack_damage with first.at=close
    within: 4%
    mistakes:
      - {value: first.attack_damage, why: "The gun is the same, but more dice mean more successes, and every success fires a volley."}
      - {value: first.attack_damage with first.at=far, why: "That is what they deal at Far. Find the worth of one die, and multiply by the dice at Close."}
    reveal: "Each die is worth {first.attack_damage / first.pool} damage, so {first.pool with first.at=close} dice deal {first.attack_damage with first.at=close}. A heavier gun makes every die worth more."
    controls: [*ship, {dial: first.rating, label: Your beam rating, values: [40, 80, 120, 156, 200]}]
    show: *duel

  - challenge: Now you both carry beams. Theirs are much heavier, but your gunners are much better. Find the band in which you come out furthest ahead.
    idea: &gap The best range is where the gap is widest
    set: {first.at: medium, first.attack: 11, second.weapon: beam, second.rating: 190, second.attack: 4}
    goals: [{say: Your damage minus theirs, figure: first.damage_edge, best: most}]
    hint: Your own damage is only half of it. A band that takes dice from you takes them from the heavier gun too.
    reveal: "A range die is worth {first.attack_damage / first.pool} to you, and {second.attack_damage / second.pool} to them. When you both lose dice, the heavier gun loses more."
    controls: [*ship]
    show: *duel

  - ask: You fly a light missile ship, and must fight a giant with far heavier missiles. You cannot come out ahead, but you can lose less. Where do you fight?
    idea: *gap
    set: {first.at: medium, first.size: small, first.weapon: missile, first.rating: 50, second.size: large, second.rating: 240}
    options:
      - {say: At Close, value: first.damage_edge with first.at=close, why: "Hugging a missile ship often works, but here the gap at Close is {first.damage_edge with first.at=close}, and another band is kinder."}
      - {say: At Medium, value: first.damage_edge with first.at=medium, why: "The middle looks safe, but the gap there is {first.damage_edge with first.at=medium}, and another band costs the giant more dice."}
      - {say: At Far, value: first.damage_edge with first.at=far, why: "Far suits your missiles, but it suits theirs too, and each of their dice is worth far more."}
    reveal: "The gap is {first.damage_edge with first.at=close} at Close, and {first.damage_edge with first.at=far} at Far. Against a heavier gun, ask first where it is weak."
    controls: [*ship, *weapon]
    show: *duel
