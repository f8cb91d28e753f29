// What lies under the ships: the field, range bands, zones, objectives' places, routes and arrivals.

import { h } from "../dom.js";
import { sideClass } from "../state.js";
import { placed } from "./camera.js";

/** Shapes are drawn at this size and then scaled, so that a change of size can glide. */
const UNIT = 100;
const FAR = 20 * UNIT;
const ROCKS = Array.from({ length: 22 }, (_, index) => {
  const [angle, out, size] = [index * 2.4, 88 * Math.sqrt((index + 0.5) / 22), 3 + ((index * 7) % 5)];
  const [x, y] = [out * Math.cos(angle), out * Math.sin(angle)];
  const edges = [1, 0.6, -0.3, 1, -1.2, 0.2, -0.5, -1].map((each) => each * size);
  return `M${x} ${y - size}l${edges}z`;
}).join("");
const circles = (look, all) => all.map(([cx, cy, r]) => h("circle", { class: look, cx, cy, r }));
const BOLTS = "M-20-70l-25 45 28-6-22 52M40-45L18-5l26 2-30 58M-5 35l-14 22 14 2-8 20";
const TEXTURES = {
  asteroids: () => h("path", { class: "map-solid", d: ROCKS }),
  dust: () => circles("map-haze", [[-28, -18, 56], [30, 10, 58], [-8, 38, 46]]),
  gravity_well: () => circles("map-line", [[0, 0, 68], [0, 0, 42], [0, 0, 22]]),
  ion_storm: () => h("path", { class: "map-line", d: BOLTS }),
  moon: () => [
    circles("map-shade", [[-38, -30, 17], [12, -58, 10], [-12, 28, 22], [-62, 22, 8], [34, -8, 9]]),
    h("path", { class: "map-shade", d: "M50-86.6A100 100 0 0 1-50 86.6A128 128 0 0 0 50-86.6" }),
  ],
};

export function disc({ view }, at, radius, look, ...inside) {
  const style = placed(view.pixel(at), `scale(${((radius * view.zoom) / UNIT).toFixed(4)})`);
  return h("g", { class: ["glides", look], style }, circles("map-rim", [[0, 0, UNIT]]), inside);
}

export function ground(scene) {
  const { map, view, own } = scene;
  const limits = map.bands.map((band) => band.up_to).filter(Boolean);
  return h("g", null,
    own && limits.map((limit) => disc(scene, own.at, limit, ["map-band", sideClass(own.side)])),
    map.zones.map(({ at, radius, kind }) => {
      const { look, solid } = map.terrain[kind];
      return disc(scene, at, radius, ["map-zone", `look-${look}`, { solid }], TEXTURES[look]?.());
    }),
    map.field && field(scene),
    map.routes.map(({ side, points }) =>
      h("polyline", { class: ["map-route", sideClass(side)], points: points.map(view.pixel).join(" ") })),
    map.places.map((place) => [
      disc(scene, place.at, place.radius, ["map-place", goalClass(place)]),
      sign(view.pixel(place.at), ["map-sign", goalClass(place)],
        place.gate ? "M0-8l7 4v8l-7 4-7-4v-8zM0-3l3 3-3 3-3-3z" : "M-4 8V-8h11l-3 4 3 4H-4"),
    ]),
    map.arrivals.map(({ side, at }) =>
      sign(view.pixel(at), ["map-sign", "due", sideClass(side)], "M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z")));
}

export function goalClass({ side, open }) {
  return open ? `goal-${side ?? "both"}` : "goal-settled";
}

function sign(pixel, look, d) {
  return h("path", { class: ["glides", look], style: placed(pixel), d });
}

function field({ map, view }) {
  const [left, bottom] = view.pixel(map.field.slice(0, 2));
  const [right, top] = view.pixel(map.field.slice(2));
  const style = placed([left, top], `scale(${(right - left) / UNIT}, ${(bottom - top) / UNIT})`);
  const inside = `M0 0h${UNIT}v${UNIT}H0z`;
  const beyond = `M${-FAR} ${-FAR}H${FAR}V${FAR}H${-FAR}z${inside}`;
  return h("g", { class: "glides map-field", style }, h("path", { d: beyond }), h("path", { d: inside }));
}
