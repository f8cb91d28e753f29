// Answering asks, and what a person has entered towards one.

import { recall, remember } from "./storage.js";

/** So many answers fit in one message. */
const MOST_AT_ONCE = 500;

/** With null, the game rolls, or the plotted choice stands. */
export function answer(app, ask, value) {
  return app.send("answer", { answers: { [ask.id]: value } });
}

export async function leaveToTheGame(app, asks) {
  for (let first = 0; first < asks.length; first += MOST_AT_ONCE) {
    const answers = Object.fromEntries(asks.slice(first, first + MOST_AT_ONCE).map((ask) => [ask.id, null]));
    if (!(await app.send("answer", { answers }))) return;
  }
}

/** An object to keep an ask's entries in. It lasts until the battle moves on. */
export function entriesFor(app, ask) {
  if (app.local.asks?.moment !== app.state.moment) app.local.asks = { moment: app.state.moment };
  return (app.local.asks[ask.id] ??= {});
}

export function enter(app, ask, entries) {
  Object.assign(entriesFor(app, ask), entries);
  app.redraw();
}

function speechName({ state }, ask) {
  return `speech.${ask.unit}.${ask.member} ${state.room.code} ${state.moment}\n`;
}

/** What they have typed, which outlasts a reload, or else the plotted words. */
export function typedWords(app, ask) {
  const [kept, name] = [recall("speech"), speechName(app, ask)];
  return entriesFor(app, ask).words ?? (kept.startsWith(name) ? kept.slice(name.length) : ask.plotted);
}

export function typeWords(app, ask, words) {
  remember("speech", speechName(app, ask) + words);
  enter(app, ask, { words });
}
