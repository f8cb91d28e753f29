# Those whom events bring aboard.
people:
  lumley: {name: Lumley, post: surgeon, face: 221, attack: 3, maneuver: 3, evade: 5, save: 6, traits: [field_medic],
           text: "A commodore in the Dental Branch, serving as an ensign at his own suggestion."}
  orrin: {name: Orrin, post: sensors, face: 246, attack: 4, maneuver: 6, evade: 4, save: 5, traits: [pathfinder],
          text: "She kept Withy Light for forty-one years, and still wakes every four hours to wind it."}
  nib: {name: Nib, post: engineering, face: 200, attack: 3, maneuver: 4, evade: 6, save: 3, traits: [quick_study],
        text: "An apprentice, written off in a fire. She is delighted to have no book value."}
  garrity: {name: Garrity, post: sensors, face: 211, attack: 5, maneuver: 5, evade: 4, save: 4, traits: [rock_hopper],
            text: "A prospector who made his will, said his last words, and now has to think of others."}
  abbot: {name: Abbot, post: sensors, face: 229, attack: 5, maneuver: 4, evade: 5, save: 5, scars: [flash_burn],
          text: The first name on the list. He believes that you came looking for him.}
  bunce: {name: Bunce, post: tactical, face: 245, attack: 6, maneuver: 3, evade: 4, save: 5, traits: [by_the_book],
          text: A cook who commanded a warship because he was the one holding the cocoa.}
  skerrit: {name: Skerrit, post: tactical, face: 240, attack: 6, maneuver: 4, evade: 4, save: 3, traits: [ex_reaver],
            text: She had the second launcher at Tessaly. She eats after the others have finished.}
  dorcas: {name: Dorcas, post: surgeon, face: 226, attack: 3, maneuver: 4, evade: 5, save: 6, traits: [devout],
           text: "She gave away a house and a shop to join the Choir, and then heard it."}
  lull: {name: Lull, post: sensors, face: 231, attack: 6, maneuver: 5, evade: 4, save: 6, traits: [cold_blood],
          scars: [deaf_ear], text: Thirty years a tenor in the Choir. He feels an alarm through his feet.}
  loam: {name: Loam, post: sensors, face: 253, attack: 5, maneuver: 5, evade: 4, save: 5, traits: [scrounger],
         text: "Late of Guild Recoveries. He has never lost track of a ship, or been asked to stay to supper."}
  control: {name: Maro, post: sensors, face: 230, attack: 4, maneuver: 7, evade: 5, save: 5, traits: [formation_flier],
            text: Tessaly's night controller. She has never before been aboard anything that moved.}
  mr_peabody: {name: Peabody, post: helm, face: 227, attack: 4, maneuver: 6, evade: 4, save: 4, traits: [quick_study],
               text: He came for the afternoon. All that he knows of the helm is from track twelve of the audio guide.}
