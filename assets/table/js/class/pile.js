// An experiment's results: the student's own pile over the class's, and the exact chances once they are revealed.

import { h } from "../dom.js";
import { panel } from "../parts/kit.js";

const [FEWEST_BLOCKS, MOST_BLOCKS] = [4, 12];
const LONG_LABEL = 4;
/** Between a bar and its exact line, as a share of the chart's height. */
const ROOM_FOR_A_COUNT = 0.18;

export function pile({ step: { experiment, revealed }, yours }) {
  const { bars, pile: all, looked_for: lookedFor } = experiment;
  const crowded = bars.some(({ label }) => label.length > LONG_LABEL);
  return panel({ class: ["pile", { crowded }], "aria-label": "The rolls", style: { "--bars": bars.length } },
    h("p", { class: "spread" }, h("span", { class: "label" }, "Yours"), summary(yours.pile)),
    chart("Your rolls", bars, yours.pile, "own", blocks(yours.pile, revealed ? null : yours.last_roll)),
    h("p", { class: "spread" }, h("span", { class: "label" }, "The class"), summary(all)),
    chart("The class’s rolls", bars, all, "all", columns(all, revealed?.chances)),
    h("div", { class: "axis", "aria-hidden": true }, bars.map(({ label }) => h("span", null, label))),
    h("p", { class: "legend" },
      h("span", { class: "of-hits" }, lookedFor),
      revealed && h("span", { class: "of-exact" }, "exact: ", h("b", null, revealed.chance))));
}

function summary({ hits, rolls, share }) {
  if (!rolls) return h("small", null, "no rolls yet");
  return h("small", null, `${hits} of ${rolls} `, h("b", { class: "key" }, share));
}

function chart(name, bars, { heights }, className, draw) {
  const label = `${name}. ${bars.map((bar, place) => `${bar.label}: ${heights[place]}`).join(", ")}`;
  return h("div", { class: ["columns", className], role: "img", "aria-label": label },
    bars.map(({ counts }, place) => h("div", { class: { counts } }, draw(place))));
}

/** One block a roll, until they are too thin to part. */
function blocks({ heights }, last) {
  const tallest = Math.max(FEWEST_BLOCKS, ...heights);
  return (place) => Array.from({ length: heights[place] }, (_, level) => h("i", {
    class: { parted: tallest <= MOST_BLOCKS, newest: place === last?.bar && level === heights[place] - 1 },
    style: { "--share": 1 / tallest },
  }));
}

/** Rolls and chances are on one scale: the share of all rolls. */
function columns({ heights, rolls }, chances = []) {
  const shares = heights.map((height) => height / (rolls || 1));
  const tallest = Math.max(...shares, ...chances) || 1;
  return (place) => {
    const [share, exact] = [shares[place] / tallest, (chances[place] ?? 0) / tallest];
    const top = exact - share < ROOM_FOR_A_COUNT ? Math.max(share, exact) : share;
    return [
      h("i", { style: { "--share": share } }),
      chances.length > 0 && h("i", { class: "exact", style: { "--share": exact } }),
      h("small", { style: { "--share": top } }, heights[place] || ""),
    ];
  };
}
