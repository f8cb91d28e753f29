// Taking things back. Each button says what would go.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { button, primary } from "../parts/kit.js";
import { masterSheet, openSheet } from "./local.js";

/** The smallest undo, and a way to the rest. */
export function undoBar(app) {
  const [first, ...rest] = app.state.master.undos;
  const onclick = () => openSheet(app, { kind: "undos" });
  return h("div", { class: "undo-bar" },
    first ? undoButton(app, first) : button({ class: "seat", icon: "undo", disabled: true }, "Nothing to undo"),
    h("button", { type: "button", "aria-label": "More to undo", disabled: !rest.length, onclick },
      icon("back", "upward")));
}

export function undosSheet(app) {
  return masterSheet(app, "Undo", app.state.master.undos.map((undo) => undoButton(app, undo)));
}

/** It is about the moment at which it was opened, so it goes if the battle moves on. */
export function confirmSheet(app, { undo, moment }) {
  return moment === app.state.moment && masterSheet(app, `${undo.title}?`,
    h("p", null, undo.words),
    button({ onclick: () => openSheet(app, null) }, "Keep it"),
    primary({ class: "grave", onclick: () => takeBack(app, undo) }, undo.title));
}

function undoButton(app, undo) {
  const confirm = () => openSheet(app, { kind: "confirm", undo, moment: app.state.moment });
  const onclick = undo.what === "turn" ? confirm : () => takeBack(app, undo);
  return button({ class: "seat", icon: "undo", note: undo.words, onclick }, undo.title);
}

function takeBack(app, { what, turn }) {
  app.send("undo", { what, turn });
  openSheet(app, null);
}
