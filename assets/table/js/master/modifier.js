// Adding a named modifier.

import { h } from "../dom.js";
import { button, primary, stepper, tabs } from "../parts/kit.js";
import { localOf, masterSheet, openSheet } from "./local.js";
import { whyItWaits } from "./member.js";

const LASTING = [{ id: false, label: "This turn" }, { id: true, label: "Until removed" }];

export function newModifier({ state }, unit) {
  const [{ id: roll }] = state.master.modifier.rolls;
  const change = { what: "modifier", unit: unit.id, name: "", value: 1, roll, member: null, lasting: false };
  return { kind: "modifier", unit: unit.id, change };
}

export function modifierSheet(app, open, unit) {
  const { master, battle } = app.state;
  const { span: [min, max], longest_name: longest, rolls } = master.modifier;
  const { change } = open;
  const set = (fields) => {
    Object.assign(change, fields);
    app.redraw();
  };
  const choices = (label, field, options) =>
    h("div", { role: "group", "aria-label": label },
      h("small", { "aria-hidden": true }, label),
      h("div", { class: "choices" }, options.map(({ id, title }) =>
        button({ pressed: change[field] === id, onclick: () => set({ [field]: id }) }, title))));
  const crew = unit.crew.members.map(({ name }, id) => ({ id, title: name }));
  const dice = h("span", { class: "key" }, `${change.value > 0 ? "+" : "−"}${Math.abs(change.value)}`);
  const onsubmit = async (event) => {
    event.preventDefault();
    const done = await app.send("change", { change: { ...change, name: change.name.trim() } });
    if (done && localOf(app).open === open) openSheet(app, null);
  };
  return masterSheet(app, `A modifier for ${battle.squadrons[unit.squadron].name}`,
    h("form", { class: "stack", onsubmit },
      h("input", { "aria-label": "Name", placeholder: "Its name, such as Smoke", maxlength: longest, required: true,
        autocomplete: "off", value: change.name, oninput: ({ target }) => set({ name: target.value }) }),
      stepper({ label: "Dice", value: change.value, min, max, shown: dice,
        onchange: (value, by) => set({ value: value || by }) }),
      choices("On", "roll", rolls),
      choices("For", "member", [{ id: null, title: "Everyone" }, ...crew]),
      tabs("How long", LASTING, change.lasting, (lasting) => set({ lasting })),
      whyItWaits(app),
      primary({ type: "submit", disabled: Boolean(master.wait) }, "Add the modifier")));
}
