# A rival's whole side plays their orders, so that the habit on the briefing is the whole truth.
rivals:
  oru:
    name: Oru the Hook
    face: 107
    marks: [cut]
    faction: reavers
    ship: hook
    battle: the_hook
    habit: Maneuvers away, Attacks hard, then Evades
    orders: &oru [{action: maneuver, move: farther}, {action: attack, leadership: 6}, evade]
    says:
      greeting: I have a piece of every ship that I ever caught. I am thinking of your bell.
      returning: I have been lying awake, thinking about {weapon} fire. So has my armourer.
      escaping: Keep the bell. Polish it. I will want it nice.
      destroyed: Mind the collection. Some of that is labelled.
      gloating: Is that piece spoken for? I have just the shelf.
  sallow:
    name: Mother Sallow
    face: 106
    marks: [patch]
    faction: reavers
    ship: apron_strings
    battle: family_dinner
    habit: Makes two Speeches, then Attacks with everything
    orders: &sallow
      - {action: speech, words: Sit up straight}
      - {action: speech, words: I will not tell you again}
      - {action: attack, leadership: 3, bank: 100}
    says:
      greeting: Children, out alone, at this hour. I am going to count to three.
      returning: You were very rough with that {weapon}. Mother has put on something thicker.
      escaping: I am not angry. I am going to get more ships.
      destroyed: After all that I have done for everyone.
      gloating: Three.
  quoin:
    name: Assessor Quoin
    face: 122
    faction: guild
    ship: due_process
    battle: the_assessment
    habit: Evades twice, then Attacks twice
    orders: &quoin [{action: evade, leadership: 3}, {action: evade, leadership: 3}, {action: attack, leadership: 3}, {action: attack, leadership: 3}]
    says:
      greeting: I have valued your vessel as a wreck. I am here to correct the discrepancy.
      returning: Further to our last meeting, and your {weapon} of that date, I enclose new plating.
      escaping: This matter is adjourned. It is not closed.
      destroyed: Put me down as a total loss.
      gloating: Do keep the receipt.
  tolliver:
    name: Big Tolliver
    face: 121
    marks: [jaw]
    faction: guild
    ship: persuader
    battle: breakers_yard
    habit: Maneuvers closer, then Attacks, over and over
    orders: &tolliver [{action: maneuver, move: closer}, {action: attack, leadership: 3}]
    says:
      greeting: Forty years I've been breaking ships. Never saw why you should wait for them to stop.
      returning: Had the lads look at them {weapon} holes. Lovely work. Won't happen again.
      escaping: Tea break!
      destroyed: Good steel, this. Don't let it go for under ninety.
      gloating: You've dropped some! No, leave it, I'll have it.
  descant:
    name: Sister Descant
    face: 130
    marks: [throat]
    faction: choir
    ship: grace_note
    battle: call_and_answer
    habit: Attacks, then Evades, turn and turn about
    orders: &descant [attack, {action: evade, leadership: 3}]
    says:
      greeting: I was an ensign too. I had the night watch, and I turned the receiver up.
      returning: We have learned the note that your {weapon} makes. We can all sing it now.
      escaping: I had a name. You nearly made me think of it.
      destroyed: Oh. It was Annie.
      gloating: You will find yourself humming it later.
  bourdon:
    name: The Bourdon
    face: 125
    marks: [plate]
    faction: choir
    ship: ground_bass
    battle: the_low_note
    habit: Attacks twice, then makes three Speeches
    orders: &bourdon
      - {action: attack, leadership: 3, bank: 8}
      - {action: attack, leadership: 3, bank: 100}
      - {action: speech, words: Breathe}
      - {action: speech, words: Deeper}
      - {action: speech, words: Deeper still}
    says:
      greeting: Be. Still.
      returning: Your {weapon}. Was. Noted.
      escaping: A. Rest.
      destroyed: Amen.
      gloating: Hush.

ships:
  hook:
    name: Hook
    size: large
    weapons: {missile: 130}
    defences: {shields: 24, armour: 24, point_defence: 24}
    leadership: 6
    defence_rating: 4
    modifiers: [{name: Off the hook, dice: 4, roll: evade}]
  apron_strings:
    name: Apron Strings
    size: large
    weapons: {missile: 130}
    defences: {shields: 24, armour: 24, point_defence: 24}
    leadership: 3
    defence_rating: 10
  due_process:
    name: Due Process
    size: large
    weapons: {mass_driver: 160}
    defences: {shields: 28, armour: 40, point_defence: 28}
    leadership: 6
    defence_rating: 4
    modifiers: [{name: Small print, dice: 4, roll: evade}]
  persuader:
    name: Persuader
    size: large
    weapons: {mass_driver: 160}
    defences: {shields: 28, armour: 40, point_defence: 28}
    leadership: 6
    defence_rating: 8
    modifiers: [{name: Wrecking ball, dice: 4, roll: attack, when: {band: close}}]
  grace_note:
    name: Grace Note
    size: large
    weapons: {beam: 170}
    defences: {shields: 46, armour: 34, point_defence: 34}
    leadership: 6
    defence_rating: 7
    modifiers: [{name: Never where she was, dice: 4, roll: evade}]
  ground_bass:
    name: Ground Bass
    size: huge
    weapons: {beam: 270}
    defences: {shields: 58, armour: 40, point_defence: 40}
    leadership: 6
    defence_rating: 5

