flagships:
  lancer:
    name: Lancer
    ship: lancer
    style: Close in and burn them
    officers:
      - {name: Hale, post: captain, face: 1, save: 5}
      - {name: Reyes, post: tactical, face: 22, attack: 7}
      - {name: Sato, post: helm, face: 9, maneuver: 7}
      - {name: Ibe, post: engineering, face: 5, evade: 7}
    escorts: [kestrel]
    salvage: 40
escorts:
  kestrel: {ship: kestrel, role: Flanker, text: Closes fast and stays there., price: 110}
ships:
  lancer: {name: Lancer, size: medium, weapons: {beam: 110}, defences: {shields: 35, armour: 35, point_defence: 60}}
  kestrel: {name: Kestrel, size: small, weapons: {beam: 60}, defences: {shields: 15, armour: 15, point_defence: 30}}
