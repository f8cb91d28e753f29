// The class's rolls, and the exact chances over them once they are revealed.

import { h } from "../dom.js";
import { panel } from "../parts/kit.js";
import { counted } from "../state.js";

export function classPile({ step: { experiment, revealed }, room, teacher }) {
  const { bars, pile, what, how, rolled, looked_for: lookedFor } = experiment;
  const chances = revealed?.chances ?? [];
  const shares = pile.heights.map((height) => height / (pile.rolls || 1));
  const tallest = Math.max(...shares, ...chances) || 1;
  const column = ({ label, counts }, place) => {
    const style = { "--share": shares[place] / tallest, "--exact": (chances[place] ?? 0) / tallest };
    return h("li", { class: { counts }, style },
      h("span", { class: "name" }, label, h("span", { class: "unseen" }, ` ${rolled}:`)),
      h("div", null, revealed && h("i", { class: "exact" }), h("i"), h("b", null, pile.heights[place])),
      h("small", null, revealed && [h("span", { class: "unseen" }, "exactly "), teacher.step.exact[place]]));
  };
  const label = `${counted(pile.rolls, "roll")} of ${what}`;
  return panel({ label, note: how, class: ["class-pile", { crowded: bars.some((bar) => bar.label.length > 4) }] },
    h("div", { class: "spread" },
      h("p", null, h("b", { class: "key" }, pile.share), pile.rolls > 0 && ` ${pile.hits} had ${lookedFor}`),
      revealed
        ? h("p", { class: "exactly" }, "exact ", h("b", { class: "key" }, revealed.chance))
        : h("p", null, `${teacher.step.rolled_out} of ${room.expected} have finished`)),
    h("ul", null, bars.map(column)));
}
