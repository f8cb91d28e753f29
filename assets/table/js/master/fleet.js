// Choosing a squadron of a fleet, and then one of its units.

import { h } from "../dom.js";
import { button, picture } from "../parts/kit.js";
import { sideClass } from "../state.js";
import { masterSheet, openSheet } from "./local.js";

export function squadronChooser(app) {
  const { master: { units: [unit] }, battle } = app.state;
  const { name, side } = battle.squadrons[unit.squadron];
  const onclick = () => openSheet(app, { kind: "squadrons" });
  return button({ class: ["seat", sideClass(side)], icon: "next", note: "Choose another squadron", onclick },
    `${battle.sides[side].name} · ${name}`);
}

export function squadronsSheet(app) {
  const { master: { fleet, units: [unit] }, battle } = app.state;
  const line = ({ id, first, script }) => {
    const squadron = battle.squadrons[id];
    const pressed = id === unit.squadron;
    const note = `${squadron.left} of ${squadron.count} · ${script}`;
    return choice(app, first, { pressed, autofocus: pressed, note }, picture(squadron), squadron.name);
  };
  return fleet && masterSheet(app, "Squadrons", battle.sides.map(({ name }, side) =>
    h("div", { class: ["stack", sideClass(side)], role: "group", "aria-label": name },
      h("h3", { class: "label" }, name),
      fleet.squadrons.filter(({ id }) => battle.squadrons[id].side === side).map(line))));
}

export function unitChooser(app) {
  const { fleet, units: [unit] } = app.state.master;
  return fleet.units.length > 1 &&
    h("div", { class: ["fleet-units", sideClass(unit.side)], role: "group", "aria-label": "Units" },
      fleet.units.map(({ id, name, words }) => choice(app, id, { pressed: id === unit.id, note: words }, name)));
}

function choice(app, unit, props, ...title) {
  const onclick = () => {
    app.send("inspect", { unit });
    openSheet(app, null);
    scrollTo(0, 0);
  };
  return button({ ...props, key: unit, class: "unit-choice", onclick }, title);
}
