// What every page of a table has: its heading, the menu's button, and whom the table waits for.

import { h } from "../dom.js";
import { berthOf, ownWait, roleOf, seatsOf, sideClass } from "../state.js";
import { pagesOpenTo, seatPages } from "../ways.js";
import { header } from "./frame.js";
import { icon } from "./icons.js";
import { tabs } from "./kit.js";
import { damage } from "./wreck.js";

const HURRY = 10;
/** These have no room for the ships' gauges. */
const PAGES_WITH_THE_SCORE = new Set(["plot", "ask"]);
const TAB_NAMES = { master: "Master", plot: "Plot", ask: "Answer", station: "Station" };

/**
 * A whole page. By default `title` is the seat, `sub` the person and their ship, and `corner` the turn, with `note`
 * under it. `side` gives it its colour. With `wide` it spreads out on a large screen.
 */
export function page(app, options, ...children) {
  const { state } = app;
  const {
    title = roleOf(state),
    sub = [h("bdi", null, state.you.name), berthOf(state) && ` · ${berthOf(state)}`],
    corner = turnWords(state),
    note = "",
    side = state.you.side,
    wide = false,
    class: className,
    ...props
  } = options;
  const look = ["phone", `${app.page}-page`, sideClass(side), className, { wide }];
  return h("main", { key: app.page, class: look, ...props },
    header(app, { title, sub, corner, note }),
    state.room.started && !state.battle.outcome && waiting(app),
    damage(app),
    wayBack(app),
    masterTabs(app),
    children);
}

/** Scripts are plotted for the turn after the one that has been shown. */
function turnWords({ room, battle }) {
  if (!room.started) return room.code;
  const plotting = room.waits.some((wait) => wait.doing === "plot");
  return `Turn ${plotting ? battle.turn + 1 : Math.max(1, battle.turn)}`;
}

/** It is always one line high, so that no button moves when somebody else acts. */
function waiting(app) {
  const { room } = app.state;
  const { paused } = room.options;
  const own = ownWait(app.state);
  const ends = (own ? [own] : room.waits).map((wait) => wait.ends).filter((end) => end !== null);
  const left = ends.length ? Math.max(0, Math.ceil(Math.min(...ends) - app.socket.clock)) : null;
  const words = own && !paused ? `Your turn to ${own.doing}` : room.waiting || "The turn is playing";
  return h("p", { class: ["waiting", { own, paused }] },
    paused ? icon("pause") : h("i", { class: "lamp" }),
    h("span", { class: "shortened" }, words),
    PAGES_WITH_THE_SCORE.has(app.page) && score(app.state),
    left !== null && h("span", { class: ["countdown", { hurt: left <= HURRY }], role: "timer" },
      icon("timer"), `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`));
}

/** A duel's Disposition, the person's own first. */
function score({ battle, you }) {
  if (!battle.duel || !battle.squadrons[0].disposition[1]) return null;
  const [own, enemy] = you.side ? [...battle.squadrons].reverse() : battle.squadrons;
  const figure = ({ side, disposition: [left] }) => h("b", { class: ["side", sideClass(side)] }, left);
  return h("span", { class: "score" }, "Disposition ", figure(own), " vs ", figure(enemy));
}

function wayBack(app) {
  const { state, page: name } = app;
  const home = state.you.name ? pagesOpenTo(state)[0] : "join";
  if (name === home || name === "station" || hasMasterTabs(app)) return null;
  const words = { lobby: "the lobby", ending: "the result", host: "the host’s controls", watch: "the battle" };
  const look = ["line", "way-back", { own: ownWait(state) }];
  return h("button", { type: "button", class: look, onclick: () => app.go(null) },
    icon("back"), home === "join" ? "Back to the seats" : `Back to ${words[home] ?? "your console"}`);
}

function hasMasterTabs({ state, page: name }) {
  return state.you.master && !state.battle.outcome && name in TAB_NAMES && seatsOf(state).length > 0;
}

function masterTabs(app) {
  if (!hasMasterTabs(app)) return null;
  const badges = { plot: "!", ask: app.state.asks.length };
  const choices = ["master", ...seatPages(app.state)].map((id) => ({ id, label: TAB_NAMES[id], badge: badges[id] }));
  return tabs("Your seats", choices, app.page, app.go);
}
