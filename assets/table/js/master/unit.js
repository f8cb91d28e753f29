// One unit, with all that the game master can see of it and change.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { button, MOST_PIPS, panel, picture, pips, stepper } from "../parts/kit.js";
import { sideClass } from "../state.js";
import { openSheet, setFigure, shownValue } from "./local.js";
import { newModifier } from "./modifier.js";
import { typedNumber } from "./number.js";
import { scriptStrip } from "./script.js";

export function unitPanel(app, unit) {
  const { master, battle } = app.state;
  const addModifier = () => openSheet(app, newModifier(app, unit));
  return panel({ key: unit.id, class: ["master-unit", sideClass(unit.side)], "aria-label": unit.name },
    h("div", { class: "row title" },
      picture(battle.squadrons[unit.squadron]),
      h("h2", { class: "grow" }, unit.name),
      master.modifier && button({ class: "line", icon: "plus", disabled: Boolean(master.wait), onclick: addModifier,
        "aria-label": `Add a modifier to ${unit.name}` }, "Modifier")),
    changeable(app,
      unit.figures.map((figure) => figureStepper(app, unit, figure, figure.title)),
      unit.crew && h("div", { class: "members" },
        unit.crew.members.map((each, place) => member(app, unit, each, place))),
      unit.modifiers.map((modifier) => modifierLine(app, modifier))),
    unit.crew && scriptStrip(app, unit));
}

/** Each unit's chief figure alone, to leave room for a ruling. */
export function briefPanel(app, unfold) {
  const chief = ({ figures }) => figures.find((each) => each.what === "disposition") ?? figures[0];
  const { units } = app.state.master;
  return panel({ class: "master-brief" },
    h("div", { class: "spread" },
      h("h2", { class: "label muted" }, chief(units[0]).title),
      button({ class: "line plain", onclick: unfold }, "Show everything")),
    changeable(app, units.map((unit) => figureStepper(app, unit, chief(unit), unit.name))));
}

function changeable(app, ...children) {
  return h("fieldset", { class: "stack", disabled: Boolean(app.state.master.wait) }, children);
}

function figureStepper(app, unit, { what, title, value: actual, span: [min, max], full, line, warning }, label) {
  const figure = { what, unit: unit.id };
  const value = shownValue(app, figure, actual);
  const name = `${title} of ${unit.name}`;
  const onchange = (wanted) => setFigure(app, figure, wanted);
  const note = full && [h("b", null, value), ` / ${full} `, h("span", { class: "hurt warning" }, warning)];
  const shown = full && full <= MOST_PIPS
    ? pips(value, full, { half: line, kind: warning && "hurt", label: title })
    : typedNumber(app, name, value, onchange);
  return stepper({ key: name, class: sideClass(unit.side), label, note, name, value, min, max, shown, onchange });
}

function member(app, unit, { name, out, words, brief }, place) {
  const look = { out: out > 0, dead: out === unit.crew.dead };
  const onclick = () => openSheet(app, { kind: "member", unit: unit.id, member: place });
  return button({ class: look, note: brief, "aria-label": `${name}: ${words}`, onclick }, name);
}

function modifierLine(app, { title, words, removal }) {
  const onclick = () => app.send("change", { change: removal });
  return h("div", { key: `modifier ${removal.name}`, class: "spread granted" },
    h("p", null, h("b", null, title), " ", h("small", null, words)),
    h("button", { type: "button", class: "plain", "aria-label": `Remove ${title}`, onclick }, icon("cross")));
}
