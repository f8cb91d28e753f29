// The answer, and what the student's own was worth.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { panel } from "../parts/kit.js";
import { page, reminder } from "./page.js";
import { pile } from "./pile.js";
import { shape, SHAPES } from "./shapes.js";
import { ownAnswer, tally } from "./tally.js";
import { lateness } from "./voting.js";

const CONFETTI = 20;
const VERDICTS = {
  right: { look: "won", symbol: "tick", title: "Right" },
  wrong: { look: "missed", symbol: "help", title: "Not this time" },
  none: { look: "neutral", symbol: "watch", title: "No answer given" },
};

export function verdictOf({ mark }) {
  return VERDICTS[mark ? (mark.right ? "right" : "wrong") : "none"];
}

export function render(app) {
  const { step, yours } = app.state;
  const { answer, words } = step.revealed;
  const { vote, mark } = yours;
  const rightOnes = step.options.length ? step.counts.flatMap(({ right }, option) => (right ? [option] : [])) : [];
  const theAnswer = { words: answer, option: rightOnes.length === 1 ? rightOnes[0] : undefined };
  return page(app, {},
    answer && banner(verdictOf(yours),
      vote && h("p", { class: "muted" }, "You said ", h("b", null, vote.words)),
      mark?.why && h("p", { class: "why" }, mark.why),
      lateness(app)),
    panel({ label: answer ? "The answer" : "What came of it", class: "answer" },
      reminder(step),
      answer && ownAnswer(theAnswer),
      words && h("p", { class: "why" }, words)),
    step.experiment && pile(app.state),
    answer && tally(app.state));
}

/** A verdict, large. One that is "won" throws confetti. */
export function banner({ look, symbol, title }, ...children) {
  const piece = (_, place) =>
    shape(place % SHAPES.length, { style: { "--turn": place / CONFETTI, "--far": (place * 3) % 5 } });
  return h("section", { key: look, class: ["verdict", look] },
    h("div", { class: "medal" }, look === "won" && Array.from({ length: CONFETTI }, piece), icon(symbol)),
    h("h2", null, title),
    children);
}
