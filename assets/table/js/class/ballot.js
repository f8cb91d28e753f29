// A challenge: its goals, and a picker for each line of its ballot.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { button, dock, heading, panel, primary, stepper } from "../parts/kit.js";
import { lengthOf, page, question } from "./page.js";
import { pinNumber, setting } from "./pictures.js";
import { cast, draftOf, enter, receipt } from "./voting.js";

const MOST_TILES = 6;
/** So many characters, in all of a line's values. */
const FIT_A_ROW = 22;

export function render(app) {
  const { step, yours: { vote } } = app.state;
  const draft = draftOf(app);
  const picks = draft.picks ?? vote?.picks ?? step.ballot.map(startOf);
  const unpicked = step.ballot.find((_, place) => picks[place] === null);
  const onpick = (line, pick) => enter(app, { picks: picks.map((old, place) => (place === line ? pick : old)) });
  const picker = (line, place) => {
    const pins = line.values.map((_, pick) => pinNumber(app.state, place, pick));
    const draw = line.values.length > MOST_TILES ? slider : tiles;
    return draw({ ...line, pins }, picks[place], (pick) => onpick(place, pick));
  };
  const onclick = () => (unpicked ? app.notify(`Choose first: ${unpicked.label}.`) : cast(app, { picks }));
  return page(app, {},
    question(app.state, setting(app.state, { picks, onpick }), goals(step.goals)),
    step.played_before && h("p", { class: "reminder" }, "Last time the class chose ", h("b", null, step.played_before)),
    step.ballot.map(picker),
    dock(
      h("p", { class: "refused", role: "alert" }, draft.fault),
      primary({ onclick, "aria-disabled": Boolean(unpicked) }, vote ? "Send a new vote" : "Send your vote"),
      receipt(app, { changed: String(picks) !== String(vote?.picks) })));
}

/** A slider has to stand somewhere. */
function startOf({ values, start }) {
  return start ?? (values.length > MOST_TILES ? 0 : null);
}

/** Once they have been judged, each has `met` and what was `reached`. */
export function goals(all) {
  return h("ul", { class: "aims", "aria-label": "Goals" }, all.map(({ say, target, met, reached, why }) => {
    const judged = met !== undefined;
    return h("li", { class: judged && (met ? "met" : "missed") },
      icon(judged ? (met ? "tick" : "cross") : "flag"),
      h("span", null,
        h("b", null, say),
        h("small", null, target, judged && (met ? " · met" : " · not met")),
        why && h("small", null, why)),
      judged && h("span", { class: "key" }, reached));
  }));
}

function tiles({ label, values, pins }, pick, choose) {
  const length = lengthOf(...values);
  const inOneRow = values.join("").length <= FIT_A_ROW && values.length < MOST_TILES;
  const style = { "--columns": inOneRow ? values.length : length === "shortest" ? 3 : 2 };
  return panel({},
    heading(label),
    h("div", { class: ["picks", length], style, role: "group", "aria-label": label },
      values.map((name, place) => button({ pressed: place === pick, onclick: () => choose(place) },
        pins[place] > 0 && h("span", { class: "pin-number", "aria-hidden": true }, pins[place]), name))));
}

function slider({ label, values }, pick, choose) {
  const last = values.length - 1;
  const shown = h("span", { class: "key" }, values[pick]);
  return panel({ class: "dial" },
    stepper({ label, note: `${values[0]} to ${values[last]}`, value: pick, max: last, shown, onchange: choose }),
    h("input", {
      type: "range", min: 0, max: last, value: pick, "aria-label": label, "aria-valuetext": values[pick],
      style: { "--share": pick / last }, oninput: (event) => choose(event.target.valueAsNumber),
    }));
}
