// The squadrons, and the brackets round the one that is aimed at.

import { h } from "../dom.js";
import { sideClass } from "../state.js";
import { placed } from "./camera.js";

/** A ship that is shorter than this is drawn as an arrowhead, which stays clear. */
const PICTURED = 20;
const FORMATIONS = [[[0, 0, 1]], [[10, -20, 0.7], [-10, 20, 0.7]], [[22, 0, 0.6], [-20, -28, 0.6], [-20, 28, 0.6]]];
const ARROWHEAD = "M46 0L-38 36l16-36-16-36z";
const headings = new Map();

export function ships(scene) {
  const { own, target, plan } = scene;
  return h("g", null,
    scene.ships.map((ship) =>
      h("g", { key: ship.id, class: ["glides", "map-ship", sideClass(ship.side)], style: placed(ship.pixel) },
        ship === own && !scene.duel && h("circle", { class: "chosen", r: girth(ship) }),
        hulls(scene, ship),
        plan && ship === target && brackets(girth(ship), scene.duel ? 0.75 : 1))));
}

/** The radius that lines and labels keep out of. */
export function girth(ship) {
  return ship.length / 2 + 3;
}

export function hulls({ map }, ship) {
  const pictured = ship.picture && ship.length >= PICTURED;
  const upright = pictured && map.surface;
  const scale = (ship.length / 100).toFixed(3);
  const transform = upright
    ? `scale(${Math.abs(ship.heading) > 90 ? -scale : scale}, ${scale})`
    : `rotate(${unwound(ship).toFixed(1)}deg) scale(${scale})`;
  const formation = FORMATIONS[Math.min(ship.left, FORMATIONS.length) - 1] ?? FORMATIONS[0];
  const hull = ([x, y, size]) =>
    h("image", { href: ship.picture, x: x - 50 * size, y: y - 50 * size, width: 100 * size, height: 100 * size });
  return h("g", { class: "glides", style: { transform } }, pictured ? formation.map(hull) : h("path", { d: ARROWHEAD }));
}

/** The heading that is nearest to the last one, so that a ship turns the short way round. */
function unwound({ id, heading }) {
  const last = headings.get(id) ?? heading;
  headings.set(id, heading + 360 * Math.round((last - heading) / 360));
  return headings.get(id);
}

function brackets(radius, flatness) {
  const [x, y, arm] = [radius + 2, radius * flatness + 2, Math.min(10, radius / 2)];
  const corner = ([across, down]) => `M${across * x} ${down * (y - arm)}v${down * arm}h${-across * arm}`;
  return h("path", { class: "brackets", d: [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(corner).join("") });
}
