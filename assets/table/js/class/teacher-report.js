// The end of the lesson: what the class understood, which names nobody, and the whole report to take away.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { panel, tabs } from "../parts/kit.js";
import { faceOff } from "./pictures.js";

const NAMES = [{ id: true, label: "With names" }, { id: false, label: "Without names" }];

export function report(app, { names }, change) {
  const { name, headline, verdict, ideas } = app.state.teacher.report;
  const { hostToken, ended } = app.socket;
  const file = (suffix) => `${names ? "" : "-no-names"}.${suffix}`;
  const link = (suffix, symbol, words, note) =>
    h("a", { class: "seat", href: `host-${hostToken}/report${file(suffix)}`, download: name + file(suffix) },
      icon(symbol), h("span", null, words), h("small", null, note));
  return [
    panel({ label: "What the class understood", note: verdict, class: "ideas" },
      h("h3", null, headline),
      h("ul", null, ideas.map(idea))),
    panel({ label: "The report", class: "papers" },
      faceOff(app.state, "grand"),
      h("p", { class: "muted" }, ended
        ? "The class has closed. Its report is on the computer that hosted it, under Reports."
        : "Who answered what. It is also kept on the computer that hosts the class."),
      !ended && [
        tabs("Names", NAMES, names, (chosen) => change({ names: chosen })),
        link("csv", "copy", "Save the markbook", "CSV, for a spreadsheet"),
        link("html", "edit", "Save the page", "to read or print"),
      ]),
  ];
}

function idea({ name, steps, right, share, missed, mistake }) {
  return h("li", { class: missed ? "missed" : "won", style: { "--share": share } },
    h("span", { class: "key" }, right),
    h("div", null,
      h("p", null, h("b", null, name), " ", h("small", null, steps, missed && " · to revisit")),
      h("i"),
      mistake && h("p", { class: "muted" }, mistake)));
}
