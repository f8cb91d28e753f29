// The pictures of a console's end: fire, smoke, sparks and broken glass. A seed always gives the same one.

import { h } from "../dom.js";

const CENTRE = [218, 222];
const RAYS = 15;
const RINGS = [20, 52, 96, 150, 235, 380, 760];
const WHOLE_RINGS = 4;
const TURN = 2 * Math.PI;

/** Gives a function that gives numbers between two. */
function luckFrom(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + ((most - least) * state) / 2147483647;
  };
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const at = (angle, reach) => [CENTRE[0] + reach * Math.cos(angle), CENTRE[1] + reach * Math.sin(angle)].map(Math.round);
const line = (...points) => `M${points.join("L")}`;

function layer(className, ...children) {
  const frame = { viewBox: "0 0 390 844", preserveAspectRatio: "xMidYMin slice", "aria-hidden": true };
  return h("svg", { class: ["layer", className], ...frame }, children);
}

export function gradient(id, ...stops) {
  return h("radialGradient", { id }, stops.map(([offset, colour]) => h("stop", { offset, "stop-color": colour })));
}

function churned(id, seed, ...children) {
  return [
    h("filter", { id, x: "-30%", y: "-30%", width: "160%", height: "160%", "color-interpolation-filters": "sRGB" },
      h("feTurbulence", { type: "fractalNoise", baseFrequency: 0.024, numOctaves: 4, seed }),
      h("feDisplacementMap", { in: "SourceGraphic", scale: 85, xChannelSelector: "R", yChannelSelector: "G" })),
    h("g", { filter: `url(#${id})` }, children),
  ];
}

function puffs(between, paint, count, reach, size) {
  return times(count, (index) => {
    const [cx, cy] = at((TURN * index) / count + between(-0.2, 0.2), reach * between(0.8, 1.2));
    return h("circle", { cx, cy, r: Math.round(size * between(0.8, 1.2)), fill: `url(#${paint})` });
  });
}

export function smoke(seed) {
  return layer("smoke",
    gradient("soot", [0.45, "#120608E6"], [1, "#2A141600"]),
    churned("billow", seed, puffs(luckFrom(seed), "soot", 10, 135, 76)));
}

/** `name` keeps its paints apart from those of another fire in the page. */
export function fire(seed, name = "fire") {
  const between = luckFrom(seed + 1);
  const star = times(26, (index) => at((TURN * index) / 26, index % 2 ? between(18, 30) : between(70, 160)));
  return layer("fire",
    gradient(`${name}-red`, [0, "#FFA52E"], [0.55, "#F4480F"], [0.8, "#A81408CC"], [1, "#A8140800"]),
    gradient(`${name}-white`, [0.25, "#FFF"], [0.5, "#FFE680"], [0.75, "#FFA52ECC"], [1, "#FF7A1A00"]),
    churned(`${name}-churn`, seed, puffs(between, `${name}-red`, 9, 68, 66),
      h("circle", { cx: CENTRE[0], cy: CENTRE[1], r: 104, fill: `url(#${name}-white)` })),
    h("path", { class: "star", d: `${line(...star)}z` }));
}

export function sparks(seed) {
  const between = luckFrom(seed + 2);
  const streaks = (count) => times(count, () => {
    const [angle, from] = [between(0, TURN), between(70, 230)];
    const to = from + between(24, 70);
    return `${line(at(angle, from), at(angle - 1.8 / to, to - 4), at(angle, to), at(angle + 1.8 / to, to - 4))}z`;
  }).join("");
  const embers = times(46, () => `M${Math.round(between(0, 390))} ${Math.round(between(60, 844))}h.1`).join("");
  return layer("sparks",
    h("path", { d: streaks(26), fill: "#FFB347" }),
    h("path", { d: streaks(22), fill: "#FFF3C8" }),
    h("path", { class: "embers", d: embers }));
}

/** The beam that found its mark, on a surface. */
export function laser() {
  const d = line(at(-0.6, 520), CENTRE);
  return layer("laser",
    h("path", { class: "halo", d }), h("path", { d }), h("circle", { cx: CENTRE[0], cy: CENTRE[1], r: 26 }));
}

export function glass(seed) {
  const between = luckFrom(seed + 3);
  const rays = times(RAYS, (ray) => {
    const angle = (TURN * (ray + between(-0.3, 0.3))) / RAYS;
    return RINGS.map((reach) => at(angle + between(-0.06, 0.06), reach * between(0.82, 1.18)));
  });
  const [cracks, light, dark] = [[], [], []];
  rays.forEach((points, ray) => {
    const next = rays[(ray + 1) % RAYS];
    cracks.push(line(...points));
    points.slice(0, -1).forEach((point, ring) => {
      if (between(0, 1) < (ring < WHOLE_RINGS ? 0.85 : 0.25)) cracks.push(line(point, next[ring]));
      const shade = between(0, 1);
      const pane = `${line(point, next[ring], next[ring + 1], points[ring + 1])}z`;
      if (shade < 0.5) (shade < 0.25 ? light : dark).push(pane);
    });
  });
  const shards = times(16, () => {
    const [angle, reach] = [between(0, TURN), between(100, 230)];
    return `${line(...times(3, () => at(angle + between(-0.07, 0.07), reach + between(-18, 18))))}z`;
  });
  return layer("glass",
    h("path", { class: "light", d: light.join("") }),
    h("path", { class: "dark", d: dark.join("") }),
    h("path", { class: "shadow", d: cracks.join("") }),
    h("path", { class: "cracks", d: cracks.join("") }),
    h("path", { class: "shards", d: shards.join("") }));
}
