// The result: who won, why, and a few figures.

import { h } from "../dom.js";
import { faceToFace } from "../parts/company.js";
import { button, dock, panel, picture } from "../parts/kit.js";
import { page } from "../parts/page.js";
import { counted, flagshipOf, sideClass } from "../state.js";

export function render(app) {
  const { state } = app;
  const { battle, you } = state;
  const { winner, words, why, next, figures } = battle.outcome;
  const own = you.master ? null : you.side;
  const fate = winner === null ? "draw" : own === null || own === winner ? "victory" : "defeat";
  const side = own ?? winner;
  return page(app, { side, corner: counted(battle.turn, "turn"), note: battle.title, class: fate },
    h("div", { class: "result" },
      winner === null
        ? faceToFace(state)
        : h("div", { class: "berth" }, h("i", { class: "rays" }), picture(flagshipOf(state, side))),
      h("p", { class: "label" }, winner === null ? battle.title : battle.sides[side].name),
      h("h2", null, fate),
      h("p", null, fate !== "victory" && [h("b", null, words), " "], why)),
    next
      ? panel({ class: "onward", role: "status" }, h("p", { class: "label" }, "Between battles"), h("p", null, next))
      : figures.length > 0 && panel({ class: "figures" }, table(battle.sides, figures)),
    dock(button({ class: "line", icon: "watch", onclick: () => app.go("watch") }, "See how it ended")));
}

function table(sides, figures) {
  const name = (side) => h("th", { scope: "col", class: ["label", sideClass(side)] }, sides[side].name);
  const cell = (counts, side) => {
    const style = { "--share": counts[side] / Math.max(1, ...counts) };
    return h("td", { class: ["key", sideClass(side)], style }, counts[side].toLocaleString("en"));
  };
  return h("table", null,
    h("thead", null, h("tr", null, name(0), h("td"), name(1))),
    h("tbody", null, figures.map(({ title, sides: counts }) =>
      h("tr", null, cell(counts, 0), h("th", { scope: "row" }, title), cell(counts, 1)))));
}
