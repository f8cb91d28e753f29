// A challenge: its goals, and a picker for each line of its ballot.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { button, dock, heading, panel, primary, stepper } from "../parts/kit.js";
import { pinName } from "./chart.js";
import { lengthOf, page, question } from "./page.js";
import { cast, draftOf, enter, receipt } from "./voting.js";

const MOST_TILES = 6;
/** So many characters, in all of a line's values. */
const FIT_A_ROW = 22;

export function render(app) {
  const { step, yours: { vote } } = app.state;
  const draft = draftOf(app);
  const picks = draft.picks ?? vote?.picks ?? step.ballot.map(startOf);
  const unpicked = picks.indexOf(null);
  const onpick = ({ line, pick }) => enter(app, { picks: picks.map((old, place) => (place === line ? pick : old)) });
  const picker = (line, place) => {
    const pins = line.values.map((_, pick) => pinName(app.state, place, pick));
    const draw = line.values.length > MOST_TILES ? slider : tiles;
    return draw({ ...line, pins }, picks[place], (pick) => onpick({ line: place, pick }));
  };
  const onclick = () => (unpicked < 0 ? cast(app, { picks }) : goTo(unpicked));
  return page(app, {},
    question(app.state, { picks, onpick }, goals(step.goals)),
    step.played_before && h("p", { class: "reminder" }, "Last time the class chose ", h("b", null, step.played_before)),
    step.ballot.map(picker),
    dock(
      h("p", { class: "refused", role: "alert" }, draft.fault),
      primary({ onclick, class: { unready: unpicked >= 0 } }, callOf(picks, vote)),
      receipt(app, { changed: String(picks) !== String(vote?.picks) })));
}

/** A slider has to stand somewhere. Tiles begin unpicked, so that none is sent unseen. */
function startOf({ values, start }) {
  return values.length > MOST_TILES ? start ?? 0 : null;
}

function callOf(picks, vote) {
  const left = picks.filter((pick) => pick === null).length;
  if (left) return left < picks.length ? `Choose ${left} more` : "Choose first";
  return vote ? "Send a new vote" : "Send your vote";
}

function goTo(line) {
  const picker = document.querySelectorAll(".picker")[line];
  picker.scrollIntoView({ block: "center" });
  picker.querySelector("button").focus({ preventScroll: true, focusVisible: true });
}

/** Once they have been judged, each has `met` and what was `reached`. */
export function goals(all) {
  return h("ul", { class: "aims", "aria-label": "Goals" }, all.map(({ say, target, met, reached, why }) => {
    const judged = met !== undefined;
    return h("li", { class: judged && (met ? "met" : "missed") },
      icon(judged ? (met ? "tick" : "cross") : "flag"),
      h("span", null,
        h("b", null, say), " ",
        h("small", null, target, judged && (met ? " · met" : " · not met")),
        why && h("small", null, why)),
      judged && h("span", { class: "key" }, reached));
  }));
}

function tiles({ label, values, pins }, pick, choose) {
  const length = lengthOf(...values);
  const inOneRow = values.join("").length <= FIT_A_ROW && values.length < MOST_TILES;
  const style = { "--columns": inOneRow ? values.length : length === "shortest" ? 3 : 2 };
  return panel({ class: "picker" },
    heading(label),
    h("div", { class: ["picks", length], style, role: "group", "aria-label": label },
      values.map((name, place) => button({ pressed: place === pick, onclick: () => choose(place) },
        pins[place] && h("span", { class: "pin-name", "aria-hidden": true }, pins[place]), name))));
}

function slider({ label, values }, pick, choose) {
  const last = values.length - 1;
  const shown = h("span", { class: "key" }, values[pick]);
  return panel({ class: "picker dial" },
    stepper({ label, note: `${values[0]} to ${values[last]}`, value: pick, max: last, shown, onchange: choose }),
    h("input", {
      type: "range", min: 0, max: last, value: pick, "aria-label": label, "aria-valuetext": values[pick],
      style: { "--share": pick / last }, oninput: (event) => choose(event.target.valueAsNumber),
    }));
}
