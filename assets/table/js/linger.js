// A console stays on the dice that its person has just rolled, even if the table already wants the next thing of them.

import { wreckOf } from "./parts/wreck.js";

const THROWN = new Set(["order", "save"]);
let timer;
/** Which roll the person last threw. */
let lastThrown;

function nameOf({ squadron, roll }) {
  return roll && `${squadron} ${roll.turn} ${roll.action}`;
}

/** The first station with a roll of which `isSo(now, was)` holds. */
function stationWhere(before, state, isSo) {
  return state.console?.stations.find((now) => {
    const was = before?.console?.stations.find((each) => each.squadron === now.squadron);
    return was && now.roll?.turn >= before.battle.turn && isSo(now, was);
  });
}

/** The station whose dice have landed between two states. */
export function landedAt(before, state) {
  const wasAsked = ({ squadron }) => before.asks.some((ask) => ask.squadron === squadron && THROWN.has(ask.kind));
  return stationWhere(before, state, (now, was) => (was.cast || wasAsked(was)) && nameOf(now) !== nameOf(was));
}

/** Volleys take a while to cross the big screen, so what comes of a roll may be told long after it. */
function hasNews(now, was) {
  return nameOf(now) === lastThrown && now.roll.outcome.length > was.roll?.outcome.length;
}

/** `app.local.landed` holds the station, as it was then. A blast shows the Save that caused it by itself. */
export function linger(app, before) {
  const { state } = app;
  const station = landedAt(before, state) ?? stationWhere(before, state, hasNews);
  const blasted = state.console?.casualties.length > before?.console?.casualties.length;
  const undone = state.battle.turn < before?.battle.turn;
  if (blasted || undone || !state.console) app.local.landed = null;
  const seconds = station && parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--linger"));
  if (blasted || !seconds) return;
  app.local.landed = station;
  lastThrown = nameOf(station);
  clearTimeout(timer);
  timer = setTimeout(() => moveOn(app), seconds * 1000);
}

export function moveOn(app) {
  app.local.landed = null;
  app.redraw();
}

/** Whether the page that the battle calls for has to wait. The one for steering shows the Maneuver's dice itself. */
export function holdsBack({ state, local: { landed, felt } }, page) {
  if (page !== "plot" && page !== "ask") return false;
  if (felt?.kind === "blast" && state.console && wreckOf(state)) return true;
  return Boolean(landed) && (page === "plot" || state.asks[0].roll?.action !== landed.roll.action);
}
