# Those whom events bring aboard.
people:
  lumley: {name: Lumley, post: surgeon, face: 201, attack: 3, maneuver: 3, evade: 5, save: 6, traits: [field_medic],
           text: "A commodore in the Dental Branch, serving as an ensign at his own suggestion."}
  orrin: {name: Orrin, post: sensors, face: 202, attack: 4, maneuver: 6, evade: 4, save: 5, traits: [pathfinder],
          text: "She kept Scaur Light for forty-one years, and still wakes every four hours to wind it."}
  nib: {name: Nib, post: engineering, face: 204, attack: 3, maneuver: 4, evade: 6, save: 3, traits: [quick_study],
        text: "An apprentice, written off in a fire. She is delighted to have no book value."}
  garrity: {name: Garrity, post: sensors, face: 203, attack: 5, maneuver: 5, evade: 4, save: 4, traits: [rock_hopper],
            text: "A prospector who made his will, said his last words, and now has to think of others."}
  abbot: {name: Abbot, post: sensors, face: 205, attack: 5, maneuver: 4, evade: 5, save: 5, scars: [flash_burn],
          text: The first name on the list. He believes that you came looking for him.}
  bunce: {name: Bunce, post: tactical, face: 207, attack: 6, maneuver: 3, evade: 4, save: 5, traits: [by_the_book],
          text: A cook who commanded a warship because he was the one holding the cocoa.}
  skerrit: {name: Skerrit, post: tactical, face: 206, attack: 6, maneuver: 4, evade: 4, save: 3, traits: [ex_reaver],
            text: She had the second launcher at Tessaly. She eats after the others have finished.}
  dorcas: {name: Dorcas, post: surgeon, face: 208, attack: 3, maneuver: 4, evade: 5, save: 6, traits: [devout],
           text: "She gave away a house and a shop to join the Choir, and then heard it."}
  tacet: {name: Tacet, post: sensors, face: 209, attack: 6, maneuver: 5, evade: 4, save: 6, traits: [cold_blood],
          scars: [deaf_ear], text: Thirty years a tenor in the Choir. He feels an alarm through his feet.}
  loam: {name: Loam, post: sensors, face: 211, attack: 5, maneuver: 5, evade: 4, save: 5, traits: [scrounger],
         text: "Late of Guild Recoveries. He has never lost track of a ship, or been asked to stay to supper."}
