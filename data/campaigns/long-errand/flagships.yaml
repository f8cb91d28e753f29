flagships:
  lancer:
    name: Lancer
    ship: lancer
    style: Close in and burn them
    text: >-
      A line cruiser, in for a repaint and half armed. Her beams are poor at Far and dreadful to meet at Close, and she
      can take a beating on the way in.
    officers:
      - {name: Hale, post: captain, face: 1, save: 5,
         text: "The oldest ensign in the service. He failed the lieutenant's board six times, for arguing."}
      - {name: Reyes, post: tactical, face: 22, attack: 7,
         text: Top of her year in gunnery. Her mother and both brothers are on the list.}
      - {name: Sato, post: helm, face: 9, maneuver: 7,
         text: "He took her out of a burning dock backwards, having never taken her anywhere before."}
      - {name: Ibe, post: engineering, face: 5, evade: 7,
         text: "He swapped on to the night watch as a favour, and does not know what became of the friend."}
    escorts: [kestrel]
    salvage: 40
  parting_shot:
    name: Parting Shot
    ship: parting_shot
    style: Keep away and keep firing
    text: >-
      A picket built round her missile racks, with nothing left over for walls. At Far she is the best ship here. Let
      them get Close and her crew can hardly work.
    officers:
      - {name: Ferrar, post: captain, face: 14, save: 5,
         text: "She saw the Harrow coming and reported it, and was told to put it in writing."}
      - {name: Nasser, post: tactical, face: 8, attack: 7,
         text: "A mathematician on a naval scholarship, who had counted on there not being a war."}
      - {name: Dacosta, post: helm, face: 19, maneuver: 7,
         text: He drove getaway for his aunt until a magistrate offered him the navy.}
      - {name: Pim, post: engineering, face: 32, evade: 6,
         text: She writes a name from the list on every missile. There are plenty of names.}
      - {name: Yun, post: sensors, face: 23, attack: 5, maneuver: 5, save: 3,
         text: "He listened to Tessaly until the last channel stopped, and has not said what he heard."}
    escorts: [sling]
    salvage: 40
  mother_carey:
    name: Mother Carey
    ship: mother_carey
    style: Lead the pack, and let it bite
    text: >-
      The flying school's tender, with one gun for saluting and the senior class in tow. Everyone will shoot at her.
      Keep her dodging, and send the escorts round behind them.
    deed: full_berths
    officers:
      - {name: Abara, post: captain, face: 38, evade: 5, save: 5,
         text: "Head of the senior class. She calls the roll after every jump, and dreads it."}
      - {name: Tulloch, post: tactical, face: 3, attack: 6,
         text: He has fired nineteen salutes and is keen to try it loaded.}
      - {name: Wick, post: helm, face: 42, maneuver: 7, evade: 5,
         text: She was aboard that night because she was in detention.}
      - {name: Menon, post: engineering, face: 13, evade: 7,
         text: "He has mended every boat the school ever crashed, and knows who crashed it."}
      - {name: Greaves, post: surgeon, face: 26, attack: 3, maneuver: 3, evade: 6, save: 6,
         text: "The school matron, made an ensign so that she could draw rations."}
    escorts: [kestrel, terrier, needle]
    modules: [signal_lamp]
    salvage: 30
  old_patience:
    name: Old Patience
    ship: old_patience
    style: Stand at Medium and be a wall
    text: >-
      A museum until last night. She has the biggest guns that ever left Tessaly, turns like a town, and was built for
      nine hundred hands. She has three officers, and some volunteers.
    deed: two_rivals
    officers:
      - {name: Mabry, post: captain, face: 16, attack: 5, save: 5,
         text: "She gave the guided tour for twenty years, and still says to mind the step."}
      - {name: Stroud, post: tactical, face: 43, attack: 7,
         text: "He kept the guns in working order, against the express wishes of the trustees."}
      - {name: Kit, post: engineering, face: 44, maneuver: 6, evade: 7,
         text: She was writing a thesis on the reactor. Chapter four says that it cannot be restarted.}
    salvage: 50

ships:
  lancer:
    name: Line cruiser
    size: large
    weapons: {beam: 112}
    defences: {shields: 56, armour: 48, point_defence: 56}
    leadership: 5
    defence_rating: 4
  parting_shot:
    name: Missile picket
    size: large
    weapons: {missile: 104}
    defences: {shields: 50, armour: 45, point_defence: 55}
    leadership: 5
    defence_rating: 2
    modifiers:
      - {name: Sea room, dice: 2, roll: maneuver, when: {band: medium}}
      - {name: Thin walls, dice: -2, roll: evade, when: {band: close}}
  mother_carey:
    name: School tender
    size: medium
    weapons: {mass_driver: 70}
    defences: {shields: 70, armour: 70, point_defence: 70}
    technology: {miniaturisation: 20}
    leadership: 6
    defence_rating: 1
    modifiers: [{name: Light on her feet, dice: 2, roll: evade}]
  old_patience:
    name: Dreadnought
    size: huge
    weapons: {mass_driver: 176}
    defences: {shields: 20, armour: 48, point_defence: 34}
    leadership: 4
    defence_rating: 3
    modifiers: [{name: Turns like a town, dice: -1, roll: maneuver}]
