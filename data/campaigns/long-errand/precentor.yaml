# The first phase punishes always Attacking, the second staying put, and the third firing only at the biggest ship.
boss:
  - {rival: precentor_versicle, budget: 100}
  - {rival: precentor_response, budget: 100}
  - {rival: precentor_chorus, budget: 100}

rivals:
  precentor_versicle:
    name: The Precentor
    face: 136
    faction: choir
    ship: versicle
    battle: versicle
    habit: Evades twice, then Attacks once
    orders: &versicle [{action: evade, leadership: 2}, {action: evade, leadership: 2}, {action: attack, leadership: 2}]
    says:
      greeting: Forty thousand voices, and you keep them in a drawer. Shout if you must, child. I have been shouted at by experts.
      returning: The same {weapon}, the same bar. Again, from the beginning.
      escaping: So you can count rests. Come further in.
      destroyed: That was only a hull. I have others, and you have the one.
      gloating: All that noise, and not one note.
  precentor_response:
    name: The Precentor
    face: 136
    marks: [cut]
    faction: choir
    ship: response
    battle: response
    habit: Makes a Speech, then Attacks twice
    orders: &response [{action: speech, words: Stand where you are put}, {action: attack, leadership: 3, bank: 100}, {action: attack, leadership: 3}]
    says:
      greeting: Everyone has a place in the Choir. I have marked yours. Stand just there.
      returning: Put down the {weapon} and go back to your place.
      escaping: You fidget. Very well. I shall fetch everybody.
      destroyed: Two hulls. Nobody has cost me two since the gate was new.
      gloating: There. Was that so hard?
  precentor_chorus:
    name: The Precentor
    face: 136
    marks: [cut, burn]
    faction: choir
    ship: chorus
    battle: chorus
    habit: Attacks twice, then Evades
    orders: &chorus [{action: attack, leadership: 2}, {action: attack, leadership: 2}, {action: evade, leadership: 2}]
    says:
      greeting: Look at me. Never mind the little ones. Everybody always looks at me.
      returning: All together now, and never mind the {weapon}.
      escaping: Go through, then. They will wake, and talk, all at once, about nothing. You will see.
      destroyed: Oh, listen. Is that what it was like? It is so quiet.
      gloating: Now read me the names. Slowly. I want to give each one its note.

ships:
  versicle:
    name: Versicle
    size: huge
    weapons: {beam: 230}
    defences: {shields: 26, armour: 20, point_defence: 20}
    leadership: 6
    defence_rating: 2
    modifiers: [{name: Turns the other cheek, dice: 4, roll: evade}]
  response:
    name: Response
    size: huge
    weapons: {beam: 230}
    defences: {shields: 52, armour: 38, point_defence: 38}
    leadership: 6
    defence_rating: 6
    modifiers: [{name: The marked place, dice: 4, roll: attack, when: {through: ion_storm}}]
  chorus:
    name: Chorus
    size: huge
    weapons: {beam: 230}
    defences: {shields: 52, armour: 38, point_defence: 38}
    leadership: 6
    defence_rating: 4
    modifiers:
      - {name: Two parts, dice: 7, roll: order, when: {squadrons: 2}}
      - {name: Three parts, dice: 7, roll: order, when: {squadrons: 3}}
      - {name: Old voice, dice: -4, roll: order}

battles:
  versicle:
    title: The Versicle
    text: Candle is on the other side of this gate, and the Precentor is on this one. She is ringed with the wrecks of captains who came in firing and never stopped.
    advice: Plain Attacks die on her Evades. Bank dice, and fire while an escort's Maneuver spoils her guard or, if you are alone, as she Attacks.
    victory: The first hull falls silent. There is a larger one behind it.
    defeat: She lets you go. She has all the time there is, and you have the Harrow.
    weight: 115
    turn_limit: 20
    backdrop: eclipse
    zones:
      - {kind: asteroids, at: [1400, 1900], radius: 550}
      - {kind: dust, at: [1200, -1900], radius: 500}
    objectives: [{destroy: Rival}]
    enemies:
      - {name: Rival, share: 75, at: [2400, 0]}
      - {name: Cantors, ship: chime, share: 25, at: [2350, 620], orders: *versicle}
  response:
    title: The Response
    text: She has moored herself across the gate and tuned the whole sky to one spot. You are on it. Captains who find a range they like and stay there are her favourite kind.
    advice: The storm shakes you every turn, and her beams gain four dice through it. Move out at once, and keep it from lying between you.
    victory: The moorings part. From all over the Maw, small lights begin to hurry in.
    defeat: You drift clear with your ears bleeding. The place is kept for you.
    weight: 94
    turn_limit: 20
    backdrop: veil
    centre: [1200, 0]
    zones:
      - {kind: ion_storm, at: [-100, 0], radius: 800}
      - {kind: gravity_well, at: [3600, 1900], radius: 500}
      - {kind: dust, at: [3400, -1900], radius: 500}
    objectives: [{destroy: Rival}]
    enemies:
      - {name: Rival, share: 75, at: [2400, 0], anchored: yes}
      - {name: Tuning fork, ship: chime, share: 25, at: [2350, 620], anchored: yes, orders: *response}
  chorus:
    title: The Chorus
    text: The last hull is the oldest, and her own voice is nearly gone. The little ships on either hand are carrying the tune. Nobody has ever thought them worth a shot.
    advice: She gains seven dice for each flight that still sings with her. Silence the small ships first.
    victory: The song ends. The gate is only a gate, and it is open.
    defeat: The chorus swells, and you are not in it yet.
    weight: 100
    turn_limit: 20
    backdrop: ember
    zones:
      - {kind: dust, at: [-900, 1700], radius: 500}
      - {kind: moon, at: [4300, 0], radius: 500}
    objectives: [{destroy: Rival}]
    enemies:
      - {name: Rival, share: 64, at: [2900, 0]}
      - {name: Trebles, ship: chime, share: 18, count: 1, at: [2000, -1100], orders: *chorus}
      - {name: Altos, ship: chime, share: 18, count: 1, at: [2000, 1100], orders: *chorus}
