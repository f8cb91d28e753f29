// What a console feels between one state and the next: its order, a hit, the blast, and coming back on.
// The first state after a reload is old news, and is not felt.

import { landedAt } from "./linger.js";
import { play } from "./sound.js";

const BLAST = { lasts: 4500, buzz: [450, 80, 200, 60, 120, 60, 60], shake: 16, shakes: 800, sound: "blast" };
const HIT = { lasts: 1400, buzz: [120], shake: 5, shakes: 300, sound: "hit" };
const BACK = { lasts: 2200, buzz: [40, 60, 40], shake: 0, sound: "back" };
const SHAKE_STEPS = 12;
let fading;

export function feel(app, before) {
  const [old, now] = [before?.console, app.state.console];
  if (!old || !now) return;
  if (app.state.asks.length && !before.asks.length) play("order");
  const isNew = ({ seat, turn, cause, dead }) => {
    const was = old.casualties.find((each) => each.seat === seat);
    return turn !== null && (!was || (dead && !was.dead) || (cause !== "ruling" && turn > was.turn));
  };
  const stayed = (seat) => before.you.seats.includes(seat) && app.state.you.seats.includes(seat);
  const casualty = now.casualties.find((each) => isNew(each) && stayed(each.seat));
  const stations = now.stations.map((each) => [old.stations.find((was) => was.squadron === each.squadron), each])
    .filter(([was]) => was);
  const sunk = stations.find(([was, each]) => !was.gone && each.gone?.fate === "destroyed")?.[1];
  const hit = stations.find(([was, each]) => each.hit && each.hit.turn !== was.hit?.turn)?.[1].hit;
  const back = old.casualties.find(({ seat }) => stayed(seat) && !now.casualties.some((each) => each.seat === seat));
  const landed = landedAt(before, app.state)?.roll;
  if (landed) play("dice");
  if (landed && app.page === "station") app.say(`${landed.title}: ${landed.result}.`);
  if (casualty) {
    begin(app, BLAST, { kind: "blast", verdict: casualty });
    app.say(`${casualty.label}. ${casualty.title}. ${casualty.back}`);
  } else if (sunk) {
    begin(app, BLAST, { kind: "blast", verdict: { ...sunk.gone, cause: "blast" } });
    app.say(`${sunk.gone.label}.`);
  } else if (back && !now.stations.every((each) => each.gone)) {
    begin(app, BACK, { kind: "back", words: `${back.post} back online` });
    app.say(`${back.post} is back online.`);
  } else if (hit && app.local.felt?.kind !== "blast") begin(app, HIT, { kind: "hit", words: hit.words });
}

/** `app.local.felt` holds it while it lasts, for `parts/wreck.js` to draw. */
function begin(app, { lasts, buzz, shake: by, shakes, sound }, felt) {
  app.local.felt = { ...felt, key: performance.now() };
  clearTimeout(fading);
  fading = setTimeout(() => {
    app.local.felt = null;
    app.redraw();
  }, lasts);
  app.redraw();
  app.buzz(buzz);
  play(sound);
  if (by && !matchMedia("(prefers-reduced-motion: reduce)").matches) shake(by, shakes);
}

/** Up and down, and only ever to the left, where it can bring no scroll bar. */
function shake(by, duration) {
  const frames = Array.from({ length: SHAKE_STEPS + 1 }, (_, step) => {
    const reach = by * (1 - step / SHAKE_STEPS);
    return { translate: `${-reach * Math.random()}px ${reach * (step % 2 ? 1 : -1) * Math.random()}px` };
  });
  document.querySelector("main").animate(frames, duration);
}
