// A question with options, each a tile.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { dock } from "../parts/kit.js";
import { lengthOf, page, question } from "./page.js";
import { shape, SHAPES } from "./shapes.js";
import { cast, draftOf, receipt } from "./voting.js";

const SHORT_FIGURE = /^[^a-z]{1,6}$/i;

export function render(app) {
  const { step, yours } = app.state;
  const { sending, fault } = draftOf(app);
  const chosen = (sending ?? yours.vote)?.option;
  const length = lengthOf(...step.options);
  const inRows = step.options.length === 3 || !length.startsWith("short");
  const isBrief = (words) => length === "shortest" || (!inRows && SHORT_FIGURE.test(words));
  const tile = (words, option) => h("button", {
    type: "button", class: ["card", "tile", SHAPES[option], { brief: isBrief(words) }],
    "aria-label": `${SHAPES[option]}: ${words}`, "aria-pressed": option === chosen, "data-repeats": true,
    onclick: () => cast(app, { option }),
  }, shape(option), h("span", null, words), option === chosen && icon(sending ? "timer" : "tick", "seal"));
  const look = ["tiles", length, { "in-rows": inRows, decided: chosen !== undefined }];
  return page(app, {},
    question(app.state, { onpick: ({ option }) => cast(app, { option }) }),
    h("div", { class: look, role: "group", "aria-label": "Answers" }, step.options.map(tile)),
    dock(h("p", { class: "refused", role: "alert" }, fault), receipt(app)));
}
