// Line icons, on a square of 24.

import { h } from "../dom.js";

const ring = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const STROKES = {
  attack: `${ring(12, 12, 7)}M12 1.5v7M12 15.5v7M1.5 12h7M15.5 12h7`,
  maneuver: "M4 5l7 7-7 7M13 5l7 7-7 7",
  evade: "M12 2.5l8 3-1 10-7 6-7-6-1-10z",
  speech: "M3 4h18v12H11l-5 5v-5H3z",
  closer: "M2 12h14M11 6l6 6-6 6M22 4v16",
  hold: ring(12, 12, 8) + ring(12, 12, 2),
  farther: "M17 12H3M8 6l-6 6 6 6M22 4v16",
  captain: "M5 9l7-6 7 6M5 15l7-6 7 6M5 21l7-6 7 6",
  master: "M3 19h18l1-12-6 5-4-8-4 8-6-5z",
  watch: `M2 12q10-14 20 0-10 14-20 0z${ring(12, 12, 3)}`,
  person: `${ring(12, 7.5, 4)}M4 21q0-6.5 8-6.5t8 6.5`,
  computer: "M6 6h12v12H6zM10 10h4v4h-4zM9 2v4M15 2v4M9 18v4M15 18v4M2 9h4M2 15h4M18 9h4M18 15h4",
  d10: "M12 1l10 7v8l-10 7-10-7V8zM12 1L6 15l6 3.6 6-3.6zM6 15l-4 1M18 15l4 1M12 18.6V23",
  tick: "M4 13l5 5L20 6",
  box: "M5 2h14q3 0 3 3v14q0 3-3 3H5q-3 0-3-3V5q0-3 3-3z",
  cross: "M5 5l14 14M19 5L5 19",
  plus: "M12 4v16M4 12h16",
  undo: "M8 3L3 8l5 5M3 8h11a6.5 6.5 0 010 13H8",
  back: "M15 4l-8 8 8 8",
  next: "M9 4l8 8-8 8",
  menu: "M4 6h16M4 12h16M4 18h16",
  help: `${ring(12, 12, 10)}M9 9.5a3 3 0 114.5 2.6q-1.5.8-1.5 2.2M12 17.5v.1`,
  host: "M2 4h20v13H2zM8 21h8M12 17v4",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  pause: "M8 4v16M16 4v16",
  play: "M7 4l13 8-13 8z",
  timer: `${ring(12, 13.5, 8)}M12 9v5l3 2M9 2h6`,
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  sound: "M3 9h4l6-5v16l-6-5H3zM17 8.5q2.5 3.5 0 7M19.5 5.5q4.5 6.5 0 13",
  more: ring(4.5, 12, 1) + ring(12, 12, 1) + ring(19.5, 12, 1),
  copy: "M8 8h13v13H8zM4 16V4h12",
  enlarge: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
  flag: "M5 22V3M5 4h15l-4 5 4 5H5",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
};

/** A name that has no icon, such as a ruleset's own action, gets a die. */
export function icon(name, className) {
  const d = Object.hasOwn(STROKES, name) ? STROKES[name] : STROKES.d10;
  return h("svg", { class: ["icon", className], viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
}
