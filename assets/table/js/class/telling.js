// Reaching a student who is not looking at the page: its title, a buzz, and words for a screen reader.

import { AWAITED_BUZZ, buzz, say } from "../senses.js";
import { play } from "../sound.js";
import { verdictOf } from "./reveal.js";
import { rollWords } from "./throw.js";

const RIGHT_BUZZ = [40, 60, 40, 60, 120];

/** Between two states. A right answer makes no sound, which would tell the next desk. */
export function tell(before, state) {
  const { step, yours, lesson } = state;
  const awaited = isAwaited(state);
  document.title = `${awaited ? "● " : ""}${lesson.title} · Rangeband`;
  if (!state.you.joined) return;
  const news = newsOf(state);
  if (!before?.you.joined || news !== newsOf(before)) {
    say(news);
    if (awaited) buzz(AWAITED_BUZZ);
    else if (before && yours?.mark?.right) buzz(RIGHT_BUZZ);
  } else if (yours?.rolls.length > before.yours?.rolls.length) {
    say(`${rollWords(step.experiment, yours.last_roll)}.`);
    play(step.experiment.dice ? "dice" : "hit");
  }
}

function isAwaited({ step, yours }) {
  if (!yours) return false;
  return step.phase === "asking" ? !yours.vote : step.phase === "rolling" && !yours.rolls.length;
}

function newsOf({ room, step, yours }) {
  if (room.stage === "lobby") return "You are in. The teacher will start the lesson.";
  if (room.stage === "over") return "The lesson is over. Here are your results.";
  if (!step) return "";
  if (step.kind === "tell" || step.phase === "asking") return `Step ${room.step}. ${step.heading}. ${step.text}`;
  if (step.phase === "rolling") return `Time to roll. ${step.text}`;
  if (step.phase === "counted") return "The votes are in.";
  const { played, answer, words, hint } = step.revealed;
  if (played?.met === null) return "";
  if (played) return `${played.words}: the challenge is ${played.met ? "met" : "not met"}. ${words || hint}`;
  if (!answer) return words;
  return `${verdictOf(yours).title}. ${yours.mark?.why ?? ""} The answer is ${answer}. ${words}`;
}
