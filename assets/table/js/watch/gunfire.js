// The turn's fire, as a layer of the map: a beam is one line, a mass driver a train of slugs, a missile a curve.

import { h } from "../dom.js";
import { gradient } from "../parts/blast.js";
import { sideClass } from "../state.js";

const MOST_LANES = 48;
const FEW_LANES = 4;
const FIREBALL = [[0, "#FFF"], [0.2, "#FFE9A8"], [0.45, "#FF8A2AC0"], [1, "#FF2A1E00"]];
const LANE_GAP = 5;
const MISSILE_BOW = 0.16;
/** How far from a ship's middle, as a share of its length, fire leaves it and is stopped by it. */
const MUZZLE = 0.4;
const SHIELD = 0.55;
const FLARE = 0.3;

export function gunfire(battle, scene) {
  const { lanes, harm } = battle.fire;
  const spot = (id) =>
    scene.ships.find((ship) => ship.id === id) ?? { pixel: scene.view.pixel(battle.squadrons[id].station), length: 24 };
  const hit = new Set(lanes.filter((each) => each.hit).map((each) => each.to));
  const look = ["gunfire", { crowded: lanes.length > FEW_LANES, spent: battle.stage === "end" }];
  return h("g", { key: `fire ${battle.turn}`, class: look },
    gradient("fireball", ...FIREBALL),
    lanes.slice(0, MOST_LANES).map((each, order) =>
      lane(each, spot(each.from), spot(each.to), battle.squadrons[each.from].side, order / lanes.length)),
    harm.map((each) => impact(each, spot(each.squadron), hit.has(each.squadron), scene.duel)));
}

/** Each keeps to its own right, so that two ships' fire never lies on one line. */
function lane({ from, to, weapon, hit }, own, victim, side, lateness) {
  const [dx, dy] = [0, 1].map((axis) => victim.pixel[axis] - own.pixel[axis]);
  const span = Math.hypot(dx, dy) || 1;
  const at = (along, across) =>
    `${own.pixel[0] + (dx * along - dy * across) / span} ${own.pixel[1] + (dy * along + dx * across) / span}`;
  const [start, end] = [own.length * MUZZLE, span - (hit ? 0 : victim.length * SHIELD)];
  const bow = weapon === "missile" ? span * MISSILE_BOW : LANE_GAP;
  const d = `M${at(start, LANE_GAP)}Q${at((start + end) / 2, bow)} ${at(end, LANE_GAP)}`;
  return h("g", { key: `${from} ${to}`, class: ["lane", weapon, sideClass(side)], style: { "--late": lateness } },
    h("path", { class: "halo", d }), h("path", { class: "core", d }));
}

function impact({ squadron, words, blast }, { pixel: [x, y], length }, hit, labelled) {
  return h("g", { key: squadron, transform: `translate(${x} ${y})` },
    hit
      ? h("circle", { fill: "url(#fireball)", r: length * FLARE })
      : h("circle", { class: "shielded", r: length * SHIELD }),
    blast && h("circle", { class: "shock", r: length * 0.7 }),
    labelled && h("text", { class: ["key", { hit }], y: -length * 0.4 - 6 }, words));
}
