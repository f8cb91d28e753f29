// What a page says of the line to the host, and of a refusal.

import { h } from "../dom.js";
import { setTabApart } from "../storage.js";
import { icon } from "./icons.js";
import { button, primary } from "./kit.js";

/** For each status of the socket. `shutOut` and `closed` have a `title` as well as `words`. */
export function lineWords({ calling, cutOff, elsewhere, shutOut, closed }) {
  const connecting = { title: "Connecting", words: calling };
  return {
    connecting,
    open: connecting,
    cut_off: { title: "Cut off", words: `Trying again. ${cutOff}` },
    elsewhere: { title: "Opened elsewhere", words: elsewhere, remedy: "Use it here" },
    shut_out: { ...shutOut, remedy: "Join again" },
    closed: { ...closed, remedy: "Try again" },
  };
}

/** The whole page, until there is a state to show. */
export function splash({ socket, line }) {
  const { title, words, remedy } = line[socket.status];
  return h("main", { class: "phone splash" },
    icon(socket.ended ? "lock" : "d10", { turning: !socket.ended }),
    h("div", { class: "stack", role: "status" }, h("h1", null, title), h("p", null, socket.reason || words)),
    remedy && primary({ onclick: () => socket.connect() }, remedy));
}

export function notice(key, className, words, ...buttons) {
  return h("div", { key, class: ["notice", className], role: "alert" }, h("p", null, words), buttons);
}

/** Once all is `over`, it is no fault that the host has closed. */
export function lineNotice({ socket, line }, over) {
  if (socket.status === "open") return null;
  const { title, words, remedy } = line[socket.status];
  const asAnother = () => {
    setTabApart();
    socket.connect();
  };
  if (over && socket.status === "closed") return notice("over", "quiet", `${title}.`);
  return notice(socket.status, ["line-down", socket.status], [h("b", null, title), socket.reason || words],
    socket.status === "elsewhere" && !socket.hostToken && button({ onclick: asAnother }, "Be someone else"),
    remedy && button({ onclick: () => socket.connect() }, remedy));
}

export function refusal(app) {
  const dismiss = { type: "button", class: "plain", "aria-label": "Dismiss", onclick: () => app.notify("") };
  const overAnySheet = { popover: "manual", mounted: (element) => element.showPopover?.() };
  return app.notice && h("div", { key: app.notice, class: "notice refusal", role: "alert", ...overAnySheet },
    h("p", null, app.notice), h("button", dismiss, icon("cross")));
}
