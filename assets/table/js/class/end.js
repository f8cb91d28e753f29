// The end of the lesson: the student's own results, with the feedback to take home.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { panel } from "../parts/kit.js";
import { page } from "./page.js";
import { faceOff } from "./pictures.js";

export function render(app) {
  const { results } = app.state;
  const [right, wrong] = [true, false].map((wanted) => results.filter((each) => each.right === wanted));
  return page(app, {},
    h("section", { class: "cover" },
      results.length ? score(right.length, results.length) : faceOff(app.state, "grand"),
      h("h2", null, "Lesson over"),
      h("p", { class: "muted" }, remark(right.length, results.length))),
    wrong.length > 0 && panel({ label: "To take home" }, h("ul", { class: "results" }, wrong.map(result))),
    right.length > 0 && panel({ label: "What you had right" }, h("ul", { class: "results" }, right.map(result))),
    results.length > 0 && h("p", { class: "note" }, "This page is not kept after the class. Take a screenshot."));
}

function remark(right, answered) {
  if (!answered) return "You answered no questions this time.";
  if (right === answered) return "Every first answer of yours was right.";
  return "These are your first answers. The ones that surprised you are the ones to remember.";
}

function score(right, answered) {
  const ring = { cx: 50, cy: 50, r: 45, pathLength: 1 };
  return h("div", { class: "dial-of-score", role: "img", "aria-label": `${right} of ${answered} right` },
    h("svg", { viewBox: "0 0 100 100", style: { "--share": right / answered } },
      h("circle", ring), h("circle", { ...ring, class: "won" })),
    h("span", { class: "key" }, right),
    h("small", null, `of ${answered} right`));
}

function result({ step, idea, text, given, answer, right, why, words }) {
  return h("li", { class: right ? "won" : "missed" },
    icon(right ? "tick" : "help"),
    h("div", null,
      h("h3", null, idea || `Step ${step}`),
      h("p", { class: "muted" }, text),
      h("p", null, "You said ", h("b", null, given)),
      !right && [
        why && h("p", null, why),
        answer && h("p", null, "The answer: ", h("b", { class: "right" }, answer)),
        words && h("p", null, words),
      ]));
}
