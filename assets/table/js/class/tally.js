// How the class voted: a bar for each answer, with no names.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { panel } from "../parts/kit.js";
import { counted } from "../state.js";
import { lengthOf } from "./page.js";
import { shape, SHAPES } from "./shapes.js";

const MOST_ROWS = 5;

/** Of many different answers, it shows the commonest and the student's own, in the host's order. */
export function tally({ step, yours: { vote } }) {
  const { counts, options, answered } = step;
  if (!answered) return panel({ label: "How the class voted" }, h("p", { class: "muted" }, "Nobody voted."));
  const rows = counts.map((count, place) =>
    ({ ...count, place, own: options.length ? place === vote?.option : count.words === vote?.words }));
  const ranked = [...rows].sort((a, b) => b.votes - a.votes);
  const shown = rows.filter((row) => row.own || ranked.indexOf(row) < MOST_ROWS);
  const others = answered - shown.reduce((sum, row) => sum + row.votes, 0);
  const line = ({ words, votes, right, own, place }) =>
    h("li", { class: [options.length > 0 && SHAPES[place], { correct: right, own }] },
      options.length > 0 && shape(place),
      h("div", null,
        h("p", null,
          h("b", null, words),
          own && h("small", { class: "tag" }, "yours"),
          right && h("small", { class: "tag right" }, icon("tick"), "right")),
        h("i", { style: { "--share": votes / ranked[0].votes } })),
      h("span", { class: "key" }, votes, h("span", { class: "unseen" }, " votes")));
  return panel({ label: "How the class voted", note: counted(answered, "vote"), class: "votes" },
    h("ul", { class: lengthOf(...shown.map((row) => row.words)) }, shown.map(line)),
    others > 0 && h("small", null, `${others} voted for something else.`));
}

/** What the student gave, large. */
export function ownAnswer(vote) {
  return h("p", { class: ["given", lengthOf(vote.words)] },
    vote.option !== undefined && shape(vote.option), h("span", null, vote.words));
}
