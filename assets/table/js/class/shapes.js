// The options' shapes. Each has its colour too, and both are the projector's.

import { h } from "../dom.js";

const OUTLINES = {
  triangle: "M24 3l24 41H0z",
  circle: "M2 24a22 22 0 1 0 44 0a22 22 0 1 0-44 0",
  square: "M4 4h40v40H4z",
  star: "M24 1l6.5 16.1 17.3 1.2-13.3 11.1 4.2 16.8L24 37 9.3 46.2l4.2-16.8L.2 18.3l17.3-1.2z",
};
export const SHAPES = Object.keys(OUTLINES);

export function shape(place, props = {}) {
  const name = SHAPES[place];
  return h("svg", { class: ["shape", name], viewBox: "0 0 48 48", "aria-hidden": true, ...props },
    h("path", { d: OUTLINES[name] }));
}
