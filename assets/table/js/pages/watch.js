// What the big screen shows: the map, the turn's caption, both sides, and the log.

import { h } from "../dom.js";
import { panel } from "../parts/kit.js";
import { map } from "../parts/map.js";
import { page } from "../parts/page.js";
import { roleOf, sideClass } from "../state.js";
import { gunfire } from "../watch/gunfire.js";
import { bridge, fleet } from "../watch/sides.js";

export function render(app) {
  const { state } = app;
  const { battle, you } = state;
  const sub = [h("bdi", null, you.name), ` · ${roleOf(state)}`];
  return page(app, { title: battle.title, sub, note: `table ${state.room.code}`, wide: true },
    h("div", { class: "theatre" },
      tug(battle.sides),
      h("div", { class: "panel view" },
        map(battle, { name: "watch", extra: { over: (scene) => gunfire(battle, scene) } }),
        caption(battle)),
      [0, 1].map((side) => (battle.duel ? bridge : fleet)(state, side)),
      log(battle)));
}

function tug(sides) {
  const label = sides.map(({ name, share }) => `${name} ${share}%`).join(", ");
  return h("div", { class: "tug", role: "img", "aria-label": `Who is ahead: ${label}` },
    sides.map(({ name, share }, side) =>
      h("p", { class: ["key", sideClass(side)] }, h("span", { class: "shortened" }, name), h("b", null, `${share}%`))),
    h("div", { class: "rope" },
      sides.map(({ share }, side) => h("i", { class: sideClass(side), style: { "flex-grow": share } }))));
}

function headline(runs) {
  return runs.map(({ words, side }) => h("span", { class: side !== null && ["side", sideClass(side)] }, words));
}

export function caption({ caption: told, title, description, turn }) {
  const quiet = turn ? { title: `Turn ${turn}`, sentence: "" } : { title, sentence: description };
  const sentence = (told ?? quiet).sentence;
  return h("div", { class: "caption", "aria-live": "polite", "aria-atomic": true },
    h("div", { key: sentence }, h("h2", null, told ? headline(told.headline) : quiet.title), h("p", null, sentence)));
}

export function log({ log: lines, earlier, turn, limit }) {
  return panel({ label: turn ? `Log · turn ${turn}` : "Log", note: limit, class: "log neutral" },
    h("ol", { key: turn, tabindex: 0, "aria-label": "The log" },
      !turn && h("li", { class: "muted" }, "Nothing has happened yet."),
      lines.map(({ words, grave }) => h("li", { class: { grave } }, words)),
      earlier.map((then) => h("li", { key: then.turn, class: "earlier" },
        h("span", { class: "key" }, `Turn ${then.turn}`),
        h("b", null, headline(then.headline), ". "), then.sentence))));
}
