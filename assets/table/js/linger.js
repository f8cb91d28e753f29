// A console stays on the dice that its person has just rolled, even if the table already wants the next thing of them.

const THROWN = new Set(["order", "save"]);
let timer;

/** The station whose dice have landed between two states. */
export function landedAt(before, state) {
  return state.console?.stations.find(({ squadron, roll }) => {
    const was = before?.console?.stations.find((each) => each.squadron === squadron);
    if (!was || !roll || roll.turn < before.battle.turn) return false;
    const thrown = was.cast || before.asks.some((ask) => ask.squadron === squadron && THROWN.has(ask.kind));
    return thrown && (roll.turn !== was.roll?.turn || roll.action !== was.roll.action);
  });
}

/** `app.local.landed` holds the station, as it was then. A blast shows the Save that caused it by itself. */
export function linger(app, before) {
  const { state } = app;
  const station = landedAt(before, state);
  const blasted = state.console?.casualties.length > before?.console?.casualties.length;
  const undone = state.battle.turn < before?.battle.turn;
  if (blasted || undone || !state.console) app.local.landed = null;
  const seconds = station && parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--linger"));
  if (blasted || !seconds) return;
  app.local.landed = station;
  clearTimeout(timer);
  timer = setTimeout(() => moveOn(app), seconds * 1000);
}

export function moveOn(app) {
  app.local.landed = null;
  app.redraw();
}

/** Whether the page that the battle calls for has to wait. The one for steering shows the Maneuver's dice itself. */
export function holdsBack({ state, local: { landed } }, page) {
  return Boolean(landed) && (page === "plot" || (page === "ask" && state.asks[0].roll?.action !== landed.roll.action));
}
