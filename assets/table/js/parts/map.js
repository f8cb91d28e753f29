// The small map. It fills whatever box the page gives it.

import { h, patch } from "../dom.js";
import { distance } from "../map/camera.js";
import { ground } from "../map/ground.js";
import { labels } from "../map/labels.js";
import { plan } from "../map/plan.js";
import { sceneOf } from "../map/scene.js";
import { girth, ships } from "../map/ships.js";

const FINGER = 20;
/** By name: each map's size in pixels, and what it was last asked to show. */
const maps = new Map();

/**
 * Options, all optional:
 * - `around`: the squadron that the range bands are drawn round. In a duel it is otherwise the first.
 * - `plan`: a plotter's `{target, range, courses, reach, fire}`. The map then closes in on it, unless `whole`;
 *   with `steering` too, on the reach alone.
 * - `ontap({point, pixel, near})`: `near` are the ships under the finger, the nearest first, and `pixel` is one's size.
 * - `corner`: a button for the lower right corner.
 * - `extra`: `{under, over, captions}`, each a function of the scene, draw more under the ships and over the rest, and
 *   add labels; its `words` are for a screen reader. `pins`, each `{at}`, are kept in sight and clear of labels for it.
 * - `name`: needed where a page has two maps. Other props go to the box.
 */
export function map(battle, { name = "map", around, plan: planned, whole, ontap, corner, extra, pins, ...props } = {}) {
  const held = maps.get(name) ?? {};
  maps.set(name, held);
  const options = { around, plan: planned, whole, ontap, corner, extra, pins };
  held.draw = () => [held.size && picture(battle, held.size, options), corner];
  const look = ["map", props.class, { surface: battle.map.surface }];
  return h("div", { ...props, class: look, mounted: (box) => follow(box, held) }, ...held.draw());
}

/** Labels are measured, so it is drawn again when its size changes and when the fonts come. */
function follow(box, held) {
  const redraw = () => box.isConnected && patch(box, ...held.draw());
  const observer = new ResizeObserver(() => {
    if (!box.isConnected) return observer.disconnect();
    held.size = box.clientWidth && box.clientHeight ? [box.clientWidth, box.clientHeight] : null;
    redraw();
    document.fonts.ready.then(redraw);
  });
  // Otherwise its ships would glide from where they stood in the last box of this name.
  held.size = null;
  redraw();
  observer.observe(box);
}

function picture(battle, size, options) {
  const scene = sceneOf(battle, size, options);
  const onclick = options.ontap && ((event) => options.ontap(tapped(scene, event)));
  const { under, over, captions, words = inWords(scene) } = options.extra ?? {};
  const props = { width: size[0], height: size[1], role: "img", "aria-label": words };
  return h("svg", { ...props, class: ["map-picture", { tappable: onclick }], onclick },
    ground(scene), plan(scene), under?.(scene), ships(scene),
    labels(scene, Boolean(options.corner), captions?.(scene)), over?.(scene));
}

function tapped({ view, ships: all }, event) {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  const at = [event.clientX - left, event.clientY - top];
  const near = all
    .map((ship) => ({ id: ship.id, side: ship.side, off: distance(ship.pixel, at), girth: girth(ship) }))
    .filter((ship) => ship.off <= Math.max(FINGER, ship.girth))
    .map(({ id, side, off, girth: radius }) => ({ id, side, off, hit: off <= radius }))
    .sort((a, b) => a.off - b.off);
  return { point: view.point(at), pixel: 1 / view.zoom, near };
}

function inWords({ map: { bands }, own, target, plan: planned, ships: all }) {
  const range = (planned ?? own)?.range;
  if (!own || !target || !range) return `A map of the battle. Squadrons on it: ${all.length}.`;
  return `A map. ${target.name}: ${range.distance} from ${own.name}, at ${bands[range.band].name} range.`;
}
