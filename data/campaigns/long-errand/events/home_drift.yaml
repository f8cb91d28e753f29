# Events of Home Drift: Reavers, lifeboats, and what is left of Tessaly.
events:
  boat_212:
    title: Boat 212 is awake
    at: distress
    sectors: [home_drift]
    picture: {subject: cradles, light: ice}
    text: >-
      One lifeboat is transmitting on every band. "Hello? I'm Pia. I'm eight. Everyone else is asleep and I've finished
      the biscuits." Her cradle has tripped. {engineering} thinks it could be reset from inside, by someone with small
      hands who does as she is told. {pursuit} can hear her too.
    choices:
      - label: Talk her through it
        gamble: {by: engineering, roll: evade, need: 2}
        success:
          text: >-
            It takes fifty minutes and a promise about a dog. {engineering} stays on until her breathing slows, then
            leaves a buoy saying hello, a long way from anyone.
          pursuit: -1
          experience: 30
          epilogue: Boat 212 is owed a dog. {engineering} wrote it on the list.
        failure:
          text: >-
            She pulls the blue one. There were two blue ones. {engineering} goes across with a cradle out of your own
            stores, and is told it was a stupid way to explain it.
          salvage: -20
      - label: Bring her aboard
        outcome:
          text: >-
            She comes through the lock in a blanket and has a good look round the bridge. "Where are the grown-ups?"
            {captain} says they are at Candle.
          flag: pia_aboard
          crew_experience: 10
          hint: She will be aboard to the end
          homecoming: Pia of Boat 212 was first down the ramp at Candle, and had a word with the grown-ups.

  senior_officer:
    title: The senior officer present
    at: distress
    sectors: [home_drift]
    picture: {subject: airlock, light: gold}
    text: >-
      A yacht, out of fuel, flying a commodore's pennant. {captain} nearly weeps: here is somebody to hand it all over
      to. Commodore Lumley comes aboard in a dressing gown and listens gravely to the whole report. "I ought to
      mention," he says, "that I am a dentist."
    choices:
      - label: Sign him on, at the bottom
        outcome:
          text: >-
            He takes the drop in rank well and the top bunk badly, and spends your reserve on a chair that tilts. By
            evening he has seen everybody, and wants {captain} back in six months.
          recruit: lumley
          salvage: -25
      - label: Fuel him, and send him off as a decoy
        outcome:
          text: He sails the wrong way with every lamp lit, giving orders in clear to six squadrons named after teeth.
          pursuit: -1
          salvage: -10
          flag: lumley_decoy
          hint: He will turn up again
      - label: Requisition the yacht
        outcome:
          text: >-
            You lose a day bolting a gun to her and finding the commodore a cradle. He asks only that someone water the
            fern.
          escort: needle
          pursuit: 1

  four_minutes:
    title: Four minutes
    at: unknown
    sectors: [home_drift]
    picture: {subject: wardroom, light: red}
    text: >-
      {tactical} lays a charge sheet in front of {captain}, correctly filled in. The accused is {tactical}. On the night
      Tessaly burned, {tactical.they} left the plot for four minutes to fetch a sandwich, and when {tactical.they} came
      back it was full of ships. {tactical.They} would like a court-martial, please.
    choices:
      - label: Convene the court
        outcome:
          text: >-
            Three of {tactical.their} friends sit in a row with their caps on. It comes out in evidence that everyone
            was somewhere: asleep, at cards, in the shower. The court finds itself guilty and goes back on watch.
          crew_experience: 25
      - label: Replay the four minutes
        gamble: {by: tactical, roll: attack, need: 2}
        success:
          text: >-
            {tactical} runs the tape sixty times with a finger on the alarm. The best {tactical.they} can save is five
            seconds. {tactical.They} eats something, at last.
          die: attack
          experience: 30
        failure:
          text: >-
            On the forty-third run {tactical} sees it: one faint dot, two minutes early. Nobody else can make it out.
            {tactical.They} keeps the tape.
          scar: sleepless
      - label: Tear it up. There is no time
        outcome:
          text: "{tactical} salutes, goes back to the plot, and stays there. Meals are brought, and are seen coming."
          pursuit: -1
          who: tactical
          scar: sleepless
          die: attack

  line_9114:
    title: Line 9,114
    at: unknown
    sectors: [home_drift]
    picture: {subject: pods, light: teal}
    text: >-
      The list is not for reading. {helm} has read one line of it, and has since been steering two degrees to the left.
      "It's only my mum," {helm.they} says, when {captain} asks. "It's six hours. I wouldn't wake her. I'd just like to
      see that the green light's on."
    choices:
      - label: Give {helm} the six hours
        outcome:
          text: >-
            The green light is on. {helm} looks at it for a minute, says "Right," and takes the ship back to her track
            faster than the builders said she could go.
          pursuit: 1
          who: helm
          trait: hot_pilot
          experience: 60
          epilogue: The woman on line 9,114 slept through a visit from {helm}.
      - label: Ping the boat, very quietly
        gamble: {by: helm, roll: evade, need: 1}
        success:
          text: >-
            One pulse out and one back: twelve aboard, twelve well. After that there is a queue, and {captain} finds
            something to look at on the other screen.
          experience: 60
          crew_experience: 10
        failure:
          text: Something else answers. You draw it off the boat by being the larger target.
          hull: -12
      - label: Two degrees to the right, please
        outcome:
          text: >-
            "Aye aye." {helm} burns a week's fuel getting away from the place, and for some days says nothing else.
          pursuit: -1
          salvage: -10

  dud:
    title: A delivery
    at: unknown
    sectors: [home_drift]
    picture: {subject: missile, light: red}
    text: >-
      The thing that went bump in the night is a Reaver missile. It has come through the side of the hold as far as its
      fins, and stopped among the tinned peas. Chalked on the nose is SORRY IF THIS IS THE WRONG SHIP. {engineering} has
      had an ear to it, and says it is thinking.
    choices:
      - label: Take it to bits
        gamble: {by: engineering, roll: evade, need: 2}
        success:
          text: >-
            Inside are a very good guidance set, stolen, and a fuse made from an egg timer. {engineering} gets there
            with about a minute of egg to go.
          module: wake_tracker
        failure:
          text: >-
            {engineering} gets as far as "Oh, that's clever." Peas are still turning up a week later.
          hull: -15
          wound: yes
      - label: Push it out and shoot it
        gamble: {by: tactical, roll: attack, need: 1}
        success:
          text: "{tactical} takes the nose off at four hundred metres. The rest is good steel."
          salvage: 25
        failure:
          text: It wakes up on the way out, and comes back in by the same hole.
          hull: -8
      - label: Caulk round it and walk softly
        outcome:
          text: By the end of the week it is called Gerald, and people hang their coats on it.
          flag: missile_aboard
          crew_experience: 10
          hint: It is still live
      - label: Have {holder} say the word
        needs: {trait: ex_reaver}
        outcome:
          text: >-
            {holder} leans close and says something filthy. The missile sighs and opens. "They all have the same one.
            It's written on the box."
          salvage: 45

  one_page:
    title: Just the one page
    sectors: [home_drift]
    picture: {subject: ship, light: red, faction: reavers, size: medium}
    text: >-
      The Reaver has her gun ports shut and a tablecloth tied to her mast. "I'm not with the Harrow, my loves, I'm only
      near it. Keep your list. I want one page. Four boats, out of all those thousands, and I sell them on asleep." She
      names a figure. {engineering}, who knows what the ship needs, looks at the floor.
    choices:
      - label: Sell her a page
        outcome:
          text: >-
            {captain} cannot choose, and so gives her the top one: Abbot to Ackland. The money is all there; she insists
            that you count it.
          salvage: 65
          flag: sold_page
          hint: Forty-eight people. You will see them again
          epilogue: "{captain} sold one page of the list, and had it by heart ever after."
      - label: Sell her a page you made up
        gamble: {by: captain, roll: evade, need: 2, bonus: 1}
        success:
          text: >-
            {captain} invents forty-eight people and puts them in the middle of a gas giant. "Poor lambs," says the
            Reaver, paying.
          salvage: 60
          flag: forged_page
          hint: She will go and look
        failure:
          text: >-
            "Two Mr Smiths and a Mrs Spaceship?" The tablecloth comes down.
          hull: -10
      - label: Read her offer out to the ship
        outcome:
          text: >-
            {captain} gives the figure over the speakers and asks for comments. The cook's is passed to her as it
            stands.
          crew_experience: 25
      - label: "Cut the cards: the page or her purse"
        needs: {trait: card_sharp}
        outcome:
          text: >-
            She cuts a king. {holder} cuts an ace, out of her own pack, which she happens to know has none. She can
            hardly say so.
          salvage: 45

  casting_vote:
    title: The casting vote
    at: distress
    sectors: [home_drift]
    picture: {subject: ship, light: green, faction: reavers, size: small, adrift: yes}
    text: >-
      Reavers elect their captains, and this cutter has been tied at eleven all for nine days. The air is going. Their
      articles give the casting vote to the next ship that passes. Big Oda stands for changing sides. Little Oda stands
      for going home, and mentions a sum. Both hope {captain} has had a pleasant journey.
    choices:
      - label: Vote for Big Oda
        outcome:
          text: >-
            Carried, twelve to eleven. The losers take the boat, and go straight to the Harrow with your course and
            speed.
          escort: turncoat
          pursuit: 2
      - label: Vote for Little Oda
        outcome:
          text: The sum arrives in a sock. She gives a short speech about honesty in public life and turns for home.
          salvage: 30
          epilogue: Little Oda was re-elected twice, and keeps bees.
      - label: Stand for election yourself
        gamble: {by: captain, roll: save, need: 2}
        success:
          text: >-
            {captain} promises air and wins by a landslide, draws the captain's share of the strongbox, and resigns to
            spend more time with {captain.their} ship.
          salvage: 35
          trait: silver_tongue
        failure:
          text: Twenty-two to one against. They have not agreed on anything for nine days, and celebrate with a missile.
          hull: -8

  the_light:
    title: Forty-one years
    at: unknown
    sectors: [home_drift]
    picture: {subject: lighthouse, light: gold}
    text: >-
      Withy Light is still burning, and the Harrow is steering by it. The keeper knows. "Forty-one years and never a
      dark night," says Mrs Orrin. "It's not for me to say who's lost." {tactical} has the lamp in {tactical.their}
      sights, and mentions that her bedroom is directly underneath.
    choices:
      - label: Shoot out the lamp
        gamble: {by: tactical, roll: attack, need: 2}
        success:
          text: >-
            The lamp goes, and you net some of the brass. After a while a very small light appears in its place. She is
            standing at the window with a torch.
          pursuit: -1
          salvage: 15
          epilogue: Withy Light is on the charts as "torch, hand-held, reliable".
        failure:
          text: >-
            That was the water tank. You send over your own, and she signs for it without a word, by the light of the
            lamp.
          salvage: -20
      - label: Relieve her, in proper form
        outcome:
          text: >-
            "I relieve you, ma'am." She had stopped expecting it. She makes you wait while she does the brass, then
            brings one bag and leaves the lamp on.
          recruit: orrin
          pursuit: 1
          crew_experience: 10
      - label: Leave it lit, and ask the way
        outcome:
          text: >-
            She draws the whole Drift on a pillowcase, and sends down a box of spares. "I'll tell the other lights you
            were civil."
          chart: yes
          salvage: 15
          flag: light_left
          hint: Lights talk to each other

  the_post:
    title: The Tuesday post
    at: distress
    sectors: [home_drift]
    picture: {subject: freighter, light: teal, faction: concord, adrift: yes}
    text: >-
      The robot mail packet is in distress because Tessaly will not sign for anything. It has tried three times and left
      a card. Aboard are three tonnes of parcels and sixty thousand letters, and it will release them to any officer of
      the Anchorage. {captain} is, on reflection, the postmaster.
    choices:
      - label: Open the parcels
        outcome:
          text: >-
            Pump seals, cable, a crate of good bearings. Also a small knitted hat, for someone expected in the spring.
            After that {captain} has them opened by machine.
          salvage: 35
      - label: Carry the letters to Candle
        outcome:
          text: The sacks go in the corridors, the showers and under every bunk. The ship is noticeably warmer.
          flag: carrying_post
          crew_experience: 10
          hint: Sixty thousand letters, and a long way to go
          epilogue: Tessaly's last post, sixty thousand letters, was signed for by {captain}.
          homecoming: The sleepers woke to find that they had letters.
      - label: Give it a forwarding address
        gamble: {by: engineering, roll: maneuver, need: 1}
        success:
          text: >-
            {engineering} tells it that everyone has moved to the Harrow's flagship. It sets off at full burn, hooting.
            They take it for a fireship, and scatter.
          pursuit: -1
        failure:
          text: "{engineering} gets a digit wrong, and it tries to deliver itself through your side."
          hull: -6

  tribute:
    title: The usual place
    at: unknown
    sectors: [home_drift]
    picture: {subject: planet, light: green}
    text: >-
      The farmers of Nether Furrow have never seen a Concord warship. They have put the tribute in orbit, in the usual
      place, and a man with his hat in his hands is apologising for the barley. It dawns on {captain} that they take you
      for the Reavers. The real ones are due at four.
    choices:
      - label: Growl, and take it
        outcome:
          text: >-
            {captain} says "Arr", which no Reaver has ever said. The man thanks you for not burning anything. You are
            gone by three.
          salvage: 50
          flag: took_tribute
          hint: There will be nothing there at four
      - label: Stay until four
        outcome:
          text: >-
            You explain. The man puts his hat back on and asks how old you all are. Then he goes to get the children
            into the cellar.
          battle: the_tithe
          flag: stood_for_furrow
          hint: Farmers have long memories
      - label: Explain, and ask for a blacksmith
        outcome:
          text: >-
            She does your plates and the village does your dinner. At ten to four they ask you, kindly, to go round the
            back of the moon.
          hull: 10
          crew_experience: 15
      - label: Collect it as Reavers, with a receipt
        needs: {module: false_flag}
        outcome:
          text: >-
            You leave a receipt in the name of the Harrow's own admiral, marked PAID FOR TEN YEARS. The collectors do
            not care to query it.
          salvage: 45

  password:
    title: The word of the day
    at: unknown
    sectors: [home_drift]
    picture: {subject: mines, light: teal}
    text: >-
      Tessaly's own minefield would like today's password. There isn't one: Chief Yeoman Dace made them up each morning
      over breakfast, and he was in the signal tower. The last four were MARMALADE, KIPPER, TOAST and KIPPER again.
      {sensors} used to carry up his tray. Going round will take a day.
    choices:
      - label: "{sensors} guesses"
        gamble: {by: sensors, roll: save, need: 1}
        success:
          text: >-
            "It's Friday," says {sensors}. "PORRIDGE." Nine hundred mines move aside, and close again behind you.
            {sensors.They} has to go and stand in the corridor for a bit.
          pursuit: -1
          experience: 40
          epilogue: The Tessaly minefield still opens to PORRIDGE.
        failure:
          text: It was not EGG.
          hull: -15
      - label: Creep through, and pocket a few
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: "{helm} goes through at walking pace, while two hands lean out of the lock and unscrew the nearest."
          salvage: 45
        failure:
          text: "{helm} misses all nine hundred with the front of the ship."
          hull: -12
      - label: Go round
        outcome:
          text: >-
            The long way passes the mine depot, which is unlocked. Dace's breakfast order for next week is on the spike
            there, in pencil. Sunday was to be a treat.
          pursuit: 1
          salvage: 50

  bad_bearing:
    title: An error in the ninth column
    at: distress
    sectors: [home_drift]
    picture: {subject: flare, light: gold}
    text: >-
      Thirty boats are bleating, very faintly, that they are too warm. {helm} checks their line, and finds two figures
      transposed: they were launched at the sun. They have five weeks. A small ship could nudge them clear one at a
      time, or a big one could go in close and shove. {escort} is asking which.
    choices:
      - label: Leave {escort} to do it
        outcome:
          text: >-
            {escort} passes over her spare stores and starts paying out tow lines. "Thirty boats, call it a fortnight.
            Don't wait up."
          lose_escort: yes
          flag: shepherd
          crew_experience: 40
          salvage: 40
          hint: She means to catch you up, in the Maw
          epilogue: >-
            Three hundred and sixty people were launched at a sun, and {escort} stayed behind to turn them round.
      - label: Go in close and shove
        gamble: {by: helm, roll: maneuver, need: 2}
        success:
          text: >-
            {helm} takes them like a snooker break: one touch, and thirty boats roll away into the cool. The paint on
            that side has run.
          die: maneuver
          crew_experience: 20
          hull: -8
        failure:
          text: >-
            The last three have to be butted. All thirty are clear by evening, and you can see daylight through the bow.
          hull: -20
          crew_experience: 15
      - label: Correct the list, and hurry
        outcome:
          text: >-
            Five weeks is enough if nothing goes wrong. {helm} writes the date on the back of {helm.their} hand, and
            inks it in again after every wash.
          pursuit: -1
          salvage: -10

  the_carbon:
    title: The carbon
    at: distress
    sectors: [home_drift]
    picture: {subject: archive, light: ice}
    text: >-
      "Registry annexe here. Sorry to trouble you. You know how yours is the only copy of the list?" The clerk is
      whispering from inside a cupboard. "Well, I always take a carbon." Reavers are going through the annexe room by
      room. The carbon is in a drawer marked MISC, which {tactical} can hit from here.
    choices:
      - label: Go down and fetch them both
        outcome:
          text: >-
            "Oh, good," says the clerk. "Second floor. You'll need to sign in."
          landing: annexe
          pursuit: 1
      - label: Shoot the filing room
        gamble: {by: tactical, roll: attack, need: 2}
        success:
          text: >-
            One shot, through the window. The Reavers spend two days sieving the ash. "That was my best carbon,"
            whispers the cupboard, "but I quite see."
          experience: 50
          pursuit: -1
        failure:
          text: "{tactical} destroys Pensions. You have to come round and do it again, with everyone watching."
          pursuit: 1
      - label: Tell him to eat it
        outcome:
          text: >-
            There is a pause. "It's eight hundred pages." Another pause, and a small tearing sound. You stay on the line
            as far as the Ms, for company.
          crew_experience: 20
          epilogue: A registry clerk named Tibbs ate the only other copy of the list.

  examination:
    title: Paper Two
    at: unknown
    sectors: [home_drift]
    picture: {subject: bridge, light: teal}
    text: >-
      Today is the Lieutenants' Examination. The marking machine has put out pencils, and it seems easier to go along
      with it than to explain. Question one: "Your base is destroyed and all your seniors are dead. Describe your
      actions. (5 marks.)" {newest} has started to laugh, and cannot stop, and is now not really laughing.
    choices:
      - label: Everyone sits it
        outcome:
          text: >-
            All describe what they did, and all fail. The answer was "Await instructions". Going over the paper
            afterwards is the first time anyone has talked about it.
          crew_experience: 25
      - label: "{newest} hands in the ship's log"
        gamble: {by: newest, roll: save, need: 1}
        success:
          text: The machine finds it far-fetched but well worked out, and awards four, with one off for handwriting.
          experience: 120
        failure:
          text: >-
            The machine suspects copying and keeps the log, with your position in it. You spend a day finding out where
            you are.
          pursuit: 1
      - label: Pull out the examiner for parts
        outcome:
          text: >-
            It has better processors than the guns, and brings some of the bulkhead with it. Its last words are "You
            have ten minutes remaining."
          salvage: 35
          hull: -5
      - label: "{holder} knows the answers"
        needs: {trait: old_hand}
        outcome:
          text: >-
            "C, C, A, the Treaty of Vesper, and C." You are done by ten past, and {holder} spends the morning teaching
            what should have been on it.
          crew_experience: 35

  clearance:
    title: Tessaly Control
    at: distress
    sectors: [home_drift]
    picture: {subject: tower, light: red}
    text: >-
      "{ship}, Control. You left without clearance." The top of the traffic tower is tumbling along two days behind you,
      with the night controller in it. She has air until Thursday. She can see the whole Harrow from there, and they
      have not noticed her. "I could give them some very bad directions," she tells {captain}. "Or, you know. Whichever
      suits."
    choices:
      - label: Go back for her
        outcome:
          text: She talks {helm} in to her own window, and logs the arrival. She is much shorter than her voice.
          pursuit: 2
          recruit: control
          crew_experience: 35
      - label: Request clearance, Control
        outcome:
          text: >-
            "Cleared to Candle, no delay. Good night." She stacks the Harrow over an empty moon for two days, in perfect
            order. On Thursday she reads the weather, and closes the field.
          pursuit: -2
          who: captain
          scar: sleepless
          epilogue: The last ship out of Tessaly had clearance. It was given by Ines Maro, night controller.
