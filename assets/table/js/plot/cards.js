// The script: a card for each order.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";

const MOST_DIAMONDS = 2;

export function cards(desk) {
  const { cards: all } = desk.plot;
  return h("div", { class: "split plot-cards", role: "group", "aria-label": "The script" },
    all.map((each, place) => h("div", { class: "plot-card" }, card(desk, each, place))));
}

function card(desk, { action, member, detail, leadership, total, dice, lost }, place) {
  const [title, who] = [desk.titleOf(action), desk.nameOf(member)];
  const props = {
    type: "button",
    class: "card",
    "aria-current": place === desk.place ? "true" : null,
    "aria-label": [`Order ${place + 1}`, title, who, detail, total].filter(Boolean).join(", "),
    onclick: () => desk.choose(place),
  };
  const figure = [h("span", { class: "tight" }, icon("d10"), lost ? 0 : dice), h("span", { class: "roomy" }, total)];
  return h("button", props,
    h("span", { class: "spread" }, icon(action), h("small", null, h("span", { class: "roomy" }, "order "), place + 1)),
    h("span", { class: "key" }, title),
    h("small", { class: "shortened" },
      h("b", null, who), detail && h("span", { class: "plot-detail" }, ` · ${detail}`)),
    h("span", { class: "spread" }, diamonds(leadership.value), h("span", { class: { hurt: lost } }, figure)));
}

function diamonds(count) {
  const lit = () => h("i", { class: "on" });
  return h("span", { class: ["pips lead", { many: count > MOST_DIAMONDS }] },
    count > 0 && lit(),
    count <= MOST_DIAMONDS && Array.from({ length: count - 1 }, lit),
    count > 1 && h("small", null, count));
}
