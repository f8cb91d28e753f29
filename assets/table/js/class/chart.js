// A step's map: its ships, the places that are offered, a rear arc, and how far a Maneuver reaches.

import { h } from "../dom.js";
import { around, degrees, distance, placed } from "../map/camera.js";
import { disc } from "../map/ground.js";
import { arrow, ends } from "../map/plan.js";
import { map } from "../parts/map.js";
import { shape } from "./shapes.js";

const [PIN, FINGER] = [11, 36];
const SHAPE_IN_PIN = { x: -7, y: -7.5, width: 14, height: 14 };
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ARC_POINTS = 9;

/** A challenge's `picks` are lit, and a tap on a place calls `onpick(spot)`. Other props are the box's. */
export function chartOf(state, { picks = [], onpick = null, ...props }) {
  const { chart } = state.scene;
  const ontap = onpick && chart.spots.length > 0 && (({ point, pixel }) => {
    const [nearest] = [...chart.spots].sort((a, b) => distance(a.at, point) - distance(b.at, point));
    if (distance(nearest.at, point) <= FINGER * pixel) onpick(nearest);
  });
  const extra = {
    under: (scene) => [rearArc(chart, scene), move(chart, scene)],
    over: (scene) => chart.spots.map((spot) => pin(state, scene, spot, picks)),
    captions: (scene) => [...reachCaptions(chart, scene), ...arcCaptions(chart, scene)],
    words: chart.words,
  };
  const pins = chart.goal ? [...chart.spots, { at: chart.goal }] : chart.spots;
  return map(chart, { key: "map", around: chart.around, pins, extra, ontap: ontap || null, ...props });
}

/** What a value of a ballot's line is marked with on the map, if it is there. */
export function pinName({ scene: { chart } }, line, pick) {
  const place = chart?.spots.findIndex((spot) => spot.line === line && spot.pick === pick) ?? -1;
  return place < 0 ? "" : LETTERS[place] ?? String(place + 1);
}

/** One that a ship stands on gives way to it. */
function pin(state, { view, ships }, { at, line, pick, option }, picks) {
  if (ships.some((ship) => distance(ship.at, at) === 0)) return null;
  const look = { picked: picks[line] === pick, correct: state.step.counts[option]?.right };
  return h("g", { class: ["pin", look], style: placed(view.pixel(at)) },
    h("circle", { r: PIN }),
    option === null ? h("text", { class: "key" }, pinName(state, line, pick)) : shape(option, SHAPE_IN_PIN));
}

/** The pixel that is so many pixels from the centre, some share of the way across its rear arc. */
function inArc({ rear_arc: [first, last] }, { view, own }, share, out) {
  return view.pixel(around(own.at, out / view.zoom, first + (last - first) * share));
}

function rearArc(chart, scene) {
  if (!chart.rear_arc) return null;
  const beyond = 2 * (scene.size[0] + scene.size[1]);
  const rim = Array.from({ length: ARC_POINTS }, (_, place) => inArc(chart, scene, place / (ARC_POINTS - 1), beyond));
  return h("polygon", { class: "rear-arc", points: [scene.own.pixel, ...rim].join(" ") });
}

function arcCaptions(chart, scene) {
  const spots = () => [60, 80, 100, 130].flatMap((out) =>
    [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map((share) => inArc(chart, scene, share, out)));
  return chart.rear_arc ? [{ key: "arc", look: "of-arc", forms: [[[["rear arc", "plain"]]]], spots }] : [];
}

function move({ you, reaches, goal }, scene) {
  const ship = scene.ships.find(({ id }) => id === you);
  return ship && h("g", { class: "side-0" },
    reaches.map(({ radius }) => disc(scene, ship.at, radius, "map-reach")),
    goal && distance(ship.at, goal) > 0 && arrow(...ends(scene, ship.at, goal), "map-course"));
}

/** Each ring's successes, beside the way to the centre, and what they mean along the foot of the map. */
function reachCaptions({ you, reaches }, { ships, own, view, size }) {
  if (!reaches.length) return [];
  const from = ships.find(({ id }) => id === you).pixel;
  const onRing = (radius, aside) =>
    around(from, radius, degrees(from, own.pixel) - (Math.asin(Math.min(1, aside / radius)) * 180) / Math.PI);
  const rings = reaches.map(({ successes, radius }) => ({
    key: `reach ${successes}`, look: "of-reach", forms: [[[[String(successes), "plain"]]]],
    spots: () => [24, 36, -24].map((aside) => onRing(radius * view.zoom, aside)),
  }));
  const spots = ([, height]) => [0.5, 0.6, 0.4].map((share) => [size[0] * share, size[1] - height / 2 - 4]);
  return [...rings, { key: "reach", look: "of-reach", forms: [[[["successes to fly so far", "plain"]]]], spots }];
}
