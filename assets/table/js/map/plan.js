// A script on the map: how far a Maneuver may get, where each leads, and an Attack's line of fire.

import { h } from "../dom.js";
import { sideClass } from "../state.js";
import { degrees, distance, placed, towards } from "./camera.js";
import { disc } from "./ground.js";
import { girth, hulls } from "./ships.js";

const HEAD = 9;

export function plan(scene) {
  if (!scene.plan || !scene.own) return null;
  const { reach, courses, fire } = scene.plan;
  return h("g", { class: sideClass(scene.own.side) },
    reach?.rings.map(({ radius, needed }) => disc(scene, reach.from, radius, ["map-reach", { needed }])),
    courses.map((course) => courseOf(scene, course)),
    fire?.lines.map(({ to, kind }) => arrow(...ends(scene, fire.from, to), ["map-fire", kind])));
}

/** The lines that a label should keep off, in pixels. */
export function linesOf(scene) {
  const { courses = [], fire = null } = scene.plan ?? {};
  const lines = [...courses, ...(fire?.lines ?? []).map(({ to }) => ({ from: fire.from, to }))];
  return lines.map(({ from, to }) => [from, to].map(scene.view.pixel));
}

function courseOf(scene, { from, to, goal }) {
  const { own, view, target } = scene;
  const [end, aim] = [to, goal].map(view.pixel);
  const heading = target ? degrees(end, target.pixel) : own.heading;
  const clear = scene.ships.every((ship) => distance(ship.pixel, end) > (ship.length + own.length) * 0.3);
  return [
    distance(end, aim) > HEAD && [
      h("path", { class: "map-beyond", d: `M${end}L${aim}` }),
      h("path", { class: "map-sign", style: placed(aim), d: "M-4-4l8 8M4-4l-8 8" }),
    ],
    clear && h("g", { class: "map-ship ghost", style: placed(end) }, hulls(scene, { ...own, id: "ghost", heading })),
    arrow(ends(scene, from, to)[0], end, "map-course"),
  ];
}

/** A line's ends, clear of the ships that stand at them. */
export function ends({ view, ships }, from, to) {
  const [start, end] = [from, to].map(view.pixel);
  const clearance = (pixel) => {
    const ship = ships.find((each) => distance(each.pixel, pixel) < 1);
    return Math.min(ship ? girth(ship) + 3 : 3, distance(start, end) * 0.42);
  };
  return [towards(start, end, clearance(start)), towards(end, start, clearance(end))];
}

export function arrow(start, end, look) {
  const neck = towards(end, start, Math.min(HEAD - 1, distance(start, end)));
  return h("g", { class: look },
    h("path", { class: "shaft", d: `M${start}L${neck}` }),
    h("path", { class: "head", d: `M0 0l${-HEAD} 5v-10z`, style: placed(end, `rotate(${degrees(start, end)}deg)`) }));
}
