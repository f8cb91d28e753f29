// Before the battle: what your seat will do, what is at stake, and who is aboard.

import { h } from "../dom.js";
import { faceToFace, goals, personLine } from "../parts/company.js";
import { die } from "../parts/dice.js";
import { button, dock, panel, picture, primary } from "../parts/kit.js";
import { page } from "../parts/page.js";
import { berthOf, flagshipOf, sideClass } from "../state.js";

export function render(app) {
  const { state } = app;
  const { room, you } = state;
  const title = you.wants_master && !you.seats.length ? "Game master" : undefined;
  return page(app, { title, note: `${room.people.length} aboard` },
    welcome(state),
    duties(state),
    button({ class: "line", icon: "help", onclick: () => app.go("help") }, "New to this? How to play"),
    briefing(state),
    panel({ label: "Aboard", note: "The computer plays free seats.", class: "neutral" },
      h("ul", { class: "people" },
        room.people.map((person) => h("li", { key: person.id, class: "seat" }, personLine(state, person))))),
    dock(you.may_start
      ? primary({ onclick: () => app.send("start") }, "Start the battle")
      : h("p", { class: "standing-by" }, h("i"), "Waiting for the battle to start")));
}

function welcome(state) {
  const { you, battle } = state;
  if (you.side === null) {
    return h("div", { class: "welcome" },
      faceToFace(state), h("p", { class: "label" }, `${battle.rules} rules`), h("h2", null, battle.title));
  }
  return h("div", { class: "welcome" },
    h("div", { class: "berth" }, picture(flagshipOf(state, you.side))),
    h("p", { class: "label" }, battle.surface ? "You are with" : "Welcome aboard"),
    h("h2", null, berthOf(state)));
}

function duties({ you }) {
  if (you.wants_master) {
    return panel({ label: "Game master", now: true }, h("p", null, "You have asked. The host has yet to approve you."));
  }
  return panel({ label: "What you will do", now: true },
    you.duties.map((words) => h("p", null, words)),
    you.skills.length > 0 && h("ul", { class: "split skills", "aria-label": "Your dice" },
      you.skills.map(({ title, dice }) =>
        h("li", null,
          h("span", { class: "row" }, die(), h("span", { class: "key" }, dice)), h("small", null, title)))));
}

function briefing({ battle, you }) {
  return panel({ label: you.side === null ? "The battle" : battle.title, class: "neutral" },
    battle.description && h("p", { class: "muted" }, battle.description),
    h("div", { class: "split" }, battle.sides.map((side, number) =>
      h("div", { class: ["stack", "briefed", sideClass(number)] },
        h("h3", { class: "side" }, side.name, h("small", null, ` ${side.forces}`)),
        goals(side)))));
}
