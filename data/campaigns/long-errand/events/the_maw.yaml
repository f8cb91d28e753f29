# Events of the Maw, where the Choir sings.
events:
  translation:
    title: A difficulty with the verb
    at: unknown
    sectors: [the_maw]
    picture: {subject: ship, light: violet, faction: choir, size: huge, adrift: yes}
    text: >-
      The Choir ship has been singing one word at you since lunch. {sensors} has the Admiralty phrase book, compiled by
      an expedition that did not come back. Depending on the bass, the word is "come in", "hold still" or "pudding". The
      ship has opened a door that you could fly through sideways, and is waiting.
    choices:
      - label: It means "come in"
        gamble: {by: sensors, roll: maneuver, need: 2, bonus: 1}
        success:
          text: It does. You are shown round for an hour, and given something off the wall as you leave.
          module: any
          experience: 20
        failure:
          text: It was "pudding". You get out between courses.
          hull: -22
      - label: It means "hold still"
        outcome:
          text: >-
            One very low note goes through the ship, and every seam in her draws tight. {sensors} had the headphones on.
          hull: 20
          who: sensors
          scar: hears_the_song
          die: save
      - label: Sing it back to them
        outcome:
          text: >-
            All hands, on three. There is a long silence, the door shuts, and the ship goes away rather fast. {sensors}
            adds a fourth meaning to the book.
          crew_experience: 20
      - label: Ask {holder} about the bass
        needs: {trait: perfect_pitch}
        outcome:
          text: >-
            "It's a quarter-tone flat. It's a question. It's 'did you drop this?'" You say yes.
          module: any

  the_missing_voice:
    title: The missing voice
    at: distress
    sectors: [the_maw]
    picture: {subject: wreck, light: violet, faction: choir, size: huge}
    text: >-
      A holed Choir ship is holding a chord of nine thousand voices, with a gap in it. The one who sang that note is
      dead. They cannot end the piece without it, and they cannot mend the ship until the piece has ended. It has been
      six years. {anyone}, who was once a shepherd in a school concert, says it's only an F.
    choices:
      - label: Let {anyone} sing
        gamble: {by: anyone, roll: save, need: 2, bonus: 2}
        success:
          text: >-
            Out comes a thin, damp, Tessaly sort of F. The chord closes over it, and stops. Then, over the radio, nine
            thousand people cough and shuffle their feet.
          trait: perfect_pitch
          salvage: 25
          epilogue: In one ship of the Choir, the F is still sung slightly through the nose, as {anyone} sang it.
        failure:
          text: It is an F sharp. They let {anyone.them} know.
          scar: deaf_ear
          experience: 40
      - label: Play it on the reactor
        outcome:
          text: >-
            At a hundred and twelve per cent she gives a very fair F, and some rivets. The Choir lets go, and the breath
            that it has held for six years blows you a day down the lane.
          hull: -10
          pursuit: -1
      - label: Help yourselves while they are busy
        outcome:
          text: They watch you unbolt the altar rails. Not one of them can spare the breath.
          salvage: 30
      - label: Stick the needle on the right bar
        needs: {module: gramophone}
        outcome:
          text: Your one record has an F in it, on the word "baby". They wince, and pay.
          salvage: 45

  boots:
    title: Boots
    at: unknown
    sectors: [the_maw]
    picture: {subject: airlock, light: violet}
    text: >-
      Three nights running, {newest} has been found asleep at the cargo lock, humming, with {newest.their} boots placed
      neatly side by side. Tonight {newest.they} had the first two numbers of the code. Awake, {newest.they} is
      embarrassed. "It's only that they've kept me a place." {captain} has the third number, and has not slept either.
    choices:
      - label: Sit up with {newest.them}
        gamble: {by: captain, roll: save, need: 2, bonus: 1}
        success:
          text: >-
            {captain} recites the stops on the Tessaly tram, outward and back, until the humming falters. Somewhere
            after Gasworks, {newest} turns over and snores.
          who: newest
          die: save
          crew_experience: 25
        failure:
          text: It works, so long as {captain} never once drops off.
          scar: sleepless
      - label: Write down what {newest.they} hums
        outcome:
          text: >-
            Sailing directions, and perfect ones. {newest} sleeps tied to the bunk now, and sometimes answers people who
            have not spoken yet.
          who: newest
          scar: hears_the_song
          chart: yes
          pursuit: -1
          experience: 70
      - label: Let {newest.them} go, in a suit
        outcome:
          text: >-
            Something comes and collects {newest.them}. Next morning a small Choir ship is keeping station on your
            quarter. It will not answer, but it corners like someone you know.
          who: newest
          leaves: yes
          escort: shard
          epilogue: "{newest}'s boots were left by the cargo lock, and everyone stepped round them."

  the_setting:
    title: A setting for voices
    at: unknown
    sectors: [the_maw]
    picture: {subject: crystal, light: violet}
    text: >-
      The Choir has heard of the list, and asks for the words. They do not want the bearings. They want to sing the
      forty thousand names, in order, for ever, so that it will not matter whether you arrive. It is meant kindly.
      Reading it out would take two days. They are ready when you are.
    choices:
      - label: Read them the names
        outcome:
          text: >-
            You take it in turns. By the Ds it is coming back at you in eight parts, and people keep leaving the room
            when it gets to their own. The Choir breaks off a piece of itself for you to keep.
          pursuit: 2
          module: choir_shard
          epilogue: >-
            The Choir sings the names of Tessaly in order. It takes a month, with the repeats, and then they begin
            again.
      - label: '"It will matter. We are arriving."'
        outcome:
          text: >-
            For the first time since Tessaly, {captain} has said something without a question mark on the end. The reply
            cracks a port.
          who: captain
          die: save
          experience: 30
          hull: -8
      - label: Read them the Harrow's crew list
        needs: {trait: ex_reaver}
        outcome:
          text: >-
            {holder} can remember about three hundred. Astern, three hundred Reavers hear themselves called,
            beautifully, by their real names, and several ships stop.
          pursuit: -1
          crew_experience: 10
      - label: Read them the stores ledger
        gamble: {by: captain, roll: evade, need: 1}
        success:
          text: >-
            They are much moved by the fate of Grommet, Rubber, and all his brothers, and send over an offering for the
            family.
          salvage: 35
        failure:
          text: They had begun to wonder at Mop, and are sure by Mop Head, Spare.
          hull: -15

  the_other_list:
    title: The other list
    at: distress
    sectors: [the_maw]
    picture: {subject: graveyard, light: ice, faction: concord}
    text: >-
      The call is in a code that {sensors} did in History. The courier Diligence was bound for Candle two hundred years
      ago, and got this far. Her crew are at their posts, and very young. In the captain's lap, wrapped against the
      damp, is a list: the bearings of six hundred lifeboats from somewhere called Amity. Nobody has heard of it.
    choices:
      - label: Copy it on to the end of yours
        outcome:
          text: >-
            Boats were good for twenty years in those days. Everybody knows that, and everybody takes a turn at the
            typing.
          pursuit: 1
          crew_experience: 55
          epilogue: Six hundred bearings from a place called Amity were carried a little farther.
          homecoming: The tenders went on to Amity's bearings too. The crews knew, and took blankets anyway.
      - label: Find out what stopped her
        gamble: {by: sensors, roll: evade, need: 2, bonus: 2}
        success:
          text: >-
            The log has all of it, up to the middle of a word. {sensors} reads it twice and makes a small change to your
            course.
          die: evade
          chart: yes
          experience: 50
        failure:
          text: It is still there, in the captain's cabin, about the size of a pear.
          wound: yes
      - label: Take her fuel. She would have
        outcome:
          text: >-
            The valves are already open, and the hose laid out ready on the deck, with a note: FOR WHOEVER IS NEXT.
          salvage: 30

  the_calf:
    title: It followed us
    sectors: [the_maw]
    picture: {subject: ship, light: ice, faction: choir, size: tiny}
    text: >-
      A very small Choir ship has been tucked under your stern since breakfast. {engineering} has worked out why: the
      bad bearing in number two pump is making the same noise as its mother. The bearing is shaking the ship to bits,
      and there is a spare. Some way off, something much larger is making the noise too.
    choices:
      - label: Keep the bearing, and the ship
        outcome:
          text: >-
            It learns to keep station and to bite. Everything aboard rattles, and you go the long way, round its mother.
          escort: shard
          hull: -30
          pursuit: 2
          epilogue: One ship of the Choir took a bilge pump for its mother, and was never told.
      - label: Lead it home
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: >-
            {helm} slides in alongside and {engineering} stops the pump. The mother looks you over, and leaves something
            on the hull, as one might tip a porter.
          salvage: 30
          hull: 20
        failure:
          text: You arrive between them, which with any animal is the wrong place.
          hull: -15
      - label: Change the bearing
        outcome:
          text: >-
            The ship runs sweetly for the first time in weeks. It goes round you twice, calling, and then tries the
            other side.
          hull: 15
          who: engineering
          experience: 30

  hiccups:
    title: Silent routine
    at: unknown
    sectors: [the_maw]
    picture: {subject: fleet, light: violet, faction: choir, size: huge, count: 6, adrift: yes}
    text: >-
      The Choir is observing a rest. Six great ships hang across the lane, counting it, and the last note was in August.
      You can drift through the middle if there is no sound aboard for one hour. The pumps are off, and everyone is in
      socks. A quarter of the way across, {tactical} gets hiccups.
    choices:
      - label: Hold it in, {tactical}
        gamble: {by: tactical, roll: save, need: 1}
        success:
          text: >-
            {tactical} goes red, then slate. You clear the last ship. Then {tactical.they} has to be talked into
            breathing.
          pursuit: -1
          experience: 30
        failure:
          text: Hic. Something very large takes it for the downbeat.
          battle: the_downbeat
          hull: -10
      - label: Put {tactical.them} outside, in the quiet
        outcome:
          text: >-
            The only suit that does not squeak is the one with the slow leak. {tactical} is towed through on a string,
            jerking now and then.
          pursuit: -1
          who: tactical
          wound: yes
          experience: 50
      - label: A drink, from the wrong side
        needs: {module: still}
        outcome:
          text: One mouthful. {tactical} makes no sound of any kind until the following evening.
          pursuit: -1
          crew_experience: 10

  candle_answers:
    title: Candle answers
    at: unknown
    sectors: [the_maw]
    picture: {subject: gate, light: gold}
    text: >-
      For six minutes the gate lines up, and there is a voice from Candle. A duty clerk says that {ship} was lost with
      all hands at Tessaly, that he has the form in front of him, and that this channel is for the living. {captain} has
      five minutes left.
    choices:
      - label: Convince him
        gamble: {by: captain, roll: attack, need: 2, bonus: 1}
        success:
          text: >-
            {captain} describes the clerk's probable future in a level voice. A stores drone comes through the gate so
            fast that it still has somebody's lunch on it.
          module: any
          experience: 30
        failure:
          text: >-
            He is very nearly persuaded, and goes to ask someone. The music is still playing when the gate drifts off.
          experience: 30
      - label: Agree, and claim the death benefit
        outcome:
          text: That he can do at once. It comes through by drone, with a printed card regretting you.
          salvage: 35
          epilogue: The Admiralty paid out on the whole crew of {ship}, and has never amended the record.
      - label: Just read him bearings
        outcome:
          text: >-
            He says that he can't accept them. Then he stops saying it, and you hear a pencil. You get through
            twenty-six boats.
          crew_experience: 25
          epilogue: >-
            A clerk at Candle took down twenty-six bearings on his cuff and blotter. All twenty-six boats were fetched.

  as_you_were:
    title: As you were
    at: unknown
    sectors: [the_maw]
    picture: {subject: crystal, light: ice}
    text: >-
      The thing in the crystal has noticed {scarred}, and is distressed, as by a wrong note. It offers to sing
      {scarred.them} back to how {scarred.they} was before. There is no charge. It will simply not have happened: the
      wound, the day, or who came and sat by the bunk afterwards. {scarred} asks {captain} whether that is an order.
    choices:
      - label: It is an order
        outcome:
          text: "{scarred} looks round pleasantly, and wonders why everyone is staring, and who left these grapes."
          who: scarred
          heal: yes
      - label: It is up to {scarred.them}
        outcome:
          text: >-
            {scarred} thinks about it for most of a watch. "No, thank you," {scarred.they} says. "I was rather good that
            day."
          who: scarred
          die: save
          epilogue: "{scarred} was offered the chance never to have been hurt, and said no, thank you."
      - label: Ask it to do the ship instead
        outcome:
          text: >-
            Every hole closes. So does the hatch that you cut to the galley, and last week's stores turn out never to
            have been loaded.
          hull: 30
          escort_hull: 30
          salvage: -20

  last_one_talking:
    title: The last one talking
    at: distress
    sectors: [the_maw]
    picture: {subject: ship, light: violet, faction: reavers, size: medium, adrift: yes}
    text: >-
      One of the Harrow's scouts got here ahead of you. Her crew are standing in the hold with their mouths open,
      singing. One has candle wax in her ears and has locked herself in the magazine. "I know who you are," she shouts.
      "I was at Tessaly. I had the second launcher, I did the East Ring. Please." {tactical} is from the East Ring.
    choices:
      - label: Take her off
        outcome:
          text: >-
            The singers come after her, and tear plates off your side with their hands. {tactical} is standing in the
            lock, and after a long time moves enough to let her by.
          recruit: skerrit
          hull: -15
          epilogue: The first thing that a Reaver named Skerrit asked for was the list. She read it for the gaps.
      - label: Make her signal the Harrow first
        gamble: {by: tactical, roll: save, need: 1}
        success:
          text: >-
            She sends them a course into the thick of the Choir, and {tactical} checks every figure. Then
            {tactical.they} gives her a boat. It is more than {tactical.they} meant to.
          pursuit: -1
          experience: 30
        failure:
          text: >-
            {tactical} makes her go over it again, and again. On the fourth time through, she starts to put it to a
            tune.
          experience: 30
      - label: Wait, and then take the magazine
        outcome:
          text: The wax lasts about five hours. {tactical} listens to all of it.
          salvage: 35
          who: tactical
          trait: cold_blood
          scar: sleepless

  pilgrims:
    title: All their worldly goods
    at: distress
    sectors: [the_maw]
    picture: {subject: convoy, light: gold, faction: concord, adrift: yes}
    text: >-
      Four hundred pilgrims are on their way to join the Choir, and their tow has parted. They will give you all they
      own for a pull; they were going to throw it out anyway. While {helm} is passing the line, somebody at a porthole
      holds up a tea tray. On it, in jam: CHANGED MY MIND.
    choices:
      - label: Tow them, and see nothing
        outcome:
          text: Clocks, quilts and a good many wedding rings. On the way back you pass the tray, turning over and over.
          salvage: 35
      - label: Botch the tow, near that porthole
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: >-
            {helm} apologises for the clumsiness, and for a minute the two locks happen to touch. She has brought the
            jam.
          recruit: dorcas
        failure:
          text: The botch is entirely convincing. By the time you are untangled, the porthole has its curtain drawn.
          hull: -15
          salvage: 10
      - label: Go aboard and ask who else has
        outcome:
          text: The elders say that nobody aboard has any doubts, and that the vergers will be happy to explain.
          landing: pilgrim_barge
          pursuit: 1
      - label: Have {holder} preach
        needs: {trait: devout}
        outcome:
          text: >-
            {holder} takes as a text "There is no hurry." A third of them turn for home, and the one with the tray comes
            with you.
          recruit: dorcas

  lull:
    title: The quietest man in the Maw
    at: distress
    sectors: [the_maw]
    picture: {subject: ruin, light: green}
    text: >-
      The distress call is a flashing lamp, because Brother Lull has no use for radio. He sang with the Choir for thirty
      years until he went deaf, woke up in this ruin, and wondered what he had been doing. He has run out of tea. He
      chalks on a slate that he knows the Precentor's whole part, and where she breathes.
    choices:
      - label: Tea, in exchange for the breaths
        outcome:
          text: >-
            He beats it out on {tactical}'s arm until there is a bruise. Before anything loud, there is a gap about as
            long as a trigger.
          salvage: -20
          who: tactical
          die: attack
          experience: 40
      - label: Offer him a berth
        outcome:
          text: His terms are all the tea in the ship. You put him next to the pumps, where nobody else can sleep.
          recruit: lull
          salvage: -25
      - label: Ask how he got free
        gamble: {by: captain, roll: evade, need: 1}
        success:
          text: >-
            He shows you: two fingers, behind the jaw, and think of something you have to do on Monday. Everyone
            practises.
          crew_experience: 40
        failure:
          text: He shows {captain}, with a knitting needle, before anyone has finished reading the slate.
          scar: deaf_ear
      - label: Let {holder} sit with him
        needs: {scar: deaf_ear}
        outcome:
          text: >-
            They sit all afternoon, each on the other's bad side. {holder} says it was the best conversation
            {holder.they} has had since Tessaly.
          who: holder
          die: save
          experience: 50
