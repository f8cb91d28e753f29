// A squadron's script: in short under its unit, and in full on a sheet.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { sideClass } from "../state.js";
import { masterSheet, openSheet } from "./local.js";

const STATES = { played: "played", up: "up now" };

export function scriptStrip(app, { id, name, script: { words, orders } }) {
  if (!orders.length) return h("p", { class: "master-script none" }, `Script: ${words}`);
  const onclick = () => openSheet(app, { kind: "script", unit: id });
  return h("button", { type: "button", class: "master-script", "aria-label": `Script of ${name}, ${words}`, onclick },
    orders.map(({ action, title, notes, state }) =>
      h("span", { class: state },
        h("b", { class: "shortened" }, icon(action), title),
        h("small", { class: "shortened" }, state === "played" ? STATES.played : notes.join(" · ")))));
}

export function scriptSheet(app, _, { name, side, script: { words, orders } }) {
  return orders.length > 0 && masterSheet(app, `${name} · ${words}`,
    h("ol", { class: ["stack", "in-full", sideClass(side)] }, orders.map(({ action, title, notes, state }) =>
      h("li", { class: state },
        h("div", { class: "spread" }, h("b", { class: "row" }, icon(action), title), h("small", null, STATES[state])),
        h("p", { class: "muted" }, notes.join(" · "))))));
}
