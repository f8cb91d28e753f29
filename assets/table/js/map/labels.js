// The map's words, the most wanted first. One that finds no room is shortened, or left out.

import { h } from "../dom.js";
import { sideClass } from "../state.js";
import { around, clamp, degrees, distance, placed, towards } from "./camera.js";
import { goalClass } from "./ground.js";
import { linesOf } from "./plan.js";
import { lineOffset, Room, sizeOf } from "./room.js";
import { CORNER_BUTTON } from "./scene.js";
import { extent, girth } from "./ships.js";

const STEP = 6;
/** Every squadron is named where they are this few, or drawn this long. */
const FEW = 10;
const NAMED = 34;
const LONGEST_NAME = 18;
const SMALLEST_NAMED = 22;
const SIGN = 10;

/** `captions` are the page's own, each as `label` takes it. */
export function labels(scene, cornered, captions = []) {
  const room = roomOf(scene, cornered);
  const wanted = scene.duel
    ? [bands(scene), away(scene), reach(scene)]
    : [names(scene, [scene.target, scene.own]), reach(scene), away(scene), places(scene), bands(scene), zones(scene)];
  const others = scene.ships.filter((ship) => ship !== scene.own && ship !== scene.target);
  if (scene.unit >= NAMED || scene.ships.length <= FEW) wanted.push(names(scene, others, true));
  return h("g", null, [...wanted.flat(), ...captions].map((each) => label(room, each)));
}

function roomOf(scene, cornered) {
  const { size, ships, map, view, own, plan, pins } = scene;
  const room = new Room(size);
  if (cornered) room.take(size.map((side) => side - CORNER_BUTTON / 2), [CORNER_BUTTON, CORNER_BUTTON]);
  for (const ship of ships) room.take(ship.pixel, extent(scene, ship).map((half) => 2 * half));
  for (const { to } of own && plan ? plan.courses : []) room.take(view.pixel(to), [own.length * 0.8, own.length * 0.6]);
  for (const { at } of [...map.places, ...map.arrivals, ...pins]) room.take(view.pixel(at), [2 * SIGN, 2 * SIGN]);
  for (const [start, end] of linesOf(scene)) {
    const length = Math.min(distance(start, end), size[0] + size[1]);
    for (let along = 0; along < length; along += STEP * 2) room.take(towards(start, end, along), [2, 2]);
  }
  return room;
}

/** `forms` are ways to write it, the fullest first, and `spots` gives the places for a box of some size. */
function label(room, { key, look, forms, spots }) {
  for (const lines of forms) {
    const size = sizeOf(lines);
    const spot = room.claim(size, spots(size));
    if (!spot) continue;
    return h("g", { key, class: ["glides", "map-label", look], style: placed(spot) },
      lines.map((spans, line) =>
        h("text", { y: lineOffset(line, lines.length) },
          spans.map(([words, font]) => h("tspan", { class: font }, words)))));
  }
  return null;
}

function titled(name, note) {
  const title = [[shortened(name).toUpperCase(), "key"]];
  return note ? [[title, [[note, "plain"]]], [title]] : [[title]];
}

