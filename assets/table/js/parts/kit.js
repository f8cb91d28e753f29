// The parts that every page is made of. Their looks are in css/parts.css.

import { h } from "../dom.js";
import { icon } from "./icons.js";

export const MOST_PIPS = 12;

/** With `now`, it is the one that wants attention. Other props go to the section. */
export function panel({ label, note, now = false, class: className, ...props }, ...children) {
  return h("section", { class: ["panel", className, { now }], ...props }, label && heading(label, note), children);
}

export function heading(label, note) {
  return h("div", { class: "heading" }, h("h2", { class: "label" }, label), note && h("small", null, note));
}

/** `pressed` makes it a toggle. Other props, such as `onclick` and `disabled`, go to the button. */
export function button({ icon: name, note, pressed, ...props }, ...children) {
  return h("button", { type: "button", "aria-pressed": pressed, ...props },
    name && icon(name), h("span", null, children), note && h("small", null, note));
}

/** The page's one main button. */
export function primary(props, ...children) {
  return button({ ...props, class: ["primary", props.class] }, children);
}

/** Keeps what it holds at the foot of the screen, however long the page is. */
export function dock(...children) {
  return h("div", { class: "dock" }, children);
}

/** `shown` stands between the buttons in place of the number, and `name` is what a screen reader calls it. */
export function stepper({ label, note, name = label, value, min = 0, max = Infinity, shown, onchange, ...props }) {
  const step = (by, sign, word) => {
    const stuck = value + by < min || value + by > max;
    const onclick = () => stuck || onchange(value + by, by);
    // At its limit it keeps the keyboard's focus, which a disabled button would drop.
    const aria = { "aria-label": `${word} ${name}`, "aria-disabled": stuck };
    return h("button", { type: "button", class: "step", ...aria, onclick }, sign);
  };
  return h("div", { role: "group", "aria-label": name, ...props, class: ["stepper", props.class] },
    h("span", null, h("b", null, label), note && h("small", null, note)),
    step(-1, "−", "Less"),
    h("output", null, shown ?? h("span", { class: "key" }, value)),
    step(1, "+", "More"));
}

/** One pip a point, or a bar if they are too many. `half` is how many stand before the line. `kind` is a class. */
export function pips(value, most, { half = null, kind = null, label = "" } = {}) {
  if (most > MOST_PIPS) return bar(value, most, { kind, label, half });
  return h("span", { class: ["pips", kind], role: "img", "aria-label": `${label} ${value} of ${most}`.trim() },
    Array.from({ length: most }, (_, index) => [
      index === half && h("i", { class: "half" }),
      h("i", { class: { on: index < value } }),
    ]));
}

/** What it has just lost shows white, and drains. */
export function bar(value, most, { half = null, kind = null, label = "", sections = 1 } = {}) {
  const style = { "--share": most ? Math.max(0, Math.min(1, value / most)) : 0, "--sections": sections };
  return h("span", { class: ["bar", kind], style, role: "img", "aria-label": `${label} ${value} of ${most}`.trim() },
    h("i", { class: "lost" }),
    h("i", { class: "left" }),
    half !== null && h("i", { class: "half", style: { left: `${(100 * half) / most}%` } }));
}

/** A named figure over its bar, or with `pips: true` over its pips. */
export function gauge(label, value, most, { note, pips: asPips = false, ...options } = {}) {
  return h("div", { class: "gauge" },
    h("small", { class: "spread" },
      h("span", null, label, note && [" ", h("span", { class: "hurt" }, note)]),
      h("span", { class: "figure" }, h("b", null, value), ` / ${most}`)),
    (asPips ? pips : bar)(value, most, { label, ...options }));
}

/** One of a few. Each choice has `id` and `label`, and may have `icon`, `note`, `class`, `disabled` and `badge`. */
export function tabs(label, choices, chosen, onchoose) {
  return h("div", { class: "tabs", role: "group", "aria-label": label },
    choices.map(({ id, label: words, badge, ...props }) =>
      button({ ...props, key: id, pressed: id === chosen, onclick: () => onchoose(id) },
        words, Boolean(badge) && h("span", { class: "badge" }, badge))));
}

/** A modal sheet, open for as long as it is in the tree. Escape, its cross and a tap outside it call `onclose`. */
export function sheet({ label, onclose, ...props }, ...children) {
  const close = (event) => event.currentTarget.closest("dialog").close();
  const onclick = (event) => event.target === event.currentTarget && close(event);
  const mounted = (dialog) => dialog.showModal();
  return h("dialog", { ...props, class: ["sheet", props.class], "aria-label": label, mounted, onclose, onclick },
    h("div", { class: "panel" },
      h("div", { class: "spread" },
        h("h2", { class: "label" }, label),
        h("button", { type: "button", class: "plain", "aria-label": "Close", onclick: close }, icon("cross"))),
      children));
}

/** A squadron's ship or party. It faces right, or left for the second side. */
export function picture(squadron, className) {
  if (!squadron.picture) return null;
  const look = ["ship", className, { turned: squadron.side === 1 }];
  return h("img", { class: look, src: squadron.picture, alt: "", loading: "lazy", draggable: "false" });
}
