title: One target a turn
description: Overkill, swarms, the best size to face, and what technology changes.
range: medium
sides:
  - name: Concord
    captain: script
    squadrons:
      - ship: {name: Defender, size: huge, weapons: {beam: 576}, defences: {shields: 384}}
  - name: Reavers
    captain: script
    squadrons:
      - ship: {name: Raider, size: tiny, weapons: {beam: 36}, defences: {shields: 24}}
        count: 16
        focus: 16
set: {rules.volleys: yes, rules.split_shots: yes, rules.crews: no, rules.crew_cost: 0, rules.hit_point_multiplier: 1,
  first.weapon_share: 60, first.defence_share: 40, second.weapon_share: 60, second.defence_share: 40, second.budget: 1280}
steps:
  - predict: "Your giant's volley does {first.damage} damage, and each of these {second.count} raiders has a hull of {second.hull}. How many will it destroy in a turn?"
    idea: Damage beyond a kill is wasted
    options:
      - say: One
        value: 1
        why: "Under these rules it destroys {first.kills} on average."
      - say: As many as the damage covers
        value: first.damage / second.hull
        why: The damage is enough for that many, but all of it goes into one ship.
      - say: One for each shot
        value: first.shots
        why: Each shot has its own roll, but they are all aimed at the same ship.
    right: first.kills
    reveal: "A ship has one target a turn, and damage beyond a kill is lost. Here {first.wasted} of it is wasted."
    stage: turns
    turns: 1
    controls: [&size {dial: second.size, label: "Their hulls, at equal cost"}]
    show: [&waste {panel: bars, title: Your damage that is wasted, figure: first.wasted, across: second.size}]

  - predict: Every enemy fleet costs what your giant does. Which should you fear the most?
    idea: It is best to face ships a size or two smaller
    options:
      - say: "{second.count with second.size=large} large ships"
        value: first.score with second.size=large
        why: They look the most dangerous, but there are few to destroy, and most of your fire on them counts.
      - say: "{second.count with second.size=medium} medium ships"
        value: first.score with second.size=medium
        why: They outnumber you, but each is big enough to take most of a volley, so your fire still counts.
      - say: "{second.count} tiny ships"
        value: first.score
        why: "They are many, but under these rules you score {first.score} against them."
    right: least
    reveal: "You win {first.score with second.size=medium} of the time against medium hulls, and {first.score} against the swarm. It is best to face ships one or two sizes smaller."
    stage: turns
    controls: [*size]
    show: [&score {panel: bars, title: Your share of the wins, figure: first.score, across: second.size}, *waste]

  - predict: Your engineers can make the giant's weapons half as strong again, or its defences. Which does more against the swarm?
    idea: A defence meets every shot
    options:
      - say: Better weapons
        value: first.score with first.technology.weapons=50
        why: A bigger gun sounds like more kills, but you already destroy your one target in each turn.
      - say: Better defences
        value: first.score with first.technology.defences=50
        why: "Under these rules better defences score only {first.score with first.technology.defences=50}."
    reveal: "Better defences win {first.score with first.technology.defences=50} of the time, and better weapons {first.score with first.technology.weapons=50}. A bigger gun only wastes more, but a thicker shield meets every shot."
    stage: turns
    controls:
      - {dial: first.technology.weapons, label: "Weapon technology, percent", values: &percents [0, 25, 50, 75, 100]}
      - {dial: first.technology.defences, label: "Defence technology, percent", values: *percents}
    note: "Your giant carries beams of {first.rating} and shields of {first.shields}, and scores {first.score}."
    show:
      - {panel: bars, title: "Your wins, by weapon technology", figure: first.score, across: {dial: first.technology.weapons, values: *percents}}
      - {panel: bars, title: "Your wins, by defence technology", figure: first.score, across: {dial: first.technology.defences, values: *percents}}

  - challenge: The swarm is coming, and you have no new technology. Spend the same credits on a fleet that beats it.
    idea: It is best to face ships a size or two smaller
    set: {first.budget: 1280, second.focus: 4}
    goals: [{say: Your share of the wins, figure: first.score, at_least: 80%}]
    hint: Each of your ships destroys one raider a turn at most. You need more ships, but each must still be able to make a kill.
    reveal: Ships one or two sizes up kill a raider each turn with little waste, and there are enough of them to keep up.
    stage: turns
    controls: [{dial: first.size, label: "Your hulls, at equal cost"}]
    show: [{panel: bars, title: Your damage that is wasted, figure: first.wasted, across: first.size}]

  - ask: "Now you lead the swarm of {second.count}, and all of it fires on one ship at a time. Against which enemy is the least of your damage wasted?"
    idea: Damage beyond a kill is wasted
    set: {first.budget: 1280}
    options:
      - say: "{first.count with first.size=tiny} tiny ships"
        value: second.wasted with first.size=tiny
        why: Small targets die fast, but your whole swarm is aiming at one of them, and most of its fire finds nothing left.
      - say: "{first.count with first.size=small} small ships"
        value: second.wasted with first.size=small
        why: "A size up is a good match for one raider, but all of yours are firing on one ship, and {second.wasted with first.size=small} is wasted."
      - say: One giant
        value: second.wasted
        why: "Under these rules {second.wasted} of your fire is wasted on it."
    right: least
    reveal: "You waste {second.wasted} on the giant, and {second.wasted with first.size=tiny} on tiny ships. Against small targets, spread your fire."
    stage: turns
    turns: 1
    controls: [{dial: first.size, label: "Their hulls, at equal cost"}, {dial: second.focus, label: Your ships on each target, values: [1, 2, 4, 8, 16]}]
    show: [{panel: bars, title: The swarm's damage that is wasted, side: second, figure: second.wasted, across: first.size}]
