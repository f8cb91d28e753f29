// A buzz, words for a screen reader, and a guard against a second tap.

export const AWAITED_BUZZ = [90, 60, 90];
let tap = null;

/** A browser allows it only once the page has been touched. */
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

export function say(words) {
  document.getElementById("said").textContent = words;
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
  document.body.append(ripple);
  Promise.allSettled(ripple.getAnimations().map(({ finished }) => finished)).then(() => ripple.remove());
}
