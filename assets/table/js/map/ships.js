// The squadrons, and the brackets round the one that is aimed at.

import { h } from "../dom.js";
import { sideClass } from "../state.js";
import { placed } from "./camera.js";

/** A ship that is shorter than this is drawn as an arrowhead, which stays clear. */
const PICTURED = 22;
const FORMATIONS = [[[0, 0, 1]], [[10, -20, 0.7], [-10, 20, 0.7]], [[22, 0, 0.6], [-20, -28, 0.6], [-20, 28, 0.6]]];
const ARROWHEAD = "M46 0L-38 36l16-36-16-36z";
/** A picture has a margin round its ship. */
const PICTURE = 124;
const LONGEST_GAUGE = 80;
const headings = new Map();

export function ships(scene) {
  const { own, target, plan } = scene;
  const look = (ship) => [sideClass(ship.side), { bystander: plan && ship !== own && ship !== target }];
  return h("g", null,
    scene.ships.map((ship) =>
      h("g", { key: ship.id, class: ["glides", "map-ship", look(ship)], style: placed(ship.pixel) },
        ship === own && !scene.duel && h("circle", { class: "map-halo", r: girth(ship) }),
        hulls(scene, ship),
        plan && ship === target && brackets(extent(scene, ship)),
        plan && scene.duel && gauges(ship, extent(scene, ship)))));
}

/** Half the width and half the height that a ship takes, with its brackets. */
export function extent(scene, ship) {
  const marked = scene.duel || ship === scene.own || ship === scene.target;
  const radius = marked ? girth(ship) + 2 : ship.length * 0.45;
  return [radius, scene.duel ? radius * 0.8 : radius];
}

/** Its Disposition and, if it has one, its hull. */
function gauges({ hull, disposition }, [across, down]) {
  const width = Math.min(across, LONGEST_GAUGE);
  return [disposition, hull].map(([left, full], row) => full > 0 &&
    h("g", { class: ["map-gauge", { "of-hull": row }], transform: `translate(${-width / 2} ${down - 4 - 5 * row})` },
      h("rect", { width, height: 3 }),
      h("rect", { width: (width * Math.max(0, left)) / full, height: 3 })));
}

/** The radius that lines and labels keep out of. */
export function girth(ship) {
  return ship.length / 2 + 3;
}

export function hulls({ map }, ship) {
  const pictured = ship.picture && ship.length >= PICTURED;
  const transform = `rotate(${unwound(ship).toFixed(1)}deg) scale(${(ship.length / 100).toFixed(3)})`;
  const formation = FORMATIONS[Math.min(ship.left, map.surface ? 1 : FORMATIONS.length) - 1] ?? FORMATIONS[0];
  const hull = ([x, y, size]) => {
    const side = PICTURE * size;
    return h("image", { href: ship.picture, x: x - side / 2, y: y - side / 2, width: side, height: side });
  };
  const shapes = pictured ? formation.map(hull) : h("path", { d: ARROWHEAD });
  return h("g", { class: "glides", style: { transform } }, shapes);
}

/** The heading that is nearest to the last one, so that a ship turns the short way round. */
function unwound({ id, heading }) {
  const last = headings.get(id) ?? heading;
  headings.set(id, heading + 360 * Math.round((last - heading) / 360));
  return headings.get(id);
}

function brackets([x, y]) {
  const arm = Math.min(10, x / 2);
  const corner = ([across, down]) => `M${across * x} ${down * (y - arm)}v${down * arm}h${-across * arm}`;
  return h("path", { class: "map-brackets", d: [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(corner).join("") });
}
