title: Last stand
description: Three seasoned officers against a mob of eight. Numbers give the mob its nerve, but every one of them saves with one die.
range: far
sides:
  - name: Concord
    captain: human
    squadrons:
      - party:
          name: Old guard
          leadership: 5
          crew:
            - {name: Okafor, post: commander, attack: 5, maneuver: 5, evade: 5, save: 6}
            - {name: Lind, post: sergeant, attack: 7, maneuver: 4, evade: 4, save: 5}
            - {name: Zoë, post: medic, attack: 3, maneuver: 5, evade: 7, save: 5}
  - name: Reavers
    squadrons:
      - party:
          name: Dust mob
          leadership: 4
          crew:
            - {name: Grull, post: chief, attack: 6, maneuver: 4, evade: 4, save: 4}
            - &rabble {name: Pike, post: raider, attack: 4, maneuver: 3, evade: 3, npc: yes}
            - {<<: *rabble, name: Nix}
            - {<<: *rabble, name: Tor}
            - {<<: *rabble, name: Yew}
            - {<<: *rabble, name: Bask}
            - {<<: *rabble, name: Ash}
            - {<<: *rabble, name: Kol}
