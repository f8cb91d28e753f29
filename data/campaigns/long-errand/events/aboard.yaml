# Events that may come in any sector. Most happen aboard, and several need a loss, a scar or a battered hull.
events:
  the_kettle:
    title: The chain of command
    at: unknown
    picture: {subject: bridge, light: gold}
    text: >-
      When Tessaly's network died, command of it passed to the most senior device still running. This was the wardroom
      kettle, which is nineteen years old. It has only now found out. It has locked the helm, cancelled all leave, and
      put up on every screen the single order DESCALE. {engineering} has a screwdriver. {captain} points out that this
      would be mutiny.
    choices:
      - label: Obey
        outcome:
          text: >-
            It takes a day, and all the vinegar. Much gratified, the kettle releases the helm and unlocks a flag
            officer's store that nobody knew was aboard.
          pursuit: 1
          module: any
          epilogue: "{ship} made the whole passage under the flag of a kettle, which was mentioned in dispatches."
      - label: Mutiny
        gamble: {by: engineering, roll: evade, need: 2}
        success:
          text: >-
            {engineering} comes at it from behind the toaster. It is reduced to the ranks, and its codes are worth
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
            It is set adrift with full honours, broadcasting an admiral's codes. The Harrow stops to surround it. You
            make tea in a saucepan.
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
          salvage: -5
      - label: Do it indoors, and do it properly
        outcome:
          text: >-
            It goes out on the ship's speakers, after the fuel state. People start listening for ones they know. There
            is a biscuit with a fuse wire in it.
          crew_experience: 25
          epilogue: Nobody on the list had a birthday that went unmentioned. {newest} saw to that.
      - label: Tape a year's worth, on a drone
        gamble: {by: newest, roll: maneuver, need: 2, bonus: 1}
        success:
          text: >-
            It takes {newest} three nights and all {newest.their} voice. The drone goes off at right angles,
            congratulating people, with the Harrow behind it.
          pursuit: -2
        failure:
          text: The drone sets off, thinks better of it, and follows you, singing. It has to be shot.
          salvage: -15
          experience: 30
      - label: Ninety calls for a drink
        needs: {module: still}
        outcome:
          text: So, it turns out, do the other hundred and six. Nobody can account for the dent in the bow.
          crew_experience: 35
          hull: -4

  next_of_kin:
    title: A call for {dead}
    at: distress
    picture: {subject: beacon, light: ice}
    text: >-
      A relay buoy has been holding a call for days, and puts it through. It is {dead}'s father, on a freighter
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
          epilogue: "{dead}'s father has the log of that day, and shows it to people."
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
            He knows by the second voice. He lets them all finish, and thanks each by name; it turns out that he has
            heard a good deal about everyone.
          crew_experience: 25

  the_locker:
    title: Sale before the mast
    at: unknown
    picture: {subject: hold, light: ice}
    text: >-
      By custom a dead officer's kit is auctioned, at silly prices, and the money kept for the family. {oldest} has
      {dead}'s locker open on a crate. One boot. A library book, from a library that is now gas. A notebook headed
      THINGS THAT WORK. And, behind a false back, a good deal of the ship's missing stores.
    choices:
      - label: Hold the sale, and bid like fools
        outcome:
          text: >-
            The boot makes a month's pay. Whoever wins a lot puts it back in to be sold again, and it goes on until the
            morning watch.
          salvage: -20
          crew_experience: 40
          epilogue: "{dead}'s family were sent the price of one boot, sold eleven times."
      - label: "{oldest} keeps the notebook"
        outcome:
          text: >-
            It is mostly about the ship. The last page is about the rest of you, and how to get each one to go to bed.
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
      The officers were ashore that night, and he only went up to the bridge with the cocoa. He has been doing it out of
      a book, and he has now got to the end of the book. {helm} had wondered about some of the turns.
    choices:
      - label: Send {helm} over to teach him
        outcome:
          text: >-
            {helm} has never had to say how it is done, and learns a lot. They also find the switch for the damage
            control, which was in volume two.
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
            He hands over the keys like a man putting down two suitcases. It emerges that he has been doing gunnery sums
            in his head, taking them for recipes.
          lose_escort: yes
          salvage: 85
          recruit: bunce

  the_crack:
    title: Chalk marks
    needs: {hull_below: 60}
    picture: {subject: hold, light: red}
    text: >-
      There is a crack across the main frame, and each watch {engineering} chalks a line where it ends. The lines used
      to be a finger apart. This morning's needed a ladder. "I can stop it," {engineering.they} says, "with a day, or
      with something big and flat, or by going in there while we're moving. Pick one I'll like."
    choices:
      - label: Stop for a day
        outcome:
          text: With the engines off you can hear it, ticking like a cooling stove. By midnight it has stopped.
          pursuit: 1
          hull: 40
      - label: Use the wardroom table
        outcome:
          text: >-
            It is mahogany, and was presented by a queen. You eat off your knees, and the crack goes as far as the
            inscription and gives up.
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
      {scarred} has been passed fit, and has been standing every watch since. Standing: {scarred.they} will not sit at
      the console. It has been rebuilt, and smells only slightly. {scarred.They} works it from one side at arm's length,
      like someone frying sausages, and says that this is just a preference. {captain} has seen {scarred.their} times.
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
            {captain} announces that it is better for the back. Nobody says a word, and the whole bridge stands from
            then on.
          salvage: 10
          crew_experience: 15

  by_heart:
    title: By heart
    at: unknown
    picture: {subject: storm, light: ice}
    text: >-
      The storm is getting into the computers. {sensors} has been watching the list, and has just seen Mrs Adeyemi turn
      into a row of sevens and back again. There is one shielded core, and it is full of things like how to aim. The
      worst will be here in nine hours.
    choices:
      - label: Everyone learns a share
        outcome:
          text: >-
            Sixty boats each, to the tune of anything. The list comes through unharmed, but nobody can get rid of it,
            and the cook does the Ks while he stirs.
          crew_experience: 25
      - label: Scratch it on the walls
        outcome:
          text: >-
            It goes down both sides of the main passage and twice round the heads. {sensors} proofreads the whole ship,
            and sleeps properly for the first time.
          hull: -8
          who: sensors
          die: save
          epilogue: The list was also scratched into the passages of {ship}, where people touched it going by.
      - label: Hide in the eye of it
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: The eye is two ship-lengths wide and going your way. All sorts of things have collected in it.
          pursuit: -1
          salvage: 15
        failure:
          text: The list is safe, because {helm} puts the rest of the ship between it and the lightning.
          hull: -15

  the_grazer:
    title: Something is licking the ship
    picture: {subject: creature, light: green}
    text: >-
      It is two kilometres long and lives on scorched metal, of which you smell. So far it has had an aerial. Where it
      has been, the plates are clean and slightly thicker. It keeps making a low noise on the distress band, which
      {sensors} believes is contentment. It is working its way towards the engines.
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
            {sensors} lays a trail of burnt toast and shell cases back the way you came. There are three hundred ships
            in the Harrow, and none has ever been washed.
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
      A comet, clean as a plate. Nobody has had more than a mug of water a day since Tessaly, and it has become possible
      to tell who is coming down the passage. {engineering} wants the ice for the reactor. {helm} wants to hide in the
      tail. A petition, signed by all hands and slightly grey, wants baths.
    choices:
      - label: Baths
        outcome:
          text: By rank, lowest first, in the lid of a missile crate. Several people turn out to be fair-haired.
          crew_experience: 25
      - label: The reactor
        outcome:
          text: >-
            The petition is returned with thanks. The reactor has never been so clean, and people go and stand near it.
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
          text: Some of the slush is the size of a church.
          hull: -12
      - label: "{holder} has a use for it"
        needs: {trait: scrounger}
        outcome:
          text: "{holder} bottles it, draws a mountain on the label, and sells it to the next three ships."
          salvage: 45

  own_wake:
    title: Objects in the mirror
    at: distress
    sectors: [cinder_reach, the_maw]
    picture: {subject: rift, light: violet}
    text: >-
      The ship calling from inside the rift is {ship}, about a day older, with a hole in her. The voice is {captain}'s.
      "Don't ask, there isn't time. We need twenty of salvage. You'll get it back, because we did." {engineering}, on
      this side, would like it noted that the other {engineering} is shaking {engineering.their} head.
    choices:
      - label: Lend it
        outcome:
          text: >-
            "Thanks. Oh, and when you get to the, no, better not." The rift shuts. {captain} asks whether {captain.they}
            really sounds like that.
          salvage: -20
          flag: lent_to_ourselves
          crew_experience: 15
          hint: You are good for it, presumably
      - label: Ask about the hole first
        gamble: {by: captain, roll: save, need: 2, bonus: 1}
        success:
          text: >-
            The two captains argue, and are evenly matched. Meanwhile the two engineers have got a good deal done by
            sign language.
          who: engineering
          die: evade
          chart: yes
        failure:
          text: While you are asking, the rift spits out a rock. "That," says the other {captain}.
          hull: -12
      - label: Ask them for twenty instead
        outcome:
          text: >-
            "I knew you'd say that," says the voice, bitterly, and pays.
          salvage: 20
