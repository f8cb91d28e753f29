# What officers say in battle. The captain is new to it, and formal. Tactical keeps score. The helm enjoys this.
# Engineering takes it personally. Sensors reads out what is there. The surgeon has seen worse, and says so.
lines:
  opening:
    captain:
      - All hands, this is the captain. I know. I'm as surprised as you are.
      - Forty thousand people are asleep. Let's keep the noise down.
      - Stations, please. Whoever's washing that is, take it down.
      - I had some remarks prepared. They boil down to "please be careful".
    tactical:
      - Guns are warm. I have been asked not to name them.
      - I got ninety-four in the simulator. Nobody shot back in the simulator.
      - I've picked one out. Don't tell me anything nice about it.
    helm:
      - Strap in, or don't, and find out why there are straps.
      - Helm answering. Tell me where, and don't ask how.
      - I've moved the seat forward. This is as serious as I get.
    engineering:
      - I have only just got her tidy.
      - Reactor's at a hundred and four. The dial was always timid.
      - If you hear a bang from aft, wait. It may be one of mine.
    sensors:
      - Contacts. I counted twice, in case it helped.
      - They've seen us. To be fair, we are the only warm thing for a light-hour.
      - They're where I said they'd be. I had hoped to be wrong.
    surgeon:
      - I have two beds and one of them is a table. Plan accordingly.
      - Anyone with a loose tooth, tell me now rather than swallow it.
  cornered:
    captain:
      - There is nowhere behind us. I checked, so that you needn't.
    helm:
      - I've plotted every way out. They all go through the middle of that.
    sensors:
      - I've turned the aft screen off. It wasn't telling us anything we could use.
    engineering:
      - No jump left in her. Whatever you were saving, spend it.
  mourning:
    captain:
      - Call the stations. No, leave {officer}'s name where it is.
    engineering:
      - "{officer}'s mug is still in the rack. Nobody move it."
    surgeon:
      - I am not doing another {officer} today. Keep your heads down.
    anyone:
      - I keep leaving a gap for {officer} to say something.
  kill:
    captain:
      - "{enemy} is gone. Log the time. Somebody will want to know."
      - I did that. Right. Next.
    tactical:
      - "{enemy} was mine, and I'd like my name spelled correctly in the log."
      - Scratch {enemy}. I'm going to need a longer piece of chalk.
      - There. That is what the manual was trying to say.
      - "{enemy} is now several contacts, all of them small."
    helm:
      - I only pointed us at it. I had no idea that was the trigger.
      - That's one for the driver.
    engineering:
      - That was a perfectly good reactor, that was.
      - "{enemy} came apart at the welds. I could have told them."
    sensors:
      - I had {enemy} on four instruments. Now it's on none.
    surgeon:
      - I took an oath, you know. Not about {enemy}, as it happens.
  escort_kill:
    captain:
      - "Make to {escort}: handsomely done."
      - I'd like to say that I told {escort} to do that.
    tactical:
      - "That one was {escort}'s. It goes in a separate column."
    sensors:
      - Kill to {escort}. They're cheering on an open channel.
    helm:
      - Look at {escort} go. Who taught them that?
    engineering:
      - Tell {escort} to leave some big pieces. I need them.
  rout:
    captain:
      - "{enemy} is running. Let it. We know what that's like."
      - Cease fire on {enemy}. There are people in it, and they've had enough.
    tactical:
      - "{enemy} has broken. Does that count as half?"
      - Come back! I hadn't finished!
      - There goes {enemy}. I'm putting it down in pencil.
    sensors:
      - "{enemy} is leaving. There's a lot of shouting on their channel."
      - "{enemy} has just remembered an appointment."
    helm:
      - That's the best flying {enemy} has done all day.
      - I could catch {enemy}. I'm only saying.
    engineering:
      - "{enemy} won't get far on that engine. Listen to it."
      - Oh, now {enemy} finds full power.
    surgeon:
      - Somebody aboard {enemy} has been giving sound medical advice.
  closed:
    helm:
      - Close enough? I can read their hull numbers.
      - Any nearer and we'll have to be introduced.
      - Delivered to the door. Somebody else knock.
    anyone:
      - Close range. They're a good deal bigger from here.
  stalled:
    helm:
      - They shot that Maneuver to bits. We haven't moved.
      - I can't steer through that fire. We're where we were.
      - Every way I turn, they've put a shot there first.
    anyone:
      - Their fire has us pinned. We've gone nowhere.
      - That was meant to be a Maneuver. They had other ideas.
  dodged:
    captain:
      - Missed us. Carry on as though we expected that.
    helm:
      - That's where we were. I never liked it there.
    engineering:
      - Not a scratch. She isn't rated to turn like that, so don't tell her.
      - All wide. That's a week of welding I don't have to do.
    sensors:
      - They've just killed a very convincing echo.
    anyone:
      - Clean miss. I'd like to sit down, but I am sitting down.
  missed:
    tactical:
      - That was a ranging shot. They were all ranging shots.
      - Nobody write that down.
    captain:
      - Belay that. Whatever that was.
    anyone:
      - I had them. I had them right there.
  bounced:
    tactical:
      - Dead on, and nothing. What is that thing made of?
    engineering:
      - None of that got through. Somebody over there can weld.
    sensors:
      - "Damage to target: none. I can check again, but it'll be none."
  held:
    engineering:
      - Nothing got through. You may thank me in writing.
      - Hear that? No. That's what good maintenance sounds like.
    surgeon:
      - No customers. Do go on like that.
    captain:
      - Was that it? Don't anybody say that was it.
  heavy_hit:
    captain:
      - Damage report. The short one.
      - Is everyone still here? Answer even if you aren't sure.
    helm:
      - She's pulling to the left. What's left of the left.
      - That wasn't me. I want it known that I didn't hit anything.
    engineering:
      - That was the galley. I hope nobody had plans.
      - Stop letting them do that!
    sensors:
      - I can see stars through the chart room. Without the instruments.
    surgeon:
      - If you can walk to me, you don't need me. Stay where you are.
    tactical:
      - I saw which one did that.
  crippled:
    captain:
      - Put the list in a pressure case. Just as a tidiness measure.
    engineering:
      - I'm holding her together with the bits that fell off.
      - Two thirds of my ship is outside my ship.
    surgeon:
      - Suits on, everyone. That whistling isn't your ears.
    helm:
      - She's a lot lighter now. It's not the comfort you'd think.
  shaken:
    captain:
      - Eyes on your own board. Be frightened afterwards; I'll join you.
      - Steady. Count something. Out loud, if you have to.
    tactical:
      - My hands are fine. It's the console that's shaking.
    sensors:
      - Someone on the lower deck is praying on the main circuit.
    surgeon:
      - Breathe out, all of you. You've been forgetting that half.
    engineering:
      - The consoles are arcing. Lean back from anything that hums.
      - She's meant to make that noise. I'm nearly sure.
    helm:
      - Could somebody talk? It doesn't matter what about.
  down:
    captain:
      - "{officer} is down. Somebody take that station. Gently."
      - Leave {officer} to me. Eyes front. That's an order, I'm sorry.
    tactical:
      - They hit {officer}. Give me the next shot.
      - Get up, {officer}. You owe me a watch.
    helm:
      - "{officer}? {officer}, say something rude."
      - I'll hold her level. Get {officer} off the floor.
    engineering:
      - I told them about that console. I put it in writing. Oh, {officer}.
      - Cut the power to {officer}'s board before you touch {officer.them}.
    sensors:
      - I've still got {officer}'s pulse on my board. I'm leaving it up.
    surgeon:
      - "{officer}'s breathing. The rest is detail. Give me room."
      - Nobody move {officer}. And somebody put out {officer.their} sleeve.
  grave:
    captain:
      - Not {officer}. Not again. Finish this, quickly.
    surgeon:
      - It's {officer}, and it's the old wound. I need this battle over.
    anyone:
      - "{officer} isn't moving. {officer.They} never really got over the last one."
  back:
    captain:
      - I have the ship. What have you done to it?
    tactical:
      - I'm up. Who's been touching my settings?
    helm:
      - I was resting my eyes. Which way is forwards?
    engineering:
      - Found the fault. I was lying on it.
    sensors:
      - Back on. I'm seeing two of everything, so halve what I tell you.
    surgeon:
      - Concussion, mild. I prescribe getting on with it.
  escort_lost:
    captain:
      - "{escort} is gone. I sent them there. Get me their names afterwards."
    tactical:
      - That was {escort}. That was meant for us.
    helm:
      - I'm still leaving room for {escort}. I can't seem to stop.
    sensors:
      - "{escort} was in the middle of a sentence."
    engineering:
      - I lent {escort} my good wrench. They can keep it.
  reinforced:
    sensors:
      - New contacts. I'm sorry. I only find them.
    captain:
      - More of them. Nobody look at the door.
    tactical:
      - They'll have to queue.
  won:
    captain:
      - Secure from stations. Thank you, everyone. I mean that.
      - That's done. Would somebody help me let go of this rail?
      - Is that all of them? Then I think that we've won. Carry on.
      - Log it. Leave out the part where I squeaked.
    tactical:
      - Guns cold. Can we go through it again, slowly, with diagrams?
      - I make that a pass. Not a distinction.
      - I'd like to do that again, only with the hindsight.
    helm:
      - And that is why you let me drive.
      - Same number of corners as we came with. Roughly.
      - My foot has been asleep for the whole of that.
    engineering:
      - Lovely. Now nobody lean on anything.
      - Switch off anything that's glowing and wasn't before.
      - Good girl. Not you lot. Her.
    sensors:
      - That's it. That's really it. I'm going to look at a nice empty bit of sky.
      - Nothing in the lifeboat bands. They slept right through it.
    surgeon:
      - Form a line. Bleeding at the front, boasting at the back.
      - Sweet tea, all of you. It's the only thing I have enough of.
  beaten:
    captain:
      - That was my fault. Put it in the log that way.
    tactical:
      - One more turn. I only needed one more turn.
    engineering:
      - She held together. I'd like that noticed.
    surgeon:
      - Alive is a result. I'll take it.
  ground_opening:
    captain:
      - Stay together, and keep something solid between you and them.
    tactical:
      - This gun is so small. Where do you sit?
    helm:
      - Walking. People do this on purpose?
    engineering:
      - Mind your suits. I have three patches and a roll of tape.
    sensors:
      - I can only see in one direction down here. It's barbaric.
    surgeon:
      - Oh good, a house call.
  ground_hit:
    tactical:
      - Same as the big guns, only you can hear them swear.
    engineering:
      - I was aiming at what was above them. It's all structures.
    anyone:
      - That's got their heads down!
      - They didn't like that. Pass me another clip.
  ground_shaken:
    captain:
      - Nobody runs. It's a long way to the boat, and I have the key.
    anyone:
      - Whatever I'm behind, it was a lot bigger when I got here.
  ground_down:
    surgeon:
      - Cover me. {officer}'s suit is holding, and I want it to go on holding.
    anyone:
      - "{officer}'s hit! Get {officer.them} behind something!"
      - I've got {officer}'s harness. Keep them busy while I pull.
  ground_back:
    anyone:
      - I'm all right. The ground broke my fall.
      - Still here. Has anyone seen my gun?
  ground_won:
    captain:
      - Cease fire. Count heads, then count them again.
    anyone:
      - It's ours. Can we go back to where the chairs are?
      - Is that it? I'd only just found the safety catch.
  ground_beaten:
    anyone:
      - Back to the boat! Leave it, leave all of it!
