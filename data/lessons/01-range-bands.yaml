title: Range bands
description: Distance sets how many orders you must plot, and how many dice you shoot with.
range: close
sides:
  - name: Concord
    captain: script
    squadrons:
      - ship: {name: Lancer, size: medium, weapons: {beam: 120}, defences: {point_defence: 120}}
  - name: Reavers
    captain: script
    squadrons:
      - ship: {name: Talon, size: medium, weapons: {missile: 120}, defences: {shields: 120}}
set: {rules.crews: yes, rules.volleys: yes, rules.range_dice: yes,
  first.attack: 7, first.maneuver: 7, first.evade: 7, second.attack: 7, second.maneuver: 7, second.evade: 7}
steps:
  - predict: "Here at {range}, you plot {orders} orders at a time. How many must you plot at Far?"
    idea: Distance sets a script's length
    options:
      - say: Fewer
        value: orders with rules.bands.close.orders=1
        why: It feels as if less happens far away, but it is up close that you get to change your plan most often.
      - say: Just as many
        value: orders
        why: "A turn is not one fixed length: the band sets how many orders it has."
      - say: More
        value: orders with range=far
        why: "Under these rules a script at Far has {orders with range=far} orders, and one here has {orders}."
    right: orders with range=far
    reveal: "{orders with range=medium} at Medium, and {orders with range=far} at Far. The farther off you are, the further ahead you must guess. Drag the Talon across the rings."
    controls: [distance]
    note: "{distance} apart is {range}: a script has {orders} orders."
    show: [cards, {panel: bars, title: Orders in a script, figure: orders, across: range}]

  - predict: Each weapon has a range that it likes. Where does a beam's Attack roll the most dice?
    idea: Each weapon has a range that it likes
    set: {range: medium}
    options:
      - say: At Close
        value: first.range_dice with range=close
        why: "Closer sounds easier for every gun, but these rules give a beam {first.range_dice with range=close} dice there."
      - say: At Medium
        value: first.range_dice with range=medium
        why: "The middle sounds like a safe choice, but there a beam gets {first.range_dice with range=medium} dice, against {first.range_dice with range=close} at Close."
      - say: At Far
        value: first.range_dice with range=far
        why: "Light travels a long way, but at Far a beam gets {first.range_dice with range=far} dice, against {first.range_dice with range=close} at Close."
    reveal: "A beam gets {first.range_dice with range=close} dice at Close, and {first.range_dice with range=far} at Far. Try the other weapons."
    controls: [distance, {dial: first.weapon, label: Your weapon}]
    note: "At {range}, your {first.weapon} Attacks with {first.pool} dice, and their {second.weapon} with {second.pool}."
    show:
      - {panel: bars, title: "Your range dice: {first.weapon}", figure: first.range_dice, across: range}
      - {panel: bars, title: "Theirs: {second.weapon}", side: second, figure: second.range_dice, across: range}

  - challenge: You carry mass drivers now, and they carry beams. Drag them to where you gain the most dice over them.
    idea: Each weapon has a range that it likes
    set: {first.weapon: mass_driver, second.weapon: beam}
    goals: [{say: Your range dice less theirs, figure: first.range_edge, best: most}]
    reveal: Look at their weapon as well as your own. The best range is where the gap is widest.
    controls: [distance]
    show:
      - {panel: bars, title: "Your range dice", figure: first.range_dice, across: range}
      - {panel: bars, title: "Theirs", side: second, figure: second.range_dice, across: range}

  - ask: Now you carry missiles, and they carry mass drivers. Where do you gain the most dice over them?
    idea: Each weapon has a range that it likes
    set: {range: medium, first.weapon: missile, second.weapon: mass_driver}
    options:
      - say: At Close
        value: first.range_edge with range=close
        why: "Their guns get {second.range_dice with range=close} there, which tempts, but yours get {first.range_dice with range=close}."
      - say: At Medium
        value: first.range_edge with range=medium
        why: "That was the place when the mass drivers were yours. Now it is they who get {second.range_dice with range=medium} there."
      - say: At Far
        value: first.range_edge with range=far
        why: "Missiles sound like long-range weapons, but under these rules your edge there is {first.range_edge with range=far}."
    reveal: "Your range dice less theirs are {first.range_edge with range=close} at Close, {first.range_edge with range=medium} at Medium and {first.range_edge with range=far} at Far."
    controls: [distance]
    show: [{panel: bars, title: Your range dice less theirs, figure: first.range_edge, across: range}]
