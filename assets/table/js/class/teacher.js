// The teacher's page: a remote on a phone, and on a laptop a board for the projector. It shows no answer early.

import { h } from "../dom.js";
import { addressOf, invitation } from "../parts/invitation.js";
import { button, dock, primary, sheet } from "../parts/kit.js";
import { page } from "./page.js";
import { faceOff } from "./pictures.js";
import { board, moral } from "./teacher-board.js";
import { asides, teach } from "./teacher-lead.js";
import { register, removal } from "./teacher-register.js";
import { report } from "./teacher-report.js";

/** Those that a presenter's clicker sends are among them. */
const KEYS = { Enter: "next", ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" };
const SIZES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];
const LOCKED = "The class is locked: nobody new can join.";

export function render(app) {
  const { room, teacher } = app.state;
  const local = (app.local.teacher ??= { open: null, removing: null, names: true });
  const change = (changes) => {
    Object.assign(local, changes);
    app.redraw();
  };
  const wayIn = invitation(teacher, room.code, room.locked && LOCKED);
  const students = register(app, change);
  const stages = {
    lobby: () => [wayIn, h("div", { class: "stack" }, faceOff(app.state, "grand"), students)],
    step: () => board(app.state),
    over: () => report(app, local, change),
  };
  const removing = teacher.students.find(({ id }) => id === local.removing);
  const onclose = () => change({ open: null });
  requestAnimationFrame(fit);
  return page(app, { class: "wide", corner: room.code, note: addressOf(teacher.url) },
    teacher.unsaved && h("p", { class: "notice refusal-in-place", role: "alert" }, teacher.unsaved),
    h("div", { key: room.stage, class: ["board", `at-${room.stage}`], mounted: () => begin(app) },
      stages[room.stage]()),
    dock(room.stage === "step" && moral(app.state), tools(app, change), onward(app)),
    local.open === "invitation" && sheet({ label: "How to join", onclose }, wayIn),
    local.open === "students" && !removing && sheet({ label: "The class", class: "broad", onclose }, students),
    removing && removal(app, removing, () => change({ removing: null })));
}

function tools(app, change) {
  const { room, teacher } = app.state;
  const tool = (name, words, onclick) => button({ key: name, icon: name, onclick }, words);
  return h("div", { class: "tools" },
    asides(app, teacher),
    room.stage !== "lobby" && [
      tool("person", "Students", () => change({ open: "students" })),
      tool("plus", "Invite", () => change({ open: "invitation" })),
    ],
    document.fullscreenEnabled && button({ class: "fill", icon: "enlarge", onclick: fillTheScreen }, "Full screen"));
}

function fillTheScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function onward(app) {
  const { room, teacher } = app.state;
  if (room.stage === "over") {
    const onclick = () => app.socket.send({ type: "dismiss" });
    return !teacher.has_window && primary({ key: "close", onclick, disabled: app.socket.ended }, "Close the class");
  }
  const ready = teacher.may.includes("next");
  return primary({ key: "next", "aria-disabled": !ready, onclick: () => ready && teach(app, "next") }, teacher.next);
}

/** Nobody can scroll a projector, so words that are too long for their panel are made smaller. */
function fit() {
  for (const box of document.querySelectorAll(".at-step > .panel, .board .register ul, .ideas ul")) {
    for (const size of SIZES) {
      box.style.setProperty("--fit", size);
      if (box.scrollHeight <= box.clientHeight + 1) break;
    }
  }
}

let begun = false;

function begin(app) {
  if (begun) return;
  begun = true;
  app.socket.hideHostToken();
  addEventListener("resize", fit);
  addEventListener("keydown", (event) => {
    const what = KEYS[event.key];
    const presses = event.key === "Enter" && event.target.closest("button, a");
    const taken = presses || event.repeat || event.altKey || event.metaKey || document.querySelector("dialog[open]");
    if (taken || !app.state.teacher?.may.includes(what)) return;
    event.preventDefault();
    teach(app, what);
  });
}
