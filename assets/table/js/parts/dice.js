// Ten-sided dice. A success is solid, and the rest are hollow. The host says which is which.

import { h } from "../dom.js";

const BODY = "M20 2l18 13v14L20 42 2 29V15z";
const FACETS = "M20 2L9 27l11 7 11-7zM9 27l-7 2M31 27l7 2M20 34v8";
const DIAMOND = "M20 15l6 6-6 6-6-6z";
const MARKS = { bank: "B", unknown: "?" };

/**
 * One die, rolled if it has a `face`. `kind` is "lead", "bank", "unknown", or any class. `extra` marks one that a 10
 * added, and `cancelled` a success that was countered. A rolled die lands when it first appears, after `order` others.
 */
export function die({ face = null, success = false, kind = null, extra = false, cancelled = false, order = 0 } = {}) {
  const rolled = face !== null;
  const mark = rolled ? face : (MARKS[kind] ?? false);
  const look = ["die", kind, { rolled, success, extra, cancelled }];
  return h("svg", { class: look, viewBox: "0 0 40 44", "aria-hidden": true, style: { "--order": order } },
    h("path", { class: "body", d: BODY }),
    h("path", { class: "facets", d: FACETS }),
    !rolled && kind === "lead" && h("path", { d: DIAMOND, fill: "currentColor" }),
    mark !== false && h("text", { x: 20, y: 28 }, mark));
}

/** A roll's faces, as `die` takes them. The successes past `left` are the ones shown as countered. */
export function marked(faces, left) {
  let successes = 0;
  return faces.map(({ face, success }, place) =>
    ({ face, success, extra: Boolean(faces[place - 1]?.adds), cancelled: success && ++successes > left }));
}

/** A row that wraps. `each` is a number of unrolled dice, or a list of what `die` takes. */
export function dice(each, { kind = null, label = null, small = false } = {}) {
  const all = typeof each === "number" ? Array.from({ length: each }, () => ({})) : each;
  const faces = all.map((one) => one.face).filter(Boolean).join(", ");
  const words = label ?? (faces ? `Rolled ${faces}` : `${all.length} ${all.length === 1 ? "die" : "dice"}`);
  return h("div", { class: ["dice", { small }], role: "img", "aria-label": words },
    all.map((one, order) => die({ kind, order, ...one })));
}
