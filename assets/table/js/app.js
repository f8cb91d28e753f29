// The console: it holds the host's last state, and draws the page that the router picks for it.

import { catchBack } from "./back.js";
import { feel } from "./feel.js";
import { linger } from "./linger.js";
import { LINE, overlays } from "./parts/overlays.js";
import { pageOf, PAGES } from "./router.js";
import { newApp } from "./shell.js";
import { ownWait } from "./state.js";
import { tell } from "./telling.js";

const CLOCK_TICK = 500;
/** Every other message belongs to a moment of the battle. */
const ROOM_MESSAGES = new Set(["sit", "start", "approve", "remove", "free", "options", "inspect"]);
const LEFT_WHEN_AWAITED = new Set(["watch", "help"]);
const LEAVING = "Go back again to leave. Your seat is kept for you.";
const UNDONE = "The game master has taken the battle back to an earlier turn.";

const app = newApp({ pages: PAGES, pageOf, overlays, line: LINE, timeless: ROOM_MESSAGES, onState });

function onState(state) {
  const before = app.state;
  const setback = before?.you.id === state.you.id && app.page !== "join" && setbackOf(before, state);
  app.state = state;
  const newlyAwaited = ownWait(state) && !(before && ownWait(before));
  const justStarted = before && state.room.started !== before.room.started;
  const justEnded = before && state.battle.outcome && !before.battle.outcome;
  if (justEnded || (justStarted && app.view !== "seats") || (newlyAwaited && LEFT_WHEN_AWAITED.has(app.view))) {
    app.view = null;
  }
  state.battle.sides.forEach(({ livery }, side) => {
    document.documentElement.style.setProperty(`--side-${side}`, `var(--${livery})`);
  });
  linger(app, before);
  app.redraw();
  if (setback) app.notify(setback);
  tell(before, state);
  feel(app, before);
}

/** What has been taken from the person, by the host, by an undo or by a new battle. */
function setbackOf(before, state) {
  const [was, now] = [before.you, state.you];
  const anew = !state.room.started || (before.battle.outcome && !state.battle.turn);
  if (state.battle.turn < before.battle.turn && !anew && !now.master) return UNDONE;
  if (was.wants_master && !now.wants_master && !now.master) return "The host has not made you the game master.";
  const unseated = was.seats.some((seat) => !now.seats.includes(seat));
  return unseated && "A seat of yours has been freed. You can change seats from the menu.";
}

app.redraw();
catchBack(app, ({ you }) => you.seats.length > 0 && LEAVING);
setInterval(() => app.state?.room.waits.some((wait) => wait.ends !== null) && app.redraw(), CLOCK_TICK);
