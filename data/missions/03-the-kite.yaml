title: The kite
description: "A missile boat with a gifted pilot means to stay at Far and bleed you. You will not out-fly her."
advice: "Beams lose dice at Far, and you cannot get closer. Carry missiles and point defence, and fight where she wants to."
thrift: 290
range: far
sides:
  - name: Concord
    captain: human
    credits: 320
    squadrons:
      - {ship: lancer}
  - name: Reavers
    captain: cadet
    squadrons:
      - {ship: {name: Kestrel, size: medium, weapons: {missile: 120}, defences: {shields: 55, armour: 25, point_defence: 40}, crew: [{name: Sarn, post: captain}, {name: Ixa, post: tactical, attack: 7}, {name: Whisper, post: helm, maneuver: 12}, {name: Dov, post: engineering}]}, count: 1}
