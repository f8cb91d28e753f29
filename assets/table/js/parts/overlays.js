// What lies over any page: the menu, a refusal, and the state of the line to the host.

import { h } from "../dom.js";
import { isMuted, setMuted } from "../sound.js";
import { setTabApart } from "../storage.js";
import { pagesOpenTo } from "../ways.js";
import { icon } from "./icons.js";
import { button, primary, sheet } from "./kit.js";
import { felt } from "./wreck.js";

const LINE = {
  connecting: { title: "Connecting", words: "Calling the table…" },
  open: { title: "Connecting", words: "Calling the table…" },
  cut_off: { title: "Cut off", words: "Trying again. Your seat is kept. Is this phone on the host’s Wi-Fi?" },
  elsewhere: { title: "Opened elsewhere", words: "Your console is open in another tab.", remedy: "Use it here" },
  shut_out: { title: "Not at the table", words: "The host has removed you from the table.", remedy: "Join again" },
  closed: { title: "The table has closed", words: "The host has stopped hosting.", remedy: "Try again" },
};

/** The whole page, until there is a state to show. */
export function splash({ socket }) {
  const { title, words, remedy } = LINE[socket.status];
  return h("main", { class: "phone splash" },
    icon(socket.ended ? "lock" : "d10", { turning: !socket.ended }),
    h("div", { class: "stack", role: "status" }, h("h1", null, title), h("p", null, socket.reason || words)),
    remedy && primary({ onclick: () => socket.connect() }, remedy));
}

export function overlays(app) {
  return [
    h("div", { class: "notices" }, lineNotice(app), masterRequest(app), refusal(app)),
    felt(app),
    app.menuOpen && menu(app),
  ];
}

function notice(key, className, words, ...buttons) {
  return h("div", { key, class: ["notice", className], role: "alert" }, h("p", null, words), buttons);
}

function lineNotice({ socket, state }) {
  if (socket.status === "open") return null;
  const { title, words, remedy } = LINE[socket.status];
  const asAnother = () => {
    setTabApart();
    socket.connect();
  };
  if (state.battle.outcome && socket.status === "closed") return notice("over", "quiet", `${title}.`);
  return notice(socket.status, ["line-down", socket.status], [h("b", null, title), socket.reason || words],
    socket.status === "elsewhere" && !socket.hostToken && button({ onclick: asAnother }, "Be someone else"),
    remedy && button({ onclick: () => socket.connect() }, remedy));
}

function refusal(app) {
  const dismiss = { type: "button", class: "plain", "aria-label": "Dismiss", onclick: () => app.notify("") };
  const overAnySheet = { popover: "manual", mounted: (element) => element.showPopover?.() };
  return app.notice && h("div", { key: app.notice, class: "notice refusal", role: "alert", ...overAnySheet },
    h("p", null, app.notice), h("button", dismiss, icon("cross")));
}

/** The host's own page lists these with the people. */
function masterRequest(app) {
  const asker = app.state.you.host && app.page !== "host" && app.state.room.people.find((each) => each.wants_master);
  return asker && request(app, asker);
}

export function request(app, { id, name }) {
  const answer = (yes) => () => app.send("approve", { person: id, yes });
  return notice(`request ${id}`, null, [h("bdi", null, name), " asks to be the game master."],
    button({ onclick: answer(true) }, "Approve"), button({ onclick: answer(false) }, "Refuse"));
}

function soundSwitch(app) {
  const onclick = () => {
    setMuted(!isMuted());
    app.redraw();
  };
  const [words, note] = isMuted() ? ["Sound is off", "tap to hear your console"] : ["Sound is on", "tap to mute"];
  return button({ class: "seat", icon: "sound", note, onclick }, words);
}

function menu(app) {
  const { you, room, battle } = app.state;
  const open = you.name ? pagesOpenTo(app.state) : [];
  const onclose = () => {
    app.menuOpen = false;
    app.redraw();
  };
  const way = (view, name, words, note) =>
    button({ class: "seat", icon: name, note, onclick: () => app.go(view) }, words);
  return sheet({ label: `Table ${room.code}`, onclose },
    you.seats.length > 0 && way(null, "d10", "Your console", "what the table needs from you"),
    open.includes("watch") && way("watch", "watch", "The battle", "the map, the dice and the log"),
    battle.outcome && open.includes("master") && way("master", "master", "Game master", "undo the last turn"),
    you.name && way("seats", "person", "Change seats", "or your name"),
    you.seats.length > 0 && soundSwitch(app),
    way("help", "help", "How to play", "in a minute"),
    open.includes("host") && way("host", "host", "Host’s controls", "invite, pause, set a timer"));
}
