// Putting one member out, or bringing them back.

import { h } from "../dom.js";
import { stepper, tabs } from "../parts/kit.js";
import { masterSheet, setFigure, shownValue } from "./local.js";
import { typedNumber } from "./number.js";

export function memberSheet(app, open, unit) {
  const { name, post, out: actual } = unit.crew.members[open.member];
  const figure = { what: "out", unit: unit.id, member: open.member };
  const out = shownValue(app, figure, actual);
  const set = (value) => setFigure(app, figure, value);
  const values = { able: 0, out: Math.max(out, 1), dead: unit.crew.dead };
  const choices = [{ id: "able", label: "Able" }, { id: "out", label: "Out" }, { id: "dead", label: "Dead" }];
  const chosen = Object.keys(values).find((state) => values[state] === out);
  const turns = Math.max(out, 0);
  const label = "Turns to miss";
  const shown = typedNumber(app, label, turns, set);
  return masterSheet(app, [name, post].filter(Boolean).join(" · "),
    whyItWaits(app),
    h("fieldset", { class: "stack", disabled: Boolean(app.state.master.wait) },
      tabs(`State of ${name}`, choices, chosen, (state) => set(values[state])),
      stepper({ label, value: turns, max: unit.crew.most, shown, onchange: set })));
}

export function whyItWaits({ state }) {
  return state.master.wait && h("p", { class: "changes-note held" }, state.master.wait);
}
