// The console: it holds the host's last state, and draws the page that the router picks for it.

import { catchBack } from "./back.js";
import { patch } from "./dom.js";
import { feel } from "./feel.js";
import { linger } from "./linger.js";
import { overlays, splash } from "./parts/overlays.js";
import { pageOf, PAGES } from "./router.js";
import { buzz, say, shieldFromSecondTap, tell } from "./senses.js";
import { Socket } from "./socket.js";
import { ownWait } from "./state.js";

const NOTICE_LASTS = 7000;
const CLOCK_TICK = 500;
/** Every other message belongs to a moment of the battle. */
const ROOM_MESSAGES = new Set(["sit", "start", "approve", "remove", "free", "options", "inspect"]);
const LEFT_WHEN_AWAITED = new Set(["watch", "help"]);
const UNDONE = "The game master has taken the battle back to an earlier turn.";

const root = document.getElementById("app");
let noticeTimer;

const app = {
  state: null,
  /** What is only on this phone. Each page keeps its own under its name. */
  local: {},
  /** The name of the page that is showing. */
  page: "",
  /** The page that the person has turned to, if it is not the one that the battle calls for. */
  view: null,
  menuOpen: false,
  notice: "",
  socket: null,
  buzz,
  say,

  /** Resolves to whether it was done. With `again`, it goes even if the very same message is still on its way. */
  send(type, fields = {}, { again = false } = {}) {
    shieldFromSecondTap();
    if (app.notice) app.notify("");
    const moment = ROOM_MESSAGES.has(type) ? {} : { moment: app.state.moment };
    return app.socket.send({ type, ...moment, ...fields }, again);
  },

  go(view) {
    Object.assign(app, { view, menuOpen: false });
    app.redraw();
  },

  notify(words) {
    app.notice = words;
    clearTimeout(noticeTimer);
    if (words) noticeTimer = setTimeout(() => app.notify(""), NOTICE_LASTS);
    app.redraw();
  },

  redraw() {
    const before = app.page;
    app.page = app.state ? pageOf(app) : "";
    document.body.dataset.page = app.page;
    document.body.dataset.status = app.socket.status;
    patch(root, app.state ? [PAGES[app.page].render(app), overlays(app)] : splash(app));
    if (before && app.page !== before) {
      if (before === "join") delete app.local.join;
      scrollTo(0, 0);
      if (document.activeElement === document.body) root.querySelector("h1")?.focus({ preventScroll: true });
    }
  },
};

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

app.socket = new Socket({ onState, onStatus: app.redraw, onRefusal: app.notify });
app.redraw();
catchBack(app);
setInterval(() => app.state?.room.waits.some((wait) => wait.ends !== null) && app.redraw(), CLOCK_TICK);
