title: The way in
description: A Maneuver has a reach, and every turn spent closing is a turn under fire.
rules: tactical
keeps: [move_distance]
backdrop: ice
sides:
  - name: Concord
    captain: script
    squadrons:
      - at: [3000, 0]
        ship: {name: Lancer, size: medium, defence_rating: 14, weapons: {beam: 75}, defences: {shields: 30, armour: 30, point_defence: 30}}
  - name: Reavers
    captain: script
    squadrons:
      - at: [0, 0]
        ship: {name: Talon, size: medium, weapons: {missile: 75}, defences: {shields: 30, armour: 30, point_defence: 30}}
places:
  - {name: Edge of Medium, edge: medium}
  - {name: Mid Medium, band: medium}
  - {name: Edge of Close, edge: close}
  - {name: Deep in Close, band: close}
set: {rules.crews: yes, rules.volleys: yes, rules.range_dice: yes, rules.field: no,
  first.attack: 7, first.maneuver: 9, second.attack: 7, first.at: far, first.to: Edge of Close}
steps:
  - predict: "Your beams want Close, {first.flight} away. Each success of a Maneuver flies only so far, and the trip needs {first.needed}. Your {first.pool} dice average {first.successes} successes, and the Talon holds its fire. How often do you get there in one move?"
    idea: A longer move needs more successes
    set: {second.action: speech}
    options:
      - {say: About one time in five, value: 20%, why: "Most dice fail, but you roll enough of them to average {first.successes} successes."}
      - {say: About half the time, value: 50%, why: "A good guess when the need is near the average, but you average {first.successes} successes and need {first.needed}."}
      - {say: Nearly always, value: 95%, why: "You nearly always move, but one success flies only part of the way, and this trip needs {first.needed}."}
    right: first.arrives
    reveal: "{first.arrives}. A shorter trip is surer: the edge of Medium needs {first.needed with first.to=Edge of Medium} successes, and you get there {first.arrives with first.to=Edge of Medium} of the time."
    marks: &marks [bands, reach, fire]
    controls:
      - &goal {dial: first.to, label: Fly to, values: [Edge of Medium, Mid Medium, Edge of Close, Deep in Close]}
      - {dial: first.maneuver, label: Your Maneuver dice, values: [3, 5, 7, 9, 11, 13, 15]}
    show: [pools, by_distance]

  - predict: "Unopposed, you reach Close {first.arrives with second.action=speech} of the time. Now the Talon Attacks with {second.pool} dice, and each of its successes cancels one of yours. How often do you get there in one move?"
    idea: &spoils Fire spoils a Maneuver
    options:
      - {say: Just as often, value: 1, why: "An Attack seems only to hurt the hull, but it also takes successes from the Maneuver that it is aimed at."}
      - {say: A little less often, value: 0.75, why: "It sounds like a small tax, but they cancel {second.successes} successes on average, and you roll only {first.successes}."}
      - {say: Less than half as often, value: 0.3, why: "Fire often costs that much, but under these rules they cancel only {second.successes} of your {first.successes} successes."}
    right: first.arrives / first.arrives with second.action=speech
    reveal: "{first.arrives}. You keep {first.left} successes on average, and with none you do not move at all."
    marks: *marks
    controls: [*goal, {dial: second.attack, label: Their Attack dice, values: [1, 3, 5, 7, 9, 11]}]
    show: &way [pools, approach]

  - predict: "You keep Maneuvering until you reach Close, and they keep firing. Their first Attack deals {first.taken} on average. How much do you take on the whole way in?"
    idea: &cost Closing is paid for in turns under fire
    options:
      - {say: About that one Attack, value: 1, why: "The trip is one move long, but it seldom works at the first try, and they fire at every try."}
      - {say: About three such Attacks, value: 3, why: "That is usual against good gunners, but here the trip takes {first.closing_turns} turns on average."}
      - {say: About six such Attacks, value: 6, why: "One move seldom does it, but short moves add up, and each gives bonus dice to the next."}
    right: first.closing_damage / first.taken
    reveal: "{first.closing_damage}, over {first.closing_turns} turns in which you never fire. Once there, your damage minus theirs is {first.edge_there} a turn. Closing pays only if the fight lasts long enough."
    marks: *marks
    controls: [*goal, {dial: first.at, label: Start from, values: [far, Edge of Medium, Mid Medium]}]
    show: *way

  - challenge: Get to where your beams outshoot their missiles, and take as little as you can on the way.
    idea: *cost
    set: {first.to: Edge of Medium}
    goals:
      - {say: Your lead there each turn, figure: first.edge_there, at_least: 1}
      - {say: Damage on the way in, figure: first.closing_damage, best: least}
    hint: First find the band in which you lead. How far into it need you fly? And what would get you there in fewer turns?
    reveal: The edge of a band gives the same dice as its middle, for a shorter trip. And a die spent on the Maneuver saves turns under fire.
    marks: *marks
    controls: [*goal, {dial: first.led, label: Leadership dice on it}]
    show: *way

  - ask: Three ships wait at Far, with equal guns and gunners. You must close to the edge of Medium on one of them. Which will hurt you most on the way?
    idea: *spoils
    set: {first.to: Edge of Medium}
    options:
      - {say: The missile ship, value: first.closing_damage with second.weapon=missile, why: "Missiles often rule at Far, but under these rules they Attack with {second.pool with second.weapon=missile} dice there."}
      - {say: The beam ship, value: first.closing_damage with second.weapon=beam, why: "Beams are what you fear up close, but the trip is paid for at Far, where they roll {second.pool with second.weapon=beam} dice."}
      - {say: The mass driver ship, value: first.closing_damage with second.weapon=mass_driver, why: "Mass drivers will hurt once you arrive, but the trip is paid for at Far, where they roll {second.pool with second.weapon=mass_driver} dice."}
    reveal: "Missiles cost you {first.closing_damage with second.weapon=missile}, mass drivers {first.closing_damage with second.weapon=mass_driver} and beams {first.closing_damage with second.weapon=beam}. Their dice count twice: each Attack hurts more, and it holds you there for longer."
    marks: *marks
    controls: [*goal, {dial: second.weapon, label: Their weapon}]
    show: *way
