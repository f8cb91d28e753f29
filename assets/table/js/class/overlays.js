// What lies over any page of a class: the menu, a refusal, and the state of the line to the host.

import { h } from "../dom.js";
import { menuSheet, soundSwitch } from "../parts/frame.js";
import { button } from "../parts/kit.js";
import { lineNotice, refusal } from "../parts/notices.js";

const CALLING = { title: "Connecting", words: "Calling the class…" };
export const LINE = {
  connecting: CALLING,
  open: CALLING,
  cut_off: { title: "Cut off", words: "Trying again. Your place is kept. Is this phone on the teacher’s Wi-Fi?" },
  elsewhere: { title: "Opened elsewhere", words: "The class is open in another tab.", remedy: "Use it here" },
  shut_out: { title: "Not in the class", words: "The teacher has removed you from the class.", remedy: "Join again" },
  closed: { title: "The class has closed", words: "The teacher has ended it.", remedy: "Try again" },
};

export function overlays(app) {
  return [
    h("div", { class: "notices" }, lineNotice(app, app.state.room.stage === "over"), refusal(app)),
    app.menuOpen && menu(app),
  ];
}

function menu(app) {
  const { you, room, lesson } = app.state;
  const rename = { class: "seat", icon: "person", note: h("bdi", null, you.called), onclick: () => app.go("join") };
  return menuSheet(app, `Class ${room.code}`,
    h("h3", null, lesson.title),
    h("p", { class: "muted" }, lesson.description),
    you.joined && button(rename, "Change your name"),
    !you.teacher && soundSwitch(app, "your dice"));
}
