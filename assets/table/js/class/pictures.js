// A step's picture: its two ships, its map, or its pool of dice.

import { h } from "../dom.js";
import { distance, placed } from "../map/camera.js";
import { dice } from "../parts/dice.js";
import { picture } from "../parts/kit.js";
import { map } from "../parts/map.js";
import { shape } from "./shapes.js";

const MANY_DICE = [["heap", 40], ["many", 14], ["several", 7]];
const [PIN, FINGER] = [11, 36];
const SHAPE_IN_PIN = { x: -7, y: -7.5, width: 14, height: 14 };

/**
 * The step's map if it has one, and otherwise its ships. On a map the places of a challenge's `picks` are lit,
 * and a tap on a place calls `onpick(line, pick)`.
 */
export function setting(state, { picks = [], onpick = null, class: className } = {}) {
  const { chart } = state.scene;
  if (!chart) return faceOff(state, className);
  const layer = ({ view }) => chart.spots.map(({ at, line, pick, option }) =>
    h("g", { class: ["pin", { picked: picks[line] === pick }], style: placed(view.pixel(at)) },
      h("circle", { r: PIN }),
      option === null ? h("text", { class: "key" }, pinNumber(state, line, pick)) : shape(option, SHAPE_IN_PIN)));
  const ontap = onpick && (({ point, pixel }) => {
    const [nearest] = [...chart.spots].sort((a, b) => distance(a.at, point) - distance(b.at, point));
    if (nearest && distance(nearest.at, point) <= FINGER * pixel) onpick(nearest.line, nearest.pick);
  });
  const colours = Object.fromEntries(state.scene.ships.map(({ side, livery }) => [`--side-${side}`, colour(livery)]));
  return map(chart, { around: chart.around, pins: chart.spots, layer, ontap, class: className, style: colours });
}

/** What a value of a ballot's line is marked with on the map, or 0 if it is not there. */
export function pinNumber({ scene: { chart } }, line, pick) {
  return (chart?.spots.findIndex((spot) => spot.line === line && spot.pick === pick) ?? -1) + 1;
}

function colour(livery) {
  return `var(--${livery})`;
}

/** Two ships face to face, with a ring between them for each band that is nearer than theirs. */
export function faceOff({ scene: { ships, band, nearer, farthest } }, className) {
  const berth = (ship) => h("figure", { style: { "--side": colour(ship.livery) } },
    picture(ship), h("figcaption", { class: "shortened" }, ship.name));
  const ring = (out) => h("i", { style: { "--out": out } });
  const label = `${ships[0].name} and ${ships[1].name}, at ${band} range`;
  return h("div", { class: ["face-off", className], role: "img", "aria-label": label },
    h("div", null,
      h("div", { class: "line-of-fire" },
        Array.from({ length: nearer }, (_, place) => ring((place + 1) / (nearer + 1))),
        !farthest && h("i", { class: "beyond" }),
        ships.map(berth)),
      h("p", { class: "band shortened" }, h("b", null, band), " range")));
}

/** The class that makes so many dice small enough. */
export function crowdOf(count) {
  return MANY_DICE.find(([, fewer]) => count > fewer)?.[0];
}

/** A pool that is yet to be rolled. */
export function pool({ dice: count, what }) {
  return h("div", { class: ["pool", crowdOf(count)] }, dice(count, { kind: "unknown", label: what }));
}
