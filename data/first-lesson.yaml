# Change anything and save: the game follows. Indent with spaces, and quote words that hold : # or {
title: My first lesson
description: A question, a number to type, and an experiment with dice.
set: {first.attack: 5}
steps:
  - ask: Which order counters an Attack?
    options:
      - say: Maneuver
        why: It is the other way round. An Attack spoils a Maneuver.
      - say: Evade
      - say: Speech
        why: A Speech counters nothing.
    right: B
    reveal: An Evade's successes come off the Attack's.

  # The game works out each figure in braces, and the right answer, from the rules.
  - predict: "You roll {first.pool} dice. How often do you score two successes or more?"
    answer: first.successes at least 2
    within: 10%
    reveal: "It happens {first.successes at least 2} of the time."
    show: [successes]

  - experiment: How often does at least one of those dice succeed? Guess, then roll.
    options:
      - {say: 30%, why: That is the chance for one die.}
      - {say: 50%, why: Each die is another try.}
      - {say: "{first.successes at least 1}"}
    right: first.successes at least 1
    reveal: "You miss only if every die fails, and that is {first.no_successes} of the time."
