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
  - predict: "A captain plots a few orders in secret, and must then play them all. That is a script. Here at {range}, it has {orders} orders. How many does it have at Far?"
    idea: Distance sets a script's length
    options:
      - say: Fewer
        value: orders with rules.bands.close.orders=1
        why: It feels as if less happens far away, but it is up close that you get to change your plan most often.
      - say: Just as many
        value: orders
        why: Most games give every turn the same length, but here the range band sets how many orders a script has.
      - say: More
        value: orders with range=far
        why: "Under these rules a script at Far has {orders with range=far} orders, and one here has {orders}."
    right: orders with range=far
    reveal: "{orders with range=medium} at Medium, and {orders with range=far} at Far. The farther off you are, the further ahead you must guess."
    controls: [distance]
    note: "{distance} apart is {range}: a script has {orders} orders."
    show: [cards, {panel: bars, title: Orders in a script, figure: orders, across: range}]

  - predict: An Attack rolls dice. Each weapon gains range dice in a band that it likes, and loses them in others. Where does a beam roll the most?
    idea: Each weapon has a range that it likes
    set: {range: medium}
    options:
      - say: At Close
        value: first.range_dice with range=close
        why: "Closer sounds easier for every gun, but these rules give a beam {first.range_dice with range=close} dice there."
      - say: At Medium
        value: first.range_dice with range=medium
        why: "The middle sounds like a safe choice, but there a beam gets {first.range_dice with range=medium} range dice, against {first.range_dice with range=close} at Close."
      - say: At Far
        value: first.range_dice with range=far
        why: "Light travels a long way, but at Far a beam gets {first.range_dice with range=far} dice, against {first.range_dice with range=close} at Close."
    reveal: "A beam gets {first.range_dice with range=close} dice at Close, and {first.range_dice with range=far} at Far. A missile gets {first.range_dice with range=close, first.weapon=missile} at Close, and {first.range_dice with range=far, first.weapon=missile} at Far. A mass driver gets {first.range_dice with range=medium, first.weapon=mass_driver} at Medium."
    controls: [distance, {dial: first.weapon, label: Your weapon}]
    note: "At {range}, your {first.weapon} Attacks with {first.pool} dice, and their {second.weapon} with {second.pool}."
    show:
      - {panel: bars, title: "Your range dice: {first.weapon}", figure: first.range_dice, across: range}
      - {panel: bars, title: "Theirs: {second.weapon}", side: second, figure: second.range_dice, across: range}

  - challenge: You carry mass drivers now, and they carry beams. Find the range at which you gain the most dice over them.
    idea: Each weapon has a range that it likes
    set: {first.weapon: mass_driver, second.weapon: beam}
    goals: [{say: Your range dice minus theirs, figure: first.range_edge, best: most}]
    hint: In each band, take their range dice from yours. A band that they dislike is worth as much as one that you like.
    reveal: Look at their weapon as well as your own. The best range is where the gap is widest.
    controls: [distance]
    show:
      - {panel: bars, title: "Your range dice", figure: first.range_dice, across: range}
      - {panel: bars, title: "Theirs", side: second, figure: second.range_dice, across: range}

  - experiment: "A die that shows {rules.success_on} or more is a success, and fires a volley. At Close your beams roll {first.pool with range=close} dice, and fire three volleys or more {first.successes at least 3 with range=close} of the time. At Far they roll {first.pool}. How often then?"
    idea: A few range dice change the odds a lot
    set: {range: far}
    at_least: 3
    options:
      - say: Just as often
        value: first.successes at least 3 with range=close
        why: It is the same gunner with the same gun, but the range has changed how many dice there are to succeed.
      - say: A little less often
        value: first.successes at least 3 with range=medium
        why: "A few dice sound like a small loss, but Medium already brings it down to {first.successes at least 3 with range=medium}."
      - say: Less than half as often
        value: first.successes at least 3
        why: "Far often costs a beam that much, but under these rules the chance there is {first.successes at least 3}."
    right: first.successes at least 3
    reveal: "The same gunner does it {first.successes at least 3 with range=close} of the time at Close, {first.successes at least 3 with range=medium} at Medium and {first.successes at least 3} at Far. Range never settles one roll, but it shifts the whole pile."
    controls: [range]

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
    reveal: "Your range dice minus theirs are {first.range_edge with range=close} at Close, {first.range_edge with range=medium} at Medium and {first.range_edge with range=far} at Far."
    controls: [distance]
    show: [{panel: bars, title: Your range dice minus theirs, figure: first.range_edge, across: range}]
