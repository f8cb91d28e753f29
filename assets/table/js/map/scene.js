// What the map holds, and where: its camera, and each squadron's place and size in pixels.

import { camera, clamp, degrees, distance } from "./camera.js";

/** A ship's length, by its size from tiny to huge. */
const LENGTHS = [0.62, 0.72, 0.85, 1, 1.15];
const SHORTEST = 13;
const LONGEST = { pair: 220, crowd: 64 };
/** The share of the way to its neighbour that a ship may be long. */
const ELBOW_ROOM = { pair: 0.62, crowd: 1 };
const EDGE = 8;
const FOR_LABELS = 14;

export function sceneOf(battle, size, options) {
  const { map } = battle;
  const { plan = null, whole = !plan } = options;
  const pair = battle.squadrons.length === 2;
  const own = map.marks.find(({ id }) => id === options.around) ?? (pair ? map.marks[0] : null);
  const targetId = plan?.target ?? own?.target;
  const target = map.marks.find(({ id }) => id === targetId);
  const kind = isOpenDuel(battle) ? "pair" : "crowd";
  const longest = Math.min(LONGEST[kind], size[0] * (kind === "pair" ? 0.25 : 0.12), size[1] * 0.52);
  const discs = whole || !own ? everything(map, plan) : nearby(own, target, plan);
  const [across, down] = [longest * 0.6 + EDGE, longest * 0.3 + EDGE];
  const margins = whole && map.field
    ? { left: EDGE, right: EDGE, top: EDGE, bottom: EDGE }
    : { left: across, right: across, top: down + (kind === "pair" ? FOR_LABELS : 0), bottom: down };
  const closest = size[0] / (2.2 * (map.bands[0].up_to ?? 1000));
  const view = camera(discs.length ? discs : [{ at: [0, 0] }], size, margins, angleOf(battle), closest);
  const unit = clamp(usualGap(map.marks) * view.zoom * ELBOW_ROOM[kind], SHORTEST, longest);
  const ships = map.marks.map((mark) => {
    const { side, name, picture, left, count } = battle.squadrons[mark.id];
    const pixel = view.pixel(mark.at);
    const faces = mark === own && target ? target.at : mark.faces;
    const heading = faces ? degrees(pixel, view.pixel(faces)) : side * 180;
    const length = Math.max(SHORTEST, unit * (count > 1 && mark.size < 2 ? 1 : LENGTHS[mark.size]));
    return { ...mark, side, name, picture, left, count, pixel, heading, length };
  });
  const find = (mark) => ships.find(({ id }) => id === mark?.id);
  return { map, size, view, plan, ships, own: find(own), target: find(target), duel: kind === "pair" };
}

function isOpenDuel({ squadrons, map }) {
  return squadrons.length === 2 && !map.field && ![map.zones, map.places, map.routes].some((each) => each.length);
}

/** The direction that runs to the right: an open duel is turned so that it runs from left to right. */
export function angleOf(battle) {
  return isOpenDuel(battle) ? degrees(...battle.squadrons.map(({ station }) => station)) : 0;
}

function everything(map, plan) {
  if (map.field) return [{ at: map.field.slice(0, 2) }, { at: map.field.slice(2) }];
  const waypoints = map.routes.flatMap(({ points }) => points.map((at) => ({ at })));
  return [...map.marks, ...map.zones, ...map.places, ...map.arrivals, ...waypoints, ...reachOf(plan)];
}

/** A point that is being chosen is left out, so that the map holds still under the finger. */
function nearby(own, target, plan) {
  const ends = plan.reach ? [] : plan.courses.map(({ to }) => ({ at: to }));
  return [own, target, ...ends, ...reachOf(plan)].filter(Boolean);
}

function reachOf(plan) {
  return plan?.reach ? plan.reach.rings.map(({ radius }) => ({ at: plan.reach.from, radius })) : [];
}

/** From a squadron to its nearest neighbour, for one of the more crowded. */
function usualGap(marks) {
  const gaps = marks.map((mark) => Math.min(...marks.map(({ id, at }) => (id === mark.id ? Infinity : distance(at, mark.at)))));
  return gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 4)] ?? Infinity;
}
