// A console's headline, and an order that has been revealed.

import { h } from "../dom.js";
import { sideClass } from "../state.js";
import { icon } from "./icons.js";

export function call({ label, title, action }, className) {
  return h("div", { class: ["call", className], key: `${label} ${title}` },
    icon(action), h("div", null, h("p", { class: "label" }, label), h("h2", null, title)));
}

export function orderCard({ name, side, action, title, who, result }) {
  return h("div", { class: ["order-card", sideClass(side)] },
    icon(action),
    h("div", null,
      h("small", { class: "shortened" }, [name, who].filter(Boolean).join(" · ")),
      h("span", { class: "key" }, title),
      result && h("small", { class: "side" }, result)));
}
