# Events of the Cinder Reach, where the Salvage Guild has a price for everything.
events:
  the_bill:
    title: Account rendered
    at: unknown
    sectors: [cinder_reach]
    picture: {subject: ship, light: gold, faction: guild, size: tiny}
    text: >-
      A Guild launch matches course and presents a bill. To use of lane, 9. To wear on lane, 4. To starlight, 2. To
      ammunition, fired at you or set aside for that purpose, 12. To preparing this bill, 3. "Or there's our credit
      account," says the cashier. "It comes with a free gift."
    choices:
      - label: Pay it, and ask for the receipt
        outcome:
          text: The cashier has to look up what happens next. You are now a Preferred Customer.
          salvage: -30
          module: guild_seal
      - label: Query the starlight
        gamble: {by: captain, roll: maneuver, need: 2, bonus: 1}
        success:
          text: >-
            {captain} shows that the star is outside the Reach, and that you have been reflecting its light on to Guild
            property for days. The cashier pays up with real respect.
          salvage: 55
          experience: 30
        failure:
          text: The starlight is struck off. To hearing of query, 20.
          salvage: -20
      - label: Open an account
        outcome:
          text: The gift is surprisingly good. The terms are on a dot, at the end of the word "Welcome".
          module: any
          flag: in_debt
          hint: The Guild collects
      - label: Settle in kind
        needs: {module: still}
        outcome:
          text: >-
            After the second mug the cashier confides that he once let somebody off. After the fourth he pays the bill
            himself, twice, and leaves his map.
          salvage: 40
          chart: yes

  legally_a_wreck:
    title: Legally a wreck
    sectors: [cinder_reach]
    picture: {subject: station, light: gold, faction: guild}
    text: >-
      "No registered master, no home port, no insurance." The assessor sticks a yellow label on the inside of the
      airlock. "This vessel is a wreck, and belongs to the first person to put a line on her." Three tugs have already
      left the station. {engineering} asks, slowly, whether it says which person.
    choices:
      - label: Go outside and salvage yourselves
        gamble: {by: engineering, roll: evade, need: 2}
        success:
          text: >-
            {engineering} ties a line to the bow with eight seconds to spare, and claims the Guild's bounty for clearing
            a hazard from the lane.
          salvage: 55
          epilogue: In Guild law {ship} became the personal property of {engineering}.
        failure:
          text: >-
            {engineering} and the first tug's grapnel reach the bow together. You have to buy the ship back, though she
            goes insultingly cheap.
          salvage: -25
          wound: yes
      - label: Lie still and take the free tow
        outcome:
          text: >-
            They haul you half across the Reach before {captain} starts the engines and declares a miracle. They had
            already begun on the aerials.
          pursuit: -1
          hull: -8
      - label: Put a line on the tugs first
        needs: {module: cutting_gear}
        outcome:
          text: >-
            They fight like ferrets all day, but a tug with her engine cut off is a wreck too. The assessor, who only
            applies the rules, gets out another label.
          escort: tug
          hull: -20
          pursuit: 1

  the_strike:
    title: Everybody out
    at: distress
    sectors: [cinder_reach]
    picture: {subject: fleet, light: red, faction: guild, size: small, count: 7, adrift: yes}
    text: >-
      The Amalgamated Tugmen have been on strike for a hundred days, chained across the lane with braziers on their
      hulls. They are calling for soup. On another channel the owners offer fifty to any ship that will break the chain.
      {helm}, whose father was a docker, has taken {helm.their} hands off the controls.
    choices:
      - label: Send over soup
        outcome:
          text: >-
            Two hundred litres of pea. They lower the chain, make {helm} an honorary delegate, and sing something with
            nineteen verses.
          salvage: -10
          crew_experience: 20
          flag: fed_the_strike
          hint: The union remembers its friends
      - label: Break the chain
        outcome:
          text: >-
            {captain} has to take the helm for it, and the chain takes your paint. They do not fire. They read out the
            ship's name, and somebody writes it down.
          salvage: 50
          hull: -6
          flag: broke_the_strike
          hint: The union remembers
      - label: Call on the owners
        outcome:
          text: The owners are at home, and have hired some people.
          battle: the_owners
          epilogue: For calling on the owners, the Amalgamated Tugmen put {ship} on their banner.

  the_odds:
    title: Forty to one
    at: unknown
    sectors: [cinder_reach]
    picture: {subject: market, light: green}
    text: >-
      Honest Amaranth is making a book on you. To reach the Maw, six to one. To reach Candle, forty. Next to die,
      {tactical}, evens. "No offence, it's the way you stand." She will take your money like anyone's, and she also pays
      for stable gossip.
    choices:
      - label: Twenty on ourselves, to win
        outcome:
          text: The slip is pinned up over the helm. People touch it on their way past.
          salvage: -20
          crew_experience: 25
          flag: backed_ourselves
          hint: She will get nervous if you last
      - label: Sell her the damage reports
        outcome:
          text: >-
            She reads them, whistles, and puts you out to sixty. One of her other customers reads them too, and takes a
            shot at the thin place.
          salvage: 45
          hull: -10
      - label: "{tactical} would like a side bet"
        gamble: {by: tactical, roll: attack, need: 3, bonus: 2}
        success:
          text: The dot on the i of her sign, at twelve kilometres. She pays, and moves {tactical} out to threes.
          salvage: 50
          trait: dead_eye
        failure:
          text: The sign now says HONEST ARANTH, and you are paying for it.
          salvage: -30
      - label: Look over her book
        needs: {trait: card_sharp}
        outcome:
          text: >-
            {holder} finds that by backing every officer to die and the ship to arrive, you cannot lose. Amaranth pays
            you to go away before anyone hears.
          salvage: 45

  lot_62:
    title: Lot 62
    at: unknown
    sectors: [cinder_reach]
    picture: {subject: graveyard, light: gold, faction: concord}
    text: >-
      The Guild has got to Tessaly already, and is selling it by the slice. Lot 62 is nine metres of married quarters,
      still airtight. {engineering} knows the wallpaper. There are heights pencilled on the door frame, and the top one
      is {engineering.theirs}. On the draining board, something with a tail has just moved.
    choices:
      - label: Bid for the kitchen
        outcome:
          text: >-
            The cat has lived on the dripping tap and the larder. She walks past {engineering}'s open arms and is sick
            on the bridge.
          salvage: -25
          module: ships_cat
          who: engineering
          experience: 60
          epilogue: A door frame from Tessaly, with heights pencilled on it, went as far as {ship} did.
      - label: Tell the room whose it is
        gamble: {by: engineering, roll: save, need: 2, bonus: 1}
        success:
          text: >-
            {engineering} gets as far as the door frame. Two hundred scrap dealers put their paddles on the floor, and
            it is knocked down for a washer, cat included.
          module: ships_cat
          experience: 40
        failure:
          text: Provenance doubles the price. A collector takes it, and does at least ask what the cat is called.
          experience: 30
      - label: Hire out as a guide to the other lots
        outcome:
          text: >-
            {engineering} takes the dealers down the rows all afternoon: school, school, baths, that was a sort of park.
            Lot 62 goes while {engineering.they} is at the far end.
          salvage: 30

  a_good_offer:
    title: A good offer
    at: unknown
    sectors: [cinder_reach]
    picture: {subject: engines, light: teal}
    text: >-
      A yardmaster has seen what {engineering} did to your coolant loop with a bicycle pump, and wants
      {engineering.them}. She offers a transfer fee, a room with a window, and every prospect of being alive next month.
      {engineering} says that of course {engineering.they} wouldn't dream of it, and asks {captain} which way the window
      faces.
    choices:
      - label: Sign the transfer
        outcome:
          text: >-
            {engineering} works through the last night, and leaves a label on everything. The one on the reactor says
            DON'T.
          who: engineering
          leaves: yes
          salvage: 100
          hull: 10
          epilogue: "{engineering} has a yard in the Cinder Reach now, and reads the Candle shipping news first."
      - label: Hire {engineering.them} out for a day
        outcome:
          text: >-
            {engineering} comes back with wages, three new tricks and a haircut. It faced a wall, {engineering.they}
            says.
          pursuit: 1
          salvage: 30
          who: engineering
          trait: tinkerer
      - label: Ask {engineering.them} to stay
        gamble: {by: captain, roll: save, need: 1}
        success:
          text: >-
            {captain} has prepared some remarks on duty, and says "Please." Nobody had actually asked before.
          who: engineering
          die: evade
        failure:
          text: >-
            {captain} delivers the remarks on duty. {engineering} hears them out and stays, for the same money as the
            yard was offering.
          salvage: -25

  tenders:
    title: Tenders are invited
    at: distress
    sectors: [cinder_reach]
    picture: {subject: blaze, light: red, faction: guild}
    text: >-
      The ore carrier Prudent is on fire, and invites sealed bids for her rescue. Guild rules oblige her master to take
      the lowest. Two salvors are standing off, waiting for the fire to improve their position. "No hurry," says the
      master. Behind him, a wall is going brown.
    choices:
      - label: Bid nothing, and go in now
        outcome:
          text: >-
            The master suspects a trick and is carried off reading the small print, while your bows blister. His
            apprentice, whom he had listed under fittings, asks if you have a bunk.
          hull: -18
          recruit: nib
      - label: Bid high, and wait for the bad part
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: >-
            The salvors withdraw when the deck begins to sag. {helm} takes all fourteen off the stern rail, at the full
            rate.
          salvage: 50
        failure:
          text: "{helm} has left it a minute late. You get twelve of the fourteen, and are paid pro rata."
          hull: -15
          salvage: 10
      - label: Take a fee from the salvors not to bid
        outcome:
          text: They settle with the master an hour later, by which time there are fewer to carry.
          salvage: 25
      - label: Treat the burns, at cost
        needs: {module: sickbay}
        outcome:
          text: >-
            The rules say nothing about visiting the sick. You visit all fourteen, on your own ship, and neglect to take
            them back.
          salvage: 30
          crew_experience: 15

  please_shoot:
    title: Please shoot here
    at: distress
    sectors: [cinder_reach]
    picture: {subject: freighter, light: green, faction: guild, adrift: yes}
    text: >-
      "Help, help, pirates," says the skipper of the Second Mortgage. "That's you. I'm insured against pirates, you see,
      and not against her being rubbish." He has painted a ring on the engine room and taken the crew to the other end.
      He offers a third of the claim. {tactical} notes that the ring is quite near the fuel.
    choices:
      - label: Hit the ring
        gamble: {by: tactical, roll: attack, need: 2}
        success:
          text: Dead centre. He thanks you with tears in his eyes, and describes you to the insurers as nine ships.
          salvage: 60
          flag: piracy
          hint: The insurers will look into it
        failure:
          text: >-
            {tactical} hits the fuel. The crew get away in the boat, but the policy excludes fire, and a good deal of
            the Second Mortgage arrives at speed.
          hull: -15
      - label: Mend her instead
        gamble: {by: engineering, roll: evade, need: 1}
        success:
          text: >-
            The handbrake, or what does for one, has been on since he bought her. He listens to her run, and sits down
            on the deck.
          salvage: 25
          experience: 30
          epilogue: The Second Mortgage is still trading, with a ring painted on her side.
        failure:
          text: >-
            After a day and a night {engineering} comes out, wipes {engineering.their} hands, and recommends pirates.
          pursuit: 1
      - label: Make it a collision
        needs: {module: ram_prow}
        outcome:
          text: Collision pays better, and needs no police report. He holds up a cushion to show you where.
          salvage: 50

  reverse_charges:
    title: Will you accept the charges?
    at: distress
    sectors: [cinder_reach]
    picture: {subject: rocks, light: ice}
    text: >-
      The call is from a prospector called Old Garrity, at your expense. He has a crushed chest, about three hours, and
      no wish to be moved. A will needs a witness, or the Guild takes the claim. "And I'd like to talk to someone who
      isn't a rock." The meter is running.
    choices:
      - label: Witness it, and ring off
        outcome:
          text: There is a small fee for the witness. "Well," he says. "Don't let me keep you."
          salvage: 20
      - label: Stay on the line
        outcome:
          text: >-
            He tells {oldest} where things are hidden on every kind of ship, and about a woman at Tallow. The Guild
            bills for three hours twenty, though the twenty were only hiss.
          salvage: -30
          who: oldest
          trait: scrounger
          experience: 60
          epilogue: A woman at Tallow Yards inherited a rock from a man she met twice.
      - label: Move him anyway
        gamble: {by: surgeon, roll: save, need: 2, bonus: 1}
        success:
          text: >-
            {surgeon} operates with the manual propped against the patient, who wakes up furious, having told you things
            on the understanding that he was dying.
          recruit: garrity
          salvage: 10
        failure:
          text: He dies in the airlock, unwitnessed, facing away from his rock.
          salvage: -10
      - label: "{holder} has seen worse"
        needs: {trait: field_medic}
        outcome:
          text: >-
            "That's three ribs and wind," says {holder}. Old Garrity is a little put out.
          recruit: garrity

  the_pour:
    title: The noon pour
    at: unknown
    sectors: [cinder_reach]
    picture: {subject: foundry, light: red}
    text: >-
      Every day at noon Number Six Foundry tips its slag across the lane, a river of it four hundred kilometres wide.
      Your clock says eleven fifty. The Guild sells a timetable, which would have been useful yesterday. {helm} thinks
      the ship could get under it. {engineering} is looking at it the way one looks at free metal.
    choices:
      - label: Run for it
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: >-
            It comes down behind you like a portcullis. {helm} asks if anyone would mind {helm.their} lying on the
            floor.
          pursuit: -1
          experience: 40
        failure:
          text: The foundry clock is two minutes fast.
          hull: -15
          escort_hull: -10
      - label: Stand at the edge with a ladle
        gamble: {by: engineering, roll: evade, need: 2}
        success:
          text: >-
            The ladle is a lifeboat cover on a boom. {engineering} gets six tonnes of nearly nickel and loses both
            eyebrows.
          salvage: 50
        failure:
          text: It spits.
          scar: flash_burn
          salvage: 25
      - label: Wait, and dip the ship in the dregs
        outcome:
          text: It sets in every hole and seam. She comes out sound, and looking like a toffee apple.
          pursuit: 1
          hull: 25
          escort_hull: 25
          salvage: 15
      - label: "{holder} volunteers for the ladle"
        needs: {scar: vacuum_kissed}
        outcome:
          text: >-
            {holder} stands at the very edge for the whole pour, with the suit smoking, and is warm. It takes three
            people to get {holder.them} back in.
          salvage: 50
          who: holder
          experience: 30

  sister_ship:
    title: Her sister
    at: unknown
    sectors: [cinder_reach]
    needs: {flagship: lancer}
    picture: {subject: wreck, light: teal, faction: concord, size: medium}
    text: >-
      In the breaker's rack hangs the next hull off the same slip as {ship}, with her ribs out. Everything is where you
      would reach for it. Her watch bill is still on the bulkhead, and {tactical} was at school with half of it. The
      breaker will look the other way for as long as it takes to eat his lunch.
    choices:
      - label: Her gun director, quickly
        gamble: {by: tactical, roll: maneuver, need: 1}
        success:
          text: >-
            {tactical} could find the bolts blindfold. The dials are still set for the last thing she aimed at. The
            breaker throws his flask at you, and then a girder.
          module: fire_director
          hull: -15
        failure:
          text: Everything is exactly like home, except that there is no floor.
          wound: yes
      - label: Her plates, which will fit
        outcome:
          text: Every rivet hole lines up. From the port side you now have a different name.
          hull: 22
      - label: Her watch bill
        outcome:
          text: >-
            Sixty-one names, none of them on the list. {tactical} pins it up beside your own, and that evening the watch
            is called from both.
          crew_experience: 25
          epilogue: >-
            Aboard {ship} the watch was called from two bills. Sixty-one never answered, and were never marked absent.

  shift_change:
    title: The night shift
    at: distress
    sectors: [cinder_reach]
    picture: {subject: pithead, light: red}
    text: >-
      A mine on a cinder moon has been wound up, and the receivers have switched off everything that they could not
      sell, including the lift. The night shift is at the bottom of it, banging a pipe. The receivers' guards say that
      miners are a matter for the creditors' meeting, in March. {captain} asks what a lift costs.
    choices:
      - label: Buy the lift
        outcome:
          text: You own it for twenty minutes and four trips. The last one up has nowhere to be, and can read a plot.
          salvage: -35
          recruit: any
          crew_experience: 15
          epilogue: "{ship} is still the registered owner of a lift."
      - label: Take the winding house
        outcome:
          text: "{captain} thanks the guards for explaining, and goes to find the key to the small-arms locker."
          landing: winding_house
          pursuit: 1
      - label: Sink them a second shaft
        gamble: {by: tactical, roll: attack, need: 2}
        success:
          text: >-
            {tactical} asks them to stand well back. They climb out up the glass, each with a lump of the good seam for
            you.
          salvage: 40
          experience: 20
        failure:
          text: >-
            The hole is a beauty, and ten metres to the left. They dig across to it themselves, and the receivers bill
            you for the moon.
          salvage: -25
