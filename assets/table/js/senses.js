// Reaching a person who is not looking at the page: its title, a buzz, and words for a screen reader.

import { berthOf, ownWait, roleOf } from "./state.js";

const AWAITED_BUZZ = [90, 60, 90];
let tap = null;

/** A browser allows it only once the page has been touched. */
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

export function say(words) {
  document.getElementById("said").textContent = words;
}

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

/** A sheet lies over the ripple, so a second tap on one has to be stopped here. */
function onTap(event) {
  const ripples = [...document.querySelectorAll(".ripple")].filter((ripple) => ripple.getAnimations().length);
  const covers = ({ left, right, top, bottom }) =>
    left <= event.clientX && event.clientX <= right && top <= event.clientY && event.clientY <= bottom;
  if (event.detail && ripples.some((ripple) => covers(ripple.getBoundingClientRect()))) {
    event.stopPropagation();
    event.preventDefault();
  }
  tap = event;
}

addEventListener("click", onTap, { capture: true });

/**
 * A tap that sends something may bring a new button under the finger, so for a moment a ripple covers the spot.
 * A stepper, or anything marked `data-repeats`, is meant to be tapped quickly.
 */
export function shieldFromSecondTap() {
  const beingHandled = tap && tap.eventPhase !== Event.NONE;
  if (!beingHandled || !tap.detail || tap.target.closest(".step, [data-repeats]")) return;
  const ripple = document.createElement("div");
  ripple.className = "ripple";
  ripple.style.setProperty("left", `${tap.clientX}px`);
  ripple.style.setProperty("top", `${tap.clientY}px`);
  ripple.addEventListener("animationend", () => ripple.remove());
  document.body.append(ripple);
}
