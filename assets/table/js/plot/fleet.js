// For a leader of squadrons: which one is open, its target, and its focus.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { panel, picture, stepper } from "../parts/kit.js";
import { sideClass } from "../state.js";

/** It has only what there is a choice of. */
export function fleetBar(desk) {
  const { plot, battle, own, card } = desk;
  const number = plot.squadrons.findIndex(({ id }) => id === plot.squadron) + 1;
  const target = battle.squadrons[plot.target];
  const opener = (name, caption, words, look) =>
    h("button", { ...desk.opens(name), class: ["plot-opener", look] },
      h("span", null, h("small", { class: "shortened" }, caption), h("b", { class: "shortened side" }, words)));
  const openers = [
    plot.squadrons.length > 1 && opener("squadrons", `Squadron ${number} of ${plot.squadrons.length}`, own.name),
    card && plot.targets.length > 1 && opener("targets", "Target", target.name, sideClass(target.side)),
    card && plot.focus.most > 1 && opener("focus", "Focus", plot.focus.value, "neutral narrow"),
  ];
  return openers.some(Boolean) && h("div", { class: "fleet-bar" }, openers);
}

/** Without crews there are no orders, and these are the whole script. */
export function aiming(desk) {
  return panel({ label: "Target, and focus", now: true, class: "plot-aiming" },
    targets(desk), desk.plot.focus.most > 1 && focus(desk));
}

function entry(squadron, note, props, last) {
  return h("button", { ...props, type: "button", key: squadron.id, class: ["plot-entry", sideClass(squadron.side)] },
    h("span", { class: "plot-likeness" }, picture(squadron)),
    h("span", null,
      h("b", { class: "shortened" }, squadron.name, squadron.count > 1 && ` ×${squadron.left}`),
      h("small", null, note)),
    last);
}

function targets(desk) {
  const { plot, battle } = desk;
  return h("div", { class: "plot-entries", role: "group", "aria-label": "Target" },
    plot.targets.map(({ id, distance, band, note }) => {
      const { name, note: orders } = battle.map.bands[band];
      const onclick = () => {
        desk.send({ target: id });
        desk.closeSheet();
      };
      const words = [distance, name, orders, note].filter(Boolean).join(" · ");
      return entry(battle.squadrons[id], words, { "aria-pressed": id === plot.target, onclick });
    }));
}

function focus(desk) {
  const { value: fromHost, most, note } = desk.plot.focus;
  const [value, onchange] = desk.running("focus", fromHost, (units) => desk.send({ focus: units }));
  const control = stepper({ label: "Focus", note: `from 1 to ${most}`, value, min: 1, max: most, onchange });
  return [control, h("small", null, note)];
}

export function targetsSheet(desk) {
  return desk.sheet({ label: "Target" }, targets(desk));
}

export function focusSheet(desk) {
  return desk.sheet({ label: "Focus" }, focus(desk));
}

export function squadronsSheet(desk) {
  const { plot, battle } = desk;
  const listed = ({ id, target, actions, touched, problem }) => {
    const onclick = () => {
      desk.send({ squadron: id });
      desk.closeSheet();
    };
    const note = problem ?? `${touched ? "Plotted" : "Untouched"} · on ${battle.squadrons[target].name}`;
    const script = h("span", { class: "plot-script", role: "img", "aria-label": actions.join(", ") },
      actions.map((each) => icon(each)));
    return entry(battle.squadrons[id], note, { "aria-pressed": id === plot.squadron, onclick }, desk.card && script);
  };
  return desk.sheet({ label: "Your squadrons" }, h("div", { class: "plot-entries" }, plot.squadrons.map(listed)));
}
