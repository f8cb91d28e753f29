traits:
  # Attack
  dead_eye:
    name: Dead eye
    text: Has never been seen to hurry a shot, or to need a second.
    icon: eye
    suits: attack
    modifiers: [{dice: 3, roll: attack, when: {band: far}}, {dice: 1, roll: attack, when: {band: medium}}]
  point_blank:
    name: Point blank
    text: Likes to read the name on the other ship first.
    icon: beam
    suits: attack
    modifiers: [{dice: 3, roll: attack, when: {band: close}}]
  by_the_book:
    name: By the book
    text: The gunnery manual assumes Medium range. So does its only reader.
    icon: mass_driver
    suits: attack
    modifiers: [{dice: 3, roll: attack, when: {band: medium}}]
  ex_reaver:
    name: Ex-Reaver
    text: Was brought up to believe that a fair fight is a planning error.
    icon: skull
    suits: attack
    modifiers: [{dice: 5, roll: attack, when: {flank: yes}}, {dice: 1, roll: attack}]
  bully:
    name: Bully
    text: Picks on ships their own size, or smaller.
    icon: attack
    suits: attack
    modifiers: [{dice: 2, roll: attack, when: {larger_victim: no}}, {dice: -2, roll: attack, when: {larger_victim: yes}}]
  short_fuse:
    name: Short fuse
    text: Shoots best when furious, and ducks worst.
    icon: reactor
    suits: attack
    modifiers: [{dice: 5, roll: attack, when: {below_half: yes}}, {dice: -1, roll: save}]
  gunsmith:
    name: Gunsmith
    text: Sleeps in the turret. It is warm, and there is always something to file down.
    icon: tools
    suits: attack
    ratings: {weapon: 10}

  # Maneuver
  hot_pilot:
    name: Hot pilot
    text: Three reprimands, all for things thought to be impossible.
    icon: drive
    suits: maneuver
    modifiers: [{dice: 3, roll: maneuver}, {dice: -1, roll: evade}]
  dogfighter:
    name: Dogfighter
    text: Has swapped paint with four ships, one of them on purpose.
    icon: maneuver
    suits: maneuver
    modifiers: [{dice: 2, roll: order, when: {band: close}}]
  long_legs:
    name: Long legs
    text: Learned on the mail run, where nothing is near anything.
    icon: drive
    suits: maneuver
    modifiers: [{dice: 2, roll: order, when: {band: far}}]
  rock_hopper:
    name: Rock hopper
    text: Grew up in a belt, and feels undressed in open space.
    icon: maneuver
    suits: maneuver
    modifiers: [{dice: 4, roll: order, when: {through: asteroids}}]
  formation_flier:
    name: Formation flier
    text: Signals every turn. The escorts have never known anything like it.
    icon: link
    suits: maneuver
    escort_modifiers: [{dice: 2, roll: maneuver}]
  pathfinder:
    name: Pathfinder
    text: Reads the next jump in the way the dust lies.
    icon: sensor
    suits: maneuver
    modifiers: [{dice: 1, roll: maneuver}]
    sight: 1

  # Evade
  tinkerer:
    name: Tinkerer
    text: Has parts left over after every repair, and repairs other things with them.
    icon: tools
    suits: evade
    mending: 3
  scrounger:
    name: Scrounger
    text: Comes back from every wreck a different shape.
    icon: cargo
    suits: evade
    salvage: 10
  jumpy:
    name: Jumpy
    text: Flinches at everything, and is now and then right.
    icon: evade
    suits: evade
    modifiers: [{dice: 3, roll: evade}, {dice: -1, roll: attack}]
  damage_control:
    name: Damage control
    text: Never calmer than when something is on fire.
    icon: evade
    suits: evade
    modifiers: [{dice: 5, roll: evade, when: {below_half: yes}}]
  shield_nurse:
    name: Shield nurse
    text: Talks to the generators, and gets a bit more out of them.
    icon: shields
    suits: evade
    ratings: {shields: 15}
  mother_hen:
    name: Mother hen
    text: Knows every escort pilot's name, and shouts it just in time.
    icon: link
    suits: evade
    escort_modifiers: [{dice: 2, roll: evade}]

  # Save
  cold_blood:
    name: Cold blood
    text: Finished the sentence after the console blew up.
    icon: save
    suits: save
    modifiers: [{dice: 3, roll: save}, {dice: 2, roll: order, when: {below_half: yes}}]
  old_hand:
    name: Old hand
    text: Has seen worse, and will tell you where.
    icon: star
    suits: save
    modifiers: [{dice: 1, roll: order}, {dice: 1, roll: save}]
    experience: -25
  field_medic:
    name: Field medic
    text: Keeps one hand on the console and the other on somebody's artery.
    icon: medical
    suits: save
    modifiers: [{dice: 3, roll: order, when: {crewmate_out: yes}}]
    recovery: 2
  devout:
    name: Devout
    text: Prays before every battle, for both sides, though not equally.
    icon: star
    suits: save
    modifiers: [{dice: 2, roll: save}]
    bank: 3
  born_to_it:
    name: Born to it
    text: Says "would you mind" in a way that has people running.
    icon: flag
    suits: save
    posts: [captain]
    leadership: 1

  # Anyone
  silver_tongue:
    name: Silver tongue
    text: Once talked a court martial into a commendation.
    icon: speech
    modifiers: [{dice: 3, roll: speech}]
    prices: -5
  perfect_pitch:
    name: Perfect pitch
    text: Can hear a gun charging, and tell you the note.
    icon: sensor
    modifiers: [{dice: 2, roll: evade}, {dice: 1, roll: speech}]
  card_sharp:
    name: Card sharp
    text: Is owed eleven years of the crew's pay.
    icon: dice
    gambles: 3
    bank: 2
  quick_study:
    name: Quick study
    text: Makes every mistake once, at speed.
    icon: star
    experience: 60
  understudy:
    name: Understudy
    text: Has been practising the captain's voice in the shower.
    icon: flag
    posts: [tactical, helm, engineering, sensors, surgeon]
    modifiers: [{dice: 6, roll: order, when: {leader_out: yes}}, {dice: 1, roll: speech}]

