landings:
  # Home Drift
  relay:
    title: The relay
    text: >-
      Every lifeboat is listening for one signal, the all-clear, and this mast can send it. Three Reavers are up there
      with the manual. If they get to chapter six, forty thousand people will wake up and switch their lights on.
    victory: The transmitter goes down the mountain in one direction, and the manual in the other.
    defeat: You are driven off, but a stray shot has hit the manual. They are left with chapters one to five.
    ground: outpost
    light: teal
    guards: 0
    enemy: Wreckers
    leadership: 6
    crew:
      - {name: Skarr, post: boss, attack: 3, maneuver: 3, evade: 2, save: 4}
      - {name: Ilk, post: reader, attack: 3, maneuver: 2, evade: 2, save: 3}
      - {name: Mora, post: rigger, attack: 3, maneuver: 2, evade: 2, npc: yes}
  school_trip:
    title: The school trip
    text: >-
      Class Four were on this moon looking at fossils when Tessaly burned. Miss Finbow has held the visitors' centre for
      six days with a geology hammer and a tone of voice. The Reavers in the gift shop are getting their nerve back.
    victory: Class Four go into the spare cradles in pairs, holding hands. Miss Finbow counts them twice, and then you.
    defeat: You make enough noise for Class Four to leave by the back. Miss Finbow's note says that you tried hard.
    ground: fossils
    light: gold
    range: close
    guards: 0
    enemy: Gift shop Reavers
    leadership: 5
    crew:
      - {name: Gannet, post: boss, attack: 3, maneuver: 2, evade: 2, save: 4}
      - {name: Two Knives, post: bruiser, attack: 3, maneuver: 2, evade: 2, save: 4}
      - {name: One Knife, post: bruiser, attack: 3, maneuver: 2, evade: 2, npc: yes}
      - {name: Spoons, post: lookout, attack: 2, maneuver: 2, evade: 2, npc: yes}
  the_glacier:
    title: Boat 3,006
    text: >-
      A lifeboat has come down on a glacier, in one piece, with twelve asleep inside. A Reaver called Long Agnes found
      it first. She has left it where it is, and is lying on the ridge with a rifle, to see who comes.
    victory: Boat 3,006 is put back in the sky, and its line on the list corrected. None of the twelve has stirred.
    defeat: You crawl back after dark. It snows all night, and by morning neither you nor Agnes can find the boat.
    ground: glacier
    light: ice
    range: far
    guards: 0
    enemy: Long Agnes
    leadership: 6
    crew:
      - {name: Agnes, post: rifle, attack: 3, maneuver: 2, evade: 3, save: 5,
         modifiers: [{name: Lying in wait, dice: 2, roll: attack, when: {band: far}},
                     {name: Too long a gun, dice: -3, roll: attack, when: {band: close}}]}
      - {name: Her nephew, post: spotter, attack: 2, maneuver: 3, evade: 2, save: 3}

  # The Cinder Reach
  lost_property:
    title: Lost property
    text: >-
      Everything that the Guild has picked up from Tessaly is in this shed, and may be claimed by the owner, in person,
      if awake. You have brought a crowbar. The attendants have heard that one before.
    victory: You take what the ship can use. Somebody also takes a tricycle, and will not say why.
    defeat: You are put out by the side door, and your crowbar is given a ticket.
    ground: shed
    light: gold
    range: close
    guards: 0
    enemy: Attendants
    leadership: 6
    crew:
      - {name: Mr Crake, post: counter, attack: 3, maneuver: 2, evade: 3, save: 5}
      - {name: Denise, post: stores, attack: 3, maneuver: 2, evade: 2, save: 5}
      - {name: The lad, post: stores, attack: 3, maneuver: 2, evade: 2, npc: yes}
  trial_by_combat:
    title: The small claims court
    text: >-
      A moon has been left to whoever is standing on it at noon. Guild law allows each claimant two counsel, armed.
      The other side has retained Messrs Hack and Hack, who have not lost a case since they bought the shotgun.
    victory: Judgment for the navy, with costs. You sell the moon to the usher.
    defeat: Case dismissed. The elder Hack gives you his card, for next time.
    ground: moon
    light: green
    officers: 2
    guards: 0
    enemy: Hack and Hack
    leadership: 6
    crew:
      - {name: Hack senior, post: leader, attack: 3, maneuver: 2, evade: 3, save: 4}
      - {name: Hack junior, post: junior, attack: 3, maneuver: 2, evade: 2, save: 4}
  the_meter:
    title: The meter
    text: >-
      The town of Bellows buys its air by the breath, and is behind. The company has sent six men to turn it down to a
      level that the town can afford. They are hired by the day, and have not had lunch.
    victory: The meter is now running backwards. By spring the company will owe Bellows a small atmosphere.
    defeat: The valve goes down a quarter turn. Bellows sees you off, walking slowly and not saying much.
    ground: town
    light: red
    guards: 1
    enemy: Meter men
    leadership: 3
    crew:
      - {name: Inspector Voss, post: inspector, attack: 4, maneuver: 3, evade: 3, save: 5}
      - {name: Dobbs, post: fitter, attack: 4, maneuver: 2, evade: 2, save: 3}
      - {name: Maule, post: fitter, attack: 3, maneuver: 2, evade: 2, npc: yes}
      - {name: Tench, post: fitter, attack: 3, maneuver: 2, evade: 2, npc: yes}
      - {name: Orde, post: fitter, attack: 2, maneuver: 2, evade: 2, npc: yes}
      - {name: Orde's boy, post: mate, attack: 2, maneuver: 2, evade: 2, npc: yes}

  # The Maw
  the_bell:
    title: The bell
    text: >-
      There is a bell on this rock the size of a dockyard. They ring it once a century, and whoever hears it thinks of
      nothing else for a month. The century is up today. Three ringers are walking towards the rope.
    victory: You wrap the clapper in every mattress you own. Behind you, something goes "bup".
    defeat: You get away with your heads in the mattresses. Even so, the doors hum.
    ground: bell
    light: violet
    range: far
    guards: 0
    enemy: Ringers
    leadership: 6
    crew:
      - {name: Tenor, post: ringer, attack: 3, maneuver: 2, evade: 3, save: 5}
      - {name: Treble, post: ringer, attack: 3, maneuver: 3, evade: 2, save: 4}
      - {name: Sally, post: novice, attack: 3, maneuver: 2, evade: 2, npc: yes}
  the_survey:
    title: The relief of the survey
    text: >-
      The Admiralty's expedition to the Choir is still here, in what is left of its uniforms, standing in a ring. Its
      stores have not been touched for eleven years. Captain Ferris turns round, smiling, and all the others inhale.
    victory: Knocked down, Ferris asks what time it is, and whether anyone has fed the dog. Then he starts again.
    defeat: The ring opens to make room for you. It takes some doing to get everyone back to the boat.
    ground: spires
    light: green
    range: close
    guards: 0
    enemy: The expedition
    leadership: 5
    crew:
      - {name: Ferris, post: captain, attack: 3, maneuver: 2, evade: 3, save: 5}
      - {name: Dr Amory, post: linguist, attack: 3, maneuver: 3, evade: 2, save: 4}
      - {name: The botanist, post: botanist, attack: 3, maneuver: 2, evade: 2, npc: yes}
      - {name: The artist, post: artist, attack: 3, maneuver: 2, evade: 2, npc: yes}
  the_soloist:
    title: The soloist
    text: >-
      She was put out of the Choir for being louder than the rest of it, and has had this moon to herself since. The
      plain is covered with things that she has sung out of the sky. You would like one. She would like an audience.
    victory: She stops. Into the silence somebody begins to clap, and she lets you take what you want.
    defeat: You leave during the second encore, carrying those who cannot.
    ground: wreckage
    light: ice
    officers: 4
    guards: 0
    enemy: The soloist
    leadership: 6
    crew:
      - {name: Madame Alt, post: soloist, attack: 5, maneuver: 2, evade: 2, save: 7}
      - {name: Her page-turner, post: accompanist, attack: 2, maneuver: 3, evade: 2, save: 4}

  # Those that only an event leads to
  annexe:
    title: The registry annexe
    text: >-
      The Reavers have done the ground floor and are on the stairs. They are slowed by the filing system, which has
      been known to make auditors cry. The drawer marked MISC is one of ninety.
    victory: The carbon goes into the reactor. The clerk, who is called Tibbs, asks for a cradle with a label on it.
    defeat: As you fall back, smoke comes out of the second floor. The clerk has found his matches.
    ground: archive
    light: ice
    range: close
    guards: 0
    enemy: Searchers
    leadership: 6
    crew:
      - {name: Vetch, post: boss, attack: 3, maneuver: 2, evade: 2, save: 4}
      - {name: Specs, post: reader, attack: 3, maneuver: 3, evade: 2, save: 3}
      - {name: Thumb, post: bruiser, attack: 3, maneuver: 2, evade: 2, npc: yes}
  winding_house:
    title: The winding house
    text: >-
      One brick shed, one lever, and the receivers' guards, who have put a seal on it. Under your boots the banging has
      got slower.
    victory: The cage comes up four times. The last man out breaks the seal off the lever and keeps it.
    defeat: The guards hold the shed. While they are busy with you, the miners' wives get to work on the air shaft.
    ground: pithead
    light: red
    guards: 0
    enemy: Receivers' men
    leadership: 5
    crew:
      - {name: Sergeant Pask, post: sergeant, attack: 3, maneuver: 2, evade: 3, save: 5}
      - {name: Lomax, post: guard, attack: 3, maneuver: 2, evade: 2, save: 4}
      - {name: Tuke, post: guard, attack: 3, maneuver: 2, evade: 2, npc: yes}
  labour_exchange:
    title: The labour exchange
    text: >-
      The four boats are on a rack in the yard, behind a fence and a man with a clipboard. He has a bill of sale, and
      it is perfectly good. You know the signature.
    victory: Four boats go back into the dark, and the first page goes back on the list, in handwriting.
    defeat: The rack is moved indoors. Next morning the price has gone up, owing to interest.
    ground: yard
    light: gold
    guards: 1
    enemy: Overseers
    leadership: 5
    crew:
      - {name: Mr Sayle, post: manager, attack: 3, maneuver: 3, evade: 3, save: 5}
      - {name: Brace, post: overseer, attack: 4, maneuver: 2, evade: 2, save: 4}
      - {name: Bitt, post: overseer, attack: 3, maneuver: 2, evade: 2, npc: yes}
      - {name: Gimlet, post: overseer, attack: 3, maneuver: 2, evade: 2, npc: yes}
  pilgrim_barge:
    title: The vergers
    text: >-
      The barge has put down on a rock to settle the matter. The vergers carry staves with lead in the ends, and
      forgive you beforehand. All along the hull, more trays are appearing at the portholes.
    victory: Ninety pilgrims take the barge's boat and turn for home. They would like their quilts back, but do not press it.
    defeat: The barge goes on into the Maw. Someone is going along inside it, collecting the trays.
    ground: barge
    light: violet
    faction: choir
    range: close
    guards: 0
    enemy: Vergers
    leadership: 5
    crew:
      - {name: Elder Mercy, post: elder, attack: 3, maneuver: 2, evade: 3, save: 6}
      - {name: Brother Meek, post: verger, attack: 3, maneuver: 2, evade: 2, save: 4}
      - {name: Brother Mild, post: verger, attack: 3, maneuver: 2, evade: 2, npc: yes}
