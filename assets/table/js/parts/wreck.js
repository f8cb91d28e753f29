// A console whose member is out, or whose ship is gone. Nothing that lies over a page takes a tap.

import { h } from "../dom.js";
import { fire, glass, laser, smoke, sparks } from "./blast.js";
import { icon } from "./icons.js";
import { button, panel, pips, primary } from "./kit.js";
import { rolledDice } from "./pool.js";

const CRACKED_PAGES = new Set(["plot", "ask", "station"]);

/** Why none of the person's posts can be used, if none can. */
export function wreckOf({ console: own }) {
  const present = own.stations.filter((station) => !station.gone);
  if (!present.length) {
    const lost = own.stations.every(({ gone }) => ["destroyed", "broken"].includes(gone.fate));
    const { gone } = own.stations[0];
    return lost ? { ...gone, cause: gone.fate === "destroyed" ? "blast" : "fled" } : null;
  }
  const isOut = ({ seat }) => own.casualties.some((each) => each.seat === seat);
  return present.every((station) => station.posts.every(isOut)) ? own.casualties[0] : null;
}

function seedOf({ turn }) {
  return turn ?? 0;
}

export function verdict({ label, title, turns }) {
  return h("section", { class: "verdict" },
    h("p", { class: "label" }, label),
    h("h2", { key: title }, title),
    turns?.[0] > 0 && pips(...turns, { label: "Turns to miss:" }));
}

/** What fills the page behind the verdict. The fire dies down after a turn. */
export function wreckage(wreck, turn) {
  const seed = seedOf(wreck);
  return h("div", { class: ["wreckage", { old: wreck.turn && wreck.turn + 1 < turn }] },
    smoke(seed),
    wreck.cause === "blast" && [fire(seed), sparks(seed)],
    wreck.cause === "shot" && [laser(), sparks(seed)],
    wreck.cause !== "fled" && glass(seed));
}

export function why({ save, why: cause, back }) {
  return panel({ class: "why" },
    save && h("div", { class: "spread" },
      h("p", null, h("b", null, save.words), h("span", { class: "muted" }, save.rank)),
      save.faces.length > 0 && rolledDice(save.faces, Infinity, { small: save.faces.length > 4 })),
    h("small", null, cause, " ", h("b", null, back)));
}

export function deadControls() {
  return h("div", { class: "stack offline", "aria-hidden": true },
    primary({ class: "roll", icon: "d10", disabled: true }, "Offline"),
    h("div", { class: "split steering" },
      ["closer", "hold", "farther"].map((move) => button({ icon: move, disabled: true }, move))));
}

function showsTheWreck(app) {
  return app.page === "station" && Boolean(wreckOf(app.state));
}

/** For someone who is out, but still has a script to plot or another post to work. */
export function damage(app) {
  const casualties = app.state.console?.casualties ?? [];
  if (!casualties.length || !CRACKED_PAGES.has(app.page) || showsTheWreck(app)) return null;
  return [
    casualties.map(({ seat, post, title }) =>
      h("p", { class: "tape", key: seat }, icon("warning"), h("span", null, `${post}: ${title}`))),
    h("div", { class: "cracked" }, glass(seedOf(casualties[0]))),
  ];
}

/** What `feel.js` has begun. */
export function felt(app) {
  const { kind, key, verdict: cause, words } = app.local.felt ?? {};
  if (!kind) return null;
  const props = { key, class: ["felt", kind], "aria-hidden": true };
  if (kind !== "blast") return h("div", props, h("p", { class: "key" }, words));
  const seed = seedOf(cause);
  return h("div", props,
    cause.cause === "blast" && fire(seed, "burst"),
    cause.cause !== "ruling" && sparks(seed + 1),
    !showsTheWreck(app) && h("div", { class: "passing" }, glass(seed), verdict(cause), cause.back && why(cause)));
}
