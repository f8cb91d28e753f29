// A pool before, during and after its roll.

import { h } from "../dom.js";
import { dice, marked } from "./dice.js";
import { panel } from "./kit.js";

const KINDS = { leadership: "lead", bank: "bank" };
const MOST_LARGE = 14;
const MOST_SMALL = 44;
/** A large roll lands in about this many steps. */
const LANDING_STEPS = 16;
const PAUSE_FOR_AN_EXTRA = 7;
const LANDS_WITHIN = 3000;

function sizeOf(count) {
  return ["handful", { many: count > MOST_LARGE, heap: count > MOST_SMALL }];
}

function kindOf(part) {
  return part.dice < 0 ? "taken" : (KINDS[part.kind] ?? null);
}

function source(part, first) {
  const count = Math.abs(part.dice);
  const sign = first ? "" : `${part.dice < 0 ? "−" : "+"} `;
  const words = first ? [h("b", null, count), ` ${part.name}`]
    : [h("b", { class: { lead: part.kind === "leadership", hurt: part.dice < 0 } }, `${sign}${count} ${part.name}`),
      part.note && `, ${part.note}`];
  return h("div", { class: ["source", { first }] },
    h("span", null, words), count > 0 && dice(count, { kind: kindOf(part) }));
}

/** Every die, under the name of where it comes from, and the sum. */
export function poolSources(pool) {
  const drawn = pool.parts.reduce((sum, part) => sum + Math.abs(part.dice), 0);
  return [
    h("div", { class: ["sources", sizeOf(drawn)] }, pool.parts.map((part, place) => source(part, !place))),
    poolTotal(pool.working, pool),
  ];
}

export function poolTotal(working, { total, odds }) {
  return h("div", { class: "spread total" },
    h("span", { class: "sum" }, working && h("span", null, working), h("small", null, odds)),
    h("span", { class: "key" }, total));
}

/** The dice in the hand, while the rest of the table rolls. */
export function castPanel(pool) {
  const kinds = pool.parts.flatMap((part) => Array(Math.max(0, part.dice)).fill(kindOf(part)));
  const each = Array.from({ length: pool.dice }, (_, place) => ({ kind: pool.chance ? null : kinds[place] }));
  return panel({ label: "Your dice are cast", note: pool.rule, now: true, class: "throw", key: "cast" },
    h("div", { class: ["tray", "rattling", sizeOf(pool.dice)] }, dice(each)),
    h("p", { class: "note" }, "Everyone’s dice land together."));
}

/** The successes past `left` were countered. An extra die waits for the one that added it. */
export function rolledDice(faces, left = Infinity, options = {}) {
  const step = Math.min(1, LANDING_STEPS / faces.length);
  let order = 0;
  const each = marked(faces, left).map((one) => {
    order += step * (one.extra ? PAUSE_FOR_AN_EXTRA : 1);
    return { ...one, order };
  });
  return dice(each, options);
}

/** Whether a roll has only just been seen, so that its dice should tumble. */
function isLanding(app, name) {
  const seen = (app.local.rolls ??= new Map());
  if (!seen.has(name)) seen.set(name, performance.now());
  return performance.now() - seen.get(name) < LANDS_WITHIN;
}

/** A roll and what came of it. A `brief` one has small dice that lie still. */
export function rollPanel(app, roll, { brief = false } = {}) {
  const key = `${roll.turn} ${roll.title} ${roll.faces.map((each) => each.face)}`;
  const landing = !brief && isLanding(app, key);
  const real = !roll.faces.length;
  const note = `${brief ? `turn ${roll.turn} · ` : ""}${roll.pool.total}${real ? ", real" : ""}`;
  const look = ["throw", { brief, landing, failed: !roll.left }];
  return panel({ label: roll.title, note, now: !brief, class: look, key },
    !real && h("div", { class: ["tray", sizeOf(brief ? MOST_LARGE + 1 : 0), sizeOf(roll.faces.length)] },
      rolledDice(roll.faces, roll.left)),
    h("p", { class: "key tally" }, roll.result,
      roll.left < roll.successes && h("span", { class: "muted" }, ` · ${roll.left || "none"} left`)),
    roll.outcome.length > 0 && h("ul", { class: "outcome" }, roll.outcome.map((words) => h("li", null, words))));
}
