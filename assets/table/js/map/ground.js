// What lies under the ships: the field, range bands, zones, objectives' places, routes and arrivals.

import { h } from "../dom.js";
import { sideClass } from "../state.js";
import { placed } from "./camera.js";

/** Shapes are drawn at this size and then scaled, so that a change of size can glide. */
const UNIT = 100;
const ROCKS = Array.from({ length: 22 }, (_, index) => {
  const [angle, out, size] = [index * 2.4, 88 * Math.sqrt((index + 0.5) / 22), 3 + ((index * 7) % 5)];
  const [x, y] = [out * Math.cos(angle), out * Math.sin(angle)];
  return `M${x} ${y - size}l${size} ${size * 0.6} ${-size * 0.3} ${size} ${-size * 1.2} ${size * 0.2} ${-size * 0.5} ${-size}z`;
}).join("");
const TEXTURES = {
  asteroids: () => h("path", { class: "solid", d: ROCKS }),
  dust: () => [[-28, -18, 56], [30, 10, 58], [-8, 38, 46]].map(([cx, cy, r]) => h("circle", { class: "haze", cx, cy, r })),
  gravity_well: () => [68, 42, 22].map((r) => h("circle", { class: "line", r })),
  ion_storm: () => h("path", { class: "line", d: "M-20-70l-25 45 28-6-22 52M40-45L18-5l26 2-30 58M-5 35l-14 22 14 2-8 20" }),
  moon: () => [
    [[-38, -30, 17], [12, -58, 10], [-12, 28, 22], [-62, 22, 8], [34, -8, 9]].map(([cx, cy, r]) =>
      h("circle", { class: "shade", cx, cy, r })),
    h("path", { class: "shade", d: "M50-86.6A100 100 0 0 1-50 86.6A128 128 0 0 0 50-86.6" }),
  ],
};

export function disc({ view }, at, radius, props, ...inside) {
  const style = placed(view.pixel(at), `scale(${((radius * view.zoom) / UNIT).toFixed(4)})`);
  return h("g", { ...props, class: ["glides", props.class], style }, h("circle", { class: "rim", r: UNIT }), inside);
}

export function ground(scene) {
  const { map, view, own } = scene;
  const limits = map.bands.map((band) => band.up_to).filter(Boolean);
  return h("g", null,
    map.field && field(scene),
    own && limits.map((limit) => disc(scene, own.at, limit, { class: ["map-band", sideClass(own.side)] })),
    map.zones.map(({ at, radius, kind }) => {
      const { look, solid } = map.terrain[kind];
      return disc(scene, at, radius, { class: ["map-zone", `look-${look}`, { solid }] }, TEXTURES[look]?.());
    }),
    map.routes.map(({ side, points }) =>
      h("polyline", { class: ["map-route", sideClass(side)], points: points.map(view.pixel).join(" ") })),
    map.places.map((place) => [
      disc(scene, place.at, place.radius, { class: ["map-place", goalClass(place)] }),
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
  return h("rect", { class: "glides map-field", width: UNIT, height: UNIT, style });
}
