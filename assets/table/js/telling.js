// Reaching a person at a table who is not looking at the page: its title, a buzz, and words for a screen reader.

import { AWAITED_BUZZ, buzz, say } from "./senses.js";
import { berthOf, ownWait, roleOf } from "./state.js";

/** Tell what has become of the person between two states. */
export function tell(before, state) {
  const wait = ownWait(state);
  const call = callOf(state);
  document.title = wait ? `● Your turn to ${wait.doing} · Rangeband` : `Rangeband · ${state.room.code}`;
  if (wait && !(before && ownWait(before)?.doing === wait.doing && before.moment === state.moment)) buzz(AWAITED_BUZZ);
  const old = before ? [seatingOf(before), callOf(before)] : [];
  const news = [seatingOf(state), call].filter((words) => words && !old.includes(words));
  if (news.length) say(news.join(" "));
}

function seatingOf(state) {
  if (!state.you.name) return "";
  const asking = state.you.wants_master ? "The host has yet to approve you as game master." : "";
  return `${[roleOf(state), berthOf(state)].filter(Boolean).join(", ")}. ${asking}`.trim();
}

function callOf(state) {
  const { room, battle } = state;
  if (battle.outcome) return battle.outcome.words;
  if (!room.started) return "";
  if (room.options.paused) return `${room.waiting}.`;
  const wait = ownWait(state);
  return wait ? `Your turn to ${wait.doing}.` : room.waiting && `${room.waiting}.`;
}
