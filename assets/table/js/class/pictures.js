// A step's picture: its two ships, its map, or its pool of dice.

import { h } from "../dom.js";
import { dice } from "../parts/dice.js";
import { picture } from "../parts/kit.js";
import { chartOf } from "./chart.js";

const ACROSS = 6;
const MOST_IN_EVEN_ROWS = 18;
const MANY_DICE = [["heap", 40], ["many", 14], ["several", 7]];

/** The step's map if it has one, with `chartOf`'s options, and otherwise its ships. */
export function setting(state, options = {}) {
  const { chart, ships } = state.scene;
  const style = Object.fromEntries(ships.map(({ side, livery }) => [`--side-${side}`, colour(livery)]));
  return chart ? chartOf(state, { ...options, style }) : faceOff(state, options.class);
}

function colour(livery) {
  return `var(--${livery})`;
}

/** Two ships face to face, with a ring between them for each band that is nearer than theirs. */
export function faceOff({ scene: { ships, band, nearer, farthest } }, className) {
  const berth = (ship) => h("figure", { style: { "--side": colour(ship.livery) } },
    picture(ship), h("figcaption", { class: "shortened" }, ship.name));
  const ring = (out) => h("i", { style: { "--out": out } });
  const label = `${ships[0].name} and ${ships[1].name}${band && `, at ${band} range`}`;
  return h("div", { class: ["face-off", className], role: "img", "aria-label": label },
    h("div", null,
      h("div", { class: "line-of-fire" },
        Array.from({ length: nearer }, (_, place) => ring((place + 1) / (nearer + 1))),
        !farthest && h("i", { class: "beyond" }),
        ships.map(berth)),
      band && h("p", { class: "band shortened" }, h("b", null, band), " range")));
}

/** The class that makes so many dice small enough. */
export function crowdOf(count) {
  return MANY_DICE.find(([, fewer]) => count > fewer)?.[0];
}

/** A pool that is yet to be rolled. */
export function pool({ dice: count, what }) {
  const style = { "--across": count > MOST_IN_EVEN_ROWS ? count : Math.ceil(count / Math.ceil(count / ACROSS)) };
  return h("div", { class: ["pool", "even", crowdOf(count)], style }, dice(count, { kind: "unknown", label: what }));
}
