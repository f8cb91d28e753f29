// What the map holds, and where: its camera, and each squadron's place and size in pixels.

import { camera, clamp, degrees, distance, towards } from "./camera.js";

/** A ship's length, by its size from tiny to huge. */
const LENGTHS = [0.62, 0.72, 0.85, 1, 1.15];
const SHORTEST = 13;
/** `elbowRoom` is the share of the way to its neighbour that a ship may be long. */
const DUEL = { longest: 220, ofWidth: 0.22, ofHeight: 0.46, elbowRoom: 0.62, forLabels: 14 };
const CROWD = { longest: 72, ofWidth: 0.12, ofHeight: 0.3, elbowRoom: 0.78, forLabels: 0 };
const EDGE = 8;
export const CORNER_BUTTON = 38;
/** In a map that is lower than this, the ships keep to the left of its corner button. */
const LOW = 150;

export function sceneOf(battle, size, options) {
  const { map } = battle;
  const { plan = null, whole = !plan, pins = [] } = options;
  const centre = options.around ?? (battle.squadrons.length === 2 ? 0 : null);
  const own = map.marks.find(({ id }) => id === centre);
  const target = map.marks.find(({ id }) => id === (plan ?? own)?.target);
  const kind = isOpenDuel(battle) && !options.pins ? DUEL : CROWD;
  const longest = Math.min(kind.longest, size[0] * kind.ofWidth, size[1] * kind.ofHeight);
  const discs = whole || !own ? [...everything(map), ...pins] : nearby(map, own, target, plan);
  if (kind === DUEL && own && target && !plan?.steering) discs.push(...edgeOfBand(map, own, target));
  const [across, down] = [longest * 0.6 + EDGE, plan?.reach ? EDGE : longest * 0.4 + EDGE];
  const inTheWay = options.corner && size[1] < LOW;
  const right = across + (inTheWay ? CORNER_BUTTON : 0);
  const margins = { left: across, right, top: down + kind.forLabels, bottom: down };
  const closest = size[0] / (2.2 * map.bands[0].up_to);
  const angle = kind === DUEL ? angleOf(battle) : 0;
  const view = camera(discs.length ? discs : [{ at: [0, 0] }], size, margins, angle, closest);
  const unit = clamp(usualGap(map.marks) * view.zoom * kind.elbowRoom, SHORTEST, longest);
  const ships = map.marks.map((mark) => {
    const squadron = battle.squadrons[mark.id];
    const pixel = view.pixel(mark.at);
    const faces = mark === own && target ? target.at : mark.faces;
    const heading = faces ? degrees(pixel, view.pixel(faces)) : squadron.side * 180;
    const length = Math.max(SHORTEST, unit * (squadron.count > 1 || map.surface ? 1 : LENGTHS[mark.size]));
    return { ...squadron, ...mark, pixel, heading, length };
  });
  const find = (mark) => ships.find(({ id }) => id === mark?.id);
  return { map, size, view, plan, pins, ships, unit, own: find(own), target: find(target), duel: kind === DUEL };
}

function isOpenDuel({ squadrons, map }) {
  return squadrons.length === 2 && !map.field && ![map.zones, map.places, map.routes].some((each) => each.length);
}

/** The direction that runs to the right: an open duel is turned so that it runs from left to right. */
export function angleOf(battle) {
  return isOpenDuel(battle) ? degrees(...battle.squadrons.map(({ station }) => station)) : 0;
}

function everything(map) {
  const waypoints = map.routes.flatMap(({ points }) => points.map((at) => ({ at })));
  const things = [...map.marks, ...map.zones, ...map.places, ...map.arrivals, ...waypoints];
  return things.flatMap((thing) => onTheField(map, thing));
}

/** A point that is being chosen is left out, so that the map holds still under the finger. */
function nearby(map, own, target, { reach, courses, steering }) {
  const rings = reach?.rings.flatMap(({ radius }) => onTheField(map, { at: reach.from, radius }));
  return [own, !steering && target, ...(rings ?? courses.map(({ to }) => ({ at: to })))].filter(Boolean);
}

/** As much of a disc as lies on the field. */
function onTheField({ field }, { at: [x, y], radius = 0 }) {
  if (!field) return [{ at: [x, y], radius }];
  const [left, bottom, right, top] = field;
  return [-radius, radius].map((off) => ({ at: [clamp(x + off, left, right), clamp(y + off, bottom, top)] }));
}

/** Where the target's band ends, so that the next one shows too. */
function edgeOfBand({ bands }, own, target) {
  const limit = bands[own.range.band].up_to;
  return limit ? [{ at: towards(own.at, target.at, limit) }] : [];
}

/** From a squadron to its nearest neighbour, for one of the more crowded. */
function usualGap(marks) {
  const gap = (mark) => Math.min(...marks.filter((other) => other !== mark).map(({ at }) => distance(at, mark.at)));
  const gaps = marks.map(gap);
  return gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 4)] ?? Infinity;
}
