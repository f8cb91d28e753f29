// An experiment: the student rolls, and the results pile up.

import { h } from "../dom.js";
import { button, dock, panel, primary } from "../parts/kit.js";
import { counted } from "../state.js";
import { page, reminder } from "./page.js";
import { pile } from "./pile.js";
import { tray } from "./throw.js";
import { lateness } from "./voting.js";

export function render(app) {
  const { step, yours } = app.state;
  const { experiment } = step;
  const left = experiment.rolls_each - yours.rolls.length;
  const tumbling = app.local.rolling?.after === yours.rolls.length;
  const roll = (times) => async () => {
    if (!left || tumbling) return;
    document.querySelector(".roll").focus({ preventScroll: true }); // "Roll the rest" may be about to go.
    const rolling = (app.local.rolling = { after: yours.rolls.length });
    app.redraw();
    await app.send("roll", { times }, { again: true }); // The last may have landed, and not yet be saved.
    if (app.local.rolling === rolling) app.local.rolling = null;
    app.redraw();
  };
  const big = { class: "roll", icon: left ? "d10" : "tick", "aria-disabled": !left, "data-repeats": true };
  return page(app, yours.vote ? { note: ["You said ", h("b", null, yours.vote.words)] } : {},
    panel({ label: experiment.what, note: experiment.how, class: "bench" },
      !yours.rolls.length && reminder(step),
      tray(experiment, yours, tumbling)),
    pile(app.state),
    lateness(app),
    dock(
      primary({ ...big, onclick: roll(1) }, left ? "Roll" : "All rolled"),
      h("div", { class: "spread rolls-left" },
        h("span", null, left ? `${counted(left, "roll")} left` : "Watch the class’s pile grow."),
        left > 1 && button({ class: "line", onclick: roll(left) }, "Roll the rest"))));
}
