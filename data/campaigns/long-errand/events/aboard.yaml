# Events that may come in any sector. Most happen aboard, and several need a loss, a scar or a battered hull.
events:
  the_kettle:
    title: The chain of command
    at: unknown
    picture: {subject: wardroom, light: gold}
    text: >-
      When Tessaly's network died, command of it passed to the most senior device still running. This was the wardroom
      kettle, which has been in the service longer than any of you. It has only now found out. It has locked the helm,
      cancelled all leave, and put up on every screen the single order DESCALE. {engineering} has a screwdriver.
      {captain} points out that this would be mutiny.
    choices:
      - label: Obey
        outcome:
          text: >-
            A day goes, and all the vinegar. Much gratified, the kettle releases the helm and unlocks a flag officer's
            store that nobody knew was aboard.
          pursuit: 1
          module: any
          epilogue: For part of the way, {ship} sailed under the flag of a kettle.
          homecoming: The wardroom kettle, as senior officer, was given the credit.
      - label: Mutiny
        gamble: {by: engineering, roll: evade, need: 2}
        success:
          text: >-
            {engineering} comes at it from behind the toaster. Reduced to the ranks, it gives up codes that are worth
            something.
          salvage: 25
          trait: tinkerer
        failure:
          text: It was just on the boil.
          wound: yes
          hull: -5
      - label: Promote it to a shore posting
        outcome:
          text: >-
            You set it adrift with full honours, broadcasting an admiral's codes. The Harrow stops to surround it. Tea
            is made in a saucepan.
          salvage: -10
          pursuit: -1

  birthday:
    title: Many happy returns
    at: unknown
    picture: {subject: bridge, light: violet}
    text: >-
      {captain} has found out how the Harrow keeps finding you. The list gives dates of birth, and about a hundred
      sleepers have one every day. So at midnight, on the lowest power, {newest} has been reading out their names and
      wishing them many happy returns. "Only it's Mr Okoro's ninetieth tomorrow," {newest.they} says.
    choices:
      - label: Take away the microphone
        outcome:
          text: >-
            Mr Okoro turns ninety in silence. At midnight {newest} can be seen at the port, moving {newest.their} lips.
          pursuit: -1
      - label: Do it indoors, and do it properly
        outcome:
          text: >-
            The names go out on the ship's speakers, after the fuel state. People start listening for ones they know.
            There is a biscuit with a fuse wire in it.
          crew_experience: 25
          epilogue: While {ship} had the list, no birthday on it went unmentioned. {newest} started that.
      - label: Tape a year's worth, on a drone
        gamble: {by: newest, roll: maneuver, need: 2, bonus: 1}
        success:
          text: >-
            The taping costs {newest} three nights and all {newest.their} voice. The drone goes off at right angles,
            congratulating people, with the Harrow behind it.
          pursuit: -1
          experience: 50
        failure:
          text: The drone sets off, thinks better of it, and follows you, singing. It has to be shot.
          salvage: -15
          experience: 30
      - label: Ninety calls for a drink
        needs: {module: still}
        outcome:
          text: So, it turns out, do the other hundred and six. The dent in the bow is never explained.
          crew_experience: 35
          hull: -4

  next_of_kin:
    title: A call for {dead}
    at: distress
    picture: {subject: beacon, light: ice}
    text: >-
      A relay buoy has been holding a call for days, and puts it through. The caller is {dead}'s father, on a freighter
      somewhere, shouting as he always does on long distance. He saw about Tessaly. He has been ringing every ship. He
      only wants a quick word, he knows {dead.they}'s busy. Everyone looks at {captain}.
    choices:
      - label: Tell him
        gamble: {by: captain, roll: save, need: 1}
        success:
          text: >-
            {captain} says it in the first sentence, as the manual advises. He asks whether {dead.they} was any good at
            the job. {captain} is still answering when the buoy runs down.
          trait: cold_blood
          epilogue: "{dead}'s father wrote down what {captain} said, and shows it to people."
        failure:
          text: The line is bad. {captain} has to say it four times, louder each time.
          scar: sleepless
          experience: 50
      - label: '"{dead.They}''s on watch just now"'
        outcome:
          text: >-
            "That's the way," he says. "Don't disturb {dead.them}." He wires some money, and says it's to go on proper
            food.
          salvage: 30
          epilogue: "{dead}'s father went on ringing on Sundays."
      - label: Pass the handset round
        outcome:
          text: >-
            He knows by the second voice. He lets them all finish, and thanks each by name. He has heard a lot about all
            of you.
          crew_experience: 25

  the_locker:
    title: Sale before the mast
    at: unknown
    picture: {subject: hold, light: ice}
    text: >-
      By custom a dead officer's kit is auctioned, at silly prices, and the money kept for the family. {oldest} has
      {dead}'s locker open on a crate. One boot. A library book, from a library that is now gas. A notebook headed
      THINGS THAT WORK. And, behind a false back, most of the ship's missing stores.
    choices:
      - label: Hold the sale, and bid like fools
        outcome:
          text: >-
            The boot makes a month's pay. Whoever wins a lot puts it back in to be sold again, and it goes on until the
            morning watch.
          salvage: -20
          crew_experience: 40
          epilogue: "{dead}'s boot was sold eight times over, and the money put by for the family."
      - label: "{oldest} keeps the notebook"
        outcome:
          text: >-
            Ninety pages are about the ship. The last is about the rest of you, and how to get each one to go to bed.
          who: oldest
          trait: old_hand
      - label: Put the stores back, quietly
        outcome:
          text: Each tin has a name on it, and a date. It takes {oldest} a while to see that they are birthdays.
          salvage: 35

  acting_unpaid:
    title: Acting, unpaid
    at: distress
    picture: {subject: ship, light: teal, faction: concord, size: small}
    text: >-
      The call is from {escort}, on the private channel. Her skipper has something to get off his chest. He is the cook.
      The officers were ashore when she sailed, and he only went up to the bridge with the cocoa. He has been doing it
      out of a book, and he has now got to the end of the book. {helm} had wondered about some of the turns.
    choices:
      - label: Send {helm} over to teach him
        outcome:
          text: >-
            Having to say how it is done, {helm} learns a lot. They also find the switch for the damage control, which
            was in volume two.
          pursuit: 1
          who: helm
          die: maneuver
          escort_hull: 25
          experience: 40
      - label: Tell him about the rest of you
        gamble: {by: captain, roll: save, need: 1}
        success:
          text: >-
            "What, all of you?" There is a long breath on the line. That night a boat comes over with a steak pudding.
          crew_experience: 25
          epilogue: "{escort} was commanded throughout by her cook."
        failure:
          text: He had been bearing up on the thought that you knew what you were doing. He backs into a rock.
          escort_hull: -20
      - label: Sell the ship and keep the cook
        outcome:
          text: >-
            He hands over the keys like a man putting down two suitcases. He has been doing gunnery sums in his head,
            taking them for recipes.
          lose_escort: yes
          salvage: 75
          recruit: bunce

  the_crack:
    title: Chalk marks
    needs: {hull_below: 60}
    picture: {subject: engines, light: red}
    text: >-
      There is a crack across the main frame, and each watch {engineering} chalks a line where it ends. The lines used
      to be a finger apart. This morning's needed a ladder. "I can stop it," {engineering.they} says, "with a day, or
      with something big and flat, or by going in there while we're moving. Pick one I'll like."
    choices:
      - label: Stop for a day
        outcome:
          text: With the engines off you can hear it, ticking like a cooling stove. By midnight it has stopped.
          pursuit: 1
          hull: 45
      - label: Use the wardroom table
        outcome:
          text: >-
            Solid mahogany, presented by a queen. You eat off your knees, and the crack goes as far as the inscription
            and gives up.
          hull: 18
          epilogue: The frame of {ship} was held together by a table.
      - label: Go in there while we are moving
        gamble: {by: engineering, roll: evade, need: 2}
        success:
          text: >-
            It opens and shuts with the engines, about once a second. {engineering} counts, reaches through, and does
            that two hundred times.
          hull: 35
        failure:
          text: "{engineering} loses count."
          hull: 15
          wound: yes
      - label: Put the drones in it
        needs: {module: repair_drones}
        outcome:
          text: >-
            They go in one behind another, take hold of both sides, and weld themselves shut. It takes three. The rest
            seem subdued.
          hull: 35

  the_chair:
    title: The chair
    at: unknown
    picture: {subject: bridge, light: ice}
    text: >-
      {scarred} has been hurt, and has since looked up what a console does when the ship is hit. Now {scarred.they} will
      not sit at one. {scarred.They} works it from the side at arm's length, like someone frying sausages, and says that
      this is just a preference. It costs half a second on every order, and {captain} has been sent the figures.
    choices:
      - label: Drill until it is only a chair
        gamble: {by: scarred, roll: save, need: 1}
        success:
          text: >-
            Sit, alarm, stand; sit, alarm, stand. Somewhere after three hundred {scarred} complains about the cushion.
          die: evade
        failure:
          text: >-
            On the ninth alarm {scarred} puts a fire axe through it, and feels a great deal better. It was connected to
            things.
          hull: -10
          experience: 30
      - label: Armour the thing
        outcome:
          text: >-
            It ends up like a pillbox, with a slit. {scarred} goes over every fuse in it personally, and then over
            everyone else's.
          salvage: -20
          who: scarred
          trait: old_hand
          experience: 30
      - label: Take all the chairs out
        outcome:
          text: >-
            {captain} announces that it is better for the back. The whole bridge stands from then on, and agrees about
            the back.
          salvage: 10
          crew_experience: 15

  one_core:
    title: Room for one thing more
    at: unknown
    picture: {subject: storm, light: ice}
    text: >-
      The storm is getting into the computers. {sensors} has just watched Mrs Adeyemi, on line 300, turn into a row of
      sevens and back. The list goes into the shielded core, and that leaves room for one thing more: the gunnery
      tables, or the crew's own folders, with everyone's last messages from home.
    choices:
      - label: The tables
        outcome:
          text: >-
            {captain} gives the ship an hour to listen first. {sensors} plays one message twice, wipes the lot, and sits
            up all night with the tables, so that it will have been for something.
          who: sensors
          die: attack
      - label: The folders
        outcome:
          text: >-
            You find out what else was in the tables by flying into it. One message, from somebody's gran, only says
            where the stopcock is. Most nights, someone plays it.
          crew_experience: 40
          hull: -10
          epilogue: With room for the gunnery tables or a message about a stopcock, {ship} kept the stopcock.

  the_grazer:
    title: Something is licking the ship
    picture: {subject: creature, light: green}
    text: >-
      The thing is two kilometres long and lives on scorched metal, of which you smell. So far it has had an aerial.
      Where it has been, the plates are clean and slightly thicker. It keeps making a low noise on the distress band,
      which {sensors} believes is contentment. It is working its way towards the engines.
    choices:
      - label: Let it finish
        outcome:
          text: It does every ship, including behind the fins, and takes the spare anchor chain as a sweet.
          hull: 25
          escort_hull: 25
          salvage: -10
      - label: Tell it where there is more
        gamble: {by: sensors, roll: maneuver, need: 1}
        success:
          text: >-
            {sensors} lays a trail of burnt toast back the way you came. There are three hundred ships in the Harrow,
            and none has ever been washed.
          pursuit: -1
        failure:
          text: It takes the trail for a starter.
          hull: -10
      - label: Get the thing out from its teeth
        gamble: {by: anyone, roll: evade, need: 2, bonus: 1}
        success:
          text: >-
            {anyone} goes in on a line with a crowbar. It has been stuck there for years, and is still in its wrapping.
            The noise on the distress band stops.
          module: any
        failure:
          text: It is ticklish.
          wound: yes

  snowball:
    title: Wash day
    at: unknown
    picture: {subject: comet, light: ice}
    text: >-
      A comet, clean as a plate. The ration has been a mug of water a day since Tessaly, and it has become possible to
      tell who is coming down the passage. {engineering} wants the ice for the reactor. {helm} wants to hide in the
      tail. A petition, signed by all hands and slightly grey, wants baths.
    choices:
      - label: Baths
        outcome:
          text: By rank, lowest first, in the lid of a packing case. Several people turn out to be fair-haired.
          crew_experience: 25
      - label: The reactor
        outcome:
          text: >-
            The petition is returned with thanks. The reactor runs on half the fuel, and is so clean that people go and
            stand near it.
          salvage: 25
          hull: 5
      - label: The tail
        gamble: {by: helm, roll: maneuver, need: 1}
        success:
          text: >-
            For two days you are a lump of slush among others. It streams past the ports, tonnes of it, just out of
            reach.
          pursuit: -1
        failure:
          text: Some of the slush has corners.
          hull: -12
      - label: "{holder} has a use for it"
        needs: {trait: scrounger}
        outcome:
          text: "{holder} bottles it, draws a mountain on the label, and sells it to the next three ships."
          salvage: 45

  the_visitor:
    title: The last tour
    at: unknown
    needs: {flagship: old_patience}
    picture: {subject: hold, light: green}
    text: >-
      A man in a raincoat has been found on the orlop deck, wearing an audio guide. He got behind at the ship's biscuits
      on the night of the attack, and has been living on fudge from the shop. He thinks that the battles are very well
      done. He would like to know from {captain} when the café opens, and if there is a way out.
    choices:
      - label: Tell him
        outcome:
          text: >-
            He takes the earphones off and asks about a street in the East Ring. Then he asks if there is anything he
            can do. He has heard how everything works, and only needs a uniform.
          recruit: mr_peabody
          salvage: -20
      - label: Sell him the extended tour
        outcome:
          text: >-
            It takes in the armoured citadel, and lasts as far as Candle. The crew go down in turns to be told how
            realistic they look.
          salvage: 25
          crew_experience: 10
          homecoming: One visitor gave {ship} four stars, with a remark about the café.

  in_writing:
    title: Further to your report
    at: distress
    needs: {flagship: parting_shot}
    picture: {subject: beacon, light: teal}
    text: >-
      An Admiralty drone, marked URGENT, has been chasing you since Tessaly. It carries the reply to a report from this
      ship that three hundred Reavers were approaching. The Board finds no cause for alarm, and asks that the officer
      concerned be spoken to. There is a space for {captain} to sign, and room in the drone for two kilos.
    choices:
      - label: Sign, and ask for a new sensor
        gamble: {by: captain, roll: evade, need: 1}
        success:
          text: Since yours is evidently faulty, the drone is authorised to issue one. It shows three hundred Reavers.
          module: long_ears
        failure:
          text: "{captain} presses so hard that the pen goes through. Damage to a form is stopped out of pay."
          salvage: -10
          experience: 40
      - label: Enclose two kilos of Tessaly
        outcome:
          text: There is plenty lodged in the hull. {tactical} picks out a piece with part of a bus stop on it.
          crew_experience: 30
          epilogue: The Board of Admiralty has a piece of bus stop on its table, and nobody likes to move it.

  end_of_term:
    title: End of term
    at: unknown
    needs: {flagship: mother_carey}
    picture: {subject: fleet, light: gold, faction: concord, size: tiny, count: 12}
    text: >-
      By the school calendar it is Prize Day. The cup for Most Improved is aboard, and so is the headmaster's speech,
      which says that they will look back on these as the easiest days of their lives. The class has polished its boats.
      {escort} wants to know if there will still be the fly-past. Nobody's parents are coming.
    choices:
      - label: Hold the fly-past
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: >-
            They do the Prince's Feathers, perfectly, past an empty piece of space where the stand would be. Several of
            them wave.
          crew_experience: 40
        failure:
          text: It goes exactly as it did last year.
          escort_hull: -20
          crew_experience: 15
      - label: Melt the cups, and pass everybody
        outcome:
          text: There are a hundred and twelve years of them. The names stay readable for a surprisingly long time.
          salvage: 30
          epilogue: The last class of the Tessaly flying school all passed.

  the_cat_knows:
    title: The cat has moved
    at: unknown
    needs: {module: ships_cat}
    picture: {subject: rift, light: violet}
    text: >-
      There are two ways past the rift. The charts, the instruments and {helm} all say left. The cat, who has never yet
      been at a console when it blew up, has gone as far to the right of the ship as it is possible to go, and is
      sitting in the flag locker. Most of the off watch have gone to sit with her.
    choices:
      - label: Left. We are not steered by a cat
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: Nothing whatever happens. A hot pipe, it turns out, runs behind the flag locker.
          die: maneuver
          experience: 40
        failure:
          text: When the lights come back on she is washing a leg.
          hull: -15
      - label: Right
        outcome:
          text: This way is a day longer. Half-way along is an abandoned freighter, full of tinned fish.
          pursuit: 1
          salvage: 45
          crew_experience: 10
          epilogue: One alteration of course in the log of {ship} was initialled with a paw.