scars:
  one_eye:
    name: One eye
    text: Distance is now a matter of opinion.
    mark: patch
    modifiers: [{dice: -2, roll: attack, when: {band: far}}, {dice: -1, roll: maneuver}]
  flash_burn:
    name: Flash burn
    text: Sits a little farther back from the console than the work needs.
    mark: burn
    modifiers: [{dice: -1, roll: attack}, {dice: 1, roll: save}]
  deaf_ear:
    name: Deaf ear
    text: Misses the first half of every warning.
    mark: ear
    modifiers: [{dice: -2, roll: evade}]
  sleepless:
    name: Sleepless
    text: Stands every watch, and is not quite there for any of them.
    mark: hollow
    modifiers: [{dice: -2, roll: save}]
    bank: 2
  steel_jaw:
    name: Steel jaw
    text: Hard to hurt, and hard to follow.
    mark: jaw
    modifiers: [{dice: -3, roll: speech}, {dice: 2, roll: save}]
  vacuum_kissed:
    name: Vacuum-kissed
    text: Eleven seconds outside. Has not been warm since.
    mark: frost
    modifiers: [{dice: -2, roll: maneuver}]
  hears_the_song:
    name: Hears the song
    text: The hair went white overnight. In the worst moments, something tells them what to do.
    mark: streak
    modifiers: [{dice: -1, roll: order, when: {below_half: no}}, {dice: 3, roll: order, when: {below_half: yes}}]
  glass_cut:
    name: Faceful of glass
    text: Shuts both eyes when the other ship gets near.
    mark: cut
    modifiers: [{dice: -2, roll: order, when: {band: close}}]
  split_brow:
    name: Split brow
    text: It opens again whenever things go badly.
    mark: brow
    modifiers: [{dice: -2, roll: order, when: {below_half: yes}}]
  gunsight_eye:
    name: Gunsight eye
    text: The only spare aboard came out of a turret. It does not do near.
    mark: lens
    modifiers: [{dice: -2, roll: attack, when: {band: close}}, {dice: 1, roll: attack, when: {band: far}}]
  smoke_lung:
    name: Smoke lung
    text: Gives orders in a whisper, three words at a time.
    mark: throat
    modifiers: [{dice: -2, roll: speech}, {dice: -1, roll: evade}]
  tin_skull:
    name: Tin skull
    text: The plate was a mess tray. New things take longer to go in.
    mark: plate
    experience: -40
    gambles: -1