function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("").trimEnd()}…` : name;
}

/** Touching a circle from outside: below it, above it, and then round it. */
function beside(middle, radius, [width, height]) {
  return [90, -90, 0, 180, 55, 125, -55, -125, 25, 155, -25, -155].map((angle) => {
    const [across, down] = around([0, 0], 1, angle);
    const out = (way, side) => way * (radius + 2) + clamp(way * 1.5, -1, 1) * (side / 2);
    return [middle[0] + out(across, width), middle[1] + out(down, height)];
  });
}

/** Each band's name lies wholly in that band, as near the top and the line to the target as it can. */
function bands({ map, own, target, view, size, plan, duel }) {
  if (!own) return [];
  const present = (plan ?? own).range?.band;
  const way = target && target.pixel[0] < own.pixel[0] ? -1 : 1;
  const all = map.bands.map((band, index) => {
    const [inner, outer] = [map.bands[index - 1]?.up_to ?? 0, band.up_to ?? Infinity].map((each) => each * view.zoom);
    const ideal = clamp(own.pixel[0] + (way * (inner + Math.min(outer, inner + size[0] / 2))) / 2, 0, size[0]);
    const spots = (box) => {
      const within = (spot) => {
        const [across, down] = spot.map((at, axis) => Math.abs(at - own.pixel[axis]));
        return gapTo(spot, box, own.pixel) >= inner && Math.hypot(across + box[0] / 2, down + box[1] / 2) <= outer;
      };
      const level = duel ? 0 : own.pixel[1] - size[1] / 3;
      const cost = ([x, y]) => Math.abs(x - ideal) + Math.abs(y - level) * (duel ? 4 : 1);
      return grid(size, box).filter(within).sort((a, b) => cost(a) - cost(b));
    };
    const look = [sideClass(own.side), { present: index === present }];
    return { key: `band ${index}`, look, forms: titled(band.name, band.note), spots };
  });
  return [all[present], ...all.filter((_, index) => index !== present)].filter(Boolean);
}

function grid(size, box) {
  const stops = (axis) => Array.from(
    { length: Math.max(0, (size[axis] - box[axis]) / STEP - 1) },
    (_, index) => box[axis] / 2 + (index + 1) * STEP);
  return stops(1).flatMap((y) => stops(0).map((x) => [x, y]));
}

function away({ own, target, plan }) {
  const range = (plan ?? own)?.range;
  if (!own || !target || !range || plan?.steering) return [];
  const figure = [String(range.distance), "bold"];
  const heading = degrees(own.pixel, target.pixel);
  const spots = () => [22, 34, 48, 62].flatMap((off) => [0.5, 0.4, 0.6, 0.3, 0.7].flatMap((share) => {
    const onLine = towards(own.pixel, target.pixel, distance(own.pixel, target.pixel) * share);
    return [90, -90].map((turn) => around(onLine, off, heading + turn)).sort((a, b) => b[1] - a[1]);
  }));
  return [{ key: "away", forms: [[[figure, [" away", "plain"]]]], spots }];
}

function reach({ plan, view }) {
  if (!plan?.reach) return [];
  const rings = [...plan.reach.rings].sort((a, b) => b.needed - a.needed);
  const turns = [-90, 90, -60, 60, -120, 120, -30, 30, -150, 150, 180, 0];
  return rings.map(({ radius, chance, needed }) => ({
    key: `reach ${radius}`,
    forms: [[[[chance, needed ? "bold" : "plain"]]]],
    spots: () => turns.map((turn) => around(view.pixel(plan.reach.from), radius * view.zoom, turn)),
  }));
}

/** With `plainly`, a name must lie nearer to its own ship than to any other. */
function names(scene, ships, plainly = false) {
  return ships.filter((ship) => ship && inSight(scene, ship.pixel)).map((ship) => {
    const name = [shortened(ship.name), "bold"];
    const forms = ship.count > 1 ? [[[name, [` ×${ship.left}`, "plain"]]], [[name]]] : [[[name]]];
    const spots = (box) => {
      const off = (spot, { pixel }) => gapTo(spot, box, pixel);
      const plain = (spot) => scene.ships.every((each) => each === ship || off(spot, each) > off(spot, ship) * 1.4);
      const all = beside(ship.pixel, girth(ship) + 3, box);
      return plainly ? all.filter(plain) : [...all.filter(plain), ...all];
    };
    return { key: `ship ${ship.id}`, look: ["of-ship", sideClass(ship.side)], forms, spots };
  });
}

/** From the nearest edge of a box to a pixel. */
function gapTo(middle, box, pixel) {
  return Math.hypot(...middle.map((at, axis) => Math.max(0, Math.abs(at - pixel[axis]) - box[axis] / 2)));
}

function inSight({ size }, pixel) {
  return pixel.every((at, axis) => at >= 0 && at <= size[axis]);
}

function places({ map, view }) {
  const named = (each, look, radius) => ({
    key: `${each.name} ${each.at}`,
    look,
    forms: titled(each.name, each.note),
    spots: (box) => [SIGN + 1, radius].flatMap((out) => beside(view.pixel(each.at), out, box)),
  });
  return [
    ...map.places.map((place) => named(place, goalClass(place), place.radius * view.zoom)),
    ...map.arrivals.map((arrival) => named(arrival, sideClass(arrival.side), 2 * SIGN)),
  ];
}

function zones({ map, view }) {
  return map.zones.filter(({ radius }) => radius * view.zoom >= SMALLEST_NAMED).map(({ at, radius, kind }) => {
    const { name, look, solid } = map.terrain[kind];
    const [middle, reach] = [view.pixel(at), radius * view.zoom];
    const inside = [0, 0.5, -0.5, 0.8, -0.8].map((share) => [middle[0], middle[1] + share * reach]);
    const spots = (box) => [...(solid || box[0] > 2.6 * reach ? [] : inside), ...beside(middle, reach - 2, box)];
    return { key: `zone ${kind} ${at} ${radius}`, look: ["of-zone", `look-${look}`], forms: titled(name), spots };
  });
}
