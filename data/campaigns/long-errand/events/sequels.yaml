# Events that remember an earlier choice. Each comes before any other in its sector, once its flag is set.
events:
  lumley_in_pawn:
    title: Unredeemed pledges
    sectors: [cinder_reach]
    needs: {flag: lumley_decoy}
    picture: {subject: market, light: gold}
    text: >-
      Commodore Lumley is in a pawnbroker's window, between a trombone and a pump. He led the Harrow about for a week,
      ran out of fuel again, and was towed in. He has been doing the staff's teeth, and they have told him a great deal,
      indistinctly. The ticket says 25. He waves at {captain}.
    choices:
      - label: Redeem him
        outcome:
          text: >-
            The broker throws in the dressing gown. Lumley reports the loss of six imaginary squadrons, and is really
            quite cut up about Bicuspid.
          salvage: -25
          recruit: lumley
          chart: yes
      - label: Leave him in place, as a spy
        outcome:
          text: When the Harrow's pilots stop here, he finds that every one of them needs a root canal.
          pursuit: -1
          crew_experience: 10
          epilogue: >-
            Commodore Lumley has a practice in the Reach, and the only medal ever given for dentistry in the face of the
            enemy.
      - label: Borrow a little more on him
        outcome:
          text: >-
            "No, no, quite right," says Lumley. The broker moves him nearer the front.
          salvage: 40

  anything_to_declare:
    title: Anything to declare
    sectors: [cinder_reach]
    needs: {flag: missile_aboard}
    picture: {subject: missile, light: gold}
    text: >-
      The Guild customs officer lifts the coats off Gerald, one by one, and goes quiet. "That's a Mark Two. With the
      chalk. They only made forty, and the other thirty-nine went off." He knows a collector. He also has to mention
      that it is contraband, and that it has started ticking since he took off the last coat.
    choices:
      - label: Sell, quickly
        outcome:
          text: >-
            They saw out a piece of your hull, as his stand. The hold seems empty, and there is nowhere to put your
            coat.
          salvage: 50
          hull: -5
          epilogue: Gerald is in a private collection, or was.
      - label: Put the coats back
        outcome:
          text: >-
            The ticking stops. The officer writes "one hatstand", and leaves on tiptoe. The hands now believe that the
            ship cannot be killed.
          crew_experience: 35
          epilogue: A live Reaver missile named Gerald was carried on the books of {ship} as an able seaman.
      - label: Post him back to the Harrow
        gamble: {by: engineering, roll: evade, need: 2}
        success:
          text: >-
            {engineering} eases him into a crate marked LIST OF LIFEBOATS and leaves it in the lane. Someone has added
            to the chalk: RIGHT SHIP.
          pursuit: -2
        failure:
          text: Gerald does not want to go.
          hull: -20

  abbot_to_ackland:
    title: Abbot to Ackland
    sectors: [cinder_reach]
    needs: {flag: sold_page}
    picture: {subject: yard, light: gold}
    text: >-
      Four Tessaly lifeboats are racked outside a Guild labour exchange, with a price on the end. FORTY-EIGHT HANDS,
      UNUSED. THAW AS NEEDED. The debt for their storage is already more than they could work off. You do not have to
      look them up. One cradle is open, and has been wiped down.
    choices:
      - label: Buy them back
        outcome:
          text: >-
            The price is what you were paid, to the penny. The open cradle was Abbot's; he is fetched from the furnaces,
            and thanks you for coming. Nobody tells him.
          salvage: -65
          crew_experience: 15
          recruit: abbot
          epilogue: The forty-eight people on the first page were sold once and bought once, by the same ship.
      - label: Take them back
        outcome:
          text: "{captain} does not ask for volunteers, and has to turn some away."
          landing: labour_exchange
          pursuit: 2
      - label: Note the new bearing
        outcome:
          text: >-
            The exchange pays a small commission to the original supplier. It has been waiting for you, in an envelope.
          who: captain
          trait: cold_blood
          scar: sleepless
          salvage: 5
          epilogue: Forty-eight people from Tessaly are working off their storage in the Cinder Reach.

  a_complaint:
    title: A dissatisfied customer
    sectors: [cinder_reach]
    needs: {flag: forged_page}
    picture: {subject: fleet, light: red, faction: reavers, count: 4}
    text: >-
      "All week I dredged that gas giant, my loves." The tablecloth is gone, and she has brought her sisters. "I got
      fond of them, that's what hurts. Little Timothy Bulkhead. The Reverend Spoon." She would like her money back, or
      else to see what {captain} looks like inside.
    choices:
      - label: No refunds
        outcome:
          text: >-
            "I was hoping you'd say that."
          battle: the_complaint
      - label: Refund her, less handling
        outcome:
          text: >-
            Getting something back so throws her that she shows you a smugglers' short cut, and tells you to wrap up
            warm.
          salvage: -15
          pursuit: -1
      - label: '"Did you try the other gas giant?"'
        gamble: {by: captain, roll: save, need: 2}
        success:
          text: There is a long pause. She pays a bit extra for the correction.
          salvage: 55
          epilogue: A Reaver is still going from one gas giant to the next, calling for the Reverend Spoon.
        failure:
          text: She lets {captain} get right to the end. Then each sister has one shot, in order of age.
          hull: -20
      - label: "{holder} is the Reverend Spoon"
        needs: {trait: silver_tongue}
        outcome:
          text: >-
            {holder} comes on in a collar made of a napkin, says that they were all picked up safely, and forgives her.
            She gives something for the roof.
          salvage: 45

  four_o_clock:
    title: What happened at four
    sectors: [cinder_reach]
    needs: {flag: took_tribute}
    picture: {subject: freighter, light: ice, faction: concord}
    text: >-
      A grain barge, with a village in it. The man with the hat knows your ship at once. "They came at four," he says,
      "and we said we'd paid." He is not angry. He would just like to know which lot you are, so that they can put it on
      the stone.
    choices:
      - label: Tell him, and give it back
        outcome:
          text: He has {captain} spell it. Then he counts the barley, and returns one sack, which was over.
          salvage: -40
          who: captain
          die: save
          crew_experience: 15
          epilogue: The stone at Nether Furrow names {ship}, and adds that she paid it back.
      - label: Give them a day, and your spares
        outcome:
          text: >-
            You plate their barge with your own. His eldest comes away with you, saying that somebody should keep an eye
            on you.
          pursuit: 1
          hull: -10
          recruit: any
      - label: '"Arr"'
        outcome:
          text: He nods, and has what is left put out in the usual place.
          salvage: 10
          epilogue: The stone at Nether Furrow blames the Reavers twice.

  the_crop_duster:
    title: Somebody's daughter
    sectors: [cinder_reach]
    needs: {flag: stood_for_furrow}
    picture: {subject: ship, light: green, faction: concord, size: tiny}
    text: >-
      A crop duster with a shotgun wired to it has followed you from Nether Furrow. The pilot watched you stay until
      four, and has come to do likewise. She says that she is eighteen. An hour behind her, in a seed drill, comes the
      man with the hat. He does not ask {captain} for anything. He has brought her coat.
    choices:
      - label: Give her a station
        outcome:
          text: >-
            He passes the coat across, and says that the heater sticks. He keeps you in sight for as long as a seed
            drill can.
          escort: needle
          epilogue: A field at Nether Furrow was kept mown, for landing on.
      - label: Order her home, to guard the farm
        outcome:
          text: >-
            {captain} writes it out as a commission, with a seal made of cheese rind. Her father says nothing at all,
            and you find the ham later, in the lock.
          salvage: 35
          crew_experience: 20
          epilogue: Nether Furrow has a navy. It comes in for its tea at four.

  the_other_lights:
    title: A friend of Mrs Orrin
    sectors: [cinder_reach]
    needs: {flag: light_left}
    picture: {subject: lighthouse, light: green}
    text: >-
      The Guild charges for Scoria Light by the flash, but as you come up it starts winking for nothing. "You'll be the
      civil ones," says the keeper. "Withy said to look out for you. Now, I'd never put a light out, no more would she.
      But I'm due to clean it, and I'm not particular when."
    choices:
      - label: Just as the Harrow reaches the shoals
        outcome:
          text: >-
            He does it very thoroughly, both sides of the glass. It sounds, he says afterwards, like someone dropping a
            cutlery drawer.
          pursuit: -1
          crew_experience: 10
      - label: As we pass the bonded store
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: Seven minutes of perfect dark. {helm} does it by counting, and comes out with something under each arm.
          module: any
          salvage: 20
        failure:
          text: It is just as dark for {helm}.
          hull: -10
      - label: Leave it lit. She would ask
        outcome:
          text: >-
            "She said you'd say that." He lowers the lights' benevolent fund in a bucket.
          chart: yes
          salvage: 35
          epilogue: Every light from Withy to the Maw dips once for {ship}. It is not in the regulations.

  skipping_rhyme:
    title: Pia has been on the radio
    sectors: [the_maw]
    needs: {flag: pia_aboard}
    picture: {subject: fleet, light: ice, faction: choir, size: huge, count: 3}
    text: >-
      The Choir has stopped singing what it has sung for a thousand years, and is singing "Mrs Mop fell down the shop".
      Pia says she was bored, and they asked if she knew any. Three of its largest ships have drawn up alongside. They
      would like the second verse. She has told {captain} that it is rude.
    choices:
      - label: Let her sing it
        outcome:
          text: >-
            She was right. It goes out across the Maw in forty parts, with the name of the Harrow's admiral in the gap,
            and he stops to answer it.
          crew_experience: 25
          pursuit: -1
          epilogue: The Choir still sings "Mrs Mop fell down the shop", with the second verse.
          homecoming: Pia is the only living composer in the Choir's repertoire.
      - label: She says it will cost them
        outcome:
          text: >-
            She opens at a pony. {captain} is asked to leave the room during the later stages, and is shown the result.
          module: any
      - label: Bed, this minute
        gamble: {by: captain, roll: save, need: 1}
        success:
          text: She goes. The Choir, at that tone of voice, tidies your ship and goes too.
          trait: born_to_it
          hull: 15
        failure:
          text: >-
            "You're not even a real captain." The Choir takes this up.
          hull: -10

  dont_wait_up:
    title: Don't wait up
    sectors: [the_maw]
    needs: {flag: shepherd}
    picture: {subject: fleet, light: teal, faction: concord, size: small, count: 2}
    text: >-
      Two scorched ships are coming up astern, trailing thirty tow lines. One is the escort that you left at the sun.
      "All clear, all thirty. One woke up and complained." The other is a stray that she met on the way. Between them
      they have about one working ship, and her skipper asks {captain} if the berth is still going.
    choices:
      - label: Take station
        outcome:
          text: >-
            They put both crews into the better hull. She slides into her old place, a little too close, as she always
            did.
          escort: kestrel
          crew_experience: 15
      - label: Hang lamps on the lines, and go back
        outcome:
          text: >-
            "We've only just got here." But they hand over their stores and go, strung out across the dark like a battle
            fleet. This time she does not say anything about waiting.
          pursuit: -2
          salvage: 45
          epilogue: For three days the Harrow chased a fleet of thirty lamps. It caught them.

  dead_letter:
    title: Addressee gone away
    sectors: [the_maw]
    needs: {flag: carrying_post}
    picture: {subject: hold, light: teal}
    text: >-
      A mailbag has split, and {anyone} has found a letter addressed to the Choir. It is from a woman at Tessaly to her
      son, who went off to sing at twenty, and it was on its way back marked NOT KNOWN. It feels as if it has socks in
      it. There is a Choir ship an hour off your course.
    choices:
      - label: Deliver it
        gamble: {by: anyone, roll: save, need: 1}
        success:
          text: >-
            {anyone} reads it out. Far down in the basses one voice falters, and says "Mum?" Something is pushed out of
            a hatch for the postman.
          module: any
          experience: 30
          epilogue: One bass in the Choir wears socks.
        failure:
          text: Every one of them thinks that it is for them, and they answer together.
          wound: yes
          experience: 50
      - label: Look her up on the list
        outcome:
          text: >-
            Boat 1,840. After that it seems silly not to sort the rest. Four letters in five have somewhere to go; the
            others get a sack of their own, and the best shelf.
          crew_experience: 35
      - label: Stuff the bags into the hull
        outcome:
          text: Nothing stops a beam like sixty thousand people's news.
          hull: 25
          salvage: 10

  the_bailiff:
    title: Final demand
    sectors: [the_maw]
    needs: {flag: in_debt}
    picture: {subject: fleet, light: gold, faction: guild, count: 3}
    text: >-
      Mr Loam of Recoveries has followed you into the Maw, where Recoveries does not go, over a sum that began as
      thirty. It is now sixty. He has lost two vessels and most of his hair, and some of his men have begun to hum. "I
      don't enjoy this," he tells {captain}. "Is now a good time?"
    choices:
      - label: Pay the man
        outcome:
          text: >-
            He stamps it. On his way home he stops the Harrow, three hundred ships, and asks to see their lane permits.
          salvage: -60
          pursuit: -2
          epilogue: The account of {ship} with the Salvage Guild is closed, with thanks.
      - label: Let him try and collect
        outcome:
          text: He sighs, and ticks a box.
          battle: recoveries
      - label: Ask what they pay him
        gamble: {by: captain, roll: save, need: 2}
        success:
          text: >-
            He works it out, by the hour, allowing for the hair. Then he writes you off as lost in the Maw, and himself
            too.
          recruit: loam
        failure:
          text: >-
            "Commission," says Mr Loam, and takes what there is, and a door.
          salvage: -60
          hull: -10
      - label: Show him the seal
        needs: {module: guild_seal}
        outcome:
          text: A Preferred Customer. He has come all this way, and it was you who should have been sent a hamper.
          salvage: 20

  cashing_out:
    title: Amaranth would like a word
    sectors: [the_maw]
    needs: {flag: backed_ourselves}
    picture: {subject: ship, light: green, faction: guild}
    text: >-
      Honest Amaranth has come in person, in earmuffs. You were never meant to get this far. If you reach Candle she
      owes you eight hundred, and every docker in the Reach has followed your money. She would like to buy the slip.
      {tactical} has taken it down from over the helm, and is fanning {tactical.them}self with it.
    choices:
      - label: Sell it back
        outcome:
          text: She eats it, there on the screen. There is a clean patch over the helm, which people go on touching.
          salvage: 55
      - label: Let it ride
        outcome:
          text: She calls you a number of things, and leaves to change her name. The news goes round the ship like rum.
          crew_experience: 50
          epilogue: Honest Amaranth was last seen boarding a fast ship in a false beard.
          homecoming: The slip is worth eight hundred. There is a warrant out for the beard.
      - label: Suggest that she backs us too
        outcome:
          text: >-
            She thinks, backs you with every other bookmaker in the Reach, and at once becomes anxious for your health.
            She lends you her minder.
          escort: needle

  fraternal_greetings:
    title: The tureen
    sectors: [the_maw]
    needs: {flag: fed_the_strike}
    picture: {subject: ship, light: gold, faction: guild, size: small}
    text: >-
      A tug comes through the Maw with a brazier on her hull, drowning the Choir with verse fourteen. The strike is won,
      and she has been sent to return your tureen. Her crew would also like to stay and fight, but it needs a vote, and
      Brother Mullins has a point of order. They put {helm} in the chair.
    choices:
      - label: Take the point of order
        outcome:
          text: >-
            It concerns whether the Maw is a place of work. The motion is carried at five next morning, after your last
            sandwich, with Brother Mullins abstaining.
          escort: tug
          pursuit: 1
          salvage: -10
      - label: Rule him out of order
        gamble: {by: helm, roll: save, need: 2, bonus: 1}
        success:
          text: It had not occurred to anyone. He sits down, looking ten years younger.
          escort: tug
        failure:
          text: They walk out, to a man, and take the tug with them. There is a little change in the tureen.
          salvage: 10
      - label: Move that the Harrow be blacked
        outcome:
          text: Carried on the nod. From this hour nobody in the Reach will fuel, tow or sell a bun to any Reaver.
          pursuit: -2
          epilogue: The Harrow is still blacked in every port of the Reach, over some soup.

  work_to_rule:
    title: Work to rule
    sectors: [the_maw]
    needs: {flag: broke_the_strike}
    picture: {subject: rift, light: red}
    text: >-
      The ship is sliding into a fold in the Maw, and the engines are not quite enough. By great luck there is a tug
      here. Her skipper reads your name, and gets out a piece of paper, and reads that. "I'll be with you directly," she
      says. "I'm just on my break." {helm} says nothing, at some length.
    choices:
      - label: Pay fifty into the strike fund
        outcome:
          text: >-
            It is the same fifty; she checks the numbers. Then she has you out in a minute and a half, and {helm} starts
            speaking to people again.
          salvage: -50
          crew_experience: 45
      - label: Wait for the end of her break
        outcome:
          text: She has a hundred days of breaks saved up. She eats an apple with a knife.
          pursuit: 1
          crew_experience: 25
      - label: "{helm} gets you out alone"
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: >-
            {helm} dives into the fold and comes out of the far side like a pip. The tug gives one short hoot, which is
            understood to be for {helm} only.
          experience: 60
        failure:
          text: You come out, eventually, slightly longer.
          hull: -22

  loss_adjuster:
    title: Nine ships
    sectors: [the_maw]
    needs: {flag: piracy}
    picture: {subject: wardroom, light: ice}
    text: >-
      Ms Prewitt of Cinder Mutual has traced the nine pirate ships that sank the Second Mortgage, and finds that they
      are all you. She is not here about the money. Pirates are excellent for premiums, and head office would like you
      to be seen about more. She has brought {captain} a hat.
    choices:
      - label: Wear the hat, for the brochure
        outcome:
          text: >-
            She is all day getting the light right. {captain} is asked to look less as if {captain.they} has homework.
          salvage: 60
          pursuit: 1
          epilogue: "{captain} appears on the Cinder Mutual calendar as the Terror of the Reach, for March."
      - label: Have her warn the Harrow about you
        outcome:
          text: Their premiums triple overnight. They slow down, and keep together.
          pursuit: -1
      - label: Take out a policy
        gamble: {by: captain, roll: evade, need: 1}
        success:
          text: >-
            {captain} signs, waits a minute, and reports some damage. She looks at the hat, and at the guns, and sends
            for the fitters.
          hull: 30
        failure:
          text: The policy excludes war, the Choir, wear, and acts of ensigns.
          salvage: -20
      - label: Let {holder} wear it
        needs: {scar: one_eye}
        outcome:
          text: Ms Prewitt sees the patch and makes a small noise. One take is enough.
          salvage: 55
