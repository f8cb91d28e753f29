// One roll of an experiment: a pool's dice, or a volley's shots against the defence.

import { h } from "../dom.js";
import { dice, marked } from "../parts/dice.js";
import { icon } from "../parts/icons.js";
import { counted } from "../state.js";
import { crowdOf, pool } from "./pictures.js";

const MOST_NUMBERED = 10;

export function rollWords({ rolled }, { value }) {
  if (rolled === "damage") return value ? `${value} damage` : "No damage";
  return value ? counted(value, "success", "successes") : "No successes";
}

/** The last roll lands when it is first drawn. While `rattling`, the next is on its way. */
export function tray(experiment, { last_roll: roll, rolls }, rattling) {
  const thrown = experiment.dice ? (roll ? faces(experiment, roll) : pool(experiment)) : volley(experiment, roll);
  return h("div", { key: rolls.length, class: ["tray", { rattling }] },
    thrown,
    h("p", { class: ["score", { hit: roll?.hit }] },
      roll && [roll.hit && icon("tick"), h("span", { class: "key" }, rollWords(experiment, roll))],
      h("small", null, roll ? `roll ${rolls.length}` : `Looking for ${experiment.looked_for}`)));
}

/** The dice keep their size from roll to roll, whatever is added. */
function faces(experiment, roll) {
  const all = marked(roll.faces.map((die) => ({ ...die, adds: die.again })), roll.value)
    .map((die, place) => ({ ...die, kind: roll.faces[place].again && "adds" }));
  return h("div", { class: ["pool", crowdOf(experiment.dice)], style: { "--count": all.length } }, dice(all));
}

/** Each shot is a column as high as it could roll. What stands above the defence's roll is dealt. */
function volley({ shots: fired, what }, roll) {
  const highest = Math.max(1, ...fired.flatMap(({ attack, defence }) => [attack, defence]));
  const numbered = fired.length <= MOST_NUMBERED;
  const column = (most, order) => {
    const { attack = 0, defence = 0, dealt } = roll?.shots[order] ?? {};
    const shares = { "--most": most.attack / highest, "--attack": attack / highest, "--defence": defence / highest };
    return h("div", { class: { blocked: dealt === 0 }, style: { ...shares, "--order": order } },
      numbered && h("b", null, dealt ?? "?"),
      h("span", null, h("i", { class: "most" }), h("i", { class: "attack" }), h("i", { class: "defence" })));
  };
  const label = roll?.shots.map(({ attack, defence }) => `${attack} against ${defence}`).join(", ") || what;
  return [
    h("div", { class: ["volley", { numbered }], style: { "--count": fired.length }, role: "img", "aria-label": label },
      fired.map(column)),
    h("p", { class: "legend", "aria-hidden": true },
      h("span", { class: "of-shot" }, "the shot’s roll"), h("span", { class: "of-defence" }, "the defence’s")),
  ];
}
