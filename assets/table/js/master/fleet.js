// Choosing a squadron of a fleet, and then one of its units.

import { h } from "../dom.js";
import { button, picture } from "../parts/kit.js";
import { sideClass } from "../state.js";
import { masterSheet, openSheet } from "./local.js";

export function fleetChooser(app) {
  const { master: { fleet, units: [unit] }, battle } = app.state;
  const place = fleet.units.findIndex(({ id }) => id === unit.id);
  const opens = (kind) => () => openSheet(app, { kind });
  return h("div", { class: ["split", "tall", "chooser", sideClass(unit.side)] },
    button({ note: "choose a squadron", onclick: opens("squadrons") }, battle.squadrons[unit.squadron].name),
    button({ note: "choose a unit", disabled: fleet.units.length < 2, onclick: opens("units") },
      `${place + 1} of ${fleet.units.length}`));
}

export function squadronsSheet(app) {
  const { master: { fleet, units: [unit] }, battle } = app.state;
  const line = ({ id, first, script }) => {
    const squadron = battle.squadrons[id];
    return choice(app, first, id === unit.squadron, `${squadron.left} of ${squadron.count} · ${script}`,
      picture(squadron), squadron.name);
  };
  return masterSheet(app, "Squadrons", battle.sides.map(({ name }, side) =>
    h("div", { class: ["stack", sideClass(side)], role: "group", "aria-label": name },
      h("h3", { class: "label" }, name),
      fleet.squadrons.filter(({ id }) => battle.squadrons[id].side === side).map(line))));
}

export function unitsSheet(app) {
  const { fleet, units: [unit] } = app.state.master;
  return masterSheet(app, "Units", h("div", { class: ["stack", sideClass(unit.side)] },
    fleet.units.map(({ id, name, words }) => choice(app, id, id === unit.id, words, name))));
}

function choice(app, unit, chosen, note, ...title) {
  const onclick = () => {
    app.send("inspect", { unit });
    openSheet(app, null);
  };
  return button({ key: unit, class: "choice", pressed: chosen, autofocus: chosen, note, onclick }, title);
}
