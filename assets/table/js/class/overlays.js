// What lies over any page of a class: the menu, a refusal, and the state of the line to the host.

import { h } from "../dom.js";
import { menuSheet, soundSwitch } from "../parts/frame.js";
import { button } from "../parts/kit.js";
import { lineNotice, lineWords, refusal } from "../parts/notices.js";

export const LINE = lineWords({
  calling: "Calling the class…",
  cutOff: "Your place is kept. Is this phone on the teacher’s Wi-Fi?",
  elsewhere: "The class is open in another tab.",
  shutOut: { title: "Not in the class", words: "The teacher has removed you from the class." },
  closed: { title: "The class has closed", words: "The teacher has ended it." },
});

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
