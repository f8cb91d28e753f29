// A revealed step's charts.

import { h } from "../dom.js";

/** So many labels and figures are written at most. */
const MOST_WRITTEN = 12;

export function plot({ title, note, labels, values, figures, top, solid, axis, estimated }) {
  const low = Math.min(0, ...values);
  const share = (value) => (value - low) / (top - low || 1);
  const every = Math.ceil(values.length / MOST_WRITTEN);
  const column = (value, place) => {
    const style = { "--from": share(Math.min(0, value)), "--to": share(Math.max(0, value)) };
    const look = { unseen: place % every > 0 };
    return h("li", { class: { solid: solid[place] }, style },
      h("small", { class: look }, labels[place]),
      h("div", null, h("i"), h("b", { class: look }, figures[place])));
  };
  return h("figure", { class: "plot", style: { "--zero": share(0) } },
    h("figcaption", null, h("b", null, title), " ", note, estimated && " (estimated)"),
    h("ul", null, values.map(column)),
    axis && h("small", null, axis));
}