battles:
  the_hook:
    title: The Hook
    text: Oru lets a ship chase him until it is tired, and then turns round. It has worked thirty-one times, and he has never tried anything else.
    advice: Answer him in step. Attack as he Maneuvers, Evade as he Attacks, and Maneuver as he Evades.
    victory: Thirty-one and one.
    defeat: Thirty-two.
    weight: 104
    backdrop: ember
    zones: [{kind: asteroids, at: [1500, 1800], radius: 550}]
    objectives: [{destroy: Rival}]
    enemies:
      - {name: Rival, share: 62, at: [2400, 0]}
      - {name: Barbs, ship: midge, share: 38, at: [2350, -620], orders: *oru}
  family_dinner:
    title: Counting to three
    text: Mother Sallow has raised nine captains and buried four, two of them for answering back. She always gives fair warning.
    advice: She is wide open for two turns. On every third, Evade with all the leadership that you have.
    victory: You may get down from the table.
    defeat: You have been sent to bed.
    weight: 108
    backdrop: dawn
    zones: [{kind: dust, at: [1300, -1700], radius: 550}]
    objectives: [{destroy: Rival}]
    enemies:
      - {name: Rival, share: 62, at: [2400, 0]}
      - {name: Her boys, ship: midge, share: 38, at: [2350, 620], orders: *sallow}
  the_assessment:
    title: The assessment
    text: Assessor Quoin allows every wreck two turns to object, during which she cannot be reached. Then she sends two reminders.
    advice: Shots at her Evades are wasted. Make a Speech, Maneuver, and fire it all as she opens up. Evade the second reminder.
    victory: The valuation is revised upwards.
    defeat: The valuation stands.
    weight: 100
    backdrop: rings
    zones: [{kind: gravity_well, at: [1300, 1700], radius: 550}]
    objectives: [{destroy: Rival}]
    enemies:
      - {name: Rival, share: 65, at: [2400, 0]}
      - {name: Clerks, ship: rivet, share: 35, at: [2350, -620], orders: *quoin}
  breakers_yard:
    title: The breaker's yard
    text: Big Tolliver takes a run-up and hits it. If it is still there, he takes another run-up.
    advice: Attack during the run-up, and he loses his bonus and his ground. Evade the blow that follows.
    victory: The lads lean on their cutters. They have never seen it done to him.
    defeat: He waves you off with part of your own hull.
    weight: 88
    backdrop: ember
    zones:
      - {kind: asteroids, at: [1200, -1800], radius: 550}
      - {kind: gravity_well, at: [-1300, 1300], radius: 500}
    objectives: [{destroy: Rival}]
    enemies:
      - {name: Rival, share: 65, at: [2400, 0]}
      - {name: The lads, ship: rivet, share: 35, at: [2350, 620], orders: *tolliver}
  call_and_answer:
    title: Call and answer
    text: The ship is Choir. The voice has a Tessaly accent, and still gives its call sign the way they teach it in first year.
    advice: Evade as she Attacks. As she Evades, spoil it with an escort's Maneuver, and fire through the gap.
    victory: The call sign is in the old navy list. Somebody marks it as found.
    defeat: She wishes you a quiet watch.
    weight: 92
    backdrop: ice
    zones: [{kind: dust, at: [1200, 1800], radius: 550}]
    objectives: [{destroy: Rival}]
    enemies:
      - {name: Rival, share: 65, at: [2400, 0]}
      - {name: Echoes, ship: chime, share: 35, at: [2350, -620], orders: *descant}
  the_low_note:
    title: The low note
    text: You feel the Bourdon before you see him. Spoons walk off tables. He sings two notes, and then needs a long time to breathe in.
    advice: Evade for two turns, then Attack for three. Each breath makes the next two notes louder, so do not let him take many.
    victory: The spoons lie still.
    defeat: Every rivet in the ship has turned a quarter turn.
    weight: 87
    backdrop: eclipse
    zones: [{kind: ion_storm, at: [1300, -1800], radius: 550}]
    objectives: [{destroy: Rival}]
    enemies:
      - {name: Rival, share: 78, at: [2400, 0]}
      - {name: Overtones, ship: chime, share: 22, at: [2350, 620], orders: *bourdon}
